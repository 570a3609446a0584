//! Relaxation: whether a roll improves on what its end had.

use std::cmp::Ordering;

/// What a roll means for the stop at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The stop had no cost yet.
    New,
    /// It had this higher cost.
    Shorter(u32),
    /// It has the same cost.
    Tie,
    /// It has this lower cost.
    Longer(u32),
}

impl Verdict {
    /// Compares the cost that a roll offers with the least that was known.
    #[inline(always)]
    pub(crate) fn of(offered: u32, known: Option<u32>) -> Verdict {
        known.map_or(Verdict::New, |known| match offered.cmp(&known) {
            Ordering::Less => Verdict::Shorter(known),
            Ordering::Equal => Verdict::Tie,
            Ordering::Greater => Verdict::Longer(known),
        })
    }

    /// Whether the stop takes the new cost.
    #[inline(always)]
    pub(crate) fn improves(self) -> bool {
        matches!(self, Verdict::New | Verdict::Shorter(_))
    }
}
