//! What to judge, and how.

use std::ffi::OsString;
use std::time::Duration;

use super::problem::Problem;
use super::source::Source;
use crate::maze::Maze;

pub struct Check {
    pub submission: Submission,
    pub problem: Problem,
    /// Mazes to try before the `cases` that the seed gives.
    pub given: Vec<Maze>,
    pub seed: u64,
    pub cases: usize,
    pub timeout: Duration,
}

pub enum Submission {
    /// A program and its arguments. If its first answer is true or false, that is the question.
    Command(OsString, Vec<OsString>),
    /// A solution as it was typed on a judge's site.
    File(Source),
}
