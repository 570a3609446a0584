//! Solving a maze, and the stops that the search settles on the way.

use super::algorithms::Algorithm;
use super::frontier::FifoFrontier;
use super::progress::{Cancelled, Progress};
use super::route;
use super::route::Route;
use super::search::{Turns, Visit, Watcher, search};
use crate::maze::{CellIndex, Maze, Size};

/// The least distance to the goal, or with [`Algorithm::FewestRolls`] the fewest rolls.
/// `None` when there is no route. It is quicker than [`solve`], and keeps no list of stops.
pub fn least_cost(maze: &Maze, algorithm: Algorithm) -> Option<u32> {
    algorithm.run(maze, &Turns(maze.rule()), &mut ())
}

/// The best route, or `None` when there is none. Of equally short routes it is the alphabetically
/// first. With [`Algorithm::FewestRolls`] routes are ordered by rolls, then distance, then letters.
pub fn solve(maze: &Maze, algorithm: Algorithm) -> Option<Route> {
    Progress::unwatched(|progress| SearchResult::new(maze, algorithm, progress)).route(maze)
}

/// The stops that a search settled.
pub(crate) struct SearchResult {
    pub algorithm: Algorithm,
    /// The goal's cost.
    pub cost: Option<u32>,
    /// Each stop with its least cost, cheapest first.
    pub stops: Vec<(CellIndex, u32)>,
}

impl SearchResult {
    pub fn new(
        maze: &Maze,
        algorithm: Algorithm,
        progress: &Progress,
    ) -> Result<SearchResult, Cancelled> {
        let moves = Turns(maze.rule());
        let (cost, mut stops);
        if algorithm == Algorithm::Queue {
            // The queue takes a stop many times, and a list of all those visits would be huge.
            let mut frontier = FifoFrontier::new(maze.size());
            let cell = |pos| CellIndex::new(maze.size(), pos);
            let origin = maze.grid().cursor(maze.start());
            cost = search(origin, Some(cell(maze.goal())), &moves, &mut frontier, &mut &*progress);
            let cells = maze.size().area().cells().map(cell);
            stops = cells.filter_map(|cell| Some((cell, frontier.best(cell)?))).collect();
        } else {
            let mut list = StopList::new(maze.size(), progress);
            cost = algorithm.run(maze, &moves, &mut list);
            stops = list.stops;
        }
        progress.check()?;
        if matches!(algorithm, Algorithm::AStar | Algorithm::Queue) {
            stops.sort_unstable_by_key(|&(_, cost)| cost);
        }
        Ok(SearchResult { algorithm, cost, stops })
    }

    pub fn route(&self, maze: &Maze) -> Option<Route> {
        Some(route::pick(maze, self.cost?, &self.stops, self.algorithm.price()))
    }
}

impl Watcher for &Progress {
    #[inline]
    fn taken(&mut self, _visit: Visit) -> bool {
        self.check().is_ok()
    }
}

/// Lists the visits in the order in which they are taken.
pub(crate) struct StopList<'a> {
    pub stops: Vec<(CellIndex, u32)>,
    progress: &'a Progress,
}

impl StopList<'_> {
    pub fn new(size: Size, progress: &Progress) -> StopList<'_> {
        // Room for a small search at once, so that it need not grow.
        StopList { stops: Vec::with_capacity((size.cells() / 4).min(1 << 13)), progress }
    }
}

impl Watcher for StopList<'_> {
    #[inline]
    fn taken(&mut self, visit: Visit) -> bool {
        self.stops.push((visit.cell(), visit.cost));
        self.progress.taken(visit)
    }
}
