//! A finished recording.

use super::log::{Entry, Log};
use crate::maze::{Maze, Measure};
use crate::solver::algorithms::Algorithm;
use crate::solver::answer::Answer;
use crate::solver::trail::Trail;

/// A search with every step that it made, and the ending that shows its route.
///
/// ```
/// use maze_tui::maze::{Maze, Pos, Rules};
/// use maze_tui::solver::{Algorithm, Progress, Step, Trace};
///
/// let maze = Maze::empty("3x4".parse()?, Rules::Stop);
/// let trace = Trace::record(&maze, Algorithm::Dijkstra, &Progress::default())?;
/// assert!(matches!(trace.step(1), Step::Take { pos: Pos { row: 0, col: 0 }, .. }));
/// assert_eq!(trace.frontier(3, 10).count, 2);
/// assert_eq!(trace.step(trace.last_step()), Step::Answer);
/// # Ok::<(), anyhow::Error>(())
/// ```
pub struct Trace {
    pub(super) maze: Maze,
    pub(super) algorithm: Algorithm,
    pub(super) log: Log,
    /// For each [`BLOCK`] of entries, the step at which the last of them left the frontier.
    pub(super) emptied: Vec<u32>,
    pub(super) answer: Answer,
    pub(super) shortest: Option<u32>,
    /// The shortest route, where the search's own is longer.
    pub(super) shorter_trail: Option<Trail>,
    pub(super) first_found: Option<u32>,
}

impl Trace {
    /// The maze that was searched.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The algorithm that searched it.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The least distance, which the route of [`Algorithm::FewestRolls`] may miss.
    pub fn shortest(&self) -> Option<u32> {
        self.shortest
    }

    /// For [`Algorithm::FewestRolls`], the distance of the way by which the search itself came to
    /// the goal. The route has as many rolls, and may be shorter.
    pub fn first_found(&self) -> Option<u32> {
        self.first_found
    }

    /// How many times the search shortens a distance.
    pub fn shortenings(&self) -> usize {
        self.log.shortenings.len()
    }

    /// The most stops that ever wait at once.
    pub fn widest_frontier(&self) -> usize {
        self.log.widest
    }

    /// The memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        let trails: usize = self.answer.iter().chain(&self.shorter_trail).map(Trail::bytes).sum();
        let per_entry = size_of::<Entry>() + 2 * size_of::<u32>();
        self.log.entries.len() * per_entry + trails + self.maze.size().cells() / 2
    }

    /// Whether its costs are rolls, and not cells.
    pub(crate) fn counts_rolls(&self) -> bool {
        self.algorithm.strategy().measure == Measure::Rolls
    }

    pub(crate) fn shorter_trail(&self) -> Option<&Trail> {
        self.shorter_trail.as_ref()
    }

    pub(crate) fn answer(&self) -> &Answer {
        &self.answer
    }
}
