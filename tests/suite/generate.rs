//! Generated mazes against what was asked.

use maze_tui::design::{GenerateError, Request, generate};
use maze_tui::format::Form;
use maze_tui::maze::{Maze, Rules, Size};
use maze_tui::solver::Progress;
use proptest::prelude::*;

use crate::support::{oracle, seeded};

fn request(size: &str, seed: u64) -> Request {
    Request::new(size.parse().unwrap(), seed)
}

fn fewest_rolls(maze: &Maze) -> u32 {
    oracle::best_route(maze, true).expect("a generated maze has a route").1.len() as u32
}

#[track_caller]
fn is_met(request: Request) -> Maze {
    let maze = generate(&request, &Progress::default()).unwrap().maze;
    assert_eq!((maze.size(), maze.rules()), (request.size, request.rules));
    assert!(fewest_rolls(&maze) >= request.rolls.unwrap_or(0), "{request}");
    let walls = maze.size().area().cells().filter(|&pos| maze.grid().is_wall(pos)).count();
    assert!(request.walls.is_none_or(|asked| asked == walls), "{request}");
    assert!(!request.unique || oracle::shortest_routes(&maze) == 1, "{request}");
    assert!(
        !request.no_traps
            || oracle::stops(&maze, maze.start())
                .iter()
                .all(|&stop| oracle::distance(&maze, stop).is_some()),
        "{request}"
    );
    maze
}

#[test]
fn puzzles_of_three_sizes() {
    for (size, rolls) in [("8x8", 8), ("12x20", 16), ("30x30", 30)] {
        for rules in [Rules::Stop, Rules::Hole] {
            is_met(Request {
                rules,
                rolls: Some(rolls),
                unique: true,
                no_traps: true,
                ..request(size, 7)
            });
        }
    }
}

#[test]
fn the_smallest_and_fullest_grids() {
    for (size, walls) in
        [("1x1", 0), ("1x2", 0), ("1x9", 3), ("9x1", 7), ("3x3", 8), ("40x40", 1598), ("5x5", 0)]
    {
        let maze = is_met(Request { walls: Some(walls), ..request(size, 1) });
        assert_eq!(maze.start() == maze.goal(), walls + 1 == maze.size().cells());
    }
}

#[test]
fn hardest_reaches_the_proven_figure() {
    let maze =
        is_met(Request { rules: Rules::Hole, walls: Some(5), hardest: true, ..request("6x7", 1) });
    assert_eq!(fewest_rolls(&maze), 16);
}

#[test]
fn a_seed_gives_the_same_maze_everywhere() {
    let level = generate(
        &Request { rolls: Some(8), unique: true, no_traps: true, ..request("8x8", 42) },
        &Progress::default(),
    );
    insta::assert_snapshot!(Form::Maze.write(&level.unwrap()));
}

#[test]
fn what_cannot_be_met_is_named() {
    let error = |request| generate(&request, &Progress::default()).unwrap_err().to_string();
    assert!(
        error(Request { rolls: Some(50), ..request("3x3", 1) })
            .contains("at least 50 rolls: the most rolls reached were")
    );
    assert!(error(Request { walls: Some(9), ..request("3x3", 1) }).contains("leave no floor"));
}

#[test]
fn the_search_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    assert!(matches!(
        generate(&Request { hardest: true, ..request("30x30", 1) }, &progress),
        Err(GenerateError::Cancelled(_))
    ));
}

proptest! {
    #![proptest_config(seeded(150))]
    #[test]
    fn every_demand_holds(rows in 5..25_u16, cols in 5..25_u16, seed: u64, walls in proptest::option::of(10..25_usize), rolls in proptest::option::of(0..6_u32), flags: [bool; 3]) {
        let (size, [hole, unique, no_traps]) = (Size::clamped(rows, cols), flags);
        let (walls, rules) = (walls.map(|share| size.cells() * share / 100), if hole { Rules::Hole } else { Rules::Stop });
        is_met(Request { rules, walls, rolls, unique, no_traps, ..Request::new(size, seed) });
    }
}

#[test]
fn homework_has_different_mazes_that_each_teach_what_was_asked() {
    use crate::support::textbook::{Move, simulate};

    let flags = "generate --size 6x6 --count 30 --shortenings 2 --bfs-wrong --seed 5";
    let output = crate::support::command().args(flags.split(' ')).assert().success();
    let reading =
        maze_tui::format::read(str::from_utf8(&output.get_output().stdout).unwrap()).unwrap();
    let mazes = Vec::from_iter(
        reading.cases.iter().map(|case| case.level(Default::default()).unwrap().maze),
    );
    assert_eq!(mazes.len(), 30);
    for (index, maze) in mazes.iter().enumerate() {
        let frames = simulate(maze, maze_tui::solver::Algorithm::Dijkstra);
        let shortens =
            |made| matches!(made, Move::Try { after, known: Some(known), .. } if after < known);
        assert!(frames.iter().filter(|frame| shortens(frame.made)).count() >= 2);
        assert!(
            oracle::best_route(maze, true).unwrap().0 > oracle::best_route(maze, false).unwrap().0
        );
        assert!(!mazes[..index].contains(maze));
    }
    let too_many = crate::support::command()
        .args(["generate", "--size", "1x2", "--count", "9"])
        .assert()
        .code(1);
    assert!(str::from_utf8(&too_many.get_output().stderr).unwrap().contains("only 2 different"));
}
