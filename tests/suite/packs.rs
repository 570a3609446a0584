//! Files of many levels.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use maze_tui::app::{Loaded, OpenOptions};
use maze_tui::format::{Form, KeyedLevel, Kind, Legend, Overrides, Pack, read_with};
use maze_tui::maze::{Level, Rules};
use proptest::prelude::*;
use tempfile::TempDir;

use crate::legends::all_give;
use crate::support::session::{Session, edit};
use crate::support::{command, mazes, seeded};

const PACK: &str = "title: A\nauthor: Z\npar: 1\nS.G\n\ntitle: B\nrules: hole\nSG.\n\nS#\n.G\n";

fn run(arguments: &[&str], text: &str) -> (Option<i32>, String, String) {
    let output = command().args(arguments).write_stdin(text).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn no_level_is_dropped_or_given_anothers_header() {
    all_give(
        "",
        &[
            ("title: A\nS.G\n\ntitle: B\n", "error: line 4: level B has no rows"),
            ("title: A\nS.G\n\ntitle: B\n???\n", "error: line 4"),
            ("S.G\n\nrules: hole\n\ntitle: C\nSG.", "error: not clear which level"),
            ("S.G\n\nS..", "error: level 2 has no goal"),
            (
                "S.G\n\ntitle: B\nS..\n.G",
                "error: line 5: this row has 2 cells, the others 3; make all rows equally long, with . for floor (in level B)",
            ),
            ("rules: stop\nrules: hole\nSG", "error: both rules"),
            ("S..\n..G\n\nLevel 2\nSXXX\nXXXG", "error: line 5, column 2: `X`"),
            ("S..\n..G\n\nLevel 2\n[[0,0,0]] [0,0] [0,2]", "S../..G | S.G"),
            ("start: 0,2\ngoal: 0,0\n...\n\nSG", "G.S | SG"),
        ],
    );
}

#[test]
fn level_picks_one_in_every_command() {
    assert_eq!(run(&["solve", "-", "--level", "2"], PACK).1, "1\n");
    assert!(run(&["analyze", "-", "--level", "3"], PACK).1.starts_with("Maze             2x2"));
    assert!(run(&["convert", "-", "--level", "1", "--to", "svg"], PACK).1.contains(">A</text>"));
    let (status, _, told) = run(&["solve", "-", "--level", "4"], PACK);
    assert!(status == Some(2) && told.contains("no level 4; it has 3 levels"), "{told}");
}

#[test]
fn convert_keeps_other_keys_or_says_that_it_cannot() {
    assert_eq!(run(&["convert", "-", "--to", "maze"], PACK).1, PACK);
    assert_eq!(
        run(&["convert", "-", "--to", "maze"], "author: Z\nS . G\n. . .").1,
        "author: Z\nS.G\n...\n"
    );
    assert!(
        run(&["convert", "-", "--to", "json"], PACK).2.contains("cannot hold the keys author, par")
    );
}

#[test]
fn a_level_goes_back_to_its_game_in_that_games_numbers() {
    let convert =
        |form, legend| run(&["convert", "-", "--to", form, "--write-legend", legend], "S#\n.G");
    assert_eq!(
        convert("grid", "floor=-1 wall=12").1,
        "-1 12\n-1 -1\nstart = (0,0)\ngoal = (1,1)\n"
    );
    assert!(convert("json", "wall=X start=8 goal=9").1.starts_with(r#"{"maze":[[8,"X"],[0,9]],"#));
    assert!(convert("grid", "wall=0").2.contains("give floor a symbol too"));
    assert!(convert("maze", "wall=2").2.contains("goes with --to grid"));
}

#[test]
fn analyze_says_when_the_other_rule_has_a_route() {
    assert!(run(&["analyze", "-"], "SG.").1.contains("with --rules hole the distance is 1"));
    assert!(!run(&["analyze", "-"], "S#G").1.contains("--rules"));
}

fn packs() -> impl Strategy<Value = Pack> {
    let words =
        || r#"([a-zé迷01.#SG*:=,"\[\]]|rules|[01] [01]|0 is wall|1-based|start = \(0,0\)){0,9}"#;
    let keys = proptest::collection::vec(("author|par|best time|x-1", "[a-z0-9]{0,4}"), 0..3);
    let level = (mazes(&[1, 1, 2, 2, 3, 4, 5, 8, 63, 64, 65]), words(), words(), keys);
    let keyed = |(maze, title, note, keys)| {
        Arc::new(KeyedLevel { level: Level { maze, title, note }, keys })
    };
    proptest::collection::vec(level.prop_map(keyed), 1..5)
}

const LEGENDS: &[&str] = &[
    "",
    "",
    "floor=-1 wall=12 rough=5 pit=66",
    "rough=2 pit=3",
    "wall=0 floor=1",
    "wall=X floor=space start=8 goal=9 rough=~ pit=O",
    "wall=■ floor=7 goal=comma",
];

proptest! {
    #![proptest_config(seeded(2000))]
    #[test]
    fn any_pack_comes_back_with_all_that_the_form_can_hold(pack in packs(), legend in proptest::sample::select(LEGENDS)) {
        for form in [Form::Maze, Form::Leetcode, Form::Grid, Form::Json] {
            let legend: Legend = if [Form::Grid, Form::Json].contains(&form) { legend } else { "" }.parse().unwrap();
            let has_terrain = pack.iter().any(|keyed| keyed.level.maze.grid().has_terrain());
            let is_held = !has_terrain || form == Form::Maze || legend.to_string().contains("rough");
            let Ok(text) = form.write_pack_with(&pack, &legend).inspect_err(|_| assert!(!is_held)) else { continue };
            assert!(is_held, "{text}");
            let reading = read_with(&text, &legend).unwrap_or_else(|error| panic!("{error} in\n{text}"));
            assert_eq!((reading.cases.len(), reading.remarks.len()), (pack.len(), 0), "{text}");
            assert_eq!(reading.kind == Kind::Native, form == Form::Maze);
            for (case, written) in reading.cases.iter().zip(&pack) {
                let mut expected = if form == Form::Maze { (**written).clone() } else { Level::from(written.level.maze.clone()).into() };
                if form.loss(&written.level.maze).is_some() {
                    expected.level.maze.set_rules(Rules::Stop);
                    expected.level.maze.set_measure(maze_tui::maze::Measure::Distance);
                }
                assert_eq!(case.level(Overrides::default()).map(|level| case.keyed(level)), Ok(expected), "{text}");
            }
        }
    }
}

fn opened(text: &str) -> (TempDir, PathBuf, Session) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pack.maze");
    fs::write(&path, text).unwrap();
    let session = Session::launch(Some(&path), Some(&folder.path().join("drafts")));
    (folder, path, session)
}

#[test]
fn a_pack_is_one_document_and_a_save_writes_all_of_it() {
    let (_folder, path, session) = opened(PACK);
    let second = session
        .shows("Level 1/3")
        .keys("<enter>")
        .shows("Distance 2")
        .keys(">")
        .shows("Distance 1");
    let edited = second.keys("ll<space>>>").shows("This is the last level").keys("<c-s>");
    assert_eq!(fs::read_to_string(&path).unwrap(), PACK.replace("SG.", "SG#"));
    edited
        .keys("u")
        .shows("Undid the toggle in pack.maze, level 2.")
        .shows("Level 2/3")
        .keys("<lt>")
        .shows("Level 1/3");
}

#[test]
fn a_draft_keeps_every_level_and_every_key() {
    let (folder, path, session) = opened(PACK);
    drop(session.keys("l<space>").wait(600));
    Session::launch(None, Some(&folder.path().join("drafts"))).shows("3 levels").keys("r<c-s>");
    assert_eq!(fs::read_to_string(&path).unwrap(), PACK.replace("S.G", "S#G"));
}

#[test]
fn levels_are_listed_added_copied_moved_and_deleted_with_undo() {
    let listed = edit("SG").paste("title: A\nS.G\n\ntitle: B\nS#G").keys("<tab>");
    let moved = listed
        .shows("1 A 2 in 1 roll")
        .shows("2 B no route")
        .keys("J")
        .holds("title: B/S#G//title: A/S.G");
    let changed = moved
        .keys("cKKjd")
        .holds("title: A/S.G//title: A/S.G")
        .keys("a2x1<enter>")
        .shows("Level 3/3");
    let undone = changed
        .holds("title: A/S.G//title: A/S.G//S/G")
        .keys("uuuuuu")
        .holds("title: A/S.G//title: B/S#G");
    undone.keys("<tab>dd<esc>").holds("title: B/S#G").keys("uU").holds("title: B/S#G");
}

#[test]
fn a_paste_replaces_one_level_and_asks_only_about_that_one() {
    let (_folder, _, session) = opened("S.G\n\nS..G\n");
    let pasted = session.keys("l<space>>").paste("GS").paste("G.S").holds("S#G//G.S");
    pasted
        .keys("n<down><enter>")
        .shows("Save this maze first?")
        .keys("<esc><lt>")
        .paste("SG")
        .shows("Save this");
}

#[test]
fn play_goes_through_a_pack() {
    let (_folder, _, session) = opened(PACK);
    session
        .keys("p>")
        .shows("PLAY · Level 2/3")
        .keys("l")
        .shows("Solved")
        .keys("<lt>")
        .shows("(best 2)");
}

#[test]
fn the_app_opens_at_a_level_and_flags_do_not_pass_for_saved() {
    let (_folder, path, _) = opened(PACK);
    let overrides = Overrides { rules: Some(Rules::Stop), ..Overrides::default() };
    let options = OpenOptions { level: "2".parse().ok(), overrides, ..OpenOptions::default() };
    Session::start(Loaded::at_launch(Some(&path), options).unwrap(), None)
        .shows("Level 2/3")
        .shows("pack.maze ●");
    opened("title: A\nSG\n\ntitle: B\nS.").2.shows("Level 2 had no goal");
}

#[test]
fn replacing_a_pack_says_how_many_levels_would_be_lost() {
    let (_folder, path, _) = opened(PACK);
    edit("SG").keys("W").path(&path).keys("<enter>").shows("Replace the file?").shows("3");
}

#[test]
fn the_app_asks_what_unknown_symbols_are_and_never_saves_over_their_file() {
    let (_folder, path, session) = opened("P..W.\n.....\nW.E..");
    let asked = session
        .shows("What are these symbols?")
        .shows("W 2 cells ?")
        .keys("s<enter>")
        .shows("Say what W is");
    let mended = asked
        .keys("sg<enter>")
        .shows("two starts")
        .keys("jw")
        .shows("--legend 'wall=W start=P goal=E'");
    mended
        .keys("<enter>")
        .holds("S..#./...../#.G..")
        .keys("<c-s><enter>")
        .shows("Replace the file?");
    assert!(fs::read_to_string(path).unwrap().starts_with("P..W."));
    edit("SG").paste("0 = wall\nS 1\n0 G").keys("fw<enter>").holds("S./#G");
}

#[test]
fn a_repeated_title_goes_on_and_an_empty_one_adds_nothing() {
    let text = "title: A\ntitle:\ntitle: B\nSG";
    assert_eq!(run(&["convert", "-", "--to", "maze"], text).1, "title: A B\nSG\n");
}
