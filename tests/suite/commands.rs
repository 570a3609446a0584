//! The commands, as whole processes.

use std::process::{Command, Stdio};

use maze_tui::format::Form;

use crate::analysis::lattice;
use crate::support::{EXAMPLE, command};

/// The exit status, standard output and standard error.
fn run(arguments: &str, picture: &str) -> (i32, String, String) {
    let output = command()
        .args(arguments.split(' '))
        .write_stdin(picture.replace('/', "\n"))
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[track_caller]
fn prints(arguments: &str, picture: &str, line: &str) {
    assert_eq!(run(arguments, picture), (0, format!("{line}\n"), String::new()));
}

#[track_caller]
fn fails(arguments: &str, picture: &str, status: i32, words: &str) {
    let (code, printed, told) = run(arguments, picture);
    assert!(
        code == status && printed.is_empty() && told.contains(words),
        "{code}: {printed}{told}"
    );
}

#[test]
fn solve() {
    for algorithm in ["dijkstra", "astar", "queue"] {
        prints(&format!("solve - --algorithm {algorithm}"), EXAMPLE, "12");
    }
    prints("solve - --route", EXAMPLE, "ldldrdr");
    prints("solve - --minimize rolls", EXAMPLE, "7");
    prints("solve - --goal 0,0", EXAMPLE, "6");
    prints("solve - --goal 3,2", EXAMPLE, "-1");
    prints("solve - --goal 3,2 --route", EXAMPLE, "impossible");
    prints("solve - --goal 3,2 --minimize rolls", EXAMPLE, "-1");
    prints("solve - --goal 3,2 --rules hole", EXAMPLE, "9");
    prints("solve - --start 4,4", EXAMPLE, "0");
    prints("solve - --start 4,4 --route", EXAMPLE, "");
    prints(
        "solve - --json",
        "S#./..G",
        r#"{"distance":3,"rolls":2,"route":"dr","stops":[[0,0],[1,0],[1,2]]}"#,
    );
    prints("solve - --json", "S#G", r#"{"distance":-1,"rolls":-1,"route":null,"stops":[]}"#);
}

#[test]
fn bad_input_and_usage_exit_with_2() {
    fails("solve - --start 0,2", EXAMPLE, 2, "standard input: the start (0,2) is a wall");
    fails("solve - --start 7", EXAMPLE, 2, "row,column");
    fails("solve missing.maze", "", 2, "cannot read missing.maze: no such file");
    fails(
        "solve -",
        "[[0,0]] [0,0] [0,1]/[[0,1]] [0,0] [0,1]",
        2,
        "line 2: the goal (0,1) is a wall; positions are row,column from 0 (in level 2)",
    );
    fails("generate --size 0x4", "", 2, "1 to 8192");
    fails("-", EXAMPLE, 2, "maze-tui solve");
}

#[test]
fn analyze() {
    prints(
        "analyze - --json",
        EXAMPLE,
        r#"{"distance":12,"fewest_rolls":7,"shortest_routes":1,"stops":15,"traps":0,"fewest_roll_routes":1,"choices":6,"short_rolls":3,"file":"-","title":""}"#,
    );
    prints(
        "analyze - --json",
        "S.#G",
        r#"{"distance":-1,"fewest_rolls":-1,"shortest_routes":0,"stops":2,"traps":2,"fewest_roll_routes":0,"choices":0,"short_rolls":0,"file":"-","title":""}"#,
    );
    let astronomic = Form::Maze.write(&lattice(60).into());
    assert!(run("analyze -", &astronomic).1.contains("saturated"));
    assert!(run("analyze - --json", &astronomic).1.contains(r#""shortest_routes_saturated":true"#));
}

#[test]
fn generate_records_how_to_make_the_same_maze_again() {
    let (_, maze, _) = run("generate --rolls 5 --unique", "");
    assert_eq!(run(maze.lines().next().unwrap().split("maze-tui ").nth(1).unwrap(), "").1, maze);
    fails("generate --size 2x2 --rolls 9", "", 1, "at least 9 rolls");
}

#[test]
fn convert_says_when_the_rule_is_lost() {
    prints("convert - --to leetcode", "S.G", "[[0,0,0]]\n[0,0]\n[0,2]");
    assert!(run("convert - --to grid --rules hole", "S.G").2.contains("cannot hold the rule hole"));
    fails("convert - --to svg", "S.G//S.G", 2, "one maze");
}

#[test]
fn help_version_completions_and_the_manual_page() {
    prints("--version", "", concat!("maze-tui ", env!("CARGO_PKG_VERSION")));
    for name in ["solve", "analyze", "generate", "convert", "check"] {
        assert!(run(&format!("{name} --help"), "").1.contains("Examples:"));
        assert!(run("man", "").1.contains(&format!(".SH {}", name.to_uppercase())));
    }
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&format!("completions {shell}"), "").1.contains("no-traps"));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for arguments in ["generate --size 600x600", "completions bash", "man"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(env!("CARGO_BIN_EXE_maze-tui"))
            .args(arguments.split(' '))
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}
