//! The four algorithms, a file each.

mod astar;
mod bfs;
mod dijkstra;
mod queue;

use strum::{IntoStaticStr, VariantArray};

use super::search::{Moves, Watcher, search, with_turns};
use super::strategy::Strategy;
use crate::maze::{CellIndex, Maze, Measure};
use crate::variants;
use astar::AStarFrontier;
pub(crate) use bfs::BfsFrontier;
pub(crate) use dijkstra::DijkstraFrontier;
use queue::FifoFrontier;
pub use queue::QUEUE_LIMIT;

/// An order in which to take the stops that wait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Algorithm {
    /// The nearest stop first. Finds the least distance.
    #[default]
    Dijkstra,
    /// The stop that promises the shortest route first. Finds the least distance.
    AStar,
    /// The oldest stop first, and again when a shorter way turns up. Finds the least distance.
    Queue,
    /// Breadth-first search. Finds the fewest rolls, which may not be the least distance.
    #[strum(serialize = "bfs")]
    FewestRolls,
}

impl Algorithm {
    /// All four.
    pub const ALL: [Algorithm; 4] = variants::all();

    /// Its name on the screen.
    pub fn name(self) -> &'static str {
        self.strategy().name
    }

    /// The next or the previous of all four, going round.
    pub(crate) fn neighbour(self, forwards: bool) -> Algorithm {
        let count = Algorithm::ALL.len();
        Algorithm::ALL[(self as usize + if forwards { 1 } else { count - 1 }) % count]
    }

    pub(crate) fn strategy(self) -> &'static Strategy {
        match self {
            Algorithm::Dijkstra => &dijkstra::STRATEGY,
            Algorithm::AStar => &astar::STRATEGY,
            Algorithm::Queue => &queue::STRATEGY,
            Algorithm::FewestRolls => &bfs::STRATEGY,
        }
    }

    /// The quickest that finds the best route by a measure.
    pub fn best_for(measure: Measure) -> Algorithm {
        match measure {
            Measure::Distance => Algorithm::Dijkstra,
            Measure::Rolls => Algorithm::FewestRolls,
        }
    }

    /// Runs the search without the rolls that can bring no news.
    pub(super) fn run_quickly(self, maze: &Maze, watcher: &mut impl Watcher) -> Option<u32> {
        with_turns!(maze.rule(), |moves| self.run(maze, &moves, watcher))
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
            Algorithm::AStar => {
                search(origin, end, moves, &mut AStarFrontier::new(maze, M::TIES), watcher)
            }
            Algorithm::Queue => search(origin, end, moves, &mut FifoFrontier::new(size), watcher),
            Algorithm::FewestRolls => {
                search(origin, end, moves, &mut BfsFrontier::new(size), watcher)
            }
        }
    }
}
