//! A recorded search, which can be read at any step.
//!
//! The trace keeps no frames and no rolls. It keeps each *entry*, a stop queued at some cost, with
//! the steps at which it joined and left the frontier. The state at any step is a question about
//! those intervals, so going back costs the same as going on, and cannot give another picture.

mod record;
mod state;
mod step;

use super::{Algorithm, Answer};
use crate::maze::{CellIndex, Maze, Pyramid};
pub use record::{QUEUE_LIMIT, RecordError};
pub use state::{Biography, Stop, Waiting};
pub use step::{Step, Verdict};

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
    maze: Maze,
    algorithm: Algorithm,
    log: Log,
    /// For each [`BLOCK`] of entries, the step at which the last of them left the frontier.
    emptied: Vec<u32>,
    answer: Answer,
    shortest: Option<u32>,
    first_found: Option<u32>,
}

/// What the search did.
struct Log {
    /// In the order in which they were queued.
    entries: Vec<Entry>,
    /// The entries that were taken, in that order.
    takes: Vec<u32>,
    /// For each stop, one more than the index of its last entry.
    latest: Pyramid,
    /// The steps that shortened a distance.
    shortenings: Vec<u32>,
    /// The number of takes and rolls.
    steps: u32,
}

#[derive(Clone, Copy)]
struct Entry {
    cell: CellIndex,
    cost: u32,
    joined: u32,
    /// The step that took it or replaced it, or [`NEVER`].
    left: u32,
    /// One more than the index of the same stop's entry before this, or 0.
    earlier: u32,
}

const NEVER: u32 = u32::MAX;
const BLOCK: usize = 64;

impl Log {
    /// A stop's entries with their indices, the last first, given a value from `latest`.
    fn history(&self, latest: u32) -> impl Iterator<Item = (usize, Entry)> {
        let entry =
            |link: u32| Some((link.checked_sub(1)? as usize, self.entries[link as usize - 1]));
        std::iter::successors(entry(latest), move |(_, later)| entry(later.earlier))
    }

    /// How many entries have been taken by a step.
    fn taken_by(&self, step: u32) -> usize {
        self.takes.partition_point(|&index| self.entries[index as usize].left <= step)
    }

    /// The entry that is taken at a step, or whose roll is tried at it.
    fn current(&self, step: u32) -> Option<Entry> {
        Some(self.entries[self.takes[self.taken_by(step).checked_sub(1)?] as usize])
    }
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

    pub(crate) fn answer(&self) -> &Answer {
        &self.answer
    }
}
