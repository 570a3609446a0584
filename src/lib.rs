//! Rolling-ball mazes.

pub mod design;
pub mod maze;
pub mod solver;
