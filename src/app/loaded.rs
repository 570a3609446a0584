//! Mazes on their way into the editor: from a file, a paste, the collection or the generator.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};

use crate::format::{self, Case, Kind, Legend, Overrides, Pack, Reading, UnknownSymbols};
use crate::maze::{End, Level, Maze, Rules, Size};
use crate::store::{self, FileRef, collection};
use crate::text::count;

/// The size of a new maze: the largest whose cells have room for numbers at 80x24.
pub const NEW_SIZE: Size = Size::clamped(8, 9);

/// What the flags say about how to read a text.
#[derive(Clone, Default)]
pub struct OpenOptions {
    /// These apply to the level that is shown.
    pub overrides: Overrides,
    pub legend: Legend,
    pub level: Option<NonZeroUsize>,
}

pub enum Loaded {
    Pack(LoadedPack),
    Unread(Box<Unread>),
}

#[derive(Clone)]
pub struct LoadedPack {
    pub(super) pack: Pack,
    /// The level to show.
    pub(super) index: usize,
    /// The pack as its text has it, where flags have changed it.
    pub(super) as_read: Option<Pack>,
    pub(super) origin: Origin,
    /// What to tell the user about it.
    pub(super) remark: String,
}

/// A text that cannot be read until the user has said what its symbols are.
#[derive(Clone)]
pub struct Unread {
    text: Arc<str>,
    origin: Origin,
    pub(super) options: OpenOptions,
    pub(super) symbols: UnknownSymbols,
    /// Why it was not read the last time.
    pub(super) error: String,
    pub(super) line: Option<usize>,
}

/// Where a maze came from.
#[derive(Clone)]
pub enum Origin {
    /// A file in our own form, which is where it is saved. It may be empty or not there yet.
    File(FileRef),
    /// A file that may hold more than the maze, or a built-in one. It is never saved over.
    Imported(PathBuf),
    Blank,
    Generated,
    Pasted,
}

impl LoadedPack {
    /// A maze that is kept elsewhere under this name, and has no file to be saved to.
    pub fn named(name: &str, level: Level) -> LoadedPack {
        LoadedPack::of(level, Origin::Imported(name.into()), "")
    }

    pub(super) fn of(level: Level, origin: Origin, remark: &str) -> LoadedPack {
        LoadedPack::of_pack(vec![Arc::new(level.into())], origin, remark)
    }

    pub(super) fn of_pack(pack: Pack, origin: Origin, remark: &str) -> LoadedPack {
        LoadedPack { pack, index: 0, as_read: None, origin, remark: remark.to_owned() }
    }

    pub(super) fn blank() -> LoadedPack {
        LoadedPack::of(Maze::empty(NEW_SIZE, Rules::Stop).into(), Origin::Blank, "")
    }

    fn new(reading: &Reading, origin: Origin, options: &OpenOptions) -> Result<LoadedPack> {
        let index = options.level.map_or(Ok(0), |number| store::level_index(reading, number))?;
        let (mut pack, mut placed) = (Pack::new(), Vec::new());
        let keyed = |case: &Case, level| Arc::new(case.keyed(level));
        for (number, case) in reading.cases.iter().enumerate() {
            let overrides = if number == index { options.overrides } else { Overrides::default() };
            let (level, missing) = case.completed(overrides)?;
            pack.push(keyed(case, level));
            placed.extend((!missing.is_empty()).then_some((number, missing)));
        }
        let own = reading.cases[index].completed(Overrides::default()).ok();
        let as_read = own.filter(|_| matches!(origin, Origin::File(_))).map(|(level, _)| {
            let mut as_read = pack.clone();
            as_read[index] = keyed(&reading.cases[index], level);
            as_read
        });
        let understood = (reading.kind != Kind::Native || matches!(origin, Origin::Pasted))
            .then(|| understood(reading, &origin, &pack, index));
        let notes = reading.remarks.iter().map(|remark| format!("Note: {remark}."));
        let remarks: Vec<String> =
            understood.into_iter().chain(placed_ends(&pack, &placed)).chain(notes).collect();
        Ok(LoadedPack { pack, index, as_read, origin, remark: remarks.join(" ") })
    }
}

impl Loaded {
    /// What `maze-tui [FILE]` opens.
    pub fn at_launch(path: Option<&Path>, options: OpenOptions) -> Result<Loaded> {
        let built_in = |(name, text): (&str, &str)| {
            Loaded::from_text(text, Origin::Imported(name.into()), options.clone())
        };
        let Some(path) = path else { return built_in(collection::FIRST) };
        if let Some(file) = collection::in_place_of(path) {
            return built_in(file);
        } else if !is_new_file(path) {
            return Loaded::from_file(path, options);
        }
        let mut loaded = LoadedPack {
            origin: Origin::File(FileRef::current(path)),
            remark: format!("{} is a new file.", store::file_name(path)),
            ..LoadedPack::blank()
        };
        options.overrides.apply(&mut Arc::make_mut(&mut loaded.pack[0]).level.maze)?;
        Ok(Loaded::Pack(loaded))
    }

    pub(super) fn from_file(path: &Path, options: OpenOptions) -> Result<Loaded> {
        // Taken first, so that a change while it is read shows as a change.
        let origin = Origin::File(FileRef::current(path));
        Loaded::from_text(&store::read_text(path)?, origin, options)
            .with_context(|| store::describe(path))
    }

    pub(super) fn from_text(text: &str, origin: Origin, options: OpenOptions) -> Result<Loaded> {
        let reading = match format::read_with(text, &options.legend) {
            Ok(reading) => reading,
            Err(mut error) => {
                let Some(symbols) = error.unknown.take() else { return Err(error.into()) };
                let unread = Unread {
                    text: text.into(),
                    origin,
                    options,
                    symbols: *symbols,
                    error: error.to_string(),
                    line: error.line,
                };
                return Ok(Loaded::Unread(Box::new(unread)));
            }
        };
        let origin = match origin {
            Origin::File(file) if reading.kind != Kind::Native || store::is_stdin(&file.path) => {
                Origin::Imported(file.path)
            }
            other => other,
        };
        LoadedPack::new(&reading, origin, &options).map(Loaded::Pack)
    }
}

impl Unread {
    /// Tries again. If the legend makes no maze, it is given back to be mended.
    pub(super) fn reread(self) -> Loaded {
        let loaded = Loaded::from_text(&self.text, self.origin.clone(), self.options.clone());
        loaded.unwrap_or_else(|error| {
            Loaded::Unread(Box::new(Unread { error: error.to_string(), ..self }))
        })
    }

    /// What to say when it is given up.
    pub(super) fn refusal(&self) -> String {
        match &self.origin {
            Origin::File(file) => {
                format!("{} was not opened: {}.", store::describe(&file.path), self.error)
            }
            _ => format!("Nothing was pasted: {}.", self.error),
        }
    }
}

/// Whether a path names a file that is empty or not there.
fn is_new_file(path: &Path) -> bool {
    let is_empty = |file: std::fs::Metadata| file.is_file() && file.len() == 0;
    !store::is_stdin(path) && path.metadata().map_or(path.try_exists().is_ok(), is_empty)
}

fn understood(reading: &Reading, origin: &Origin, pack: &Pack, index: usize) -> String {
    let verb = if matches!(origin, Origin::Pasted) { "Pasted" } else { "Read" };
    let (maze, kind) = (&pack[index].level.maze, reading.kind);
    let (size, start, goal, rule) = (maze.size(), maze.start(), maze.goal(), maze.rules().name());
    let others =
        if pack.len() > 1 { format!("{} levels. This is ", pack.len()) } else { String::new() };
    format!("{verb} {others}a {size} {kind}: start {start}, goal {goal}, rule {rule}.")
}

/// Which ends had to be placed, given those of each level that lacked any.
fn placed_ends(pack: &Pack, placed: &[(usize, Vec<End>)]) -> Option<String> {
    let (index, ends) = placed.first()?;
    let level = if pack.len() > 1 { format!("Level {}", index + 1) } else { "It".to_owned() };
    let first = match ends[..] {
        [end] => format!(
            "{level} had no {end}, so one was placed at {}.",
            pack[*index].level.maze.end(end)
        ),
        _ => format!("{level} had no start or goal, so they were placed for you."),
    };
    Some(match placed.len() - 1 {
        0 => first,
        more => format!("{first} So it was in {} more.", count(more, "level")),
    })
}
