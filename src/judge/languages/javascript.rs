//! JavaScript, run by Node.js as a script.

use regex::Captures;

use super::plan::{Input, Language, Plan, Recipe, words};
use crate::judge::method::pattern;

pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    not_code: r#"//.*|/\*(?s:.*?)\*/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    definition: r"\bNAME\s*[=:]\s*(?:function\s*\w*\s*)?\(|\bNAME\s*\([^()]*\)\s*\{",
    noise: "",
    installer: "npm install",
    plan,
};

const HARNESS: &str = include_str!("../../../assets/harness/harness.js");
const EXPORT: &str = r"(?m)^[ \t]*(export\s+(?:default\s+)?)";
const IMPORT: &str = r#"(?m)^[ \t]*import\s+(?:\*\s+as\s+)?([^'";]+?)\s*from\s*(['"].+?['"])"#;

fn plan(input: &Input) -> Plan {
    let &Input { name, method, folder, .. } = input;
    let require = |found: &Captures| {
        format!("const {} = require({})", found[1].replace(" as ", ": "), &found[2])
    };
    let script = pattern(IMPORT).replace_all(&input.edited(&[(EXPORT, "")]), require).into_owned();
    let owner = method.owner().unwrap_or("Solution");
    // V8 allows only a part of the stack that the system gives, and a deep search needs more.
    let run = words(
        "node --stack-size=6000 maze_tui_harness.cjs",
        &[&name, &method.name, &folder, &owner],
    );
    Plan {
        files: vec![("maze_tui_harness.cjs".into(), HARNESS.into()), (name.into(), script)],
        recipes: vec![Recipe { build: Vec::new(), run }],
    }
}
