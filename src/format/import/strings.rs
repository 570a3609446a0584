//! Rows as quoted strings, one after another.

use std::ops::Range;

use super::block::{Block, Certainty, certainty_of};
use super::margins::comment_length;
use super::sample::Sample;
use crate::format::error::ReadError;
use crate::format::limits::{MAX_ROWS, too_many};
use crate::format::lines::is_blank;
use crate::format::row::{Row, RowSyntax};
use crate::format::table::Table;

pub(super) fn find<'a>(
    text: &'a str,
    span: Range<usize>,
    table: &Table,
) -> Result<Vec<Block<'a>>, ReadError> {
    let (text, mut at, mut blocks) = (&text[..span.end], span.start, Vec::new());
    while let Some(skipped) = memchr::memchr2(b'"', b'\'', &text.as_bytes()[at..]) {
        let (first, mut rows) = (at + skipped, Vec::new());
        let mut next = Some(first);
        at = first + 1;
        while let Some((string, end)) = next.and_then(|open| string_at(text, open)) {
            rows.extend(
                string.split_terminator("\\n").map(|row| Row::new(text, row, RowSyntax::Exact)),
            );
            (at, next) = (end, next_in_list(text, end));
            if rows.len() > MAX_ROWS {
                return Err(too_many());
            }
        }
        blocks.extend(weigh(first..at, rows, table));
    }
    Ok(blocks)
}

/// What is in the quotes that open here, and where they end.
fn string_at(text: &str, open: usize) -> Option<(&str, usize)> {
    let (quote, rest) = (text.as_bytes()[open], &text[open + 1..]);
    let length = memchr::memchr3(quote, b'\r', b'\n', rest.as_bytes())?;
    let is_apostrophe = quote == b'\'' && text[..open].ends_with(char::is_alphanumeric);
    (rest.as_bytes()[length] == quote && !is_apostrophe)
        .then(|| (&rest[..length], open + length + 2))
}

/// The opening quote of a string that follows in the same list.
fn next_in_list(text: &str, mut at: usize) -> Option<usize> {
    loop {
        let rest = &text[at..];
        at += match rest.chars().next()? {
            '"' | '\'' => return Some(at),
            c if is_blank(c) || ",+\\".contains(c) => c.len_utf8(),
            _ if rest.starts_with(".to") || rest.starts_with(".into") => {
                rest.find(')').filter(|&end| end < 20)? + 1
            }
            _ => comment_length(rest)?,
        };
    }
}

fn weigh<'a>(span: Range<usize>, mut rows: Vec<Row<'a>>, table: &Table) -> Option<Block<'a>> {
    let sample =
        |row: &Row<'a>| Sample::of(&Row { syntax: RowSyntax::Packed, ..row.clone() }, table);
    let samples: Vec<Sample> = rows.iter().map(sample).collect();
    let all = Sample::sum(&samples);
    let is_even = rows.len() > 1
        && rows[0].text.len() > 2
        && rows.iter().all(|row| row.text.chars().count() == rows[0].text.chars().count());
    let certainty = match rows.len() {
        0 => None,
        1 => (all.has_both_ends() && all.is_clean() && all.ground > 0).then_some(Certainty::Grid),
        _ if rows.iter().all(|row| row.text.len() < 2) || all.width == 0 => None,
        _ if all.is_mostly_known() && all.ground == 0 && !all.has_both_ends() => None,
        _ => certainty_of(&samples)
            .or((is_even && all.looks_drawn() && 2 * all.width <= rows.len() * rows[0].text.len())
                .then_some(Certainty::Unknown)),
    }?;
    // Blanks are floor only where nothing else is.
    if all.has_floor && !table.is_given(" ") {
        rows.iter_mut().for_each(|row| row.syntax = RowSyntax::Packed);
    }
    Some(Block::new(span, rows, &samples, certainty))
}
