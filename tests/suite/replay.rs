//! Key sequences through the replay.

use crossterm::event::{MouseButton, MouseEventKind};
use maze_tui::maze::{Maze, Pos, Rules};
use maze_tui::solver::Algorithm;
use proptest::prelude::*;

use crate::support::session::{Session, edit};
use crate::support::textbook::{Frame, Move, simulate};
use crate::support::{EXAMPLE, by_distance, seeded};

const SHORTENED: &str = "...S./G..../#...#/...../.....";

fn replay(picture: &str) -> Session {
    edit(picture).keys("r")
}

#[test]
fn it_opens_paused_and_only_the_last_step_has_the_answer() {
    let opened = replay(EXAMPLE)
        .shows("REPLAY · Dijkstra · paused")
        .shows("Step 0/68")
        .shows("Frontier · 1 waiting");
    opened
        .keys("h")
        .shows("Step 0/68")
        .keys("<end>l")
        .shows("Step 68/68")
        .shows("Distance 12")
        .keys("<left>")
        .hides("Distance 12");
}

#[test]
fn it_runs_both_ways_at_its_speed_and_stops_at_the_ends() {
    let paused = replay(EXAMPLE)
        .keys("<space>")
        .wait(2000)
        .shows("Step 4/")
        .keys("++")
        .wait(1000)
        .shows("Step 12/")
        .keys("<space>");
    let rewound = paused
        .wait(5000)
        .shows("Step 12/")
        .keys("-----b")
        .wait(3000)
        .shows("rewinding 1/s")
        .shows("Step 9/");
    let ended = rewound
        .wait(60_000)
        .shows("Step 0/")
        .shows("paused")
        .keys("<space>")
        .wait(600_000)
        .shows("Distance 12");
    assert_eq!(ended.app.next_wake(), None);
}

#[test]
fn jumps() {
    replay(EXAMPLE)
        .keys("jj")
        .shows("Step 4/")
        .keys("k")
        .shows("Step 1/")
        .keys("5")
        .shows("Step 34/")
        .keys("e")
        .shows("Tracing back")
        .keys("<home>")
        .shows("Step 0/");
    replay(SHORTENED)
        .keys("n")
        .shows("6 becomes 4")
        .keys("n")
        .shows("No distance is shortened after")
        .keys("<end>N")
        .shows("Step 12/");
}

#[test]
fn the_timeline_can_be_clicked_and_dragged() {
    let pressed = replay(EXAMPLE)
        .mouse(MouseEventKind::Down(MouseButton::Left), (34, 22))
        .shows("Step 35/68");
    pressed.mouse(MouseEventKind::Drag(MouseButton::Left), (79, 3)).shows("Step 68/68");
}

#[test]
fn the_inspector_tells_a_stops_life_and_jumps_to_it() {
    let inspecting = replay(EXAMPLE)
        .keys("ijh")
        .shows("Inspect (1,3)")
        .shows("Not found yet")
        .shows("Will be found at step 5");
    let settled = inspecting
        .keys("<enter>")
        .shows("Waiting at distance 2")
        .shows("rolling down from (0,3)")
        .keys("s")
        .shows("Settled at step 9");
    settled.keys("j").shows("A wall").keys("<esc>").shows("Step 9/").hides("Inspect");
}

#[test]
fn the_place_outlasts_a_resize_and_the_editor_but_not_an_edit() {
    let returned = replay(EXAMPLE)
        .keys("<tab>lllll")
        .resize(30, 8)
        .resize(120, 40)
        .shows("Step 5/")
        .keys("<esc>jr")
        .shows("A* ·")
        .shows("Step 5/");
    returned.keys("<esc><space>r").shows("Step 0/");
}

#[test]
fn tab_goes_through_four_algorithms_and_the_table_compares_them() {
    let last = replay("S..../...../..#../#..../G....")
        .keys("<end><tab>")
        .shows("A* ·")
        .shows("Distance 6")
        .keys("<tab>")
        .shows("Queue ·")
        .shows("Distance 6")
        .keys("<tab>");
    last.shows("Distance 12")
        .shows("the shortest route, the thin line, has 6")
        .keys("c")
        .shows("Fewest rolls 12 3")
        .keys("<esc><tab>")
        .shows("Dijkstra ·");
}

#[test]
fn breadth_first_search_owns_up_when_only_its_ending_is_right() {
    let ended = replay("...G/.#../.S.#").keys("B<end>").shows("Distance 4");
    ended
        .shows("the search's own way to the goal has 6 cells")
        .keys("c<down>")
        .shows("Dijkstra ·")
        .shows("Compared");
}

#[test]
fn the_view_follows_the_action() {
    let session = Session::of(Maze::empty("90x90".parse().unwrap(), Rules::Stop)).keys("zzzrll");
    assert!(session.app.board().unwrap().cells.contains(Pos::new(89, 0)));
}

#[test]
fn a_long_recording_shows_progress_keeps_keys_and_can_be_cancelled() {
    let recording = || {
        Session::of(Maze::empty("300x300".parse().unwrap(), Rules::Stop))
            .hold_jobs()
            .keys("r")
            .wait(200)
            .shows("Recording the search")
    };
    recording().keys("ll").release_jobs().shows("Step 2/");
    recording().keys("<esc>").shows("Cancelled").release_jobs().shows("EDIT");
}

/// The numbers that the sentences of a step must hold, in order.
fn true_numbers(maze: &Maze, algorithm: Algorithm, frames: &[Frame]) -> Vec<u32> {
    let (now, earlier) = frames.split_last().unwrap();
    let at = |pos: Pos| vec![u32::from(pos.row), u32::from(pos.col)];
    let (goal, next) = (maze.goal(), now.frontier.first().copied());
    let taken_at = |stop| {
        earlier.iter().rev().find_map(|frame| {
            if let Move::Take { pos, cost } = frame.made
                && pos == stop
            {
                Some(cost)
            } else {
                None
            }
        })
    };
    let parts = match (now.made, algorithm) {
        (Move::Begin, _) => vec![at(maze.start()), vec![0]],
        (Move::Take { pos, cost }, Algorithm::Dijkstra) => {
            let rival = next.map(|(other, its)| {
                [at(other), Vec::from_iter((its != cost).then_some(its))].concat()
            });
            vec![at(pos), vec![cost], rival.unwrap_or_default(), vec![cost]]
        }
        (Move::Take { pos, cost }, Algorithm::AStar) if pos == goal => {
            vec![at(pos), vec![cost, cost]]
        }
        (Move::Take { pos, cost }, Algorithm::AStar) => {
            let sum = cost + pos.manhattan(goal);
            let rival = next
                .filter(|_| taken_at(goal).is_none())
                .map(|(other, its)| (other, its + other.manhattan(goal)));
            let rival = rival.map(|(other, its)| {
                [at(other), Vec::from_iter((its != sum).then_some(its))].concat()
            });
            vec![at(pos), vec![cost, pos.manhattan(goal), sum], rival.unwrap_or_default()]
        }
        (Move::Take { pos, cost }, Algorithm::Queue) if pos != goal => {
            vec![
                at(pos),
                vec![cost],
                Vec::from_iter(
                    Some(now.best[&pos].0).filter(|&best| best < cost).or(taken_at(pos)),
                ),
            ]
        }
        (Move::Take { pos, cost }, _) => vec![at(pos), vec![cost]],
        (Move::Try { from, to, length, after, known, .. }, Algorithm::FewestRolls) => {
            vec![
                at(from),
                vec![length],
                at(to),
                Vec::from_iter(known.is_none().then_some(after)),
                at(to),
            ]
        }
        (Move::Try { from, to, length, before, after, known }, _) => {
            let outcome = match known.filter(|&known| known != after) {
                None => at(to),
                Some(known) if known < after => [at(to), vec![known]].concat(),
                Some(known) => [at(to), vec![known, after]].concat(),
            };
            vec![at(from), vec![length], at(to), vec![before, length, after], outcome]
        }
    };
    parts.concat()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_number_in_a_sentence_is_true(maze in by_distance(&[3, 5, 6, 7])) {
        let mut session = Session::of(maze.clone()).keys("r");
        for algorithm in Algorithm::ALL {
            let frames = simulate(&maze, algorithm);
            for step in 0..frames.len() {
                let sentences = session.screen().lines().skip(19).take(3).collect::<Vec<_>>().join(" ");
                let numbers: Vec<u32> = sentences.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok()).collect();
                assert_eq!(numbers, true_numbers(&maze, algorithm, &frames[..=step]), "{sentences}");
                assert!(sentences.trim_end().ends_with('.'), "cut short: {sentences}");
                session = session.keys("l");
            }
            session = session.keys("<home><tab>");
        }
    }

    #[test]
    fn a_step_looks_the_same_however_it_was_reached(maze in by_distance(&[4, 7, 12]), keys in "[hljknNe0-9]{1,12}") {
        let wandered = Session::of(maze.clone()).keys("r").keys(&keys).keys("lh");
        let step: usize = wandered.screen().split("Step ").last().unwrap().split('/').next().unwrap().parse().unwrap();
        assert_eq!(Session::of(maze).keys("r").keys(&"l".repeat(step)).buffer(), wandered.buffer());
    }
}
