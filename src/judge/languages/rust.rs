//! Rust. The solution is a module of the harness, and gets a function that calls its method.

use super::plan::{C_NOT_CODE, Input, Language, Plan, Recipe, words};

pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    not_code: C_NOT_CODE,
    definition: r"\bfn\s+NAME\s*\(",
    noise: "",
    installer: "",
    plan,
};

const HARNESS: &str = include_str!("../../../assets/harness/harness.rs");
const CALLER: &str = include_str!("../../../assets/harness/caller.rs");

fn plan(&Input { name, text, method, binary, .. }: &Input) -> Plan {
    let lend = |(parameter, name): (&String, &str)| {
        format!("{}{name}", if parameter.contains('&') { "&mut " } else { "" })
    };
    let parameters = method.parameters.iter().skip(method.takes_self().into());
    let arguments = Vec::from_iter(parameters.zip(["maze", "start", "goal"]).map(lend)).join(", ");
    let owner = match method.path("::") {
        path if path.is_empty() => path,
        path if method.takes_self() => format!("({path} {{}})."),
        path => format!("{path}::"),
    };
    let caller = CALLER.replace("{{call}}", &format!("{owner}{}({arguments})", method.name));
    let build = "rustc --edition=2021 -Copt-level=1 -Awarnings maze_tui_harness.rs -o";
    Plan {
        files: vec![
            ("maze_tui_harness.rs".into(), HARNESS.replace("{{file}}", name)),
            (name.into(), format!("{text}\n{caller}")),
        ],
        recipes: vec![Recipe { build: words(build, &[&binary]), run: vec![binary.into()] }],
    }
}
