//! What sets an algorithm apart. Each states this once, beside its frontier, and the search, the
//! trace and the replay ask here instead of asking which algorithm it is.

use super::verdict::Verdict;
use crate::maze::{Measure, Pos};

pub(crate) struct Strategy {
    /// Its name in a line or a table, and its name as a heading.
    pub name: &'static str,
    pub title: &'static str,
    pub measure: Measure,
    pub order: Order,
    pub at_goal: AtGoal,
    pub takes: Takes,
    pub pseudocode: Pseudocode,
    /// How it works, in a sentence.
    pub plan: &'static str,
    pub explain_take: fn(&Taking) -> String,
    pub explain_offer: fn(&Offer) -> String,
}

/// Which of the waiting stops is taken next. Equals are taken in the order in which they came.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    Arrival,
    Cost,
    CostPlusEstimate,
}

/// What taking the goal means for the search.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AtGoal {
    Stop,
    /// Stops that tie with the goal may lie on an equally short route, so they are still taken.
    FinishTies,
    /// A shorter way to the goal may turn up for as long as anything waits.
    CarryOn,
}

/// How often a stop is taken.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Takes {
    /// At its least cost. A shorter way replaces the entry that waits.
    Once,
    /// Each time that a shorter way turns up. A replay records at most `limit` of these visits.
    Repeatedly { limit: u32 },
}

/// The lines in which the algorithms differ.
pub(crate) struct Pseudocode {
    pub take: &'static str,
    pub at_goal: &'static str,
    pub keep: &'static str,
}

/// The facts of a step that takes a stop.
pub(crate) struct Taking {
    pub pos: Pos,
    pub cost: u32,
    pub estimate: u32,
    pub is_goal: bool,
    pub is_after_goal: bool,
    /// The stop that is next in line, and its rank.
    pub runner_up: Option<(Pos, u32)>,
    /// The higher cost at which it was taken before, and the lower one at which it waits again.
    pub taken_before_at: Option<u32>,
    pub waits_again_at: Option<u32>,
}

/// The facts of a step that offers a stop a cost.
pub(crate) struct Offer {
    pub to: Pos,
    pub is_goal: bool,
    pub before: u32,
    pub after: u32,
    pub verdict: Verdict,
}

impl Strategy {
    /// What is added to a stop's cost to rank it. The ball has at least the rows and columns
    /// between the stop and the goal still to go.
    #[inline(always)]
    pub fn estimate(&self, pos: Pos, goal: Pos) -> u32 {
        if self.order == Order::CostPlusEstimate { pos.manhattan(goal) } else { 0 }
    }

    /// A waiting stop's place in the order. The least is taken first.
    #[inline(always)]
    pub fn rank(&self, cost: u32, estimate: impl FnOnce() -> u32) -> u32 {
        match self.order {
            Order::Arrival => 0,
            Order::Cost => cost,
            Order::CostPlusEstimate => cost + estimate(),
        }
    }

    /// Whether stops come up cheapest first. They do by arrival, too, if all rolls cost the same.
    pub fn takes_cheapest_first(&self) -> bool {
        self.order == Order::Cost || self.measure == Measure::Rolls
    }

    /// The most stops that its replay may take.
    pub fn limit(&self) -> u32 {
        match self.takes {
            Takes::Once => u32::MAX,
            Takes::Repeatedly { limit } => limit,
        }
    }

    /// The word for a stop whose rolls have been tried.
    pub fn word_for_taken(&self) -> &'static str {
        if self.takes == Takes::Once { "settled" } else { "taken" }
    }
}

impl Offer {
    /// The sum and its outcome, for a search that keeps every shorter way. It does `on_shorter`
    /// with one, and the goal's distance is open `until` something.
    pub fn explain(&self, on_shorter: &str, until: &str) -> String {
        let Offer { to, is_goal, before, after, verdict } = *self;
        let outcome = match verdict {
            Verdict::New if is_goal => format!("the first distance for {to}."),
            Verdict::New => format!("and {to} has no distance yet, so it joins the frontier."),
            Verdict::Shorter(old) => {
                format!("which is shorter: at {to}, {old} becomes {after}{on_shorter}.")
            }
            Verdict::Tie => format!("which only ties with what {to} has, so nothing changes."),
            Verdict::Longer(known) => format!("but {to} already has {known}, so this way loses."),
        };
        let mut sentence = format!("{before} + {} = {after}, {outcome}", after - before);
        if is_goal && verdict.improves() {
            sentence += &format!(" The goal is reached, but that is not final until {until}.");
        }
        sentence
    }
}
