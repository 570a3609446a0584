//! The solver against known answers and an independent oracle.

use maze_tui::maze::{Maze, Rules};
use maze_tui::solver::{Algorithm, least_cost, solve};
use proptest::prelude::*;

use crate::support::{AWKWARD, EXAMPLE, SMALL, maze, mazes, oracle, seeded};

#[test]
fn the_published_examples() {
    let cases = [
        (EXAMPLE, Some(12)),
        ("G.#.S/...../...#./##.##/.....", Some(6)),
        ("..#.S/...../...#./##G##/.....", None),
        ("..#.*/...../...#./##.##/.....", Some(0)),
        ("rules: hole/..#.S/...../...#./##G##/.....", Some(9)),
    ];
    for (picture, distance) in cases {
        assert_eq!(least_cost(&maze(picture), Algorithm::Dijkstra), distance, "{picture}");
    }
}

#[test]
fn of_equal_routes_the_alphabetically_first_is_picked() {
    let route =
        solve(&maze("rules: hole/.G.../##..#/...../.#..#/.#.S."), Algorithm::Dijkstra).unwrap();
    assert_eq!((route.letters().as_str(), route.equals()), ("lul", 2));
}

#[test]
fn the_longest_rolls_fit_the_frontier() {
    for size in ["1x8192", "8192x1", "4095x4096"] {
        let maze = Maze::empty(size.parse().unwrap(), Rules::Stop);
        for algorithm in [Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Queue] {
            assert_eq!(least_cost(&maze, algorithm), Some(maze.start().manhattan(maze.goal())));
        }
    }
}

fn agrees_with_the_oracle(maze: &Maze) {
    for algorithm in Algorithm::ALL {
        let by_rolls = algorithm == Algorithm::FewestRolls;
        let expected = oracle::best_route(maze, by_rolls);
        let cost = expected
            .as_ref()
            .map(|(distance, letters)| if by_rolls { letters.len() as u32 } else { *distance });
        assert_eq!(least_cost(maze, algorithm), cost, "{algorithm:?}");
        assert_eq!(
            solve(maze, algorithm).map(|route| (route.distance(), route.letters())),
            expected,
            "{algorithm:?}"
        );
    }
    if maze.size().cells() < 200 {
        let fewest = solve(maze, Algorithm::FewestRolls);
        assert_eq!(fewest.map_or(0, |route| route.equals()), oracle::best_routes(maze, true));
    }
    assert_eq!(least_cost(maze, Algorithm::Dijkstra), oracle::distance(maze, maze.start()));
}

proptest! {
    #![proptest_config(seeded(3000))]
    #[test]
    fn small_mazes(maze in mazes(SMALL)) {
        agrees_with_the_oracle(&maze);
    }
}

proptest! {
    #![proptest_config(seeded(400))]
    #[test]
    fn sides_around_a_word(maze in mazes(AWKWARD)) {
        agrees_with_the_oracle(&maze);
    }
}
