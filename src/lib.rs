//! Rolling-ball mazes: a ball rolls until it hits a wall, and must stop on the goal.
//!
//! [`maze`] has the grid and the rule, [`solver`] the search, [`design`] analysis and generation,
//! and [`format`](mod@format) reads and writes text.
//!
//! ```
//! use maze_tui::format::{Overrides, read};
//! use maze_tui::solver::{Algorithm, solve};
//!
//! let text = "..#.S\n.....\n...#.\n##.##\n....G";
//! let maze = read(text)?.cases[0].level(Overrides::default())?.maze;
//! let route = solve(&maze, Algorithm::Dijkstra).expect("this maze has a route");
//! assert_eq!((route.distance(), route.letters()), (12, "ldldrdr".to_owned()));
//! # Ok::<(), anyhow::Error>(())
//! ```

pub mod design;
pub mod format;
pub mod maze;
pub mod solver;

mod export;
mod judge;
mod platform;
mod scene;
mod store;
mod text;
mod variants;

// The application. It is reachable for the binary, the tests and the benchmarks, and may change
// in any release.
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod layout;
#[doc(hidden)]
pub mod terminal;
#[doc(hidden)]
pub mod ui;
