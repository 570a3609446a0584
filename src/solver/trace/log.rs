//! The entries that a search made, each with the steps at which it joined and left the frontier.

use std::num::NonZeroU32;

use crate::maze::{CellIndex, Pyramid};

/// What the search did.
pub(super) struct Log {
    /// In the order in which they were queued.
    pub entries: Vec<Entry>,
    /// The entries that were taken, in that order.
    pub takes: Vec<u32>,
    /// For each stop, the index of its last entry.
    pub latest: Pyramid,
    /// The steps that shortened a distance.
    pub shortenings: Vec<u32>,
    /// The number of takes and rolls.
    pub steps: u32,
    /// The most entries that ever wait at once.
    pub widest: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub cell: CellIndex,
    pub cost: u32,
    pub joined: u32,
    /// The step that took it or replaced it, or [`NEVER`].
    pub left: u32,
    /// The same stop's entry before this one.
    pub earlier: Link,
}

/// The index of an entry, or none, in four bytes.
#[derive(Clone, Copy)]
pub(super) struct Link(Option<NonZeroU32>);

impl Link {
    pub fn new(index: Option<u32>) -> Link {
        Link(index.and_then(|index| NonZeroU32::new(index + 1)))
    }

    pub fn index(self) -> Option<u32> {
        self.0.map(|number| number.get() - 1)
    }
}

/// A step that never comes, and so is later than any other.
pub(super) const NEVER: u32 = u32::MAX;

/// So many entries are passed over at one go, once all of them have left the frontier.
pub(super) const BLOCK: usize = 64;

impl Log {
    /// An entry and the earlier ones of its stop, with their indices.
    pub fn history(&self, last: Option<u32>) -> impl Iterator<Item = (usize, Entry)> {
        let entry = |index: u32| (index as usize, self.entries[index as usize]);
        std::iter::successors(last.map(entry), move |(_, later)| later.earlier.index().map(entry))
    }

    /// How many entries have been taken by a step.
    pub fn taken_by(&self, step: u32) -> usize {
        self.takes.partition_point(|&index| self.entries[index as usize].left <= step)
    }

    /// The entry that is taken at a step, or whose roll is tried at it.
    pub fn current(&self, step: u32) -> Option<Entry> {
        Some(self.entries[self.takes[self.taken_by(step).checked_sub(1)?] as usize])
    }
}
