//! What the tests share.

pub mod oracle;
pub mod session;
pub mod solution;
pub mod textbook;

use maze_tui::format::{Overrides, read};
use maze_tui::maze::{Cell, Grid, Level, Maze, Measure, Pos, Rules, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// The problem's first example. In a test's picture, `/` parts the rows.
pub const EXAMPLE: &str = "..#.S/...../...#./##.##/....G";

pub fn level(picture: &str) -> Level {
    read(&picture.replace('/', "\n")).unwrap().cases[0].level(Overrides::default()).unwrap()
}

pub fn maze(picture: &str) -> Maze {
    level(picture).maze
}

/// The binary under test.
pub fn command() -> assert_cmd::Command {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_maze-tui"))
}

/// So many cases, the same ones on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Random mazes with these sides, as [`by_distance`] has them, under both measures.
pub fn mazes(sides: &'static [u16]) -> impl Strategy<Value = Maze> {
    (by_distance(sides), any::<bool>()).prop_map(|(mut maze, by_rolls)| {
        maze.set_measure(if by_rolls { Measure::Rolls } else { Measure::Distance });
        maze
    })
}

/// Random mazes with these sides, under both rules. Half have a goal at which the ball can stop,
/// and half have rough floor or pits or both.
pub fn by_distance(sides: &'static [u16]) -> impl Strategy<Value = Maze> {
    let share = || proptest::sample::select(&[0, 1, 5, 15, 40][..]);
    // So many cells in a hundred are rough, and so many in four hundred are pits.
    let terrain = prop_oneof![Just((0, 0)), (share(), share())];
    let side = || proptest::sample::select(sides);
    (side(), side(), 0..40_u32, any::<u64>(), any::<bool>(), terrain).prop_map(
        |(rows, cols, walls, seed, hole, (rough, pits))| {
            let (size, mut rng) =
                (Size::clamped(rows, cols), Xoshiro256PlusPlus::seed_from_u64(seed));
            let [start, goal] =
                [(); 2].map(|()| Pos::new(rng.random_range(0..rows), rng.random_range(0..cols)));
            let mut grid = Grid::new(size);
            for pos in size.area().cells() {
                let kinds = [(Cell::Wall, 4 * walls), (Cell::Rough, 4 * rough), (Cell::Pit, pits)];
                let fits = |cell: Cell| cell.is_open() || pos != start && pos != goal;
                let kind = kinds
                    .into_iter()
                    .find(|&(cell, share)| rng.random_ratio(share, 400) && fits(cell));
                grid.set(pos, kind.map_or(Cell::Floor, |(cell, _)| cell));
            }
            let rules = if hole { Rules::Hole } else { Rules::Stop };
            let maze = Maze::new(grid.clone(), start, goal, rules).unwrap();
            let stops: Vec<Pos> = oracle::stops(&maze, start).into_iter().collect();
            let stop = stops[rng.random_range(0..stops.len())];
            Maze::new(grid, start, if rng.random() { stop } else { goal }, rules).unwrap()
        },
    )
}

pub const SMALL: &[u16] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 12];
/// Sides around the width of a machine word.
pub const AWKWARD: &[u16] = &[1, 2, 55, 56, 57, 63, 64, 65, 128];
