//! What the search asks of the stops that wait.

use std::ops::ControlFlow;

pub(crate) use super::buckets::Ties;
use super::strategy::{AtGoal, Strategy};
use crate::maze::{AxisCursor, CellIndex};

/// The ball at rest somewhere after some cost: a distance, or a number of rolls.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Visit {
    pub cursor: AxisCursor,
    pub cost: u32,
}

impl Visit {
    #[inline(always)]
    pub fn cell(self) -> CellIndex {
        self.cursor.cell()
    }
}

/// The visits that wait to be taken.
pub(crate) trait Frontier {
    const STRATEGY: &Strategy;

    fn push(&mut self, visit: Visit);

    /// The visit that is due next, passing over any that bring no news.
    fn pop(&mut self) -> Option<Visit>;

    /// Says whether the search is over, now that the goal has been taken.
    #[inline(always)]
    fn goal_taken(&mut self) -> ControlFlow<()> {
        match Self::STRATEGY.at_goal {
            AtGoal::Stop => return ControlFlow::Break(()),
            AtGoal::FinishTies => self.close(),
            AtGoal::CarryOn => {}
        }
        ControlFlow::Continue(())
    }

    /// From now on, hands out only what ties with the visit last taken.
    fn close(&mut self) {}
}
