//! What `maze-tui check FILE` says about wrong solutions.

use maze_tui::maze::{Maze, Pos};
use serde_json::{Value, json};

use crate::support::solution::{Solution, is_installed, solution};
use crate::support::{maze, oracle};

fn maze_of(result: &Value) -> Maze {
    maze(&format!("{}\n{}\n{}", result["maze"], result["start"], result["goal"]))
}

/// Holds the figures of a wrong distance against the oracle, and returns the causes.
#[track_caller]
fn causes(solution: &Solution) -> Value {
    let result = solution.json("");
    let mut maze = maze_of(&result);
    let distance = |maze: &Maze| oracle::distance(maze, maze.start()).map_or(-1, i64::from);
    assert_eq!((&result["verdict"], &result["problem"]), (&json!("wrong"), &json!(505)));
    assert!(result["expected"] == distance(&maze) && result["printed"] != result["expected"]);
    if let Ok([row, col]) =
        serde_json::from_value::<[u16; 2]>(result["first_wrong"]["stop"].clone())
    {
        maze.place(maze_tui::maze::End::Goal, Pos::new(row, col)).unwrap();
        assert_eq!(result["first_wrong"]["expected"], distance(&maze));
        assert_ne!(result["first_wrong"]["printed"], distance(&maze));
    }
    result["causes"].clone()
}

#[test]
fn only_true_causes_are_named() {
    if !is_installed("python3") {
        return;
    }
    let right = || solution("right.py");
    let marks_early = || right().with(" or d + k < dist[(x, y)]", "");
    let returns_early = "if [x, y] == destination: return d + k\n                if (x, y) not in";
    let expectations = [
        (solution("class-state.py"), json!(["state"])),
        (solution("small-infinity.py"), json!([])),
        (solution("false-for-no-route.py"), json!(["no-route-value"])),
        (solution("heap-key-with-prints.py"), json!([])),
        (solution("never-rolls.py"), json!(["never-rolls"])),
        (solution("off-by-one.py"), json!(["one-too-many-per-roll"])),
        (marks_early(), json!(["mark-when-queued"])),
        (
            marks_early()
                .with("heapq.heappop(heap)", "heap.pop(0)")
                .with("heapq.heappush(heap, ", "heap.append("),
            json!(["bfs"]),
        ),
        (right().with("if (x, y) not in", returns_early), json!(["first-reach"])),
        (right().with("k += 1", "k = 1"), json!(["counts-rolls"])),
        (right().with("return d", "return d + 1"), json!(["one-too-many"])),
        (right().with("[r, c] == destination", "(r, c) == destination"), json!(["constant"])),
        (right().with("return -1", "return"), json!(["no-route-value"])),
        (right().with("return -1", "return inf"), json!(["no-route-value"])),
        (right().with(", (-1, 0))", ")"), json!([])),
    ];
    for (solution, expected) in expectations {
        assert_eq!(causes(&solution), expected, "{}", solution.text);
    }
    if is_installed("g++") {
        assert_eq!(causes(&solution("max-heap.cpp")), json!([]));
    }
}

#[test]
fn the_report_shows_the_evidence_on_one_screen() {
    if !is_installed("python3") {
        return;
    }
    let report = solution("heap-key-with-prints.py").fails(&["you have (2,1) right", "pop 0"]);
    insta::assert_snapshot!("report", report.text);
    solution("never-rolls.py").fails(&["a cell where the ball cannot stop"]);
    solution("class-state.py").fails(&["depends on an earlier call", "First", "Then"]);
    solution("small-infinity.py").fails(&["printed -1", "The nearest stop that you get wrong"]);
    solution("right.py")
        .with("return d", "print('\\x1b[2J' * 99); return [d]")
        .fails(&["It returned `["]);

    let route = || solution("right-route.py");
    let by_arrival = route()
        .with("letters + letter", "letter + letters")
        .with("return letters", "return letters[::-1]");
    by_arrival.fails(&["comes first in the alphabet"]);
    route().with("[r, c] != hole and ", "").fails(&["under the other rule"]);
    route().with("impossible", "Impossible").fails(&["impossible is expected"]);
}

#[test]
fn a_slow_search_is_told_from_an_endless_one() {
    if !is_installed("python3") {
        return;
    }
    let slow = solution("right.py")
        .with("m, n = len", "while len(maze) * len(maze[0]) > 900: pass\n        m, n = len");
    slow.check("--timeout 1").says(1, &["Too slow", "It is right on mazes of up to"]);
    let endless = solution("right.py").with("d + k < dist[(x, y)]", "True");
    assert_eq!(endless.json("--timeout 1")["verdict"], "endless");
    let given = endless.json("--timeout 1 --maze full-size");
    assert!(given["verdict"] == "endless" && maze_of(&given).size().cells() < 50, "{given}");
}

#[test]
fn a_given_maze_is_tried_first_and_shrunk() {
    if !is_installed("python3") {
        return;
    }
    let wrong = solution("right.py").with(" or d + k < dist[(x, y)]", "");
    let result = wrong.json("--maze full-size");
    assert!(result["cases"] == 1 && maze_of(&result).size().cells() <= 64, "{result}");
    solution("right.py")
        .check("--maze full-size --cases 5")
        .says(0, &["Passed 6 cases", "your maze"]);
}

#[test]
fn state_does_not_hide_a_second_mistake() {
    let keeps_state = solution("right.rs")
        .between("static SEEN: std::sync::Mutex<BTreeSet<(i32, i32)>> = std::sync::Mutex::new(BTreeSet::new());\n", "")
        .with("HashSet::new()", "SEEN.lock().unwrap()");
    assert_eq!(causes(&keeps_state), json!(["state"]));
    let both = keeps_state.with("(row, col, 0)", "(row, col, 1)");
    assert_eq!(causes(&both), json!(["one-too-many-per-roll"]));
}
