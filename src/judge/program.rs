//! What the judge asks of a program, however that is run.

use std::time::Duration;

use crate::maze::Maze;
use crate::solver::{Cancelled, Progress};
use crate::text::printable;

use super::reply::Reply;

pub(super) trait Program {
    /// Puts one maze to it.
    fn ask(
        &mut self,
        maze: &Maze,
        limit: Duration,
        progress: &Progress,
    ) -> Result<Response, CheckError>;

    /// Has the next maze answered by a fresh process. Says whether it would not have been anyway.
    fn restart(&mut self) -> bool;
}

pub(super) struct Response {
    pub answer: Result<String, Fault>,
    /// What else it printed.
    pub prints: String,
    pub took: Duration,
}

/// What a program did wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Wrong {
        printed: Reply,
        expected: Reply,
    },
    /// What it gave in place of an answer.
    Unreadable(String),
    /// With the cause, as far as that is known.
    Crash(String),
    Flood,
    Timeout(Duration),
}

/// Why a program could not be judged at all.
#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("{0}")]
    CannotRun(String),
}

/// The lines of a tool's output that an error shows, and the characters of each.
const SHOWN: (usize, usize) = (16, 200);

impl CheckError {
    /// A reason, and beneath it the first of some lines that a tool printed.
    pub(super) fn with_output<'a>(
        reason: &str,
        lines: impl Iterator<Item = &'a str>,
    ) -> CheckError {
        let shown =
            |line| format!("\n  {}", String::from_iter(printable(line).chars().take(SHOWN.1)));
        let output: String = lines.take(SHOWN.0).map(shown).collect();
        let colon = if output.is_empty() { "" } else { ":" };
        CheckError::CannotRun(format!("{}{colon}{output}", printable(reason)))
    }

    pub(super) fn because(reason: String) -> CheckError {
        CheckError::with_output(&reason, std::iter::empty())
    }
}
