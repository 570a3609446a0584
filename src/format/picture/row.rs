//! Telling the rows of a picture from other lines.

use crate::format::bytes::all;
use crate::format::case::EndMarker;
use crate::format::header;
use crate::format::lines::{Line, is_blank};
use crate::maze::End;

/// What may stand between and around the cells of a row.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum RowSyntax {
    /// Only blanks.
    Plain,
    /// Also the quotes, commas and brackets of source code and spreadsheets.
    Quoted,
}

impl RowSyntax {
    pub(super) fn is_filler(self, c: char) -> bool {
        is_blank(c)
            || self == RowSyntax::Quoted
                && matches!(c, '"' | '\'' | ',' | ';' | '[' | ']' | '{' | '}' | '|' | '/')
    }

    /// The rows in a line, if it has nothing but cells and filler.
    pub(super) fn rows(self, line: Line<'_>) -> Option<impl Iterator<Item = Row<'_>>> {
        let line = if self == RowSyntax::Quoted { without_code(line) } else { line };
        let bytes = line.text.as_bytes();
        let bare = all(bytes, is_bare);
        if !bare && !self.is_row(line.text) {
            return None;
        }
        // A list of strings on one line holds a row in each.
        let words =
            move || line.text.split(move |c| self.is_filler(c)).filter(|word| !word.is_empty());
        let is_list = self == RowSyntax::Quoted && words().all(|word| word.len() > 1);
        let part =
            move |text: &'_ str| line.offset + (text.as_ptr().addr() - line.text.as_ptr().addr());
        let listed = is_list
            .then(words)
            .into_iter()
            .flatten()
            .map(move |text| Line { offset: part(text), text });
        Some(listed.chain((!is_list).then_some(line)).map(move |line| Row::new(line, bare)))
    }

    fn is_row(self, line: &str) -> bool {
        let is_cell_or_filler = |c: char| u8::try_from(c).is_ok_and(is_cell) || self.is_filler(c);
        if !all(line.as_bytes(), |byte| is_cell(byte) | (byte == b' '))
            && !line.chars().all(is_cell_or_filler)
        {
            return false;
        }
        let mut words = line.split(|c| self.is_filler(c)).filter(|word| !word.is_empty());
        let is_decimal = |word: &str| {
            word.strip_prefix("0.").is_some_and(|rest| rest.bytes().all(|byte| byte == b'0'))
        };
        let are_decimals = words.clone().nth(1).is_some() && words.clone().all(is_decimal);
        words.next().is_some() && !are_decimals && !is_rule(line)
    }
}

/// A line of source code without a `maze =` before its strings, or a `// comment` behind them.
fn without_code(line: Line<'_>) -> Line<'_> {
    let quote = line.text.find(['"', '\'']).filter(|_| header::field(line.text).is_none());
    let Some(quote) = quote else { return line };
    let end = line.text[quote..].find(" //").map_or(line.text.len(), |length| quote + length);
    let start = line.text[..end].rfind(['=', ':', '(']).map_or(0, |at| at + 1);
    Line {
        offset: line.offset + start,
        text: line.text[start..end].trim_end_matches([')', ';', ' ']),
    }
}

// These tests have no branches, so that the compiler can make them on many bytes at once.
fn is_bare(byte: u8) -> bool {
    (byte == b'.') | (byte == b'#') | (byte == b'0')
}

pub(super) fn is_cell(byte: u8) -> bool {
    is_bare(byte) | EndMarker::is_letter(byte)
}

/// A line of asterisks, which parts one piece of text from the next.
fn is_rule(line: &str) -> bool {
    line.chars().all(|c| c == '*' || is_blank(c)) && line.matches('*').nth(2).is_some()
}

/// A line of cells.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub line: Line<'a>,
    /// How many of its characters are cells.
    pub width: usize,
    /// Whether it holds a start, and a goal.
    pub ends: [bool; 2],
    /// Whether a blank line precedes it.
    pub parted: bool,
}

impl<'a> Row<'a> {
    /// A `bare` line is known to have nothing but `.`, `#` and `0`.
    pub fn new(line: Line<'a>, bare: bool) -> Row<'a> {
        let has =
            |end| !bare && !all(line.text.as_bytes(), |byte| !EndMarker::stands_for(byte, end));
        let count = |chunk: &[u8]| {
            usize::from(chunk.iter().map(|&byte| u8::from(is_cell(byte))).sum::<u8>())
        };
        let width =
            if bare { line.text.len() } else { line.text.as_bytes().chunks(128).map(count).sum() };
        Row { line, width, ends: End::BOTH.map(has), parted: false }
    }
}

pub(super) fn contain(rows: &[Row], cell: char) -> bool {
    rows.iter().any(|row| row.line.text.contains(cell))
}

pub(super) fn have_both_ends(rows: &[Row]) -> bool {
    (0..2).all(|end| rows.iter().any(|row| row.ends[end]))
}

/// If a line is mostly cells, the place of the first character that is none.
pub(super) fn damage(line: Line, width: usize, syntax: RowSyntax) -> Option<(usize, char)> {
    let is_cell = |c: char| u8::try_from(c).is_ok_and(is_cell);
    let characters =
        || line.text.char_indices().filter(|&(_, c)| !syntax.is_filler(c)).take(1 << 16);
    let (length, cells) = (characters().count(), characters().filter(|&(_, c)| is_cell(c)).count());
    let drawn = characters().filter(|&(_, c)| matches!(c, '.' | '#' | '0' | '1')).count();
    let is_size =
        characters().all(|(_, c)| c.is_ascii_digit()) && line.text.split_whitespace().count() == 2;
    let mut foreign: Vec<char> = characters().map(|(_, c)| c).filter(|&c| !is_cell(c)).collect();
    foreign.sort_unstable();
    foreign.dedup();
    let is_heading = length != width
        && line.text.starts_with('#')
        && line.text.trim_start_matches('#').starts_with(' ');
    let has_a_rows_shape =
        length == width && (2 * cells == length || drawn > 1 || drawn == 1 && foreign.len() == 1);
    // A whole row, with code or a comment beside it.
    let is_whole = |part: &str| {
        part.contains(['.', '#']) && part.chars().filter(|&c| is_cell(c)).count() == width
    };
    let mut parts =
        line.text.split(|c| !is_cell(c) && !RowSyntax::Quoted.is_filler(c)).take(1 << 10);
    let holds_row = width > 2
        && parts.any(|part| is_whole(part) || is_whole(part.trim_matches(char::is_alphabetic)));
    let is_row = 2 * cells > length && !is_heading || has_a_rows_shape || holds_row;
    let odd = characters().find(|&(_, c)| !is_cell(c));
    odd.filter(|_| is_row && !is_size && header::field(line.text).is_none())
        .map(|(at, c)| (line.offset + at, c))
}
