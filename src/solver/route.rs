//! Picking the route, whichever search ran.
//!
//! A search's parents give some best route, but not the alphabetically first. So one pass goes
//! back over the stops that were settled, from the goal, and notes for each stop on a best route
//! which roll to take from it.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::maze::{CellIndex, CellSet, Direction, Maze, Measure, Pos, Roll, RollEnd};

/// The rolls from the start to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Pos,
    rolls: Vec<Roll>,
    distance: u32,
    equals: u64,
}

impl Route {
    /// The rolls in order. There are none when the start is the goal.
    pub fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    pub(crate) fn into_rolls(self) -> Vec<Roll> {
        self.rolls
    }

    /// The number of cells entered.
    pub fn distance(&self) -> u32 {
        self.distance
    }

    /// The rolls as `d`, `l`, `r` and `u`.
    pub fn letters(&self) -> String {
        self.rolls.iter().map(|roll| roll.direction.letter()).collect()
    }

    /// Where the ball rests, from the start to the goal.
    pub fn stops(&self) -> impl Iterator<Item = Pos> {
        std::iter::once(self.start).chain(self.rolls.iter().map(|roll| roll.to))
    }

    /// How many routes cost as little as this one, itself included: as short, or with
    /// [`FewestRolls`](super::Algorithm::FewestRolls) of as few rolls. It saturates at `u64::MAX`.
    pub fn equals(&self) -> u64 {
        self.equals
    }
}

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
    first: Option<FirstRoll>,
}

/// The roll to take from a stop, and the place among the known stops of the one where it ends.
#[derive(Clone, Copy)]
struct FirstRoll {
    direction: Direction,
    length: u16,
    next: u32,
}

/// The stops that are known to lie on a best route.
struct Found<'a> {
    maze: &'a Maze,
    /// Each stop's place in `onward`. A route may have millions, so the table stays small.
    places: FxHashMap<CellIndex, u32>,
    onward: Vec<Onward>,
    /// The same stops, and the cells from which a roll ends on one of them. Nearly every other
    /// stop is turned away by the test of one bit.
    members: CellSet,
    feeders: CellSet,
}

/// Picks the best route by cost, then distance, then letters.
///
/// `settled` has stops with their least costs, cheapest first. It must hold every stop of every
/// best route, and `cost` must be that of the goal.
pub(super) fn pick(maze: &Maze, cost: u32, settled: &[SettledStop], measure: Measure) -> Route {
    let size = maze.size();
    // A guess at the number of stops on the route. Growing the table costs more than filling it.
    let room = settled.len().min(cost as usize / 4);
    let mut found = Found {
        maze,
        places: FxHashMap::with_capacity_and_hasher(room, FxBuildHasher),
        onward: Vec::with_capacity(room),
        members: CellSet::new(size),
        feeders: CellSet::new(size),
    };
    found.add(maze.goal(), Onward { cost, left: 0, routes: 1, first: None });
    for &SettledStop { cell, cost } in settled.iter().rev() {
        if found.feeders.contains(cell) && !found.members.contains(cell) {
            found.consider(cell.pos(size), cost, measure);
        }
    }
    let start = found.onward[found.places[&CellIndex::new(size, maze.start())] as usize];
    let (mut rolls, mut from, mut way) = (Vec::new(), maze.start(), start);
    while let Some(FirstRoll { direction, length, next }) = way.first {
        let to = from.moved(direction, length);
        rolls.push(Roll { from, direction, to });
        (from, way) = (to, found.onward[next as usize]);
    }
    Route { start: maze.start(), rolls, distance: start.left, equals: start.routes }
}

impl Found<'_> {
    /// Adds a stop if one of its rolls reaches a known one at just that one's cost.
    fn consider(&mut self, from: Pos, cost: u32, measure: Measure) {
        let mut best = None;
        for RollEnd { direction, end, length } in
            self.maze.rule().four_ways(self.maze.grid().cursor(from))
        {
            if !self.members.contains(end.cell()) {
                continue;
            }
            let next = self.places[&end.cell()];
            let Onward { cost: cost_there, left, routes, .. } = self.onward[next as usize];
            if cost_there == cost + measure.price(length) {
                let first = Some(FirstRoll { direction, length: length as u16, next });
                let way = Onward { cost, left: left + length, routes, first };
                best = Some(best.map_or(way, |earlier| better(earlier, way)));
            }
        }
        if let Some(way) = best {
            self.add(from, way);
        }
    }

    fn add(&mut self, stop: Pos, way: Onward) {
        let (rule, cursor) = (self.maze.rule(), self.maze.grid().cursor(stop));
        self.places.insert(cursor.cell(), self.onward.len() as u32);
        self.onward.push(way);
        self.members.insert(cursor.cell());
        for line in [cursor, cursor.turned()] {
            for cell in rule.cells_around(line, rule.sources(line)) {
                self.feeders.insert(cell);
            }
        }
    }
}

/// Of two equally costly ways on from one stop, given in alphabetical order.
fn better(earlier: Onward, later: Onward) -> Onward {
    let routes = earlier.routes.saturating_add(later.routes);
    Onward { routes, ..if later.left < earlier.left { later } else { earlier } }
}
