//! Designing ice levels in the editor, and playing through a pack.

use maze_tui::maze::{Cell, Measure, Pos};

use crate::generate::ROOM;
use crate::support::session::{Session, edit};
use crate::support::{EXAMPLE, oracle};

const TERRAIN: &str = "legend: rough=~ pit=!";

#[test]
fn each_pen_toggles_draws_and_fills_and_undo_takes_it_back() {
    let drawn = edit("S..../....G").keys("l2<space>l3<space>j2L").shows("pen: rough floor");
    let drawn = drawn.holds(&format!("{TERRAIN}/S~!../..~~G"));
    let filled = drawn.keys("kvl3f").holds(&format!("{TERRAIN}/S~!!!/..~~G"));
    let inverted = filled.keys("<c-a>i").holds(&format!("{TERRAIN}/S~!!!/##~~G"));
    let turned = inverted.keys("fR").holds(&format!("{TERRAIN}/G!/~!/~!/#~/#S"));
    turned.keys("uuuuuuu").holds("S..../....G");
}

#[test]
fn an_end_may_stand_on_rough_floor_but_not_in_a_pit() {
    let session = edit("S.G").keys("3<space>").shows("cannot stand").keys("2<space>");
    session.holds("legend: rough=~/start: 0,0/~.G").keys("<enter>").shows("Distance 2");
}

#[test]
fn terrain_is_copied_and_drawn_with_the_mouse() {
    edit(&format!("{TERRAIN}/S~!../....G"))
        .keys("lvlyjhP")
        .holds(&format!("{TERRAIN}/S~!../.~!.G"));
    edit("S...G")
        .keys("3")
        .drag(&[(0, 1), (0, 3)])
        .holds("legend: pit=!/S!!!G")
        .drag(&[(0, 2)])
        .holds("legend: pit=!/S!.!G");
}

#[test]
fn terrain_shows_at_every_zoom_without_colour() {
    let mut session = edit(&format!("{TERRAIN}/S.~../...../.!..G"));
    session.theme.monochrome = true;
    for _ in 0..6 {
        let board = session.app.board().unwrap();
        let has = |pos, glyph| {
            board
                .place_of(pos)
                .unwrap()
                .positions()
                .any(|at| session.buffer()[at].symbol() == glyph)
        };
        assert!(has(Pos::new(0, 2), "~") && has(Pos::new(2, 1), "▒"), "{}", session.screen());
        session = session.keys("Z");
    }
}

#[test]
fn a_form_without_numbers_for_terrain_refuses_it() {
    edit("legend: pit=!/S!G").keys("E<down><enter>").shows("no number for a pit");
    let convert = |flags: &[&str]| {
        let mut command = crate::support::command();
        command.args(["convert", "tests/inputs/rough-and-pit.maze", "--to"]).args(flags).assert()
    };
    ["leetcode", "grid", "json"].into_iter().for_each(|form| drop(convert(&[form]).code(2)));
    convert(&["grid", "--write-legend", "rough=2"]).code(2);
    let written = convert(&["grid", "--write-legend", "rough=2 pit=3"]).success();
    assert!(written.get_output().stdout.starts_with(b"0 0 2 0 3\n"));
}

#[test]
fn the_replay_tells_of_rough_floor_and_pits() {
    let session =
        edit(&format!("{TERRAIN}/S.~.G/!....")).keys("rl").shows("A pit takes the roll down");
    session.keys("l").shows("on rough floor");
}

#[test]
fn the_measure_decides_the_route_the_numbers_and_the_par() {
    let session = Session::launch(Some("few-rolls-long-way".as_ref()), None)
        .keys("<enter>")
        .shows("Distance 6");
    let session = session.keys("M").shows("3 rolls, distance 12");
    assert!(session.text().contains("minimize: rolls\n"));
    let session = session
        .keys("p")
        .shows("(par 3)")
        .keys("i")
        .shows("3 rolls away")
        .keys("<esc>r")
        .shows("Fewest rolls");
    let session = session.keys("<end>").hides("common mistake").keys("<esc>Ruu");
    assert_eq!(session.app.level().maze.measure(), Measure::Distance);

    let solve = |flags: &[&str]| {
        let mut command = crate::support::command();
        command
            .args(["solve", "-"])
            .args(flags)
            .write_stdin("minimize: rolls\nS..\n..G\n")
            .output()
            .unwrap()
            .stdout
    };
    assert_eq!([solve(&[]), solve(&["--minimize", "distance"])], [b"2\n", b"3\n"]);
}

#[test]
fn the_preview_tells_every_change() {
    let session = edit("S../.../..G").keys("al").shows("A wall at (0,1): shortest routes 2 → 1");
    session
        .keys("j")
        .shows("no change")
        .keys("k2")
        .shows("Rough floor at (0,1)")
        .shows("shortest routes 2 → 3");
    edit(EXAMPLE)
        .keys("a/4,0<enter>")
        .shows("traps")
        .keys("/3,2<enter>")
        .shows("distance 12 → no route");
}

#[test]
fn a_border_is_one_step_and_an_end_carves_its_door() {
    let framed = edit("S..../...../...../....G").keys("B").holds("#####/#S..#/#..G#/#####");
    let doors = framed.keys("ls").keys("jjjlg").holds("#S###/#...#/#...#/##G##");
    doors.keys("B").holds("#S###/#...#/#...#/##G##").keys("uu").holds("#####/#S..#/#..G#/#####");
    edit("S..../...../...../....G")
        .keys("lvjjll2B")
        .holds("legend: rough=~/S~~~./.~.~./.~~~./....G");
}

#[test]
fn flips_rotation_and_the_mouse_keep_to_a_selection() {
    let room = || edit("S#.../...../....G");
    room().keys("vjllF").holds("...../S#.../....G");
    room().keys("vjll|").holds(".#S../...../....G");
    room().keys("vjllR").holds(".S.../.#.../....G").keys("u").holds("S#.../...../....G");
    room().keys("vjll|F").holds("...../.#S../....G");
    edit("S#.../...../#...G").keys("vjllR").shows("would cover").holds("S#.../...../#...G");
    room().keys("vlllR").shows("hang over").holds("S#.../...../....G");
    room().keys("lv").drag(&[(0, 2), (1, 3)]).keys("f").holds("S###./.###./....G");
}

#[test]
fn a_room_is_finished_within_a_selection_and_one_undo_takes_it_back() {
    let before = edit(ROOM).text();
    let session =
        edit(ROOM).keys("/0,0<enter>v/6,15<enter>A").shows("within the 7x16").keys("10<enter>");
    let session =
        session.shows("Choose the walls").shows("New walls").keys("<enter>").shows("Added");
    let maze = &session.app.level().maze;
    assert!(
        oracle::fewest_rolls(maze, maze.start()) >= Some(10)
            && oracle::is_unique(maze)
            && oracle::traps(maze) == 0
    );
    assert!(session.text().lines().skip(8).eq(before.lines().skip(8)));
    assert_eq!(session.keys("u").text(), before);
}

#[test]
fn suggested_walls_are_marked_and_follow_an_edit() {
    let session = edit("S..../...../....G").keys("+").shows("No one wall");
    let session =
        session.keys("/1,0<enter>g").shows("The best, at (2,4), gives distance 9").shows("[9]");
    session.keys("+").hides("The best");
}

#[test]
fn an_edit_takes_away_the_generators_note_and_undo_brings_it_back() {
    let made = "note: Made by maze-tui generate --size 1x4 --seed 1/S..G";
    edit(made)
        .keys("tMine<enter>")
        .shows("Made by")
        .keys("u")
        .keys("lL")
        .holds("S##G")
        .keys("u")
        .holds(made);
    edit("note: Mine/S..G").keys("l<space>").holds("note: Mine/S#.G");
}

#[test]
fn a_pit_loses_the_game() {
    let fallen =
        edit("legend: pit=!/S.!/..G").keys("pl").shows("fell into a pit").keys("j").shows("1 roll");
    fallen.keys("<enter>jl").wait(1000).shows("Solved");
}

#[test]
fn the_built_in_pack_is_fair_brings_in_terrain_by_steps_and_plays_to_its_end() {
    let mut session = Session::launch(Some("ice-cave".as_ref()), None).keys("p");
    for number in 1..=20 {
        let maze = session.app.level().maze.clone();
        assert!(
            oracle::is_unique(&maze)
                && oracle::traps(&maze) == 0
                && maze.measure() == Measure::Rolls
        );
        let has = [Cell::Rough, Cell::Pit].map(|cell| maze.grid().count(cell) > 0);
        assert_eq!(has, [(6..=10).contains(&number) || number > 15, number > 10]);
        let letters = oracle::best_route(&maze, true).unwrap().1;
        let keys = letters.replace('l', "h").replace('r', "l").replace('d', "j").replace('u', "k");
        session =
            session.shows(&format!("Level {number}/20")).keys("<enter>").keys(&keys).wait(1000);
        session = session.shows("★ ★ ★").shows(&format!("par {}", letters.len())).keys("<enter>");
    }
    session.shows("EDIT");
}

#[test]
fn a_key_during_a_drag_is_a_step_of_its_own() {
    use crossterm::event::{MouseButton, MouseEventKind};
    let session = edit("S#..G");
    let wall = session.app.board().unwrap().place_of(Pos::new(0, 1)).unwrap();
    let session = session.mouse(MouseEventKind::Down(MouseButton::Left), (wall.x, wall.y));
    session.keys("L").holds("S##.G").keys("uu").holds("S#..G");
}

#[test]
fn a_border_never_puts_the_start_on_the_goal() {
    edit("S../.../..G").keys("B").holds("S##/#.#/##G");
}
