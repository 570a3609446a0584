//! The `key: value` lines of a level.

use anyhow::{Result, anyhow, ensure};

use super::legend::{CellKind, Legend};
use super::lines::{head, is_blank};
use crate::maze::{Measure, Rules};
use crate::text::{excerpt, printable};

const LONGEST_KEY: usize = 40;

#[derive(Clone, Debug, Default)]
pub(super) struct Header {
    pub title: String,
    pub note: String,
    pub rules: Option<Rules>,
    pub measure: Option<Measure>,
    pub legend: Legend,
    pub keys: Vec<(String, String)>,
}

/// The key and the value of a line that has one of some `signs` between them.
pub(super) fn split<'a>(line: &'a str, signs: &[char]) -> Option<(&'a str, &'a str)> {
    let line = line.trim_start_matches(is_blank);
    let (key, value) = line.split_at(head(line, LONGEST_KEY).find(signs)?);
    let is_key = key.starts_with(char::is_alphabetic)
        && key.chars().all(|c| c.is_alphanumeric() || "-_ ".contains(c));
    is_key.then(|| (key.trim_end(), value[1..].trim_matches(is_blank)))
}

/// Whether a line means something to us. A legend that is in words does not.
pub(super) fn is_ours(key: &str, value: &str) -> bool {
    match key.to_ascii_lowercase().as_str() {
        "legend" => value.split_once('=').is_some_and(|(kind, _)| kind.parse::<CellKind>().is_ok()),
        key => ["title", "note", "rules", "rule", "minimize"].contains(&key),
    }
}

impl Header {
    pub fn add(&mut self, key: &str, value: &str) -> Result<()> {
        let value = printable(value).trim().to_owned();
        let join = |words: &mut String| {
            let blank = if words.is_empty() || value.is_empty() { "" } else { " " };
            words.extend([blank, &value]);
        };
        match key.to_ascii_lowercase().as_str() {
            _ if !is_ours(key, &value) => self.keys.push((key.to_owned(), value)),
            "title" => join(&mut self.title),
            "note" => join(&mut self.note),
            "legend" => self.legend = format!("{} {value}", self.legend).parse()?,
            "minimize" => {
                let measure = value
                    .parse()
                    .map_err(|all| anyhow!("`{}` is no measure; {all}", excerpt(&value)))?;
                ensure!(
                    *self.measure.get_or_insert(measure) == measure,
                    "it has both measures; keep one"
                );
            }
            _ => {
                let rules = value
                    .parse()
                    .map_err(|all| anyhow!("`{}` is no rule; {all}", excerpt(&value)))?;
                ensure!(*self.rules.get_or_insert(rules) == rules, "it has both rules; keep one");
            }
        }
        Ok(())
    }

    /// How a message names the level at this index.
    pub fn name(&self, index: usize) -> String {
        let number = (index + 1).to_string();
        format!("level {}", if self.title.is_empty() { &number } else { excerpt(&self.title) })
    }
}
