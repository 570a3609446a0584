//! Playing by hand.

use crate::support::EXAMPLE;
use crate::support::session::edit;

#[test]
fn the_best_route_is_praised_and_the_maze_is_unchanged() {
    let won = edit(EXAMPLE)
        .keys("p")
        .shows("0 cells (best 12) · 0 rolls (best 7)")
        .keys("hjhjljl")
        .shows("12 cells (best 12) · 7 rolls")
        .shows("Solved!")
        .shows("perfect");
    won.keys("k").shows("12 cells").keys("<esc>").holds(EXAMPLE).keys("u").shows("Nothing to undo");
}

#[test]
fn a_longer_route_is_compared_with_the_best() {
    edit(EXAMPLE).keys("pjkhjhjljl").shows("The thin line is 4 shorter, and 7 rolls would do");
}

#[test]
fn the_ball_is_animated_but_no_key_waits() {
    let rolling = edit("S......./.......G").keys("pl").shows("7 cells");
    assert_eq!(rolling.cell(0, 1).symbol(), "●");
    assert!(rolling.app.next_wake().is_some());
    let arrived = rolling.wait(1000);
    assert_eq!((arrived.cell(0, 7).symbol(), arrived.app.next_wake()), ("●", None));
}

#[test]
fn undo_restart_hint_and_traps() {
    let trapped = edit("..S../#...#/..#../...../G..#.")
        .keys("pk")
        .shows("A wall stops the ball")
        .keys("h")
        .shows("Trapped");
    let hinted = trapped
        .keys("u")
        .hides("Trapped")
        .keys("i")
        .shows("Hint: roll down. The goal is 6 cells away");
    hinted.keys("jhjh").shows("Solved, with 1 hint!").keys("r").shows("0 cells");
    edit("S#G").keys("p").shows("has no route");
}

#[test]
fn a_large_maze_is_played_close_up() {
    let session =
        crate::support::session::Session::launch(Some("full-size".as_ref()), None).keys("p");
    assert!(!session.app.board().unwrap().zoom.merges_cells());
}

#[test]
fn an_equally_short_route_is_not_called_longer() {
    edit("S.#./...G").keys("pljl").shows("Another takes only 2 rolls");
}
