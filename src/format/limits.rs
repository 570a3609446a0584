//! How much the reader takes on. Past these, a refusal is quick and needs little memory.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::error::ReadError;

/// The most bytes of text that are read.
pub const MAX_INPUT: usize = 256 << 20;
const TOO_LONG: &str = "it is over the limit of 256 MiB";

pub(super) const MAX_CASES: usize = 100_000;
const MAX_LINES: usize = 10_000_000;
const MAX_PROSE: usize = 32 << 20;

/// The most lines that are weighed as the rows of one grid.
pub(super) const MAX_ROWS: usize = 1_000_000;

/// Reads UTF-8, or what a byte-order mark announces. `expected` is the length, if it is known.
/// Binary data and input past [`MAX_INPUT`] are refused as soon as they show.
pub fn decode(source: impl Read, expected: Option<u64>) -> io::Result<String> {
    let expected = expected.unwrap_or(0).min(MAX_INPUT as u64 + 1) as usize;
    let mut bytes = Vec::with_capacity(expected + 1);
    let mut decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build_with_buffer(source, vec![0; 1 << 16])?;
    while expected.max(bytes.len()) <= MAX_INPUT {
        let known = bytes.len();
        if decoder.by_ref().take(1 << 18).read_to_end(&mut bytes)? == 0 {
            return String::from_utf8(bytes).map_err(io::Error::other);
        } else if memchr::memchr(0, &bytes[known..]).is_some() {
            return Err(io::Error::other("it is binary data, not text; save it as UTF-8 text"));
        }
    }
    Err(io::Error::other(TOO_LONG))
}

fn within(amount: usize, limit: usize, refusal: &str) -> Result<(), ReadError> {
    if amount <= limit { Ok(()) } else { Err(ReadError::new(refusal)) }
}

pub(super) fn check_count(count: usize, limit: usize) -> Result<(), ReadError> {
    within(count, limit, "too much to read: at most 100,000 mazes of 1 to 8192 cells a side")
}

pub(super) fn check_prose(bytes: usize) -> Result<(), ReadError> {
    within(bytes, MAX_PROSE, "it has over 32 MiB without a cell; is it the right file?")
}

pub(super) fn check_length(text: &str) -> Result<(), ReadError> {
    within(text.len(), MAX_INPUT, TOO_LONG)?;
    let count = |end| memchr::memchr_iter(end, text.as_bytes()).count();
    let lines = if text.len() > MAX_LINES { count(b'\n').max(count(b'\r')) } else { 0 };
    within(lines, MAX_LINES, "it has over 10 million lines; put each row on one line")
}
