//! Dijkstra's algorithm: the nearest stop first.

use crate::maze::{CellSet, Measure, Size};
use crate::solver::buckets::{Buckets, Ties};
use crate::solver::frontier::{Frontier, Visit};
use crate::solver::strategy::{AtGoal, Order, Pseudocode, Strategy, Takes, Taking};

pub(super) const STRATEGY: Strategy = Strategy {
    name: "Dijkstra",
    title: "Dijkstra",
    measure: Measure::Distance,
    order: Order::Cost,
    at_goal: AtGoal::Stop,
    takes: Takes::Once,
    pseudocode: Pseudocode {
        take: "take the nearest stop",
        at_goal: "if it is the goal: done",
        keep: "if new or shorter: keep it",
    },
    plan: "Dijkstra's algorithm always takes the nearest waiting stop next.",
    explain_take,
    explain_offer: |offer| offer.explain("", "it is taken"),
};

fn explain_take(&Taking { pos, cost, is_goal, runner_up, .. }: &Taking) -> String {
    let name = if is_goal { format!("The goal {pos}") } else { pos.to_string() };
    let why = match runner_up {
        None => format!("{name} is taken at {cost}, as the only stop that waits."),
        Some((other, its)) if its == cost => format!(
            "{name} is taken at {cost}. It ties for nearest with {other}, and was queued first."
        ),
        Some((other, its)) => {
            format!("{name} is taken at {cost}: it is the nearest, ahead of {other} at {its}.")
        }
    };
    let end = if is_goal { " and the search is done" } else { "" };
    format!("{why}\nNothing nearer is left to offer a shorter way, so {cost} is final{end}.")
}

/// Each stop is taken once, so one bit a cell is all to remember. A longer way to a stop waits
/// like any other, and is passed over when it comes up.
pub(crate) struct DijkstraFrontier {
    waiting: Buckets,
    settled: CellSet,
}

impl DijkstraFrontier {
    pub fn new(size: Size, ties: Ties) -> DijkstraFrontier {
        DijkstraFrontier::with_spread(size, size.longer_side().into(), ties)
    }

    /// For priorities that a roll raises by at most `spread`.
    pub(super) fn with_spread(size: Size, spread: usize, ties: Ties) -> DijkstraFrontier {
        DijkstraFrontier { waiting: Buckets::new(spread, ties), settled: CellSet::new(size) }
    }

    #[inline(always)]
    pub(super) fn push_at(&mut self, priority: u32, visit: Visit) {
        self.waiting.push_if(!self.settled.contains(visit.cell()), priority, visit.cursor);
    }
}

impl Frontier for DijkstraFrontier {
    const STRATEGY: &Strategy = &STRATEGY;

    #[inline(always)]
    fn push(&mut self, visit: Visit) {
        self.push_at(visit.cost, visit);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Visit> {
        loop {
            let (cost, cursor) = self.waiting.pop()?;
            if self.settled.insert(cursor.cell()) {
                return Some(Visit { cursor, cost });
            }
        }
    }

    fn close(&mut self) {
        self.waiting.close();
    }
}
