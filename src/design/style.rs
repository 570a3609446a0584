//! What makes a route interesting to find.

use crate::maze::{CellIndex, CellSet, Maze, Roll};
use crate::solver::Route;

#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    /// Its stops from which some roll ends on a stop that is not one of them.
    pub choices: usize,
    /// Its rolls of one cell, which look like a nudge and not like a slide.
    pub short_rolls: usize,
}

impl Style {
    pub fn of(maze: &Maze, route: &Route) -> Style {
        let (rule, size) = (maze.rule(), maze.size());
        let on_route = CellSet::of(size, route.stops().map(|stop| CellIndex::new(size, stop)));
        let offers_a_decoy = |roll: &Roll| {
            let ways = rule.four_ways(maze.grid().cursor(roll.from));
            ways.iter().any(|way| !on_route.contains(way.end.cell()))
        };
        Style {
            choices: route.iter().filter(offers_a_decoy).count(),
            short_rolls: route.iter().filter(|roll| roll.length() == 1).count(),
        }
    }
}
