//! Lines, and the places in them that a person can find.

use std::ops::Range;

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

    pub fn is_blank(self) -> bool {
        self.text.chars().all(is_blank)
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

/// The lines of a part of the text.
pub(super) fn lines_in(text: &str, span: Range<usize>) -> impl Iterator<Item = Line<'_>> {
    let text = &text[..span.end];
    let first = Line { offset: span.start, text: &text[span.start..line_end(text, span.start)] };
    std::iter::successors(Some(first), move |&line| line_after(text, line))
}

/// Where a slice of the text begins.
pub(super) fn offset_of(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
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
    count_line_breaks(&text[..text.floor_char_boundary(offset)]) + 1
}

/// Finds the lines of many offsets, counting only from each to the next.
pub(super) struct LineCounter<'a> {
    text: &'a str,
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
    let offset = text.floor_char_boundary(offset);
    text[line_at(text, offset).offset..offset].chars().count() + 1
}
