//! The source keeps the shape that `docs/architecture.md` gives it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A file, as the path of its module.
type Module = Vec<String>;

fn sources(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [&module[..], &[name.to_owned()]].concat();
        match name {
            _ if path.is_dir() => sources(&path, &child, found),
            "lib" | "main" => {}
            "mod" => drop(found.insert(module.clone(), fs::read_to_string(&path).unwrap())),
            _ => drop(found.insert(child, fs::read_to_string(&path).unwrap())),
        }
    }
}

/// The files that one declares or names in a path, outside its comments and its tests.
fn imports(module: &Module, files: &BTreeMap<Module, String>) -> BTreeSet<Module> {
    let code = files[module].split("#[cfg(test)]").next().unwrap();
    let code = code.split("#[cfg(all(test").next().unwrap();
    let code: String = code.lines().filter(|line| !line.trim().starts_with("//")).collect();
    let mut found = BTreeSet::from_iter(
        files.keys().filter(|other| other[..other.len() - 1] == module[..]).cloned(),
    );
    for (root, prefix) in [("crate::", &[][..]), ("super::", &module[..module.len() - 1])] {
        for rest in code.split(root).skip(1) {
            let end = rest
                .find(|c: char| !c.is_alphanumeric() && !"_:".contains(c))
                .unwrap_or(rest.len());
            let (path, group) = (&rest[..end], rest[end..].strip_prefix('{').unwrap_or("}"));
            for item in group.split('}').next().unwrap().split(',') {
                let full = format!("{path}{}", item.trim());
                let mut target =
                    [prefix, &Vec::from_iter(full.split("::").map(str::to_owned))].concat();
                while !target.is_empty() && !files.contains_key(&target) {
                    target.pop();
                }
                found.extend(
                    (!target.is_empty() && target != *module && !full.ends_with("::"))
                        .then_some(target),
                );
            }
        }
    }
    found
}

fn import_graph() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut files = BTreeMap::new();
    sources(Path::new("src"), &Vec::new(), &mut files);
    files.keys().map(|module| (module.clone(), imports(module, &files))).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let graph = import_graph();
    let modules: Vec<Module> = graph.keys().cloned().collect();
    let groups = pathfinding::prelude::strongly_connected_components(&modules, |module| {
        graph[module].clone()
    });
    let circles: Vec<_> = groups.into_iter().filter(|group| group.len() > 1).collect();
    assert_eq!(circles, Vec::<Vec<Module>>::new());
}

#[test]
fn each_module_uses_only_those_above_it_in_the_manual() {
    let page = fs::read_to_string("docs/architecture.md").unwrap();
    let table =
        page.split("\n## ").next().unwrap().lines().filter_map(|line| line.strip_prefix("| `"));
    let order: Vec<&str> =
        table.flat_map(|row| row.split(" |").next().unwrap().split('`').step_by(2)).collect();
    let place =
        |module: &Module| order.iter().position(|name| *name == module[0]).expect(&module[0]);
    for (module, used) in import_graph() {
        for other in used {
            assert!(place(&other) <= place(&module), "{module:?} uses {other:?}");
        }
    }
}
