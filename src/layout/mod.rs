//! Pure geometry: panes, zoom, the viewport, and which cell lies under a click.

mod board;
mod panes;
mod zoom;

pub use board::{Board, View};
pub use panes::{MIN_SCREEN, Panes, Purpose, Side, step_at, tick_of};
pub use zoom::Zoom;
