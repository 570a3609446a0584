//! What a picture shows, as plain data. The terminal, the SVG and plain text all draw scenes.

pub mod narration;
