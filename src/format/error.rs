//! What the reader says when it will not guess.

use super::cell_kind::CellKind;
use super::lines::{column_number, line_number};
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
    /// What a legend would have to explain for the text to be read.
    pub(crate) unknown: Option<Box<UnknownSymbols>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct UnknownSymbols {
    /// Each symbol with how often it comes.
    pub counts: Vec<(String, usize)>,
    /// The top left of the first grid that has one, with the kinds that are known.
    pub sample: Vec<Vec<(String, Option<CellKind>)>>,
}

impl ReadError {
    pub(super) fn new(cause: impl ToString) -> ReadError {
        ReadError { line: None, column: None, cause: printable(&cause.to_string()), unknown: None }
    }

    /// An error about the line that holds the byte at `offset`.
    pub(super) fn on_line(text: &str, offset: usize, cause: impl ToString) -> ReadError {
        ReadError { line: Some(line_number(text, offset)), ..ReadError::new(cause) }
    }

    /// An error about the character at `offset`.
    pub(super) fn at(text: &str, offset: usize, cause: impl ToString) -> ReadError {
        ReadError {
            column: Some(column_number(text, offset)),
            ..ReadError::on_line(text, offset, cause)
        }
    }

    /// Says in which of several levels the fault is.
    pub(super) fn in_level(self, name: &str) -> ReadError {
        ReadError { cause: format!("{} (in {name})", self.cause), ..self }
    }
}

impl std::fmt::Display for ReadError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for ReadError {}
