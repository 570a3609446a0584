//! What to judge, and how.

use std::ffi::OsString;
use std::time::Duration;

use super::problem::Problem;
use super::source::Source;
use crate::maze::Maze;

pub struct Check {
    pub submission: Submission,
    pub problem: Problem,
    /// Whether a first answer of true or false makes that the kind that is asked for.
    pub is_problem_open: bool,
    /// Mazes to try before the `cases` that the seed gives.
    pub given: Vec<Maze>,
    pub seed: u64,
    pub cases: usize,
    pub timeout: Duration,
}

pub enum Submission {
    /// A program and its arguments.
    Command(OsString, Vec<OsString>),
    /// A solution as it was typed on a judge's site.
    File(Source),
}
