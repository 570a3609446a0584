//! What a check finds.

use super::causes::Cause;
use super::evidence::Evidence;
use super::examiner::FailedCase;
use super::problem::Problem;
use super::program::Fault;
use super::state::EarlierCalls;
use crate::design::Analysis;
use crate::maze::{Level, Maze, Size};
use crate::solver::Progress;

/// On so few cells of floor even trying every route takes no time, so a timeout is a loop.
const TOO_FEW_TO_BE_SLOW: usize = 36;

pub struct CheckResult {
    pub problem: Problem,
    /// How many cases there were, or the number of the one from which a failure was shrunk.
    pub cases: usize,
    pub failure: Option<Failure>,
}

pub struct Failure {
    /// The smallest maze found on which the program fails.
    pub case: FailedCase,
    pub shrunk_from: Size,
    /// After a timeout: of the mazes that it got right, the one with the most stops.
    pub largest_passed: Option<Maze>,
    pub evidence: Evidence,
    pub causes: Vec<Cause>,
    /// What the same process must have been asked first, if a fresh one does not fail.
    pub earlier: Option<EarlierCalls>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CheckVerdict {
    Pass,
    Wrong,
    Crash,
    Unreadable,
    Slow,
    Endless,
}

pub(super) fn is_too_small_to_be_slow(maze: &Maze) -> bool {
    maze.size().cells() - maze.grid().walls() <= TOO_FEW_TO_BE_SLOW
}

/// How many stops the ball can reach, which tells a maze's work better than its size.
pub(super) fn reachable_stops(maze: &Maze) -> usize {
    Progress::unwatched(|progress| Analysis::new(maze, progress)).stops()
}

impl Failure {
    pub fn verdict(&self) -> CheckVerdict {
        match self.case.fault {
            Fault::Wrong { .. } => CheckVerdict::Wrong,
            Fault::Unreadable(_) => CheckVerdict::Unreadable,
            Fault::Crash(_) => CheckVerdict::Crash,
            Fault::Timeout(_) if !is_too_small_to_be_slow(&self.case.maze) => CheckVerdict::Slow,
            Fault::Timeout(_) | Fault::Flood => CheckVerdict::Endless,
        }
    }

    /// The maze, with what went wrong as its note.
    pub fn level(&self) -> Level {
        let note = match &self.case.fault {
            Fault::Wrong { printed, expected } => {
                format!("The program printed {printed}, and the answer is {expected}.")
            }
            _ => "The program gave no answer.".to_owned(),
        };
        Level { maze: self.case.maze.clone(), title: "A failing case".to_owned(), note }
    }
}
