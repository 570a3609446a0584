//! The grid, positions and the rolling rule.

mod bitmap;
mod cells;
mod geometry;
mod grid;
mod level;
mod planes;
mod pyramid;
mod rolling;
mod rules;

pub(crate) use bitmap::Bitmap;
pub(crate) use cells::{CellMap, CellSet};
pub use geometry::{Area, Axis, Direction, MAX_SIDE, Pos, Size, SizeError};
pub use grid::{Cell, Grid};
pub use level::{End, Level, Maze, MazeError};
pub(crate) use planes::{AxisCursor, CellIndex};
pub(crate) use pyramid::Pyramid;
pub use rolling::Roll;
pub(crate) use rolling::{RollEnd, RollingRule};
pub use rules::{Measure, Rules};
