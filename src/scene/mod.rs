//! What a picture shows, as plain data. The terminal, the SVG and plain text all draw scenes.

mod answer;
mod model;
pub mod narration;
pub mod quiz;
mod review;
mod step;
pub mod table;
mod window;

pub use answer::NUMBERED_SIDE;
pub use model::{Ink, Label, Mark, Scene};
pub use review::{Review, ReviewSide};
pub use step::Graph;
pub use window::{Grain, Window};
