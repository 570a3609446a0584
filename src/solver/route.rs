//! Picking the route, whichever search ran.
//!
//! A search's parents give some best route, but not the alphabetically first. So one pass goes
//! back over the stops that were settled, from the goal, and notes for each stop on a best route
//! which roll to take from it.

use rustc_hash::FxHashMap;

use crate::maze::{Cell, CellSet, Maze, Pos, Roll};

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

    /// How many routes are as good as this one, itself included. It saturates at `u64::MAX`.
    pub fn equals(&self) -> u64 {
        self.equals
    }
}

/// What is known of a stop that lies on a best route.
#[derive(Clone, Copy)]
struct Onward {
    cost: u32,
    /// The distance from here to the goal.
    left: u32,
    routes: u64,
    first: Option<Roll>,
}

/// Picks the best route by cost, then distance, then letters.
///
/// `settled` gives stops with their least costs, dearest first. It must hold every stop of every
/// best route, and `cost` must be that of the goal.
pub(super) fn pick(
    maze: &Maze,
    cost: u32,
    settled: impl Iterator<Item = (Cell, u32)>,
    price: fn(u32) -> u32,
) -> Route {
    let (course, size) = (maze.course(), maze.size());
    let mut onward = FxHashMap::default();
    // The cells from which a roll ends on a best route. Most stops fail this one test of a bit.
    let mut feeders = CellSet::new(maze.size());
    let mut found = Some((maze.goal(), Onward { cost, left: 0, routes: 1, first: None }));
    let goal = Cell::new(size, maze.goal());
    let mut settled = settled.filter(|&(cell, _)| cell != goal);
    while let Some((stop, way)) = found {
        onward.insert(stop, way);
        for cell in course.approaches(stop).flat_map(Roll::cells) {
            feeders.insert(Cell::new(size, cell));
        }
        found = settled.by_ref().filter(|&(cell, _)| feeders.contains(cell)).find_map(
            |(cell, cost)| {
                let pos = cell.pos(size);
                let ways = course.rolls(pos).filter_map(|roll| {
                    let next = onward
                        .get(&roll.to)
                        .filter(|next| next.cost == cost + price(roll.length()))?;
                    Some(Onward {
                        cost,
                        left: next.left + roll.length(),
                        routes: next.routes,
                        first: Some(roll),
                    })
                });
                Some((pos, ways.reduce(better)?))
            },
        );
    }
    let start = onward[&maze.start()];
    let rolls = std::iter::successors(start.first, |roll| onward[&roll.to].first).collect();
    Route { start: maze.start(), rolls, distance: start.left, equals: start.routes }
}

/// Of two ways on from one stop, given in alphabetical order.
fn better(earlier: Onward, later: Onward) -> Onward {
    match earlier.left.cmp(&later.left) {
        std::cmp::Ordering::Less => earlier,
        std::cmp::Ordering::Equal => {
            Onward { routes: earlier.routes.saturating_add(later.routes), ..earlier }
        }
        std::cmp::Ordering::Greater => later,
    }
}
