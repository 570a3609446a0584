//! The graph, the table, two searches side by side, and predicting.

use std::path::Path;

use insta::assert_snapshot;
use maze_tui::maze::Pos;
use maze_tui::solver::Algorithm;
use proptest::prelude::*;

use crate::support::session::{Session, edit};
use crate::support::textbook::{Move, simulate};
use crate::support::{by_distance, seeded};

fn built_in(name: &str) -> Session {
    Session::launch(Some(Path::new(name)), None)
}

/// The words on the screen, with one blank between each two.
fn words(session: &Session) -> String {
    Vec::from_iter(session.screen().split_whitespace()).join(" ")
}

#[test]
fn each_view_of_a_shortening() {
    for (name, keys) in [
        ("tree", "g"),
        ("rolls", "gg"),
        ("table", "t"),
        ("race", "v"),
        ("quiz", "hp"),
        ("bare", "f"),
    ] {
        assert_snapshot!(name, built_in("second-thoughts").keys("r/12<enter>").keys(keys).screen());
    }
}

#[test]
fn each_algorithm_keeps_its_step() {
    let session = built_in("second-thoughts").keys("r/12<enter>A").shows("Step 0/");
    session.keys("llD").shows("Step 12/25").keys("A").shows("Step 2/");
}

#[test]
fn a_step_past_the_last_is_refused() {
    built_in("second-thoughts")
        .keys("r/26<enter>")
        .shows("from 0 to 25")
        .keys("<esc>")
        .shows("Step 0/25");
}

#[test]
fn a_race_ends_with_both_answers_and_leaves_the_replay_as_it_was() {
    let ended = built_in("few-rolls-long-way")
        .keys("rlllv")
        .shows("A* · 1 settled")
        .keys("<tab><tab><end>");
    let ended = ended.shows("distance 6 in").shows("distance 12 in 3 rolls");
    ended.keys("v").shows("Step 3/");
}

#[test]
fn a_wrong_answer_is_explained_and_the_end_has_a_score() {
    let asked =
        built_in("second-thoughts").keys("rp").shows("Which stop is next?").keys("1<enter>");
    let asked = asked.keys("j<enter>").shows("No stop waits at (1,3)");
    asked
        .keys("1")
        .shows("(0,0) is at 3, but (0,4) is nearer, at 1.")
        .keys("<esc>")
        .shows("Score: 1 of 2")
        .shows("Step 5/25");
    edit("S.G")
        .keys("rp1<enter>")
        .drag(&[(0, 2)])
        .shows("Right.")
        .keys("<enter>")
        .shows("Score: 2 of 2.");
}

#[test]
fn a_maze_of_12_by_16_has_its_numbers_on_a_small_screen() {
    let rows = format!(
        "S{}{}/{}G",
        ".".repeat(15),
        format!("/{}", ".".repeat(16)).repeat(10),
        ".".repeat(15)
    );
    edit(&rows).keys("rlll").shows("(11)").shows("(15)").keys("f").shows("Frontier");
}

#[test]
fn the_search_is_exported_as_it_stands() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("table");
    built_in("second-thoughts")
        .keys("rlE<down><enter>")
        .path(&path)
        .keys("<enter>")
        .shows("Exported");
    let text = std::fs::read_to_string(path.with_extension("csv")).unwrap();
    assert_eq!(text, "step,row,column,distance,from_row,from_column\n1,0,3,0,,\n");
    built_in("full-size").keys("rE<end><enter>").shows("Not exported");
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn the_table_has_what_the_simulation_knows(maze in by_distance(&[3, 4, 5])) {
        let mut session = Session::of(maze.clone()).resize(120, 40).keys("rt");
        for frame in simulate(&maze, Algorithm::Dijkstra) {
            let shown = words(&session);
            for (pos, (cost, from)) in &frame.best {
                let from = from.map_or("start".to_owned(), |from| from.to_string());
                let settled = if frame.frontier.contains(&(*pos, *cost)) { "no" } else { "yes" };
                assert!(shown.contains(&format!("{pos} {cost} {from} {settled}")), "{pos} in {shown}");
            }
            assert_eq!(shown.matches(" yes ").count() + shown.matches(" no │").count(), frame.best.len());
            session = session.keys("l");
        }
    }

    #[test]
    fn exactly_the_nearest_stops_are_right_answers(maze in by_distance(&[3, 4, 5])) {
        let frames = simulate(&maze, Algorithm::Dijkstra);
        let mut session = Session::of(maze).keys("r");
        for (step, pair) in frames.windows(2).enumerate() {
            let Move::Take { cost: least, .. } = pair[1].made else { continue };
            for &(Pos { row, col }, cost) in &pair[0].frontier {
                let verdict = if cost == least { "Right." } else { "Not quite." };
                session = session.keys(&format!("/{step}<enter>p")).drag(&[(row, col)]).shows(verdict).keys("<esc>");
            }
        }
    }
}

#[test]
fn the_smallest_screen_names_both_searches_and_says_why_it_has_no_table() {
    let small =
        built_in("second-thoughts").resize(40, 12).keys("rt").shows("too small for a panel");
    small.keys("v").shows("Dijkstra").shows("A* · 0 settled");
}

#[test]
fn the_queues_table_marks_a_beaten_visit() {
    assert!(words(&built_in("twice-in-the-queue").keys("rQet")).contains(" old "));
}

#[test]
fn a_file_that_opens_on_a_step_shows_its_sentence_and_how_it_was_read() {
    let mut session = Session::launch(Some("tests/inputs/statement.txt".as_ref()), None);
    session.app.open_replay(Algorithm::Dijkstra, 2);
    session.wait(0).shows("Step 2/").shows("the ball rolls up").shows("Read a");
}
