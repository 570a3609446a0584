//! What the reader says when it will not guess.

use super::lines::line_number;

/// Why a text holds no usable maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The line at fault, from 1.
    pub line: Option<usize>,
    /// The character at fault in that line, from 1.
    pub column: Option<usize>,
    /// The cause, and what to do about it.
    pub cause: String,
}

impl ReadError {
    pub(super) fn new(cause: impl ToString) -> ReadError {
        ReadError { line: None, column: None, cause: crate::text::printable(&cause.to_string()) }
    }

    /// An error about the line that holds the byte at `offset`.
    pub(super) fn on_line(text: &str, offset: usize, cause: impl ToString) -> ReadError {
        ReadError { line: Some(line_number(text, offset)), ..ReadError::new(cause) }
    }

    /// An error about the character at `offset`.
    pub(super) fn at(text: &str, offset: usize, cause: impl ToString) -> ReadError {
        ReadError {
            column: Some(super::lines::column_number(text, offset)),
            ..ReadError::on_line(text, offset, cause)
        }
    }

    /// An error about a row that has not as many cells as most of them, given with their offsets.
    pub(super) fn ragged(
        text: &str,
        rows: impl Iterator<Item = (usize, usize)> + Clone,
        advice: &str,
    ) -> Option<ReadError> {
        let mut widths: Vec<usize> = rows.clone().map(|(_, width)| width).collect();
        widths.sort_unstable();
        let usual = widths.chunk_by(|a, b| a == b).max_by_key(|same| same.len())?[0];
        let (offset, width) = rows.into_iter().find(|&(_, width)| width != usual)?;
        Some(ReadError::on_line(
            text,
            offset,
            format!(
                "this row has {}, the others {usual}; {advice}",
                crate::text::count(width, "cell")
            ),
        ))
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
