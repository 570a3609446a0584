//! Python. The harness supplies the imports and passes over the file's own tests.

use super::plan::{Input, Language, Plan, Recipe, words};

pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    not_code: r#"#.*|"""(?s:.*?)"""|'{3}(?s:.*?)'{3}|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    definition: r"\bdef\s+NAME\s*\(",
    noise: "",
    installer: "pip install",
    plan,
};

const HARNESS: &str = include_str!("../../../assets/harness/harness.py");

fn plan(&Input { name, text, method, folder, .. }: &Input) -> Plan {
    let recipe = |python| Recipe {
        build: Vec::new(),
        run: words(
            &format!("{python} -B -u -X utf8 maze_tui_harness.py"),
            &[&name, &method.name, &folder, &method.owner().unwrap_or("Solution")],
        ),
    };
    Plan {
        files: vec![("maze_tui_harness.py".into(), HARNESS.into()), (name.into(), text.into())],
        // Some systems have only the second name.
        recipes: vec![recipe("python3"), recipe("python")],
    }
}
