//! Finds the best goal for given walls and a start, with one search and no allocation.

use std::hint::select_unpredictable;

use crate::maze::{CellIndex, CellSet, Grid, Pos, RollingRule, Rules, Size};
use crate::solver::BfsFrontier;
use crate::solver::search::{Visit, Watcher, search, with_turns};

pub(super) struct GoalFinder {
    frontier: BfsFrontier,
    /// Every stop, those with the fewest rolls first.
    stops: Vec<Visit>,
    /// The cells that the ball has crossed, where a goal can be any of those and not only a stop.
    crossed: Option<CellSet>,
    /// The goal, if it is not to be chosen, and the hole that it is.
    fixed: Option<Pos>,
    hole: Option<Pos>,
}

pub(super) struct Exploration {
    pub stops: usize,
    /// No goal needs more rolls than this.
    pub most_rolls: u32,
}

impl GoalFinder {
    pub fn new(size: Size, rules: Rules, fixed: Option<Pos>) -> GoalFinder {
        let crossed = (rules.catches_in_passing() && fixed.is_none()).then(|| CellSet::new(size));
        let hole = fixed.filter(|_| rules.catches_in_passing());
        GoalFinder { frontier: BfsFrontier::new(size), stops: Vec::new(), crossed, fixed, hole }
    }

    /// The stops of the last exploration, those with the fewest rolls first.
    pub fn stops(&self) -> impl Iterator<Item = CellIndex> {
        self.stops.iter().map(|stop| stop.cell())
    }

    /// How often [`GoalFinder::goal`] goes over the stops.
    pub fn passes_for_goal(&self) -> u64 {
        self.crossed.is_some().into()
    }

    /// Finds every stop, or all up to a fixed goal.
    pub fn explore(&mut self, grid: &Grid, start: Pos) -> Exploration {
        self.frontier.clear();
        self.stops.clear();
        let rule = RollingRule::new(grid, self.hole);
        let goal = self.fixed.map(|goal| CellIndex::new(grid.size(), goal));
        with_turns!(rule, |moves| search(
            grid.cursor(start),
            goal,
            &moves,
            &mut self.frontier,
            &mut self.stops
        ));
        let farthest = self.stops.last().map_or(0, |stop| stop.cost);
        let most_rolls = farthest + u32::from(self.crossed.is_some());
        Exploration { stops: self.stops.len(), most_rolls }
    }

    /// Of the goals that need at most `limit` rolls, one that needs the most, and that number.
    /// A fixed goal has no limit, but may have no route.
    pub fn goal(&mut self, grid: &Grid, start: Pos, limit: u32) -> Option<(Pos, u32)> {
        let (stops, size) = (&self.stops, grid.size());
        let place = |stop: &Visit| (stop.cell().pos(size), stop.cost);
        if let Some(goal) = self.fixed {
            return stops.last().map(place).filter(|&(last, _)| last == goal);
        }
        let Some(crossed) = &mut self.crossed else {
            let within = &stops[..stops.partition_point(|stop| stop.cost <= limit)];
            return within.last().map(place);
        };
        let mut best = (CellIndex::new(size, start), 0);
        crossed.clear();
        crossed.insert(best.0);
        let sideways = Visit { cursor: grid.cursor(start).turned(), cost: 0 };
        for from in [&sideways].into_iter().chain(stops).take_while(|from| from.cost < limit) {
            for cell in RollingRule::new(grid, None).crossed(from.cursor) {
                best = select_unpredictable(crossed.insert(cell), (cell, from.cost + 1), best);
            }
        }
        Some((best.0.pos(size), best.1))
    }
}

impl Watcher for Vec<Visit> {
    #[inline]
    fn taken(&mut self, visit: Visit) -> bool {
        self.push(visit);
        true
    }
}
