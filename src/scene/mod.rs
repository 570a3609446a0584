//! What a picture shows, as plain data. The terminal, the SVG and plain text all draw scenes.

mod answer;
mod model;
pub mod narration;
mod step;

pub use model::{Ink, Mark, Scene, Window};
