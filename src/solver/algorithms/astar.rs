//! A*: the least sum of the distance so far and an estimate of what is left.

use super::dijkstra::{self, DijkstraFrontier};
use crate::maze::{Maze, Measure, Pos, Size};
use crate::solver::buckets::Ties;
use crate::solver::frontier::{Frontier, Visit};
use crate::solver::strategy::{AtGoal, Order, Pseudocode, Strategy, Takes, Taking};

pub(super) const STRATEGY: Strategy = Strategy {
    name: "A*",
    title: "A*",
    measure: Measure::Distance,
    order: Order::CostPlusEstimate,
    at_goal: AtGoal::FinishTies,
    takes: Takes::Once,
    pseudocode: Pseudocode {
        take: "take least distance + estimate",
        at_goal: "if the goal: done after its ties",
        keep: "if new or shorter: keep it",
    },
    plan: "A* adds an estimate to each distance, the rows plus the columns between the stop and \
           the goal, and takes the least sum next.",
    explain_take,
    explain_offer: dijkstra::STRATEGY.explain_offer,
};

fn explain_take(taking: &Taking) -> String {
    let Taking { pos, cost, estimate, runner_up, .. } = *taking;
    let sum = cost + estimate;
    let is_tied = runner_up.is_some_and(|(_, its)| its == sum);
    if taking.is_goal {
        let ties =
            " Stops with the same sum are still taken, since they may give an equally short route.";
        let rest = if is_tied { ties } else { "" };
        return format!(
            "The goal {pos} is taken at {cost}. No sum is less, so {cost} is final.{rest}"
        );
    }
    let why = match runner_up {
        _ if taking.is_after_goal => {
            "That ties with the goal, so it may lie on an equally short route.".to_owned()
        }
        None => "No other stop waits.".to_owned(),
        Some((other, _)) if is_tied => {
            format!("That ties for the least sum with {other}, which was queued later.")
        }
        Some((other, its)) => format!("That is the least sum, ahead of {other} with {its}."),
    };
    format!("{pos} is taken: {cost} so far + at least {estimate} to go = {sum}.\n{why}")
}

/// Dijkstra's frontier, with ranks for priorities.
pub(super) struct AStarFrontier {
    stops: DijkstraFrontier,
    size: Size,
    start: Pos,
    goal: Pos,
}

impl AStarFrontier {
    pub fn new(maze: &Maze, ties: Ties) -> AStarFrontier {
        // A roll straight away from the goal adds its length twice.
        let (size, spread) = (maze.size(), 2 * usize::from(maze.size().longer_side()));
        let stops = DijkstraFrontier::with_spread(size, spread, ties);
        AStarFrontier { stops, size, start: maze.start(), goal: maze.goal() }
    }

    /// What turns a visit's cost into its priority: its estimate less the start's, so that
    /// priorities begin at 0.
    #[inline(always)]
    fn priority_offset(&self, visit: Visit) -> i32 {
        let estimate = |pos| STRATEGY.estimate(pos, self.goal) as i32;
        estimate(visit.cell().pos(self.size)) - estimate(self.start)
    }
}

impl Frontier for AStarFrontier {
    const STRATEGY: &Strategy = &STRATEGY;

    #[inline(always)]
    fn push(&mut self, visit: Visit) {
        self.stops.push_at(visit.cost.wrapping_add_signed(self.priority_offset(visit)), visit);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Visit> {
        let visit = self.stops.pop()?;
        Some(Visit { cost: visit.cost.wrapping_add_signed(-self.priority_offset(visit)), ..visit })
    }

    fn close(&mut self) {
        self.stops.close();
    }
}
