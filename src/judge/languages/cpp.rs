//! C++, with the address sanitizer where the compiler and the system allow it.

use super::plan::{C_NOT_CODE, Input, Language, Plan, Recipe, words};

pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    not_code: C_NOT_CODE,
    definition: r"\b(?:int|long|ll|bool|string|auto)\s+NAME\s*\(",
    noise: r"(?m)^(In file included| +from ).*\n",
    installer: "",
    plan,
};

const HARNESS: &str = include_str!("../../../assets/harness/harness.cpp");

fn plan(&Input { name, text, method, folder, binary, .. }: &Input) -> Plan {
    let separator = if method.owner().is_some() { "()." } else { "::" };
    let call = format!("{}{separator}{}", method.path("::"), method.name);
    let recipe = |flags| Recipe {
        build: words(
            &format!(
                "g++ -std=c++20 -O1 -Werror=return-type -fmax-errors=3 {flags} maze_tui_harness.cpp"
            ),
            &[&"-iquote", &folder, &"-o", &binary],
        ),
        run: vec![binary.into()],
    };
    let harness = HARNESS.replace("{{file}}", name).replace("{{call}}", &call);
    Plan {
        files: vec![("maze_tui_harness.cpp".into(), harness), (name.into(), text.into())],
        recipes: vec![recipe("-g1 -fsanitize=address -DMAZE_TUI_SANITIZER"), recipe("")],
    }
}
