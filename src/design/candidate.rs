//! What the annealer changes, and what it tells about the last maze that it kept.

use std::sync::Arc;

use rand::RngExt;

use crate::maze::{CellIndex, Grid, Pos, Size};

/// Gives the same numbers for a seed on every machine.
pub(crate) type Rng = rand::rngs::Xoshiro256PlusPlus;

pub(crate) fn random_cell(size: Size, rng: &mut Rng) -> Pos {
    Pos::new(rng.random_range(0..size.rows()), rng.random_range(0..size.cols()))
}

/// One of at least one item. The index has 32 bits, so that all machines draw the same.
pub(super) fn random_index(length: usize, rng: &mut Rng) -> usize {
    rng.random_range(0..length as u32) as usize
}

/// Walls and a start, with small random changes that can be taken back.
pub(super) trait Candidate {
    /// Whether it looks at [`Hints::stops`], which take time to keep.
    const FOLLOWS_STOPS: bool = false;

    fn grid(&self) -> &Grid;

    /// The same, for a maze to hold.
    fn shared_grid(&self) -> Arc<Grid> {
        Arc::new(self.grid().clone())
    }

    fn start(&self) -> Pos;

    /// The walls that it is better off without, all else being equal.
    fn added(&self) -> &[Pos] {
        &[]
    }

    /// Makes a random change, and says whether anything came of it.
    fn vary(&mut self, hints: &Hints, rng: &mut Rng) -> bool;

    fn keep(&mut self);

    fn take_back(&mut self);
}

/// Where a change is likely to matter.
#[derive(Default)]
pub(super) struct Hints {
    /// The stops, those with the fewest rolls first.
    pub stops: Vec<CellIndex>,
    /// The traps, if they are unwanted.
    pub traps: Vec<Pos>,
    /// More added walls than this are of no use.
    pub most_added: Option<usize>,
}
