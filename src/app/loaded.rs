//! Mazes on their way into the editor: from a file, a paste, the collection or the generator.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::format::{self, Kind, Overrides, ReadError, Reading};
use crate::maze::{End, Level, Maze, Rules, Size};
use crate::store::{self, FileRef, collection};

/// The size of a new maze: the largest whose cells have room for numbers at 80x24.
pub const NEW_SIZE: Size = Size::clamped(8, 9);

#[derive(Clone)]
pub struct LoadedLevel {
    pub(super) level: Level,
    pub(super) origin: Origin,
    /// What to tell the user about it.
    pub(super) remark: String,
}

/// Where a maze came from.
#[derive(Clone)]
pub(super) enum Origin {
    /// A file in our own form, which is where it is saved. It may be empty or not there yet.
    File(FileRef),
    /// A file that may hold more than the maze, or a built-in one. It is never saved over.
    Imported(PathBuf),
    Blank,
    Generated,
    Pasted,
}

/// The mazes of one text. At least one of them is sound.
pub struct LoadedPack(pub(super) Vec<Result<LoadedLevel, ReadError>>);

impl LoadedLevel {
    /// A maze that is kept elsewhere under this name, and has no file to be saved to.
    pub fn named(name: &str, level: Level) -> LoadedLevel {
        LoadedLevel { level, origin: Origin::Imported(name.into()), remark: String::new() }
    }

    pub(super) fn blank(size: Size, rules: Rules) -> LoadedLevel {
        let level = Maze::empty(size, rules).into();
        LoadedLevel { level, origin: Origin::Blank, remark: String::new() }
    }
}

impl From<LoadedLevel> for LoadedPack {
    fn from(loaded: LoadedLevel) -> LoadedPack {
        LoadedPack(vec![Ok(loaded)])
    }
}

impl LoadedPack {
    /// What `maze-tui [FILE]` opens.
    pub fn at_launch(path: Option<&Path>, overrides: Overrides) -> Result<LoadedPack> {
        let mut loaded = match path {
            Some(path) if !is_new_file(path) => return LoadedPack::from_file(path, overrides),
            Some(path) => LoadedLevel {
                origin: Origin::File(FileRef::current(path)),
                remark: format!("{} is a new file.", store::file_name(path)),
                ..LoadedLevel::blank(NEW_SIZE, Rules::Stop)
            },
            None => {
                let (name, level) = collection::levels().next().context("no maze is built in")?;
                LoadedLevel::named(name, level)
            }
        };
        overrides.apply(&mut loaded.level.maze)?;
        Ok(loaded.into())
    }

    pub(super) fn from_file(path: &Path, overrides: Overrides) -> Result<LoadedPack> {
        // Taken first, so that a change while it is read shows as a change.
        let file = FileRef::current(path);
        let reading = store::open(path, &Default::default())?;
        let is_ours = reading.kind == Kind::Native && !store::is_stdin(path);
        let origin = if is_ours { Origin::File(file) } else { Origin::Imported(file.path) };
        LoadedPack::new(&reading, origin, overrides).with_context(|| store::describe(path))
    }

    pub(super) fn from_paste(text: &str) -> Result<LoadedPack, ReadError> {
        LoadedPack::new(&format::read(text)?, Origin::Pasted, Overrides::default())
    }

    fn new(
        reading: &Reading,
        origin: Origin,
        overrides: Overrides,
    ) -> Result<LoadedPack, ReadError> {
        let load = |case: &format::Case| {
            let (level, placed) = case.completed(overrides)?;
            let remark = remark(reading, &origin, &level.maze, &placed);
            Ok(LoadedLevel { level, origin: origin.clone(), remark })
        };
        let levels: Vec<Result<LoadedLevel, ReadError>> = reading.cases.iter().map(load).collect();
        match levels.first() {
            Some(Err(error)) if levels.iter().all(Result::is_err) => Err(error.clone()),
            _ => Ok(LoadedPack(levels)),
        }
    }
}

/// Whether a path names a file that is empty or not there.
fn is_new_file(path: &Path) -> bool {
    let is_empty = |file: std::fs::Metadata| file.is_file() && file.len() == 0;
    !store::is_stdin(path) && path.metadata().map_or(path.try_exists().is_ok(), is_empty)
}

/// What was understood, and which ends had to be `placed`.
fn remark(reading: &Reading, origin: &Origin, maze: &Maze, placed: &[End]) -> String {
    let mut remarks = Vec::new();
    let is_pasted = matches!(origin, Origin::Pasted);
    if reading.kind != Kind::Native || is_pasted {
        let (verb, kind) = (if is_pasted { "Pasted" } else { "Read" }, reading.kind);
        let (size, start, goal, rule) =
            (maze.size(), maze.start(), maze.goal(), maze.rules().name());
        remarks.push(format!("{verb} a {size} {kind}: start {start}, goal {goal}, rule {rule}."));
    }
    match *placed {
        [] => {}
        [end] => remarks.push(format!("It had no {end}, so one was placed at {}.", maze.end(end))),
        _ => remarks.push("It had no start or goal, so they were placed for you.".to_owned()),
    }
    remarks.extend(reading.remarks.iter().map(|remark| format!("Note: {remark}.")));
    remarks.join(" ")
}
