//! How much the reader takes on. Past these, a refusal is quick and needs little memory.

use super::error::ReadError;
use crate::maze::MAX_SIDE;

/// The most bytes of text that are read.
pub const MAX_INPUT: usize = 256 << 20;

/// The most mazes in one text, and the most lines that are weighed as the rows of one.
pub(super) const MAX_CASES: usize = 100_000;
pub(super) const MAX_ROWS: usize = 1_000_000;

const MAX_LINES: usize = 10_000_000;

/// The most mebibytes of text outside the grids.
const MAX_PROSE: usize = 32;

pub(super) fn too_long() -> ReadError {
    ReadError::new(format!("it is over the limit of {} MiB", MAX_INPUT >> 20))
}

pub(super) fn too_many() -> ReadError {
    ReadError::new(format!(
        "too much to read: the limits are {MAX_CASES} mazes, and 1 to {MAX_SIDE} cells a side; split the text"
    ))
}

pub(super) fn check_prose(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_PROSE << 20 {
        return Err(ReadError::new(format!(
            "it has over {MAX_PROSE} MiB without a cell; is it the right file?"
        )));
    }
    Ok(())
}

/// Refuses a text that is too long, before any slower pass goes over it.
pub(super) fn check_length(text: &str) -> Result<(), ReadError> {
    let bytes = text.as_bytes();
    if bytes.len() > MAX_INPUT {
        return Err(too_long());
    }
    let has_too_many = |ending| memchr::memchr_iter(ending, bytes).count() > MAX_LINES;
    if bytes.len() > MAX_LINES && (has_too_many(b'\n') || has_too_many(b'\r')) {
        return Err(ReadError::new(format!(
            "it has over {} million lines, the limit; put each row on one line",
            MAX_LINES / 1_000_000
        )));
    }
    Ok(())
}
