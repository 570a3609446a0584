//! What to run, and why that may be impossible.

use std::ffi::OsString;
use std::time::Duration;

use crate::maze::Rules;
use crate::solver::Cancelled;

/// A program and the way to judge it.
pub struct Check {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub seed: u64,
    pub cases: usize,
    pub rules: Rules,
    /// Whether the program prints a route's letters.
    pub route: bool,
    pub timeout: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error(
        "cannot run `{0}`: {1}; it is run directly, not by a shell, so write it as in `-- python3 solution.py` or `-- ./solution`"
    )]
    CannotRun(String, std::io::Error),
}
