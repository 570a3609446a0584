//! One search, its frontiers, the route, and the trace that the replay reads.

mod answer;
mod buckets;
mod compare;
pub(crate) mod frontier;
mod progress;
mod route;
pub(crate) mod search;
mod trace;
mod trail;

use crate::maze::{CellIndex, Maze, Size};
pub use answer::NoRoute;
pub(crate) use answer::{Answer, answer};
pub use compare::{Score, compare};
use frontier::{AStarFrontier, BfsFrontier, DijkstraFrontier, FifoFrontier, Frontier};
pub use progress::{Cancelled, Progress};
pub use route::Route;
use search::{Moves, Turns, Visit, Watcher, search};
pub use trace::{Biography, QUEUE_LIMIT, RecordError, Step, Stop, Trace, Verdict, Waiting};
pub(crate) use trail::{Piece, Trail};

/// An order in which to take the stops that wait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Algorithm {
    /// The nearest stop first. Finds the least distance.
    #[default]
    Dijkstra,
    /// The stop that promises the shortest route first. Finds the least distance.
    AStar,
    /// The oldest stop first, and again when a shorter way turns up. Finds the least distance.
    Queue,
    /// Breadth-first search. Finds the fewest rolls, which may not be the least distance.
    FewestRolls,
}

impl Algorithm {
    /// All four.
    pub const ALL: [Algorithm; 4] =
        [Algorithm::Dijkstra, Algorithm::AStar, Algorithm::Queue, Algorithm::FewestRolls];

    /// Its name on the screen.
    pub fn name(self) -> &'static str {
        ["Dijkstra", "A*", "Queue", "Fewest rolls"][self as usize]
    }

    /// Runs the search with this algorithm's frontier.
    fn run<M: Moves>(self, maze: &Maze, moves: &M, watcher: &mut impl Watcher) -> Option<u32> {
        let (size, start, goal) = (maze.size(), maze.start(), maze.goal());
        let (origin, end) = (maze.grid().cursor(start), Some(CellIndex::new(size, goal)));
        match self {
            Algorithm::Dijkstra => {
                search(origin, end, moves, &mut DijkstraFrontier::new(size, M::TIES), watcher)
            }
            Algorithm::AStar => search(
                origin,
                end,
                moves,
                &mut AStarFrontier::new(size, start, goal, M::TIES),
                watcher,
            ),
            Algorithm::Queue => search(origin, end, moves, &mut FifoFrontier::new(size), watcher),
            Algorithm::FewestRolls => {
                search(origin, end, moves, &mut BfsFrontier::new(size), watcher)
            }
        }
    }

    fn price(self) -> fn(u32) -> u32 {
        if self == Algorithm::FewestRolls { BfsFrontier::price } else { DijkstraFrontier::price }
    }
}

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
