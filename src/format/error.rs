//! What the reader says when it will not guess.

use super::lines::place;
use super::unknown::UnknownSymbols;
use crate::text::printable;

/// Why a text holds no usable maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: Option<usize>,
    /// The character at fault in that line, from 1.
    pub column: Option<usize>,
    /// The cause, and what to do about it.
    pub cause: String,
    pub(crate) unknown: Option<Box<UnknownSymbols>>,
}

impl ReadError {
    pub(super) fn new(cause: impl ToString) -> ReadError {
        ReadError { line: None, column: None, cause: printable(&cause.to_string()), unknown: None }
    }

    /// An error about the line that holds the byte at `offset`.
    pub(super) fn on_line(text: &str, offset: usize, cause: impl ToString) -> ReadError {
        ReadError { column: None, ..ReadError::at(text, offset, cause) }
    }

    /// An error about the character at `offset`.
    pub(super) fn at(text: &str, offset: usize, cause: impl ToString) -> ReadError {
        let (line, column) = place(text, offset);
        ReadError { line: Some(line), column: Some(column), ..ReadError::new(cause) }
    }

    /// Says in which of several levels the fault is.
    pub(super) fn in_level(self, name: Option<String>) -> ReadError {
        let level = name.map_or(String::new(), |name| format!(" (in {name})"));
        ReadError { cause: self.cause + &level, ..self }
    }
}

impl std::fmt::Display for ReadError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: {}", self.cause),
            (Some(line), None) => write!(f, "line {line}: {}", self.cause),
            (None, _) => f.write_str(&self.cause),
        }
    }
}

impl std::error::Error for ReadError {}
