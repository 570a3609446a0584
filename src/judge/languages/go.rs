//! Go. An unused import is an error there, so only what the solution names is supplied.

use super::plan::{Input, Language, Plan, Recipe, words};

pub const GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    not_code: r#"//.*|/\*(?s:.*?)\*/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'"#,
    definition: r"\bfunc\s+NAME\s*\(",
    noise: r"(?m)^# .*\n",
    installer: "",
    plan,
};

const HARNESS: &str = include_str!("../../../assets/harness/harness.go");
const PACKAGE: &str = r"(?m)^[ \t]*(package[ \t]+\w+)";
const MAIN: &str = r"\bfunc\s+(main)\s*\(";

/// Each with a use of it, in case what looked like the package is a variable of that name.
const PACKAGES: [(&str, &str); 10] = [
    ("bytes", "Equal"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("fmt", "Sprint"),
    ("math", "Abs"),
    ("math/bits", "Len"),
    ("slices", "Max[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
];

/// The judges' Go has `min` and `max` built in, which came with 1.21.
const EXTREME: &str = "\nfunc NAME[T ~int | ~int32 | ~int64 | ~float64 | ~string](best T, rest ...T) T \
                       { for _, one := range rest { if one SIGN best { best = one } }; return best }";

fn plan(input: &Input) -> Plan {
    let &Input { name, text, method, binary, .. } = input;
    let declares = |word: &str| input.has(&format!(r"(?m)^(?:func|type|var|const)\s+{word}\b"));
    let (mut head, mut tail) = ("package main; ".to_owned(), String::new());
    for (path, item) in PACKAGES {
        let word = path.rsplit('/').next().unwrap_or(path);
        let is_named = input.has(&format!(r"(?:^|[^.\w]){word}\.[A-Z]"));
        if is_named && !declares(word) && !text.contains(&format!("\"{path}\"")) {
            head += &format!("import \"{path}\"; ");
            tail += &format!("\nvar _ = {word}.{item}");
        }
    }
    for (word, sign) in [("min", "<"), ("max", ">")] {
        if input.has(&format!(r"\b{word}\(")) && !declares(word) {
            tail += &EXTREME.replace("NAME", word).replace("SIGN", sign);
        }
    }
    let body = input.edited(&[(PACKAGE, ""), (MAIN, "mazeTuiOwnMain")]);
    // Go passes over files whose names end as tests do, so the copy only says what it is called.
    let solution = format!("//line {name}:1\n{head}{body}{tail}\n");
    let harness = HARNESS.replace("{{call}}", &method.name);
    let build = words("go build -o", &[&binary, &"maze_tui_harness.go", &"maze_tui_copy.go"]);
    Plan {
        files: vec![("maze_tui_harness.go".into(), harness), ("maze_tui_copy.go".into(), solution)],
        recipes: vec![Recipe { build, run: vec![binary.into()] }],
    }
}
