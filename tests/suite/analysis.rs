//! The analysis against brute force.

use std::collections::BTreeMap;

use maze_tui::design::{Analysis, Outlook, Suggestion, suggest_walls};
use maze_tui::maze::{Cell, Grid, Maze, Measure, Pos, Rules, Size};
use maze_tui::solver::Progress;
use proptest::prelude::*;

use crate::support::{mazes, oracle, seeded};

/// A pattern of walls in which shortest routes multiply, so many times each way.
pub fn lattice(tiles: u16) -> Maze {
    const TILE: [&[u8; 6]; 6] = [b".#.#.#", b".....#", b"#.....", b"..#.#.", b"....#.", b"..##.."];
    let size = Size::clamped(6 * tiles, 6 * tiles);
    let grid =
        Grid::from_fn(size, |pos| TILE[usize::from(pos.row % 6)][usize::from(pos.col % 6)] == b'#');
    Maze::new(grid, Pos::new(0, 0), size.last(), Rules::Stop).unwrap()
}

#[test]
fn the_count_of_routes_saturates() {
    let count = |maze: &Maze| Analysis::new(maze, &Progress::default()).unwrap().shortest_routes();
    assert!((1000..u64::MAX).contains(&count(&lattice(10))));
    assert_eq!(count(&lattice(10)), oracle::shortest_routes(&lattice(10)));
    assert_eq!(count(&lattice(60)), u64::MAX);
}

proptest! {
    #![proptest_config(seeded(300))]
    #[test]
    fn the_suggested_walls_are_the_best_of_all_fair_ones(maze in mazes(&[2, 4, 5, 7])) {
        let length = |maze: &Maze| match maze.measure() {
            Measure::Distance => oracle::distance(maze, maze.start()),
            Measure::Rolls => oracle::fewest_rolls(maze, maze.start()),
        };
        let most_traps = length(&maze).map_or(0, |_| oracle::traps(&maze));
        let routes = |maze: &Maze| oracle::best_routes(maze, maze.measure() == Measure::Rolls).max(1);
        let mut fair = Vec::new();
        for wall in maze.size().area().cells().filter(|&pos| maze.grid().cell(pos) == Cell::Floor) {
            let mut changed = maze.clone();
            if changed.toggle(wall).is_ok() && length(&changed) > length(&maze) && oracle::traps(&changed) <= most_traps && routes(&changed) <= routes(&maze) {
                fair.push(Suggestion { wall, length: length(&changed).unwrap() });
            }
        }
        fair.sort_by_key(|own| std::cmp::Reverse(own.length));
        fair.truncate(5);
        assert_eq!(suggest_walls(&maze, &Progress::default()), Ok(fair));
    }
}

proptest! {
    #![proptest_config(seeded(1500))]
    #[test]
    fn every_figure_equals_brute_force(maze in mazes(&[1, 2, 3, 4, 5, 7, 9, 12, 16, 65])) {
        prop_assume!(maze.size().cells() < 2000);
        let analysis = Analysis::new(&maze, &Progress::default()).unwrap();
        let to_go = |pos| match maze.measure() {
            Measure::Distance => oracle::distance(&maze, pos),
            Measure::Rolls => oracle::fewest_rolls(&maze, pos),
        };
        let outlook = |pos| (pos, to_go(pos).map_or(Outlook::Trap, Outlook::ToGo));
        let expected: BTreeMap<_, _> = oracle::stops(&maze, maze.start()).into_iter().map(outlook).collect();
        assert_eq!(analysis.outlooks().collect::<BTreeMap<_, _>>(), expected);
        assert_eq!(analysis.stops(), expected.len());
        assert_eq!(analysis.traps(), expected.values().filter(|&&outlook| outlook == Outlook::Trap).count());
        assert_eq!(analysis.shortest_routes(), oracle::shortest_routes(&maze));
        assert_eq!(analysis.fewest_roll_routes(), oracle::best_routes(&maze, true));
        assert_eq!(analysis.is_unique(), oracle::is_unique(&maze));
        assert_eq!([analysis.choices(), analysis.short_rolls()], oracle::choices_and_short_rolls(&maze));
        for (route, by_rolls) in [(analysis.shortest(), false), (analysis.fewest(), true)] {
            assert_eq!(route.map(|route| (route.distance(), route.letters())), oracle::best_route(&maze, by_rolls));
        }
    }
}
