//! `maze-tui check` on a right solution in each language, and on wrong ones in Python.

mod common;

use std::process::{Command, Stdio};

use common::{median, ms};

fn main() {
    println!("| solution | exit status | ms |\n| --- | ---: | ---: |");
    let right = [
        "right.py",
        "right-route.py",
        "right.js",
        "right.go",
        "right.rs",
        "Right.java",
        "right.cpp",
    ];
    let wrong = ["off-by-one.py", "heap-key-with-prints.py", "class-state.py", "small-infinity.py"];
    for name in right.into_iter().chain(wrong) {
        let (mut seed, mut status) = (0, None);
        let time = median(|| {
            seed += 1;
            let mut check = Command::new(env!("CARGO_BIN_EXE_maze-tui"));
            check.args(["check", &format!("tests/solutions/{name}"), &format!("--seed={seed}")]);
            status = check.stdout(Stdio::null()).status().ok().and_then(|status| status.code());
        });
        println!("| `{name}` | {} | {} |", status.unwrap_or(-1), ms(time));
    }
}
