//! Finds the best goal for given walls and a start, with one search and no allocation.

use crate::maze::{CellIndex, CellSet, Grid, Pos, RollingRule, Rules, Size};
use crate::solver::frontier::BfsFrontier;
use crate::solver::search::{Turns, Visit, Watcher, search};

pub(super) struct GoalFinder {
    frontier: BfsFrontier,
    /// Every stop, those with the fewest rolls first.
    stops: Vec<Visit>,
    crossed: CellSet,
}

impl GoalFinder {
    pub fn new(size: Size) -> GoalFinder {
        GoalFinder {
            frontier: BfsFrontier::new(size),
            stops: Vec::new(),
            crossed: CellSet::new(size),
        }
    }

    /// Finds every stop. Returns their number, and the rolls that the farthest needs.
    pub fn explore(&mut self, grid: &Grid, start: Pos) -> (usize, u32) {
        self.frontier.clear();
        self.stops.clear();
        search(
            grid.cursor(start),
            None,
            &Turns(RollingRule::new(grid, None)),
            &mut self.frontier,
            &mut self.stops,
        );
        let stops = &self.stops;
        (stops.len(), stops.last().map_or(0, |stop| stop.cost))
    }

    /// Of the goals that need at most `limit` rolls, one that needs the most, and that number.
    pub fn goal(&mut self, grid: &Grid, start: Pos, rules: Rules, limit: u32) -> (Pos, u32) {
        let (stops, rule) = (&self.stops, RollingRule::new(grid, None));
        let mut best = (CellIndex::new(grid.size(), start), 0);
        match rules {
            Rules::Stop => {
                let within = &stops[..stops.partition_point(|stop| stop.cost <= limit)];
                best = within.last().map_or(best, |stop| (stop.cell(), stop.cost));
            }
            // A hole needs as many rolls as it takes to cross its cell for the first time.
            Rules::Hole => {
                self.crossed.clear();
                self.crossed.insert(best.0);
                let sideways = (grid.cursor(start).turned(), 0);
                let departures = std::iter::once(sideways)
                    .chain(stops.iter().map(|stop| (stop.cursor, stop.cost)));
                for (cursor, rolls) in departures.take_while(|&(_, rolls)| rolls < limit) {
                    for cell in rule.crossed(cursor) {
                        best = std::hint::select_unpredictable(
                            self.crossed.insert(cell),
                            (cell, rolls + 1),
                            best,
                        );
                    }
                }
            }
        }
        (best.0.pos(grid.size()), best.1)
    }
}

impl Watcher for Vec<Visit> {
    #[inline]
    fn taken(&mut self, visit: Visit) -> bool {
        self.push(visit);
        true
    }
}
