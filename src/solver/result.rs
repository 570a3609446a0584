//! Solving a maze, and the stops that the search settles on the way.

use super::algorithms::{Algorithm, BfsFrontier};
use super::pick::{SettledStop, pick};
use super::progress::{Cancelled, Progress};
use super::route::Route;
use super::search::{Visit, Watcher, search, with_turns};
use super::strategy::{Strategy, Takes};
use crate::maze::{CellIndex, CellMap, Maze, Measure, Size};

/// The least distance to the goal, or with [`Algorithm::FewestRolls`] the fewest rolls.
/// `None` when there is no route. It is quicker than [`solve`], and keeps no list of stops.
pub fn least_cost(maze: &Maze, algorithm: Algorithm) -> Option<u32> {
    algorithm.run_quickly(maze, &mut ())
}

/// The best route, or `None` when there is none. Of equally short routes it is the alphabetically
/// first. With [`Algorithm::FewestRolls`] routes are ordered by rolls, then distance, then letters.
pub fn solve(maze: &Maze, algorithm: Algorithm) -> Option<Route> {
    Progress::unwatched(|progress| SearchResult::new(maze, algorithm, progress)).route(maze)
}

/// How many stops the ball can reach, or fewer if it is cancelled. It needs a bit for each cell.
pub(crate) fn count_stops(maze: &Maze, progress: &Progress) -> usize {
    struct Counter<'a>(usize, &'a Progress);
    impl Watcher for Counter<'_> {
        fn taken(&mut self, visit: Visit) -> bool {
            self.0 += 1;
            self.1.taken(visit)
        }
    }
    let (origin, mut counter) = (maze.grid().cursor(maze.start()), Counter(0, progress));
    let frontier = &mut BfsFrontier::new(maze.size());
    with_turns!(maze.rule(), |moves| search(origin, None, &moves, frontier, &mut counter));
    counter.0
}

/// Whether every route with the fewest rolls is longer than the shortest.
pub(crate) fn misleads_by_rolls(maze: &Maze) -> bool {
    let fewest = solve(maze, Algorithm::FewestRolls);
    fewest.map(|route| route.distance()) > least_cost(maze, Algorithm::Dijkstra)
}

/// The stops that a search settled.
pub(crate) struct SearchResult {
    pub measure: Measure,
    /// The goal's cost.
    pub cost: Option<u32>,
    /// Each stop with its least cost, cheapest first.
    pub stops: Vec<SettledStop>,
}

impl SearchResult {
    pub fn new(
        maze: &Maze,
        algorithm: Algorithm,
        progress: &Progress,
    ) -> Result<SearchResult, Cancelled> {
        let (strategy, size) = (algorithm.strategy(), maze.size());
        let (cost, stops) = if strategy.takes == Takes::Once {
            let mut list = StopList::new(size, progress);
            (algorithm.run_quickly(maze, &mut list), list.stops)
        } else {
            let mut last = LastCosts { costs: CellMap::new(size), progress };
            (algorithm.run_quickly(maze, &mut last), last.into_stops(size))
        };
        progress.check()?;
        Ok(SearchResult::of(strategy, cost, stops))
    }

    /// From the stops in the order in which they were taken.
    pub(super) fn of(
        strategy: &Strategy,
        cost: Option<u32>,
        mut stops: Vec<SettledStop>,
    ) -> SearchResult {
        if !strategy.takes_cheapest_first() {
            stops.sort_unstable_by_key(|stop| stop.cost);
        }
        SearchResult { measure: strategy.measure, cost, stops }
    }

    pub fn route(&self, maze: &Maze) -> Option<Route> {
        Some(pick(maze, self.cost?, &self.stops, self.measure))
    }
}

impl Watcher for &Progress {
    #[inline]
    fn taken(&mut self, _visit: Visit) -> bool {
        self.check().is_ok()
    }
}

/// Keeps the cost of each stop's last visit, where a list of all the visits would be huge.
struct LastCosts<'a> {
    costs: CellMap,
    progress: &'a Progress,
}

impl LastCosts<'_> {
    fn into_stops(self, size: Size) -> Vec<SettledStop> {
        let cells = size.area().cells().map(|pos| CellIndex::new(size, pos));
        cells.filter_map(|cell| Some(SettledStop { cell, cost: self.costs.get(cell)? })).collect()
    }
}

impl Watcher for LastCosts<'_> {
    #[inline]
    fn taken(&mut self, visit: Visit) -> bool {
        self.costs.set(visit.cell(), visit.cost);
        self.progress.taken(visit)
    }
}

/// A list has room for so many stops from the outset, so that in a small search it need not grow.
const SMALL_SEARCH: usize = 1 << 13;

/// Lists the visits in the order in which they are taken.
pub(crate) struct StopList<'a> {
    pub stops: Vec<SettledStop>,
    progress: &'a Progress,
}

impl StopList<'_> {
    pub fn new(size: Size, progress: &Progress) -> StopList<'_> {
        StopList { stops: Vec::with_capacity((size.cells() / 4).min(SMALL_SEARCH)), progress }
    }
}

impl Watcher for StopList<'_> {
    #[inline]
    fn taken(&mut self, visit: Visit) -> bool {
        self.stops.push(SettledStop { cell: visit.cell(), cost: visit.cost });
        self.progress.taken(visit)
    }
}
