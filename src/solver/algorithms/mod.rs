//! The four algorithms.

use crate::maze::{CellIndex, Maze};
use crate::solver::frontier::{
    AStarFrontier, BfsFrontier, DijkstraFrontier, FifoFrontier, Frontier,
};
use crate::solver::search::{Moves, Watcher, search};

/// The most visits of [`Algorithm::Queue`] that are recorded or counted. The other algorithms
/// take each stop once and need no limit.
pub const QUEUE_LIMIT: u32 = 10_000_000;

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
    pub(super) fn run<M: Moves>(
        self,
        maze: &Maze,
        moves: &M,
        watcher: &mut impl Watcher,
    ) -> Option<u32> {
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

    /// The most stops that its replay may take.
    pub(super) fn limit(self) -> u32 {
        if self == Algorithm::Queue { QUEUE_LIMIT } else { u32::MAX }
    }

    pub(super) fn price(self) -> fn(u32) -> u32 {
        if self == Algorithm::FewestRolls { BfsFrontier::price } else { DijkstraFrontier::price }
    }
}
