//! Finds the best goal for given walls and a start, with one search and no allocation.

use crate::maze::{Cell, CellSet, Course, Grid, Pos, Rules, Size};
use crate::solver::frontier::FewestRolls;
use crate::solver::search::{Turns, Visit, Watcher, search};

pub(super) struct Scout {
    frontier: FewestRolls,
    /// Every stop, those with the fewest rolls first.
    stops: Vec<Visit>,
    crossed: CellSet,
}

impl Scout {
    pub fn new(size: Size) -> Scout {
        Scout { frontier: FewestRolls::new(size), stops: Vec::new(), crossed: CellSet::new(size) }
    }

    /// Finds every stop. Returns their number, and the rolls that the farthest needs.
    pub fn explore(&mut self, grid: &Grid, start: Pos) -> (usize, u32) {
        self.frontier.clear();
        self.stops.clear();
        search(
            grid.spot(start),
            None,
            &Turns(Course::new(grid, None)),
            &mut self.frontier,
            &mut self.stops,
        );
        let stops = &self.stops;
        (stops.len(), stops.last().map_or(0, |stop| stop.cost))
    }

    /// Of the goals that need at most `limit` rolls, one that needs the most, and that number.
    pub fn goal(&mut self, grid: &Grid, start: Pos, rules: Rules, limit: u32) -> (Pos, u32) {
        let (stops, course) = (&self.stops, Course::new(grid, None));
        let mut best = (Cell::new(grid.size(), start), 0);
        match rules {
            Rules::Stop => {
                let within = &stops[..stops.partition_point(|stop| stop.cost <= limit)];
                best = within.last().map_or(best, |stop| (stop.cell(), stop.cost));
            }
            // A hole needs as many rolls as it takes to cross its cell for the first time.
            Rules::Hole => {
                self.crossed.clear();
                self.crossed.insert(best.0);
                let sideways = (grid.spot(start).turned(), 0);
                let departures = std::iter::once(sideways)
                    .chain(stops.iter().map(|stop| (stop.spot, stop.cost)));
                for (spot, rolls) in departures.take_while(|&(_, rolls)| rolls < limit) {
                    for cell in course.crossed(spot) {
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
