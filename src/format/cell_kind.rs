//! The kinds of cell that a text can have.

use strum::{EnumString, VariantArray};

/// What a legend can say that a symbol is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum CellKind {
    /// The ball stops before it.
    Wall,
    /// The ball rolls over it.
    Floor,
    /// Floor on which the ball begins.
    Start,
    /// Floor on which it should finish.
    Goal,
}
