//! Breadth-first search: first in, first out, each stop once, and every roll costs 1.

use crate::maze::{CellSet, Measure, Size};
use crate::solver::frontier::{Frontier, Visit};
use crate::solver::strategy::{AtGoal, Offer, Order, Pseudocode, Strategy, Takes, Taking};
use crate::solver::verdict::Verdict;
use crate::text::count;

pub(super) const STRATEGY: Strategy = Strategy {
    name: "Fewest rolls",
    title: "Breadth-first search",
    measure: Measure::Rolls,
    order: Order::Arrival,
    at_goal: AtGoal::Stop,
    takes: Takes::Once,
    pseudocode: Pseudocode {
        take: "take the oldest stop",
        at_goal: "if it is the goal: done",
        keep: "if never seen: queue it",
    },
    plan: "Breadth-first search counts rolls, not cells, and takes each stop once, in the order \
           they came.",
    explain_take,
    explain_offer,
};

fn explain_take(&Taking { pos, cost, is_goal, .. }: &Taking) -> String {
    let rolls = count(cost, "roll");
    if is_goal {
        format!(
            "The goal {pos} is taken after {rolls}. Stops come up in order of their rolls, so no \
             route has fewer, and the search is done."
        )
    } else {
        format!(
            "{pos} has waited longest, so it is taken. It is {rolls} from the start. The length \
             of a roll plays no part."
        )
    }
}

fn explain_offer(&Offer { to, after, verdict, .. }: &Offer) -> String {
    if verdict == Verdict::New {
        let rolls = count(after, "roll");
        format!("That makes {rolls}, and {to} has not been seen, so it joins the frontier.")
    } else {
        format!("But {to} has been seen, so this roll is dropped, even if it makes a shorter way.")
    }
}

/// Visits that have been taken are cleared away once there are this many.
const CLEARED_FROM: usize = 1 << 16;

pub(crate) struct BfsFrontier {
    /// The visits that wait, behind some that are taken and are cleared away now and then.
    queued: Vec<Visit>,
    taken: usize,
    seen: CellSet,
}

impl BfsFrontier {
    pub fn new(size: Size) -> BfsFrontier {
        BfsFrontier { queued: Vec::new(), taken: 0, seen: CellSet::new(size) }
    }

    /// Makes it ready for another search of the same size.
    pub fn clear(&mut self) {
        self.queued.clear();
        self.taken = 0;
        self.seen.clear();
    }
}

impl Frontier for BfsFrontier {
    const STRATEGY: &Strategy = &STRATEGY;

    #[inline(always)]
    fn push(&mut self, visit: Visit) {
        // Pushing and taking back is quicker than a branch that cannot be predicted.
        let length = self.queued.len() + usize::from(self.seen.insert(visit.cell()));
        self.queued.push(visit);
        self.queued.truncate(length);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Visit> {
        if self.taken >= CLEARED_FROM && 2 * self.taken >= self.queued.len() {
            self.queued.drain(..std::mem::take(&mut self.taken));
        }
        let visit = *self.queued.get(self.taken)?;
        self.taken += 1;
        Some(visit)
    }
}
