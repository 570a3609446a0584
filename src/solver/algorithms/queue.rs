//! The plain queue: first in, first out, and again whenever a shorter way turns up.

use std::collections::VecDeque;

use crate::maze::{CellMap, Measure, Size};
use crate::solver::frontier::{Frontier, Visit};
use crate::solver::strategy::{AtGoal, Order, Pseudocode, Strategy, Takes, Taking};
use crate::solver::verdict::Verdict;

/// The most visits of the plain queue that are recorded or counted. The other algorithms
/// take each stop once and need no limit.
pub const QUEUE_LIMIT: u32 = 10_000_000;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "Queue",
    title: "Queue",
    measure: Measure::Distance,
    order: Order::Arrival,
    at_goal: AtGoal::CarryOn,
    takes: Takes::Repeatedly { limit: QUEUE_LIMIT },
    pseudocode: Pseudocode {
        take: "take the oldest stop",
        at_goal: "if it is the goal: carry on",
        keep: "if new or shorter: queue it",
    },
    plan: "A plain queue takes stops in the order they came, and takes one again when a shorter \
           way to it turns up.",
    explain_take,
    explain_offer: |offer| offer.explain(", and it is queued again", "the queue is empty"),
};

fn explain_take(taking: &Taking) -> String {
    let remark = if taking.is_goal {
        "It is the goal, but the search goes on: a shorter way may turn up until the queue is empty."
            .to_owned()
    } else if let Some(best) = taking.waits_again_at {
        format!("It already waits again at {best}, so this work will be done twice.")
    } else if let Some(before) = taking.taken_before_at {
        format!("It was taken before at {before}, so all its rolls are tried again.")
    } else {
        "That may not be final: the oldest stop need not be the nearest.".to_owned()
    };
    format!("{} has waited longest, so it is taken at {}.\n{remark}", taking.pos, taking.cost)
}

pub(super) struct FifoFrontier {
    waiting: VecDeque<Visit>,
    /// Each stop's least distance so far.
    best: CellMap,
}

impl FifoFrontier {
    pub fn new(size: Size) -> FifoFrontier {
        FifoFrontier { waiting: VecDeque::new(), best: CellMap::new(size) }
    }
}

impl Frontier for FifoFrontier {
    const STRATEGY: &Strategy = &STRATEGY;

    #[inline]
    fn push(&mut self, visit: Visit) {
        if Verdict::of(visit.cost, self.best.get(visit.cell())).improves() {
            self.best.set(visit.cell(), visit.cost);
            self.waiting.push_back(visit);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<Visit> {
        self.waiting.pop_front()
    }
}
