//! Rolling-ball mazes.

pub mod design;
pub mod format;
pub mod maze;
pub mod solver;
