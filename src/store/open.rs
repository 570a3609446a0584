//! Reading files.

use std::fs::File;
use std::num::NonZeroUsize;
use std::path::Path;
use std::{fmt, io};

use anyhow::{Context, Result, ensure};

use super::collection;
use super::file::without_error_code;
use super::paths::{describe, is_stdin};
use crate::format::{self, Kind, Legend, Overrides, Reading};
use crate::maze::Size;
use crate::text::{count, excerpt};

/// Reads the mazes in a file, on standard input for `-`, or else the built-in one of that name.
pub fn open(path: &Path, legend: &Legend) -> Result<Reading> {
    let built_in = collection::in_place_of(path).map(|(_, text)| Ok(text.to_owned()));
    format::read_with(&built_in.unwrap_or_else(|| read_text(path))?, legend)
        .with_context(|| describe(path))
}

/// The index among a text's cases of the level with this number, which counts from 1.
pub fn level_index(reading: &Reading, number: NonZeroUsize) -> Result<usize> {
    let levels = reading.cases.len();
    ensure!(
        number.get() <= levels,
        "there is no level {number}; it has {}",
        count(levels, "level")
    );
    Ok(number.get() - 1)
}

pub fn read_text(path: &Path) -> Result<String> {
    let text = if is_stdin(path) {
        format::decode(io::stdin().lock(), None)
    } else {
        File::open(path).and_then(|file| format::decode(&file, Some(file.metadata()?.len())))
    };
    text.map_err(without_error_code).with_context(|| format!("cannot read {}", describe(path)))
}

/// What a file holds, as one who is about to replace it should know it.
#[derive(Clone, Debug)]
pub enum Contents {
    /// One maze in our own form, and nothing else.
    Maze {
        size: Size,
        title: String,
    },
    Mazes(usize),
    /// So many bytes of anything else.
    Other(u64),
}

impl Contents {
    pub(super) fn of(path: &Path, length: u64) -> Contents {
        // With `./` before it, `-` is a file like any other.
        match open(&Path::new(".").join(path), &Legend::default()) {
            Ok(Reading { cases, .. }) if cases.len() > 1 => Contents::Mazes(cases.len()),
            Ok(Reading { cases, kind: Kind::Native, .. }) => {
                let level = cases[0].completed(Overrides::default());
                let title = level.map(|(level, _)| level.title).unwrap_or_default();
                Contents::Maze { size: cases[0].size(), title }
            }
            _ => Contents::Other(length),
        }
    }
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Contents::Maze { size, title } if title.is_empty() => write!(f, "a {size} maze"),
            Contents::Maze { size, title } => write!(f, "the {size} maze \"{}\"", excerpt(title)),
            Contents::Mazes(mazes) => write!(f, "{mazes} mazes"),
            Contents::Other(bytes) => write!(f, "{} that are no maze file", count(bytes, "byte")),
        }
    }
}
