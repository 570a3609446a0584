//! What the benchmarks share: mazes with real work in them, and a stopwatch.
#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod peers;

use std::hint::black_box;
use std::time::{Duration, Instant};

use maze_tui::maze::{End, Grid, Maze, Pos, Rules, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A random maze with so many walls in a thousand cells. Its start is the best of several, and
/// its goal is the stop that is settled last. Also returns the number of stops settled.
pub fn workload(side: u16, walls: u32, seed: u64) -> (Maze, usize) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = Size::clamped(side, side);
    let grid = std::sync::Arc::new(Grid::from_fn(size, |_| rng.random_ratio(walls, 1000)));
    let starts =
        std::iter::repeat_with(|| Pos::new(rng.random_range(0..side), rng.random_range(0..side)));
    let mazes = starts.filter_map(|start| Maze::new(grid.clone(), start, start, Rules::Stop).ok());
    let mut best: Option<(Maze, usize)> = None;
    for mut maze in mazes.take(40) {
        let stops = peers::Flat::new(&maze).stops();
        maze.place(End::Goal, stops[stops.len() - 1]).expect("a stop is floor");
        if best.as_ref().is_none_or(|(_, most)| stops.len() > *most) {
            best = Some((maze, stops.len()));
        }
        if stops.len() > grid.walls() / 3 {
            break;
        }
    }
    best.expect("some start is floor")
}

/// The time of one call.
pub fn once<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

/// The median of as many measurements as fit in half a second, and at least three unless the
/// first takes over two seconds.
pub fn median_of(mut measure: impl FnMut() -> Duration) -> Duration {
    let began = Instant::now();
    let mut times = vec![measure()];
    while began.elapsed() < Duration::from_millis(500) || times.len() < 3 && times[0].as_secs() < 2
    {
        times.push(measure());
    }
    times.sort();
    times[times.len() / 2]
}

/// The median time of a call.
pub fn median<T>(mut work: impl FnMut() -> T) -> Duration {
    median_of(|| once(&mut work))
}

/// Milliseconds, to three significant figures.
pub fn ms(time: Duration) -> String {
    let ms = time.as_secs_f64() * 1e3;
    let decimals = (2.0 - ms.max(1e-4).log10().floor()).max(0.0) as usize;
    format!("{ms:.decimals$}")
}

/// The words after `cargo bench --bench NAME --`.
pub fn arguments() -> Vec<String> {
    std::env::args().skip(1).filter(|word| word != "--bench").collect()
}
