//! The manual agrees with the product.

use std::collections::BTreeSet;
use std::fs;

use maze_tui::app::keymap::{Command, DIALOG_SECTIONS, SECTIONS, bindings};

#[test]
fn no_key_is_bound_twice_in_a_scope() {
    for scope in SECTIONS.iter().chain(DIALOG_SECTIONS).map(|section| section.scope) {
        let mut seen = BTreeSet::new();
        for binding in bindings(&[scope]) {
            assert!(seen.insert(binding.key.clone()), "{} in {scope:?}", binding.key);
        }
    }
}

#[test]
fn each_commands_name_fits_its_column_of_the_help() {
    for command in SECTIONS.iter().flat_map(|section| section.commands) {
        assert!(command.name.chars().count() <= 25, "{}", command.name);
    }
}

#[test]
fn the_key_reference_equals_the_keymap() {
    let mut tables = String::new();
    for section in SECTIONS {
        tables += &format!("\n## {}\n\n| keys | action |\n| --- | --- |\n", section.title);
        for command in section.commands {
            tables += &format!("| `{}` | {} |\n", command.keys.replace(' ', "` `"), command.name);
        }
    }
    tables += "\n## Dialogs\n\n| in | keys |\n| --- | --- |\n";
    for section in DIALOG_SECTIONS {
        let entry =
            |command: &Command| format!("`{}` {}", command.keys.replace(' ', "` `"), command.name);
        let entries: Vec<String> = section.commands.iter().map(entry).collect();
        tables += &format!("| {} | {} |\n", section.title, entries.join(" · "));
    }
    let page = fs::read_to_string("docs/keys.md").unwrap();
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        let introduction = page.split("\n## ").next().unwrap();
        return fs::write("docs/keys.md", format!("{introduction}{tables}")).unwrap();
    }
    assert!(page.ends_with(&tables), "docs/keys.md should end in:\n{tables}");
}

/// Each `console` block holds commands after `$ `, with what they print.
#[cfg(unix)]
#[test]
fn every_console_example_prints_what_it_shows() {
    let binaries = std::path::Path::new(env!("CARGO_BIN_EXE_maze-tui")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let pages =
        fs::read_dir("docs").unwrap().map(|page| page.unwrap().path()).chain(["README.md".into()]);
    let text: String = pages.map(|page| fs::read_to_string(page).unwrap()).collect();
    let examples: Vec<&str> = text
        .split("```console")
        .skip(1)
        .flat_map(|rest| rest.split("\n```").next().unwrap().split("\n$ ").skip(1))
        .collect();
    assert!(examples.len() >= 10);
    for example in examples {
        let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
        let output = std::process::Command::new("sh")
            .args(["-c", &format!("({line}) 2>&1")])
            .env("PATH", &path)
            .output()
            .unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap().trim_end(), shown, "{line}");
    }
}
