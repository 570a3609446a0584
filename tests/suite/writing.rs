//! What each form looks like.

use maze_tui::format::Form;
use maze_tui::maze::Level;

use crate::support::{EXAMPLE, level};

#[test]
fn the_text_forms() {
    let level = level("title: T/rules: hole/S.#/..G");
    assert_eq!(Form::Maze.write(&level), "title: T\nrules: hole\nS.#\n..G\n");
    assert_eq!(Form::Leetcode.write(&level), "[[0,0,1],[0,0,0]]\n[0,0]\n[1,2]\n");
    assert_eq!(Form::Grid.write(&level), "0 0 1\n0 0 0\nstart = (0,0)\ngoal = (1,2)\n");
    assert_eq!(
        Form::Json.write(&level),
        "{\"maze\":[[0,0,1],[0,0,0]],\"start\":[0,0],\"goal\":[1,2],\"rules\":\"hole\"}\n"
    );
}

#[test]
fn the_figure() {
    insta::assert_snapshot!(Form::Svg.write(&level(EXAMPLE)));
}

#[test]
fn a_title_is_only_text() {
    let hostile = Level { title: "<script>&\x1b[2J\nrules: hole".to_owned(), ..level("S.G") };
    assert!(Form::Svg.write(&hostile).contains(">&lt;script&gt;&amp; [2J rules: hole</text>"));
    assert_eq!(Form::Maze.write(&hostile), "title: <script>& [2J rules: hole\nS.G\n");
}
