//! The `title`, `note` and `rules` lines, which any form may carry.

use super::case::Case;
use super::error::ReadError;
use super::limits::{MAX_CASES, too_many};
use super::lines::{Line, is_blank, line_after, line_at, line_before};
use crate::maze::Rules;
use crate::text::{excerpt, printable};

const QUOTES: [char; 2] = ['"', '\''];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Title,
    Note,
    Rules,
}

/// The key and the value of a header line.
pub(super) fn field(line: &str) -> Option<(Key, &str)> {
    let line = line.trim_start_matches(is_blank);
    let names =
        [("title", Key::Title), ("note", Key::Note), ("rules", Key::Rules), ("rule", Key::Rules)];
    names.into_iter().find_map(|(name, key)| {
        let (_, rest) = line
            .split_at_checked(name.len())
            .filter(|(head, _)| head.eq_ignore_ascii_case(name))?;
        Some((key, rest.trim_start().strip_prefix([':', '='])?.trim_matches(is_blank)))
    })
}

/// Whether a line is a header that saving would write again in full.
pub(super) fn is_whole_field(line: &str) -> bool {
    field(line).is_some_and(|(key, value)| key != Key::Rules || value.parse::<Rules>().is_ok())
}

/// The header lines of a text, in order.
pub(super) struct Header(Vec<Field>);

struct Field {
    offset: usize,
    key: Key,
    value: String,
}

impl Header {
    pub fn read(text: &str) -> Result<Header, ReadError> {
        let mut fields = Vec::new();
        let mut searched = 0;
        while let Some(found) = memchr::memchr2(b':', b'=', &text.as_bytes()[searched..]) {
            let line = line_at(text, searched + found);
            searched = line.end();
            match field(line.text) {
                // Rules that are spelt out in a sentence are prose, and prose selects nothing.
                Some((Key::Rules, value))
                    if value.split_whitespace().nth(3).is_some()
                        && rules(text, 0, value).is_err() => {}
                Some(_) if fields.len() == 3 * MAX_CASES => return Err(too_many()),
                Some((key, value)) => {
                    fields.push(Field { offset: line.offset, key, value: printable(value) })
                }
                None => {}
            }
        }
        Ok(Header(fields))
    }

    /// Gives each line to the maze that follows it, unless it touches only the one before.
    pub fn apply(self, text: &str, cases: &mut [Case]) -> Result<(), ReadError> {
        for Field { offset, key, value } in self.0 {
            let touches = |next: for<'a> fn(&'a str, Line) -> Option<Line<'a>>| {
                let mut lines =
                    std::iter::successors(Some(line_at(text, offset)), |&line| next(text, line))
                        .take(8);
                lines
                    .find(|line| field(line.text).is_none())
                    .is_some_and(|line| !line.text.trim().is_empty())
            };
            let before = cases.partition_point(|case| case.offset < offset);
            let trails =
                cases.len() > 1 && before > 0 && touches(line_before) && !touches(line_after);
            let index = (before - usize::from(trails)).min(cases.len() - 1);
            let words = match key {
                Key::Title => &mut cases[index].title,
                Key::Note => &mut cases[index].note,
                Key::Rules => {
                    cases[index].rules = rules(text, offset, &value)?;
                    continue;
                }
            };
            words.extend([if words.is_empty() { "" } else { " " }, &value]);
        }
        Ok(())
    }
}

/// Reads the `"rules": "hole"` of JSON and source code, which may stand on either side of their grids.
pub(super) fn apply_quoted_rules(text: &str, cases: &mut [Case]) -> Result<(), ReadError> {
    let values = memchr::memmem::find_iter(text.as_bytes(), "rule").filter_map(|offset| {
        let after = text[offset + 4..].trim_start_matches('s');
        let value = after
            .trim_start_matches(QUOTES)
            .trim_start_matches(' ')
            .strip_prefix([':', '='])?
            .trim_start_matches(' ');
        let is_header = text[..offset]
            .trim_end_matches([' ', '\t'])
            .chars()
            .next_back()
            .is_none_or(|c| c == '\r' || c == '\n');
        let is_key = !text[..offset].ends_with(char::is_alphanumeric) && value.starts_with(QUOTES);
        (is_key && !is_header).then_some((offset, value))
    });
    let values: Vec<_> = values.take(cases.len() + 1).collect();
    if let Some(&(offset, _)) = values.first().filter(|_| values.len() != cases.len()) {
        return Err(ReadError::on_line(
            text,
            offset,
            "it is not clear which maze these rules are for; give each maze its rules once",
        ));
    }
    for (case, (offset, value)) in cases.iter_mut().zip(values) {
        case.rules = rules(text, offset, value)?;
    }
    Ok(())
}

fn rules(text: &str, offset: usize, value: &str) -> Result<Rules, ReadError> {
    let word = excerpt(value)
        .trim_start_matches(QUOTES)
        .split(|c: char| !c.is_alphanumeric())
        .next()
        .unwrap_or_default();
    word.parse().map_err(|choices| {
        ReadError::on_line(text, offset, format!("`{}` is no rule; {choices}", word))
    })
}
