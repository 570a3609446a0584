//! What a check finds.

use super::mistakes::Mistake;
use super::reply::Reply;
use crate::maze::Maze;

/// What a program did wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Wrong {
        printed: Reply,
        expected: Reply,
    },
    /// Its last line, which is no answer.
    Unreadable(String),
    Crash {
        status: String,
        stderr_tail: String,
    },
    EndlessOutput,
    Hang,
}

/// The smallest maze found on which the program fails.
pub struct Failure {
    /// The number, from 1, of the case that it was shrunk from, and that case.
    pub case: usize,
    pub original: Maze,
    pub maze: Maze,
    pub fault: Fault,
    /// The known mistakes that give the same wrong answer.
    pub suspects: Vec<Mistake>,
}
