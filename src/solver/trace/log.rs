//! The entries that a search made, each with the steps at which it joined and left the frontier.

use crate::maze::{CellIndex, Pyramid};

/// What the search did.
pub(super) struct Log {
    /// In the order in which they were queued.
    pub entries: Vec<Entry>,
    /// The entries that were taken, in that order.
    pub takes: Vec<u32>,
    /// For each stop, one more than the index of its last entry.
    pub latest: Pyramid,
    /// The steps that shortened a distance.
    pub shortenings: Vec<u32>,
    /// The number of takes and rolls.
    pub steps: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub cell: CellIndex,
    pub cost: u32,
    pub joined: u32,
    /// The step that took it or replaced it, or [`NEVER`].
    pub left: u32,
    /// One more than the index of the same stop's entry before this, or 0.
    pub earlier: u32,
}

pub(super) const NEVER: u32 = u32::MAX;
pub(super) const BLOCK: usize = 64;

impl Log {
    /// A stop's entries with their indices, the last first, given a value from `latest`.
    pub fn history(&self, latest: u32) -> impl Iterator<Item = (usize, Entry)> {
        let entry =
            |link: u32| Some((link.checked_sub(1)? as usize, self.entries[link as usize - 1]));
        std::iter::successors(entry(latest), move |(_, later)| entry(later.earlier))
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
