//! `maze-tui check -- COMMAND` on right programs, and on programs with one planted mistake.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use maze_tui::maze::{Rules, Size};

use crate::support::{command, level, oracle};

static SOLUTION: LazyLock<PathBuf> = LazyLock::new(|| {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(format!("solution{}", std::env::consts::EXE_SUFFIX));
    // Built apart and then moved, because other test processes may be running it.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let built = folder.path().join("solution");
    let rustc = std::process::Command::new("rustc")
        .args(["--edition=2024", "tests/programs/solution.rs", "-o"])
        .arg(&built)
        .status();
    assert!(rustc.unwrap().success());
    std::fs::rename(built, &program).unwrap();
    program
});

fn check(flags: &str, planted: &str) -> (i32, String) {
    let output = command()
        .arg("check")
        .args(flags.split_whitespace())
        .arg("--")
        .arg(&*SOLUTION)
        .args(planted.split_whitespace())
        .output()
        .unwrap();
    (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
}

#[track_caller]
fn reports(flags: &str, planted: &str, words: &str) -> String {
    let (status, report) = check(flags, planted);
    assert!(
        status == 1 && report.replace('\n', " ").contains(words),
        "{flags} {planted}: {status}\n{report}"
    );
    report
}

fn size_in(report: &str) -> Size {
    report
        .split("The maze is ")
        .nth(1)
        .unwrap()
        .split([',', ':', '.'])
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

#[test]
fn right_programs_pass() {
    for (flags, planted) in
        [("", ""), ("", "bool"), ("--route", "route"), ("--route --rules hole", "route hole")]
    {
        let (status, report) = check(&format!("--seed 1 --timeout 60 {flags}"), planted);
        assert!(status == 0 && report.starts_with("Passed 100 cases (--seed 1)"), "{report}");
    }
}

#[test]
fn each_mistake_is_caught_shrunk_and_named_for_any_seed() {
    let mistakes = [
        ("", "breadth-first", "breadth-first search"),
        ("", "first-reach", "first reaches the goal"),
        ("", "mark-when-queued", "when it is queued"),
        ("", "hole bool", "the other rule"),
        ("--route --rules hole", "route hole drop-ties", "drops ties"),
    ];
    for seed in 0..4 {
        for (flags, planted, explanation) in mistakes {
            let order = if seed % 2 == 0 { "" } else { "reversed" };
            let report = reports(
                &format!("--seed {seed} --timeout 60 {flags}"),
                &format!("{planted} {order}"),
                explanation,
            );
            assert!(size_in(&report).longer_side() <= 7, "{report}");
        }
    }
}

#[test]
fn the_maze_for_a_breadth_first_program_shows_that_fewest_rolls_are_longer() {
    for seed in 0..5 {
        let report = reports(
            &format!("--seed {seed} --timeout 60"),
            "breadth-first",
            "breadth-first search",
        );
        let maze = level(report.split("The input:").nth(1).unwrap()).maze;
        assert!(
            oracle::best_route(&maze, true).unwrap().0
                > oracle::distance(&maze, maze.start()).unwrap(),
            "{report}"
        );
    }
}

#[test]
fn a_large_failure_shrinks_to_what_matters() {
    assert_eq!(
        size_in(&reports("--seed 1 --timeout 60", "large", "shrunk from")).to_string(),
        "9x1"
    );
}

#[test]
fn a_seed_repeats_a_run_and_the_saved_maze_is_the_one_to_paste() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("failing.maze");
    let report = reports("--seed 3 --timeout 60", "breadth-first", "--save FILE");
    let saved = reports(
        &format!("--seed 3 --timeout 60 --save {}", path.display()),
        "breadth-first",
        "Saved",
    );
    assert_eq!(report.split("Add --open").next(), saved.split("Saved").next());
    let maze = level(&std::fs::read_to_string(path).unwrap()).maze;
    assert_eq!(
        (&level(report.split("The input:").nth(1).unwrap()).maze, maze.rules()),
        (&maze, Rules::Stop)
    );
    assert!(
        report.contains(&format!("expected {},", oracle::distance(&maze, maze.start()).unwrap()))
    );
}

#[test]
fn saving_replaces_a_maze_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    for (text, status) in [("class Solution: pass\n", 2), ("S.G\n\nG.S\n", 2), ("S.G\n", 1)] {
        std::fs::write(&path, text).unwrap();
        let flags = format!("--seed 3 --timeout 60 --save {}", path.display());
        assert_eq!(check(&flags, "breadth-first").0, status);
        assert_eq!(std::fs::read_to_string(&path).unwrap() == text, status == 2);
    }
}

#[test]
fn other_faults_are_reported_as_what_they_are() {
    assert_eq!(
        size_in(&reports("--seed 1 --timeout 60", "crash", "too many rows")).to_string(),
        "3x1"
    );
    assert!(!reports("--seed 1 --timeout 60", "mumble", "Unreadable answer").contains('\x1b'));
    reports("--seed 1 --timeout 60", "flood", "Endless output");
    reports("--seed 1 --timeout 0.2", "hang", "hang");
    let output = command().args(["check", "--", "no such program"]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn what_goes_wrong_only_on_a_long_route_or_without_one_does_not_pass() {
    reports("--seed 1 --timeout 60", "small-infinity", "printed -1");
    reports("--seed 1 --timeout 60", "false-for-none", "It answers false where there is no route");
}

#[test]
fn a_program_that_fails_before_it_reads_a_maze_is_not_blamed_on_one() {
    let output = command().args(["check", "--"]).arg(&*SOLUTION).arg("stillborn").output().unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(error.contains("before it read a maze") && error.contains("no such module"), "{error}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
}

#[test]
fn a_problem_that_is_named_is_not_changed_by_the_first_answer() {
    reports("--seed 1 --timeout 60 --problem 505", "bool", "not the kind of answer");
}

#[test]
fn a_slow_start_is_no_hang() {
    assert_eq!(check("--seed 1 --cases 2 --timeout 0.5", "slow-start").0, 0);
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_the_command() {
    use crate::pty::{eventually, process_state};
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pid");
    let orphan = || std::fs::read_to_string(&file).ok()?.parse::<u32>().ok();
    let is_gone = || process_state(orphan().unwrap()).is_none_or(|state| state == 'Z');
    assert_eq!(
        check("--seed 1 --cases 1 --timeout 60", &format!("orphan={}", file.display())).0,
        0
    );
    eventually("the grandchild to end", is_gone);

    std::fs::remove_file(&file).unwrap();
    let mut judge = std::process::Command::new(env!("CARGO_BIN_EXE_maze-tui"));
    let mut judge = judge
        .args(["check", "--timeout", "60", "--"])
        .arg(&*SOLUTION)
        .args(["hang", &format!("orphan={}", file.display())])
        .spawn()
        .unwrap();
    eventually("the grandchild to start", || orphan().is_some());
    crate::pty::signal(judge.id(), rustix::process::Signal::INT);
    assert_eq!(std::os::unix::process::ExitStatusExt::signal(&judge.wait().unwrap()), Some(2));
    eventually("the grandchild to end", is_gone);
}
