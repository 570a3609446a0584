//! `maze-tui check FILE` in each language, on files in the shapes that people keep them in.

use crate::support::command;
use crate::support::solution::{is_installed, solution};

const EACH_ROLL: &str = "one too high for each roll";

#[test]
fn python() {
    if !is_installed("python3") {
        return;
    }
    let right = || solution("right.py");
    right().passes("The Maze II (505)");
    solution("right-lintcode.py").passes("505");
    solution("right-route.py").passes("The Maze III (499)");
    let reachable = right().with("shortestDistance", "has_path").with("return d", "return True");
    reachable.with("return -1", "return False").passes("The Maze (490)");

    let own_tests = "\nimport pytest_that_is_missing\nmaze = eval(input())\nassert Solution().shortestDistance([[0]], 1, 2)\n";
    right()
        .between("\u{feff}# def hasPath(self, a, b, c):\n", own_tests)
        .named("heapq.py")
        .passes("505");
    right()
        .with("class Solution", "class Attempt2")
        .with("    ", "\u{a0} \u{a0} ")
        .with("\n", "\r\n")
        .passes("505");
    right()
        .with("class Solution:\n    def shortestDistance(self, ", "def shortestDistance(")
        .passes("505");
    right()
        .with("((0, 1), (1, 0), (0, -1), (-1, 0))", "WAYS")
        .between("", "WAYS = (0, 1), (1, 0), (0, -1), (-1, 0)\n")
        .passes("505");

    let second = right().with("class Solution", "class Second").with("return d", "return 0").text;
    right().between("", &second).check("").says(0, &["the one in line 2 was judged"]);
    let truthy = right().with("shortestDistance", "hasPath").with("return d", "return 1");
    truthy.with("return -1", "return 0").passes("490");

    right().with("0 <= x + dr < m and ", "").fails(&[
        "Crash",
        "IndexError",
        "right.py:12: while 0 <= y",
    ]);
    right()
        .with("while heap:", "while heap")
        .is_refused(&["SyntaxError", "right.py:6: while heap"]);
    right().between("import no_such_thing\n", "").is_refused(&["package `no_such_thing`"]);
}

#[test]
fn java() {
    if !is_installed("javac") {
        return;
    }
    let right = || solution("Right.java");
    right().passes("505");
    let head = "package leetcode.graph;\nimport javafx.util.Pair;\npublic class TheMaze {\npublic static void main(String[] a) {}\n";
    right()
        .between(head, "}\n")
        .with("public int", "private int")
        .with("static boolean", "boolean")
        .passes("505");
    let bare = right()
        .with("class Solution {", "import java.util.List;")
        .with("1;\n    }\n}", "1;\n    }");
    bare.with("cells = 0", "cells = 1").fails(&[EACH_ROLL]);
    let marks_early = right().with("if (maze[at[0]][at[1]] == 2) continue;", "");
    let marks_early = marks_early.with(
        "heap.add(new Pair<>(next",
        "if (maze[r][c] == 2) continue; maze[r][c] = 2; heap.add(new Pair<>(next",
    );
    marks_early.fails(&["as visited when it is queued"]);
    right()
        .with("r >= 0 && ", "")
        .fails(&["ArrayIndexOutOfBounds", "Right.java:26: return c >= 0"]);
    right()
        .with("return -1;", "return -1")
        .is_refused(&["does not compile", "Right.java:22: error"]);
}

#[test]
fn cpp() {
    if !is_installed("g++") {
        return;
    }
    let right = || solution("right.cpp");
    let main = "}\nint main() { int n; cin >> n; }\n";
    right()
        .with("class Solution", "class Maze2")
        .between("#include <set>\nnamespace own {\n", main)
        .passes("505");
    let free = right().with("class Solution {\npublic:", "\n").with("    }\n};", "    }");
    free.with("cells = 0", "cells = 1").fails(&[EACH_ROLL]);
    right().with("return -1;", "return -1").is_refused(&["does not compile", "right.cpp:18:"]);
    right().with("return -1;", "").is_refused(&["does not compile", "return"]);
    if cfg!(target_os = "linux") {
        right().with("c < cols && ", "").fails(&["heap-buffer-overflow", "right.cpp:12: while"]);
    }
}

#[test]
fn javascript() {
    if !is_installed("node") {
        return;
    }
    let right = || solution("right.js");
    right().passes("505");
    let own_tests = "JSON.parse(require('fs').readFileSync(0));\nprocess.exit(0);\n";
    let arrow = right().with(
        "var shortestDistance = function (maze, start, destination)",
        "const shortestDistance = (maze, start, destination) =>",
    );
    arrow.between("import assert from 'assert';\n", own_tests).passes("505");
    let method = right()
        .with("var shortestDistance = function", "export class Solution { shortest_distance");
    method.with(": answer;\n};", ": answer;\n}}").passes("505");
    right()
        .with("answer === Infinity ? -1 : ", "")
        .fails(&["It answers Infinity where there is no route"]);
    right().with("]?.[", "][").fails(&["TypeError", "right.js:12: while"]);
    right()
        .with("const queue =", "const queue")
        .is_refused(&["SyntaxError", "right.js:8: const queue"]);
    right()
        .with("= [start]", "= new MinPriorityQueue()")
        .is_refused(&["@datastructures-js/priority-queue"]);
}

#[test]
fn go() {
    if !is_installed("go") {
        return;
    }
    let right = || solution("right.go");
    right().passes("505");
    let head = "package maze\n\nimport \"container/list\"\n\n";
    let tail = "func min(a, b int) int { if a < b { return a }; return b }\nfunc main() { fmt.Println() }\n";
    right()
        .with("shortestDistance", "ShortestDistance")
        .between(head, tail)
        .named("maze_test.go")
        .passes("505");
    right().with("way[1], 0", "way[1], 1").fails(&[EACH_ROLL]);
    right().with("r >= 0 && ", "").fails(&["index out of range", "right.go:13: for c >= 0"]);
    right().with("return -1", "return none").is_refused(&["does not compile", "right.go:24"]);
}

#[test]
fn rust() {
    let right = || solution("right.rs");
    right().passes("505");
    let head =
        "#![allow(dead_code)]\nuse std::collections::HashSet;\nstruct Solution;\nfn main() {}\n";
    right().between(head, "").passes("505");
    let free = right()
        .with("impl Solution {", "")
        .with("    }\n}", "    }")
        .with("maze: Vec<Vec<i32>>", "maze: &[Vec<i32>]");
    free.with("(row, col, 0)", "(row, col, 1)").fails(&[EACH_ROLL]);
    right()
        .with("start[1]", "start[2]")
        .fails(&["index out of bounds", "right.rs:4: let mut heap"]);
    right().with("        -1", "        none").is_refused(&["does not compile", "right.rs:21:"]);
}

#[test]
fn what_cannot_be_judged_is_refused_with_the_cause() {
    let right = || solution("right.rs");
    right().named("right.kt").is_refused(&[".py .java .cpp .js .go .rs"]);
    right().with("shortest_distance", "solve").is_refused(&["defines no hasPath or"]);
    let both = right()
        .between("fn has_path(a: Vec<Vec<i32>>, b: Vec<i32>, c: Vec<i32>) -> bool { true }\n", "");
    right().check("--route").says(2, &["defines shortestDistance, and no findShortestWay"]);
    both.is_refused(&["defines hasPath and shortestDistance", "--problem"]);
    both.check("--problem 490").says(1, &["The Maze (490)", "It answers true for every maze"]);

    let output =
        command().args(["check", "tests/solutions/right.go"]).env("PATH", "").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("Go needs `go`"));
}
