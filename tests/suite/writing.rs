//! Every form that is written reads back.

use maze_tui::format::{Form, Kind, Overrides, read};
use maze_tui::maze::{Level, Rules};
use proptest::prelude::*;

use crate::support::{EXAMPLE, level, mazes, seeded};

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

proptest! {
    #![proptest_config(seeded(3000))]
    #[test]
    fn every_text_form_reads_back_with_all_that_it_can_hold(
        maze in mazes(&[1, 1, 2, 2, 3, 4, 5, 8, 63, 64, 65]),
        words in proptest::array::uniform2(r#"([a-zé迷01.#SG*:=,"\[\]]|rules|[01] [01]){0,9}"#),
    ) {
        let [title, note] = words;
        let level = Level { maze, title, note };
        for form in [Form::Maze, Form::Leetcode, Form::Grid, Form::Json] {
            let reading = read(&form.write(&level)).unwrap();
            let mut expected = if form == Form::Maze { level.clone() } else { level.maze.clone().into() };
            if form.loss(&level.maze).is_some() {
                expected.maze.set_rules(Rules::Stop);
            }
            assert_eq!((reading.cases.len(), reading.remarks.len(), reading.kind == Kind::Native), (1, 0, form == Form::Maze));
            assert_eq!(reading.cases[0].level(Overrides::default()), Ok(expected), "{form:?}");
        }
    }
}
