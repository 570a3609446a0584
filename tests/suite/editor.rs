//! Key sequences through the editor.

use crossterm::event::{MouseButton, MouseEventKind};
use maze_tui::maze::{Maze, Rules};
use proptest::prelude::*;

use crate::support::session::{Session, edit};
use crate::support::{EXAMPLE, SMALL, by_distance, oracle, seeded};

fn large() -> Session {
    Session::of(Maze::empty("300x300".parse().unwrap(), Rules::Stop))
}

#[test]
fn it_opens_unsolved_on_the_first_example_with_the_cursor_on_the_start() {
    Session::launch(None, None)
        .shows("EDIT · (0,4)")
        .hides("Distance")
        .keys("<enter>")
        .shows("Distance 12");
}

#[test]
fn walls_start_and_goal() {
    edit("S..G").keys("l<space>").holds("S#.G").keys("<space>").holds("S..G");
    edit("S..G").keys("<right>s<right>g").holds(".SG.").keys("hg").holds(".*..");
    edit("S../G..").keys("hkjjjlllg").holds("S../..G");
}

#[test]
fn a_refused_edit_says_why() {
    edit("S#G")
        .keys("<space>")
        .shows("The start cannot stand on a wall")
        .keys("G<space>")
        .shows("The goal cannot stand on a wall")
        .holds("S#G");
    edit("SG").keys("{").shows("1 to 8192 cells a side").holds("SG");
    edit("SG/##").keys("d").shows("no floor").holds("SG/##");
}

#[test]
fn a_stroke_draws_or_erases_and_is_undone_whole() {
    let drawn =
        edit("S.../...G").keys("lLL<s-down>").holds("S###/...G").shows("The goal stays clear");
    drawn
        .keys("keHH")
        .holds("S.../...G")
        .keys("u")
        .holds("S###/...G")
        .keys("u")
        .holds("S.../...G")
        .shows("EDIT · (0,1)");
}

#[test]
fn the_answer_follows_every_edit() {
    edit("S..G")
        .keys("<enter>")
        .shows("Distance 3")
        .keys("l<space>")
        .shows("No route")
        .keys("u")
        .shows("Distance 3")
        .keys("<esc>")
        .hides("Distance");
}

#[test]
fn no_route_says_which_kind() {
    edit("S.#G").keys("<enter>").shows("the goal is walled off");
    edit("S.G.").keys("<enter>").shows("can only roll over the goal").keys("m").shows("Distance 2");
    edit("S../.G./...").keys("<enter>").shows("no roll ever touches the goal");
}

#[test]
fn a_stale_answer_is_never_shown() {
    let edited = large()
        .keys("<enter>")
        .shows("Distance 598")
        .hold_jobs()
        .keys("l<space>")
        .hides("Distance")
        .shows("Solving");
    edited.keys("hj<space>").hides("Distance").release_jobs().shows("No route");
}

#[test]
fn rows_and_columns() {
    edit("S#/.G").keys("]}").holds("S#./.G./...").keys("[{").holds("S#/.G");
    edit("S#/.G").keys("iI").holds(".../.S#/..G").keys("dD").holds("S#/.G");
    edit("S#/.G").keys("=3x4<enter>").holds("S#../.G../....").keys("u").holds("S#/.G");
    edit("S.#/..G")
        .keys("=1x3<enter>")
        .holds("SG#")
        .shows("The goal lost its cell and moved to (0,1)")
        .keys("u")
        .holds("S.#/..G");
    edit("SG").keys("=9000x2<enter>").shows("1 to 8192 cells a side").keys("<esc>").holds("SG");
}

#[test]
fn flips_and_turns() {
    edit("S#./..G").keys("f").holds(".#S/G..").keys("F").holds("G../.#S").shows("EDIT · (1,2)");
    edit("S#./..G")
        .keys("R")
        .holds(".S/.#/G.")
        .keys("RRR")
        .holds("S#./..G")
        .keys("u")
        .holds(".G/#./S.");
}

#[test]
fn the_largest_mazes_are_reshaped_in_the_background_and_lose_no_key() {
    let maze = Maze::empty("4097x4100".parse().unwrap(), Rules::Stop);
    let waiting = Session::of(maze.clone()).hold_jobs().keys("Rvjjfh").shows("4097x4100");
    let done = waiting.release_jobs().shows("4100x4097").shows("· (2,4095)");
    assert_eq!(done.app.level().maze.grid().walls(), 2);
    assert!(done.keys("uu").app.level().maze == maze);
}

#[test]
fn selections() {
    edit("S.../.#../...G").keys("lvjlf").holds("S##./.##./...G").keys("u").holds("S.../.#../...G");
    edit("S#./#.G").keys("<c-a>i").holds("S.#/.#G").keys("<c-a>c").holds("S../..G");
    edit("S#.#/...G").keys("lvlly").shows("Copied 1x3").keys("jhhhP").holds("S#.#/#.#G");
    edit("S##./...G")
        .keys("lvlx")
        .holds("S.../...G")
        .keys("lP")
        .holds("S..#/...G")
        .shows("Pasted the 1x1 that fit");
    edit("S.G")
        .keys("P")
        .shows("Nothing is copied")
        .keys("v")
        .shows("SELECT")
        .keys("<esc>")
        .shows("EDIT");
}

#[test]
fn title_note_and_rule_are_edits_too() {
    let named =
        edit("SG").keys("tquiz?<enter>Tz<enter>m").holds("title: quiz?/note: z/rules: hole/SG");
    named.keys("uuu").holds("SG").keys("U<c-r>").holds("title: quiz?/note: z/SG");
}

#[test]
fn jumps() {
    edit("S..#.#./......G")
        .keys("w")
        .shows("· (0,3)")
        .keys("<c-right>")
        .shows("· (0,5)")
        .keys("G")
        .shows("· (1,6)")
        .keys("S")
        .shows("· (0,0)");
    edit("S./.G")
        .keys("/1,0<enter>")
        .shows("· (1,0)")
        .keys("/5,5<enter>")
        .shows("outside the 2x2 grid");
    large().keys("zzzzz<pagedown>").shows("· (17,0)").keys("<end>").shows("· (17,36)");
}

#[test]
fn the_mouse_draws_without_gaps_erases_and_carries() {
    let drawn = edit("S.../..../...G").drag(&[(0, 1), (2, 2)]).holds("S#../.##./..#G");
    let erased = drawn.drag(&[(1, 1), (1, 2)]).holds("S#../..../..#G");
    erased
        .drag(&[(0, 0), (1, 0), (0, 1), (2, 0)])
        .holds(".#../..../S.#G")
        .keys("u")
        .holds("S#../..../..#G")
        .keys("uu")
        .holds("S.../..../...G");
}

#[test]
fn the_wheel_scrolls_and_a_click_in_an_overview_draws_nothing() {
    let scrolled = large().keys("zzzzz").mouse(MouseEventKind::ScrollDown, (9, 9));
    assert_eq!(scrolled.app.board().unwrap().cells.first().row, 2);
    let clicked = large().mouse(MouseEventKind::Down(MouseButton::Left), (25, 10)).hides("· (0,0)");
    assert_eq!(clicked.app.level().maze.grid().walls(), 0);
}

#[test]
fn the_palette_finds_an_action_and_shows_its_key() {
    edit("S#./..G").keys(":rota").shows("Rotate clockwise R").keys("<enter>").holds(".S/.#/G.");
    edit("SG").keys(":xyz<enter>").shows("No command here has that name");
    edit("SG").keys("r:last<enter>").shows("Distance 1");
}

#[test]
fn a_paste_is_one_step_and_says_what_it_understood() {
    let pasted = edit("SG")
        .paste("maze = [[0,0,1],[0,0,0]], ball = [0,0], hole = [1,2]\r")
        .holds("rules: hole/S.#/..G");
    pasted
        .shows("Pasted a 2x3 grid of 0 and 1: start (0,0), goal (1,2), rule hole")
        .keys("u")
        .holds("SG");
    edit("SG")
        .paste("1 0 0\r0 0 1")
        .holds("#S./.G#")
        .shows("no start or goal, so they were placed");
    edit("SG")
        .paste("S..\r.?.\r..G")
        .shows("line 2")
        .keys("<esc>")
        .holds("SG")
        .shows("Nothing was pasted: line 2, column 2");
    edit("SG").paste("S.G\n\nG#S").shows("Pasted 2 levels").shows("Level 1/2").holds("S.G//G#S");
}

#[test]
fn new_mazes_are_undone_like_any_edit() {
    edit("SG").keys("n2x3<enter>").holds("S../..G").keys("u").holds("SG");
    let puzzle = edit("SG").keys("n10x14<down><down><enter>").shows("A fresh puzzle");
    assert!(oracle::best_route(&puzzle.app.level().maze, true).unwrap().1.len() >= 8);
    puzzle.keys("n<down><enter>").hides("Save this maze").keys("uu").holds("SG");
    edit("S.G").keys("l<space>n<enter>").shows("Save this maze first?").keys("<esc>").holds("S#G");
}

#[test]
fn the_analysis_follows_edits_and_foretells_a_toggle() {
    let analyzed = edit(EXAMPLE)
        .keys("a")
        .shows("Stops 15")
        .shows("Traps 0")
        .keys("jhh")
        .shows("12 → no route");
    analyzed.keys("<space>").shows("no route → 12").shows("Traps 5").keys("a").hides("Traps");
}

#[test]
fn escape_and_a_quick_key_are_two_keys() {
    edit("S.G").keys("r<a-l><space>").holds("S#G");
}

#[test]
fn alt_moves_by_words_in_a_line_of_text() {
    edit("S.G").keys("tone two<a-b><a-b><a-f>and <a-x><enter>").holds("title: one and two/S.G");
}

#[test]
fn a_paste_that_is_cut_says_so() {
    edit("SG").keys("T").paste(&"x".repeat(3000)).shows("Only the first 2000 of 3000 characters");
}

#[test]
fn a_maze_that_comes_as_keystrokes_is_a_paste() {
    edit("SG").burst("from collections import deque\r\rS.#\r..G\r").holds("S.#/..G");
    edit("SG").burst("[[0,0,0]] [0,0] [0,2]").holds("S.G");
    let code = "def f(maze, start):\n    queue = deque([start])\n    H, W\n";
    edit("SG").burst(code).shows("Nothing was pasted").holds("SG");
}

#[test]
fn fast_typing_and_held_keys_stay_keys() {
    edit("S..G").burst("l ll").holds("S#.G").burst("SG").shows("· (0,3)");
    edit("SG").burst("=2x3\rtS.G\r").holds("title: S.G/SG./...");
    edit(EXAMPLE).keys("ri").burst("......").shows("Step 6/").burst("0101").shows("Step 6/");
}

#[test]
fn an_idle_app_asks_for_no_wake_up() {
    assert_eq!(edit(EXAMPLE).keys("<enter>aj<space>").wait(1000).keys("rll").app.next_wake(), None);
}

proptest! {
    #![proptest_config(seeded(400))]
    #[test]
    fn the_reason_for_no_route_is_true(maze in by_distance(SMALL)) {
        let (mut holed, goal) = (maze.clone(), maze.goal());
        holed.set_rules(Rules::Hole);
        let beside = |&pos: &maze_tui::maze::Pos| maze_tui::maze::Direction::ALL.map(|way| pos.moved(way, 1)).into_iter().filter(|&next| maze.grid().cell(next).is_open());
        let expected = match oracle::distance(&maze, maze.start()) {
            Some(distance) => format!("Distance {distance}"),
            None if oracle::distance(&holed, maze.start()).is_some() => "only roll over".to_owned(),
            None if pathfinding::prelude::bfs_reach(maze.start(), beside).any(|pos| pos == goal) => "ever touches".to_owned(),
            None => "walled off".to_owned(),
        };
        Session::of(maze).keys("<enter>").shows(&expected);
    }
}

#[test]
fn altgr_types_its_character() {
    use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
    let altgr = |c| {
        maze_tui::app::Event::Key(KeyEvent::new(
            KeyCode::Char(c),
            KeyModifiers::CONTROL | KeyModifiers::ALT,
        ))
    };
    edit("SG").send(altgr(']')).keys("t").send(altgr('@')).keys("<enter>").holds("title: @/SG.");
}

#[test]
fn undo_forgets_its_oldest_steps_before_it_outgrows_its_memory() {
    let mut session =
        Session::of(maze_tui::maze::Maze::empty("8192x8192".parse().unwrap(), Rules::Stop));
    for _ in 0..6 {
        session = session.hides("oldest steps").keys("<c-a>f<c-a>c");
    }
    assert!(session.shows("oldest steps of undo").keys("u").app.level().maze.grid().walls() > 0);
}
