//! The `key: value` lines of a level.

use super::cell_kind::CellKind;
use super::error::ReadError;
use super::legend::Legend;
use super::lines::is_blank;
use crate::maze::Rules;
use crate::text::{excerpt, printable};

const LONGEST_KEY: usize = 40;

#[derive(Clone, Default)]
pub(super) struct Header {
    pub title: String,
    pub note: String,
    pub rules: Option<Rules>,
    pub legend: Legend,
    pub keys: Vec<(String, String)>,
}

/// What one line says.
pub(super) enum Field<'a> {
    Title(&'a str),
    Note(&'a str),
    Rules(Rules),
    Legend(Legend),
    Other(&'a str, &'a str),
}

/// The key and the value of a line that has one of some `signs` between them.
pub(super) fn split<'a>(line: &'a str, signs: &[char]) -> Option<(&'a str, &'a str)> {
    let line = line.trim_start_matches(is_blank);
    let end = line[..line.floor_char_boundary(LONGEST_KEY)].find(signs)?;
    let key = line[..end].trim_end();
    let is_key = key.starts_with(char::is_alphabetic)
        && key.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c));
    is_key.then(|| (key, line[end + 1..].trim_matches(is_blank)))
}

impl<'a> Field<'a> {
    pub fn new(key: &'a str, value: &'a str) -> Result<Field<'a>, ReadError> {
        let begins_with_kind =
            || value.split_once('=').is_some_and(|(kind, _)| kind.parse::<CellKind>().is_ok());
        Ok(match key.to_ascii_lowercase().as_str() {
            "title" => Field::Title(value),
            "note" => Field::Note(value),
            "rules" | "rule" => Field::Rules(rules(value)?),
            // Any other legend is one in words.
            "legend" if begins_with_kind() => Field::Legend(value.parse()?),
            _ => Field::Other(key, value),
        })
    }
}

pub(super) fn rules(value: &str) -> Result<Rules, ReadError> {
    value
        .parse()
        .map_err(|choices| ReadError::new(format!("`{}` is no rule; {choices}", excerpt(value))))
}

impl Header {
    pub fn add(&mut self, field: Field) -> Result<(), ReadError> {
        let join = |words: &mut String, more| {
            words.extend([if words.is_empty() { "" } else { " " }, printable(more).trim()])
        };
        match field {
            Field::Title(more) => join(&mut self.title, more),
            Field::Note(more) => join(&mut self.note, more),
            Field::Rules(rules) if *self.rules.get_or_insert(rules) != rules => {
                return Err(ReadError::new("this level has both rules; keep one"));
            }
            Field::Rules(_) => {}
            Field::Legend(legend) => self.legend = format!("{} {legend}", self.legend).parse()?,
            Field::Other(key, value) => self.keys.push((key.to_owned(), printable(value))),
        }
        Ok(())
    }

    /// How a message names the level at this index.
    pub fn name(&self, index: usize) -> String {
        level_name(&self.title, index)
    }
}

pub(super) fn level_name(title: &str, index: usize) -> String {
    if title.is_empty() {
        format!("level {}", index + 1)
    } else {
        format!("level {}", excerpt(title))
    }
}
