//! How much the reader takes on. Past these, a refusal is quick and needs little memory.

use super::error::ReadError;

/// The most bytes of text that are read.
pub const MAX_INPUT: usize = 256 << 20;

/// The most mazes in one text, and the most rows and positions.
pub(super) const MAX_CASES: usize = 100_000;
pub(super) const MAX_ROWS: usize = 1_000_000;

/// The most brackets that may open in a row.
pub(super) const MAX_DEPTH: u32 = 64;

const MAX_LINES: usize = 10_000_000;

/// The most mebibytes in a row that may hold no cell.
const MAX_PROSE: usize = 4;

pub(super) fn too_long() -> ReadError {
    ReadError::new(format!("it is over the limit of {} MiB", MAX_INPUT >> 20))
}

pub(super) fn too_many() -> ReadError {
    ReadError::new(format!(
        "too much to read: the limits are {MAX_CASES} mazes and {MAX_ROWS} rows in all; split the text"
    ))
}

/// Refuses a long text that is mostly something else, before any slower pass goes over it.
pub(super) fn check_bulk(text: &str) -> Result<(), ReadError> {
    let bytes = text.as_bytes();
    if bytes.len() > MAX_INPUT {
        return Err(too_long());
    }
    let is_prose = |chunk: &[u8]| {
        memchr::memchr3(b'0', b'.', b'#', chunk).or_else(|| memchr::memchr(b'1', chunk)).is_none()
    };
    let prose: Vec<bool> = bytes.chunks_exact(1 << 20).map(is_prose).collect();
    if prose.windows(MAX_PROSE).any(|stretch| stretch.iter().all(|&is_prose| is_prose)) {
        return Err(ReadError::new(format!(
            "it goes on for {MAX_PROSE} MiB without a cell; is it the right file?"
        )));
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
