//! Bytes to text, text to lines, and offsets to places that a person can find.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::MAX_INPUT;

/// Reads UTF-8, or what a byte-order mark announces. `expected` is the length, if it is known.
/// Binary data and input past [`MAX_INPUT`] are refused as soon as they show.
pub fn decode(source: impl Read, expected: Option<u64>) -> io::Result<String> {
    let too_long = || io::Error::other(format!("it is over the limit of {} MiB", MAX_INPUT >> 20));
    let expected =
        usize::try_from(expected.unwrap_or(0)).ok().filter(|&length| length <= MAX_INPUT);
    let mut bytes = Vec::with_capacity(expected.ok_or_else(too_long)? + 1);
    let mut decoder = DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding_rs::UTF_8))
        .bom_override(true)
        .build_with_buffer(source, vec![0; 1 << 16])?;
    loop {
        let known = bytes.len();
        if decoder.by_ref().take(1 << 18).read_to_end(&mut bytes)? == 0 {
            return String::from_utf8(bytes).map_err(io::Error::other);
        } else if memchr::memchr(0, &bytes[known..]).is_some() {
            return Err(io::Error::other(
                "it is binary data, not text; save the maze as UTF-8 text",
            ));
        } else if bytes.len() > MAX_INPUT {
            return Err(too_long());
        }
    }
}

/// The text with a blank for each character that could steer a terminal or break a line.
pub fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    text.replace(steers, " ")
}

/// `1 roll`, `2 rolls`.
pub(crate) fn count(number: impl ToString, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// A line without its ending.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub offset: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn end(self) -> usize {
        self.offset + self.text.len()
    }
}

/// The line that holds the byte at `offset`, or ends there.
pub(super) fn line_at(text: &str, offset: usize) -> Line<'_> {
    let start = memchr::memrchr2(b'\r', b'\n', &text.as_bytes()[..offset]).map_or(0, |end| end + 1);
    Line { offset: start, text: &text[start..line_end(text, offset)] }
}

pub(super) fn line_end(text: &str, offset: usize) -> usize {
    memchr::memchr2(b'\r', b'\n', &text.as_bytes()[offset..])
        .map_or(text.len(), |length| offset + length)
}

/// The line after this one. CR, LF and CRLF end a line alike.
pub(super) fn line_after<'a>(text: &'a str, line: Line) -> Option<Line<'a>> {
    let offset = line.end() + if text[line.end()..].starts_with("\r\n") { 2 } else { 1 };
    (offset < text.len()).then(|| Line { offset, text: &text[offset..line_end(text, offset)] })
}

pub(super) fn line_before<'a>(text: &'a str, line: Line) -> Option<Line<'a>> {
    let ending = if text[..line.offset].ends_with("\r\n") { 2 } else { 1 };
    line.offset.checked_sub(ending).map(|end| line_at(text, end))
}

/// The next line after this one that is not blank. A run of blank lines is passed at one go.
pub(super) fn filled_line_after<'a>(text: &'a str, line: Line) -> Option<Line<'a>> {
    let rest = text[line.end()..].trim_start_matches(is_blank);
    (!rest.is_empty()).then(|| line_at(text, text.len() - rest.len()))
}

/// White space, and the invisible characters that come along from web pages.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}' | '\u{1a}')
}

pub(super) fn count_line_breaks(text: &str) -> usize {
    let bytes = text.as_bytes();
    memchr::memchr2_iter(b'\r', b'\n', bytes)
        .filter(|&at| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n'))
        .count()
}

pub(super) fn line_number(text: &str, offset: usize) -> usize {
    count_line_breaks(&text[..offset]) + 1
}

/// Finds the lines of many offsets, counting only from each to the next.
pub(super) struct LineCounter<'a> {
    pub text: &'a str,
    offset: usize,
    line: usize,
}

impl LineCounter<'_> {
    pub fn new(text: &str) -> LineCounter<'_> {
        LineCounter { text, offset: 0, line: 1 }
    }

    pub fn line_of(&mut self, offset: usize) -> usize {
        let crossed =
            count_line_breaks(&self.text[self.offset.min(offset)..self.offset.max(offset)]);
        self.line = if offset < self.offset { self.line - crossed } else { self.line + crossed };
        self.offset = offset;
        self.line
    }
}

pub(super) fn column_number(text: &str, offset: usize) -> usize {
    text[line_at(text, offset).offset..offset].chars().count() + 1
}

/// The start of a text, cut to a length that suits a message.
pub(super) fn excerpt(text: &str) -> &str {
    &text[..text.floor_char_boundary(24)]
}

/// Sets a bit in `words` for each byte that `is_wall`, 64 at a time.
#[inline]
pub(super) fn pack(cells: &[u8], words: &mut [u64], is_wall: impl Fn(u8) -> bool) {
    let (whole, rest) = cells.as_chunks::<64>();
    let mut last = [b'.'; 64];
    last[..rest.len()].copy_from_slice(rest);
    for (word, chunk) in words.iter_mut().zip(whole.iter().chain([&last])) {
        let flags = chunk.map(|cell| u8::from(is_wall(cell)));
        // The product gathers the lowest bits of eight bytes in its top byte.
        let gather =
            |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        *word = flags.as_chunks().0.iter().rev().fold(0, |word, eight| word << 8 | gather(eight));
    }
}

/// Whether every byte passes a test. Not stopping early lets the compiler test many at once.
#[inline]
pub(super) fn all(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    bytes.chunks(256).all(|chunk| chunk.iter().fold(true, |all, &byte| all & test(byte)))
}
