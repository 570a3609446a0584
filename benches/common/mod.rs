//! What the benchmarks share: mazes with real work in them, and a stopwatch.
#![allow(dead_code, reason = "each benchmark uses a part")]

pub mod peers;

use std::hint::black_box;
use std::time::{Duration, Instant};

use maze_tui::format::{Form, Overrides, read};
use maze_tui::maze::{Cell, End, Grid, Maze, Pos, Rules, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A random maze with so many walls in a thousand cells, and the number of stops settled in it.
pub fn workload(side: u16, walls: u32, seed: u64) -> (Maze, usize) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let grid = Grid::from_fn(Size::clamped(side, side), |_| rng.random_ratio(walls, 1000));
    with_work(grid, None, rng)
}

/// The same, with so many rough cells and pits in a thousand as well.
pub fn terrain_workload(side: u16, [walls, rough, pits]: [u32; 3], seed: u64) -> (Maze, usize) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut grid = Grid::from_fn(Size::clamped(side, side), |_| rng.random_ratio(walls, 1000));
    for pos in grid.size().area().cells() {
        match rng.random_range(0..1000) {
            lot if lot < rough => grid.set(pos, Cell::Rough),
            lot if lot < rough + pits => grid.set(pos, Cell::Pit),
            _ => {}
        }
    }
    with_work(grid, None, rng)
}

/// The same for the walls of a file.
pub fn from_file(path: &str) -> (Maze, usize) {
    let reading = read(&std::fs::read_to_string(path).expect("a text file")).expect("a maze");
    let maze = reading.cases[0].completed(Overrides::default()).expect("some floor").0.maze;
    with_work(maze.grid().clone(), Some(maze.start()), Xoshiro256PlusPlus::seed_from_u64(0))
}

/// Takes the best of several starts, and as the goal the stop that is settled last.
fn with_work(grid: Grid, first: Option<Pos>, mut rng: Xoshiro256PlusPlus) -> (Maze, usize) {
    let (size, grid) = (grid.size(), std::sync::Arc::new(grid));
    let random = std::iter::repeat_with(|| {
        Pos::new(rng.random_range(0..size.rows()), rng.random_range(0..size.cols()))
    });
    let starts = first.into_iter().chain(random);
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

/// Writes a maze into a folder, and returns its path.
pub fn saved(folder: &std::path::Path, maze: &Maze, form: Form) -> String {
    let path = folder.join(format!("{}.{}", maze.size(), form.name()));
    std::fs::write(&path, form.write(&maze.clone().into())).expect("room on the disk");
    path.to_string_lossy().into_owned()
}

/// The most memory that a running process has held, in MiB, where the system tells.
pub fn peak_memory(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    Some(status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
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
