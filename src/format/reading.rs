//! What a text was found to hold.

use super::case::Case;

/// What a text was found to hold.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The mazes, at least one.
    pub cases: Vec<Case>,
    /// How they were written.
    pub kind: Kind,
    /// What was read in one of two possible ways.
    pub remarks: Vec<String>,
}

/// The ways in which people write mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Our own form and nothing else, so saving over it loses nothing.
    Native,
    /// Some other picture, or ours among other text.
    Picture,
    /// Rows of 0 and 1.
    Numbers,
    /// A map of the Moving AI benchmarks.
    MovingAi,
}

impl std::fmt::Display for Kind {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Kind::Native | Kind::Picture => "picture",
            Kind::Numbers => "grid of 0 and 1",
            Kind::MovingAi => "Moving AI map",
        })
    }
}
