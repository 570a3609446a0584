//! Picking the route, whichever search ran.
//!
//! A search's parents give some best route, but not the alphabetically first. So one pass goes
//! back over the stops that were settled, from the goal, and notes for each stop on a best route
//! which roll to take from it.

use rustc_hash::FxHashMap;

use super::route::{Leg, Route};
use crate::maze::{AxisCursor, CellIndex, CellSet, Direction, Maze, Measure, RollingRule};

/// A stop with its least cost.
#[derive(Clone, Copy)]
pub(crate) struct SettledStop {
    pub cell: CellIndex,
    pub cost: u32,
}

/// What is known of a stop that lies on a best route.
#[derive(Clone, Copy)]
struct Onward {
    cost: u32,
    /// The distance from here to the goal.
    left: u32,
    routes: u64,
}

/// Picks the best route by cost, then distance, then letters.
///
/// `settled` has stops with their least costs, cheapest first. It must hold every stop of every
/// best route, and `cost` must be that of the goal.
pub(super) fn pick(maze: &Maze, cost: u32, settled: &[SettledStop], measure: Measure) -> Route {
    let (grid, size, rule) = (maze.grid(), maze.size(), maze.rule());
    let goal = grid.cursor(maze.goal());
    let mut known = Known::new(
        goal.cell(),
        Onward { cost, left: 0, routes: 1 },
        measure.price(size.longer_side().into()),
    );
    // The cells from which a roll ends on a known stop. One bit turns nearly every other stop away.
    let mut feeders = CellSet::new(size);
    [goal, goal.turned()]
        .into_iter()
        .for_each(|line| mark(&mut feeders, rule, line, rule.sources(line)));
    let mut first_legs = Vec::new();
    for &SettledStop { cell, cost } in settled.iter().rev() {
        if !feeders.contains(cell) {
            continue;
        }
        let from = grid.cursor(cell.pos(size));
        let (across, along) = (rule.line(from), rule.line(from.turned()));
        let ([left, right], [up, down]) = (across.ends, along.ends);
        let mut best: Option<(Onward, Leg)> = None;
        for (direction, (end, length)) in Direction::ALL.into_iter().zip([down, left, right, up]) {
            let Some(next) =
                known.get(end.cell(), cost + measure.price(length)).filter(|_| length > 0)
            else {
                continue;
            };
            let way =
                (Onward { cost, left: next.left + length, ..next }, Leg::new(direction, length));
            best = Some(best.map_or(way, |earlier| better(earlier, way)));
        }
        if let Some((onward, leg)) = best {
            known.add(cell, onward);
            first_legs.push((cell, leg));
            mark(&mut feeders, rule, from, across.sources);
            mark(&mut feeders, rule, from.turned(), along.sources);
        }
    }
    // The start came last, and each stop of the route before the one that leads to it.
    let (mut legs, mut at) = (Vec::new(), maze.start());
    for (cell, leg) in first_legs.into_iter().rev() {
        if cell == CellIndex::new(size, at) {
            at = leg.roll_from(at).to;
            legs.push(leg);
        }
    }
    Route::new(maze.start(), legs, known.last.1.left, known.last.1.routes)
}

#[inline(always)]
fn mark(feeders: &mut CellSet, rule: RollingRule, at: AxisCursor, sources: (u32, u32)) {
    if sources != (0, 0) {
        rule.cells_around(at, sources).for_each(|cell| _ = feeders.insert(cell));
    }
}

/// Of two equally costly ways on from one stop, given in alphabetical order.
fn better(earlier: (Onward, Leg), later: (Onward, Leg)) -> (Onward, Leg) {
    let routes = earlier.0.routes.saturating_add(later.0.routes);
    let (onward, leg) = if later.0.left < earlier.0.left { later } else { earlier };
    (Onward { routes, ..onward }, leg)
}

/// The stops on best routes that a roll can still reach from those that are yet to come. A route
/// may have millions, but these are few.
struct Known {
    last: (CellIndex, Onward),
    /// The first of each cost, round a ring that is longer than any roll.
    by_cost: Vec<Rank>,
    /// Those that share their cost with one that came before.
    crowded: FxHashMap<CellIndex, Onward>,
}

#[derive(Clone, Copy)]
struct Rank {
    first: (CellIndex, Onward),
    is_crowded: bool,
}

impl Known {
    fn new(goal: CellIndex, onward: Onward, dearest_roll: u32) -> Known {
        let rank = Rank { first: (goal, onward), is_crowded: false };
        let ranks = (dearest_roll.min(onward.cost) as usize + 1).next_power_of_two();
        Known { last: (goal, onward), by_cost: vec![rank; ranks], crowded: FxHashMap::default() }
    }

    /// The stop on a cell, if it is known at just this cost.
    #[inline(always)]
    fn get(&self, cell: CellIndex, cost: u32) -> Option<Onward> {
        let Rank { first: (first, onward), is_crowded } =
            self.by_cost[cost as usize & (self.by_cost.len() - 1)];
        let found = if first == cell {
            onward
        } else if is_crowded && onward.cost == cost {
            *self.crowded.get(&cell)?
        } else {
            return None;
        };
        (found.cost == cost).then_some(found)
    }

    #[inline(always)]
    fn add(&mut self, cell: CellIndex, onward: Onward) {
        let index = onward.cost as usize & (self.by_cost.len() - 1);
        if onward.cost == self.last.1.cost {
            self.by_cost[index].is_crowded = true;
            self.crowd(cell, onward);
        } else {
            self.by_cost[index] = Rank { first: (cell, onward), is_crowded: false };
        }
        self.last = (cell, onward);
    }

    /// Makes room by forgetting those that are out of reach, before the table would grow.
    fn crowd(&mut self, cell: CellIndex, onward: Onward) {
        if self.crowded.len() == self.crowded.capacity() {
            let reach = self.by_cost.len() as u32;
            self.crowded.retain(|_, old| old.cost - onward.cost < reach);
            self.crowded.reserve(self.crowded.len() + 16);
        }
        self.crowded.insert(cell, onward);
    }
}
