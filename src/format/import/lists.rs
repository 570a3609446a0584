//! Rows in brackets, inside a pair for them all, as source code has them.

use std::ops::Range;

use super::block::{Block, Certainty, ONE_LONG_ROW, certainty_of};
use super::margins::{comment_length, split_at_semicolons};
use super::pairs::count_pairs;
use super::sample::Sample;
use crate::format::error::ReadError;
use crate::format::labels::{NAMES_OF_GRIDS, is_among, leading, leads_to_output, words};
use crate::format::limits::{MAX_ROWS, check_prose};
use crate::format::lines::is_blank;
use crate::format::row::{Class, Row, RowSyntax, class};
use crate::format::table::Table;
use crate::text::excerpt;

/// How far behind a narrow list its positions are looked for.
const REACH: usize = 120;

/// Each bracket outside a grid counts as so much prose, so that a text of them is refused early.
const BYTES_A_BRACKET: usize = 8;

/// The next bracket, and whether it opens.
fn next_bracket(text: &str, from: usize) -> Option<(usize, bool)> {
    const CHUNK: usize = 256;
    let is_bracket = |byte: u8| (byte | 1 == b')') | (byte | 0x20 == b'{') | (byte | 0x20 == b'}');
    let bytes = &text.as_bytes()[from..];
    let has_one = |chunk: &[u8]| chunk.iter().fold(false, |any, &byte| any | is_bracket(byte));
    let near = bytes.iter().take(8).position(|&byte| is_bracket(byte));
    let skipped = if near.is_some() { 0 } else { bytes.chunks(CHUNK).position(has_one)? * CHUNK };
    let at = skipped + bytes[skipped..].iter().position(|&byte| is_bracket(byte))?;
    Some((from + at, b"([{".contains(&bytes[at])))
}

pub(super) fn find<'a>(
    text: &'a str,
    span: Range<usize>,
    table: &Table,
) -> Result<Vec<Block<'a>>, ReadError> {
    let (text, mut at, mut blocks) = (&text[..span.end], span.start, Vec::new());
    // Where the last block ended, and how many brackets have been looked at.
    let (mut since, mut looked_at) = (span.start, 0);
    while let Some((bracket, opens)) = next_bracket(text, at) {
        (at, looked_at) = (bracket + 1, looked_at + 1);
        check_prose(looked_at * BYTES_A_BRACKET)?;
        let list = opens.then(|| nested(text, bracket).or_else(|| flat(text, bracket))).flatten();
        if let Some(block) = list.and_then(|list| list.weigh(text, since, table)) {
            (at, since) = (block.span.end, block.span.end);
            blocks.push(block);
        }
    }
    Ok(blocks)
}

struct List<'a> {
    span: Range<usize>,
    rows: Vec<Row<'a>>,
    /// Whether it is one row, without brackets of its own.
    is_flat: bool,
    fault: Option<(usize, String)>,
}

/// What is in the brackets that open here, if that has no others in it.
fn innermost(text: &str, open: usize) -> Option<&str> {
    next_bracket(text, open + 1)
        .filter(|&(_, opens)| !opens)
        .map(|(close, _)| &text[open + 1..close])
}

/// `[0 0 1; 0 1 0]`, or a lone row.
fn flat(text: &str, open: usize) -> Option<List<'_>> {
    let inside = innermost(text, open)
        .filter(|inside| inside.len() > 4 && !inside.contains(['\r', '\n']))?;
    let rows: Vec<Row> =
        split_at_semicolons(inside).map(|row| Row::new(text, row, RowSyntax::Separated)).collect();
    Some(List { span: open..open + inside.len() + 2, is_flat: rows.len() == 1, rows, fault: None })
}

/// The rows of the list that opens here, unless something in it is nested more deeply.
fn nested(text: &str, open: usize) -> Option<List<'_>> {
    let mut list = List { span: open..text.len(), rows: Vec::new(), is_flat: false, fault: None };
    let (mut at, mut is_new_line, mut is_commented) = (open + 1, false, None);
    let line = &text[text.floor_char_boundary(open.saturating_sub(REACH))..open];
    let is_in_comment = comment_length(line.rsplit(['\r', '\n']).next()?.trim_start()).is_some();
    while let Some(c) = text[at..].chars().next().filter(|_| list.rows.len() <= MAX_ROWS) {
        let rest = &text[at..];
        at += match c {
            ']' | ')' | '}' => {
                list.span.end = at + 1;
                return (!list.rows.is_empty()).then_some(list);
            }
            '\r' | '\n' => 1,
            _ if is_blank(c) || class(c) == Class::Delimiter => c.len_utf8(),
            // Where the whole list is commented out, a mark at the head of a line says nothing.
            '#' | '/' | '*' | '>' | '%' if is_in_comment && is_new_line => 1,
            _ if let Some(length) = comment_length(rest) => {
                is_commented =
                    is_commented.or((is_new_line && has_row(&rest[..length])).then_some(at));
                length
            }
            _ if let Some(length) = type_length(rest) => {
                let inside =
                    innermost(text, at + length).or_else(|| list.rows.first().map(|_| ""))?;
                if inside.trim().is_empty() {
                    list.fault.get_or_insert((
                        at,
                        "this row has no 0 or 1 in it; is the grid cut short?".to_owned(),
                    ));
                    at += length + inside.len() + 1;
                    at += usize::from(text[at..].starts_with([']', ')', '}']));
                    continue;
                }
                list.rows.push(Row::new(text, inside, RowSyntax::Separated));
                length + inside.len() + 2
            }
            // Prose has many brackets, but no list of rows has two strays in it.
            _ if list.fault.is_some() => break,
            _ => {
                let stray =
                    rest.split(|c: char| c.is_whitespace() || ",[](){}".contains(c)).next()?;
                list.fault = Some((
                    at,
                    format!(
                        "`{}` is no row; each row must be written out, and the grid's brackets closed; is it cut short?",
                        excerpt(stray)
                    ),
                ));
                stray.len()
            }
        };
        is_new_line =
            c == '\r' || c == '\n' || is_new_line && !text[..at].ends_with([']', ')', '}']);
        if let Some(offset) = is_commented.take() {
            list.fault.get_or_insert((
                offset,
                "this row is commented out and others are not; remove it, or its comment mark"
                    .to_owned(),
            ));
        }
    }
    let last = list.rows.last()?;
    list.span.end = last.offset + last.text.len() + 1;
    list.fault.get_or_insert((
        list.span.end,
        "the grid's rows break off here with its brackets open; is it cut short?".to_owned(),
    ));
    Some(list)
}

/// Whether a comment is a row in brackets.
fn has_row(comment: &str) -> bool {
    let is_value = |c: char| c.is_ascii_digit() || ", -".contains(c);
    next_bracket(comment, 0)
        .and_then(|(open, _)| innermost(comment, open))
        .is_some_and(|inside| inside.contains(',') && inside.chars().all(is_value))
}

/// The length of what stands before a row's bracket, such as `vec!` or `new int[]`, if one follows.
fn type_length(text: &str) -> Option<usize> {
    let mut at = 0;
    loop {
        let rest = &text[at..];
        at += match rest.chars().next()? {
            '[' if rest.starts_with("[]")
                && (at > 0 || rest[2..].starts_with(char::is_alphabetic)) =>
            {
                2
            }
            // `maze[0]` is an index.
            '[' if text[..at].ends_with(char::is_alphanumeric) => return None,
            '[' | '(' | '{' => return Some(at),
            c if at < REACH
                && (c.is_ascii_alphabetic()
                    || at > 0 && (c.is_ascii_digit() || "!<>:._ ".contains(c))) =>
            {
                1
            }
            _ => return None,
        };
    }
}

impl<'a> List<'a> {
    /// The block that it is, if any. The text from `since` leads up to it.
    fn weigh(self, text: &'a str, since: usize, table: &Table) -> Option<Block<'a>> {
        let samples: Vec<Sample> = self.rows.iter().map(|row| Sample::of(row, table)).collect();
        let (before, all) = (&text[since..self.span.start], Sample::sum(&samples));
        let is_narrow = samples.iter().all(|row| row.width <= 2);
        let certainty = if self.is_flat {
            // A row on a line of its own belongs with the lines around it.
            Some(Certainty::Aside).filter(|_| all.is_clean() && !is_narrow)?
        } else if self.is_table_of_steps(before, &samples) {
            Certainty::Steps
        } else if !is_narrow {
            certainty_of(&samples)?
        } else if self.fault.is_some() && self.rows.len() < 2 || !all.is_mostly_known() {
            return None;
        } else if all.is_clean()
            && self.fault.is_none()
            && self.is_a_maze_by_its_context(text, before)
            || self.fault.is_none() && self.has_positions(text) && leading(before).trim().is_empty()
        {
            Certainty::Grid
        } else {
            Certainty::Aside
        };
        // A flat list with a stated shape is no maze of one row.
        let has_shape =
            self.is_flat && words(text).take(REACH).any(|word| is_among(word, "shape width cols"));
        let fault = self.fault.or(has_shape.then(|| (self.span.start, ONE_LONG_ROW.to_owned())));
        Some(Block { fault, ..Block::new(self.span, self.rows, &samples, certainty) })
    }

    /// Whether it is like `dirs = {{0,1},{1,0}}`, or like `{{0,0,1,-1},{1,-1,0,0}}`.
    fn is_table_of_steps(&self, before: &str, samples: &[Sample]) -> bool {
        let values = |row: &Row| row.text.replace(|c| class(c) != Class::Value, "");
        if self.rows.len() > 9 || samples.iter().any(|row| row.width > 9) {
            return false;
        }
        let rows: Vec<String> = self.rows.iter().map(values).collect();
        let is_named = words(leading(before)).next().is_some();
        let are_small =
            rows.iter().all(|row| row.replace("-1", "").chars().all(|c| "01".contains(c)));
        let has_shape = rows.len() == 2 || samples.iter().all(|row| row.width == 2);
        let is_signed = rows.iter().any(|row| row.contains("-1"));
        is_named
            && are_small
            && has_shape
            && (is_signed || rows == ["01", "10"] || rows == ["10", "01"])
    }

    /// Source code is full of short lists. A maze has no name, a maze's name, or positions.
    fn is_a_maze_by_its_context(&self, text: &str, before: &str) -> bool {
        let mut name = words(leading(before)).peekable();
        let is_in_a_list = text[self.span.end..].trim_start().starts_with([',', ']', ')', '}']);
        let is_plain = name.peek().is_none() && !is_in_a_list
            || name.any(|word| is_among(word, NAMES_OF_GRIDS));
        leads_to_output(before) != Some(true)
            && (is_plain || self.has_positions(text) || count_pairs(leading(before)) > 1)
    }

    /// Whether two positions follow, and not another list of lists.
    fn has_positions(&self, text: &str) -> bool {
        let after = &text[self.span.end..text.floor_char_boundary(self.span.end + REACH)];
        let is_nested = next_bracket(after, 0)
            .is_some_and(|(at, _)| after[at + 1..].starts_with(['[', '(', '{']));
        count_pairs(after) > 1 && !is_nested
    }
}
