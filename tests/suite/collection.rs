//! Each built-in maze has what its note claims.

use maze_tui::maze::{Maze, Pos, Rules};
use maze_tui::solver::Algorithm;

use crate::support::session::Session;
use crate::support::textbook::{Move, simulate};
use crate::support::{EXAMPLE, maze, oracle};

/// The maze at a place in the picker, which must have this in its note.
fn built_in(place: usize, claim: &str) -> Maze {
    let session =
        Session::launch(None, None).keys("o").keys(&"<down>".repeat(place)).keys("<enter>");
    let level = session.app.level();
    assert!(!level.title.is_empty() && level.note.contains(claim), "{level:?}");
    level.maze.clone()
}

fn distance(maze: &Maze) -> Option<u32> {
    oracle::distance(maze, maze.start())
}

fn traps(maze: &Maze) -> Vec<Pos> {
    oracle::stops(maze, maze.start())
        .into_iter()
        .filter(|&stop| oracle::distance(maze, stop).is_none())
        .collect()
}

fn moves(maze: &Maze, algorithm: Algorithm) -> impl Iterator<Item = Move> {
    simulate(maze, algorithm).into_iter().map(|frame| frame.made)
}

#[test]
fn every_file_is_in_the_picker() {
    let files = std::fs::read_dir("assets/mazes").unwrap().count();
    Session::launch(None, None).keys("o").shows(&format!("1 of {files}"));
}

#[test]
fn the_two_examples() {
    assert_eq!(built_in(0, "four rows below"), maze(EXAMPLE));
    let second = built_in(1, "leaves a stop waiting");
    assert_eq!(
        (distance(&second), simulate(&second, Algorithm::Dijkstra).pop().unwrap().frontier.len()),
        (Some(6), 1)
    );
}

#[test]
fn a_goal_that_is_only_rolled_over() {
    let mut maze = built_in(2, "can never stop on it");
    assert_eq!(distance(&maze), None);
    maze.set_rules(Rules::Hole);
    assert!(distance(&maze).is_some());
}

#[test]
fn the_fewest_rolls_are_twice_as_long() {
    let maze = built_in(3, "twice as long");
    assert_eq!(oracle::best_route(&maze, true).unwrap().0, 2 * distance(&maze).unwrap());
}

#[test]
fn the_goal_is_shortened() {
    let maze = built_in(4, "first reached at 6, and later at 4");
    assert!(moves(&maze, Algorithm::Dijkstra).any(
        |made| matches!(made, Move::Try { to, after: 4, known: Some(6), .. } if to == maze.goal())
    ));
}

#[test]
fn the_queue_takes_a_stop_twice() {
    let maze = built_in(5, "(0,0) at 9 and again at 7");
    let costs = |algorithm| {
        moves(&maze, algorithm)
            .filter_map(|made| {
                if let Move::Take { pos: Pos { row: 0, col: 0 }, cost } = made {
                    Some(cost)
                } else {
                    None
                }
            })
            .collect::<Vec<_>>()
    };
    assert_eq!((costs(Algorithm::Queue), costs(Algorithm::Dijkstra)), (vec![9, 7], vec![7]));
}

#[test]
fn a_tie_under_hole() {
    let maze = built_in(6, "Two routes tie");
    assert_eq!((maze.rules(), oracle::shortest_routes(&maze)), (Rules::Hole, 2));
    Session::of(maze).keys("re").shows("first in the alphabet");
}

#[test]
fn two_traps() {
    assert_eq!(traps(&built_in(7, "two traps")), [Pos::new(0, 0), Pos::new(0, 4)]);
}

#[test]
fn puzzles_of_rising_difficulty() {
    for (place, rolls) in [(8, 6), (9, 13), (10, 28)] {
        let maze = built_in(place, &format!("{rolls} rolls, one shortest route, no traps"));
        assert_eq!(
            (
                oracle::best_route(&maze, true).unwrap().1.len(),
                oracle::shortest_routes(&maze),
                traps(&maze).len()
            ),
            (rolls, 1, 0)
        );
    }
    let maze = built_in(11, "12 walls, and no route takes fewer than 33 rolls");
    assert_eq!((maze.grid().walls(), oracle::best_route(&maze, true).unwrap().1.len()), (12, 33));
}

#[test]
fn a_full_size_case() {
    let maze = built_in(12, "As large as the judges");
    assert_eq!((maze.size().to_string().as_str(), distance(&maze).is_some()), ("100x100", true));
}
