//! Rolling-ball mazes.

pub mod maze;
pub mod solver;
