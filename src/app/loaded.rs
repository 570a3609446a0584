//! Bringing a maze into the editor: from a file, a paste, the collection or the generator.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::busy::JobKind;
use super::dialog::Item;
use super::document::{Change, Origin};
use super::jobs::Weight;
use super::saving::Next;
use super::{App, Mode};
use crate::design::{Request, generate};
use crate::format::{self, Kind, Overrides, ReadError, Reading};
use crate::layout::View;
use crate::maze::{Level, Maze, Rules, Size};
use crate::store::{self, FileRef, FileVersion, collection, file_name};

/// The size of a new maze: the largest whose cells have room for numbers at 80x24.
pub(super) const NEW_SIZE: Size = Size::clamped(8, 9);

/// A maze on its way into the editor.
#[derive(Clone)]
pub struct LoadedLevel {
    pub(crate) level: Level,
    /// A paste has none: it changes the maze and keeps the file.
    pub(super) origin: Option<Origin>,
    source: Source,
    /// What to tell the user about it.
    pub(super) remark: String,
}

/// Where a maze can be had again, if it is not saved.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// From its file or the collection.
    Kept,
    /// From the generator, with the seed in its note.
    Seed,
    Nowhere,
}

/// The mazes of one text. At least one of them is sound.
pub struct LoadedPack(pub(super) Vec<Result<LoadedLevel, ReadError>>);

impl LoadedLevel {
    /// A maze that is kept elsewhere under this name, and has no file to be saved to.
    pub fn named(name: &str, level: Level) -> LoadedLevel {
        LoadedLevel {
            level,
            origin: Some(Origin::named(name)),
            source: Source::Kept,
            remark: String::new(),
        }
    }

    /// A maze that is kept nowhere else.
    pub(super) fn unsaved(level: Level, origin: Origin, remark: &str) -> LoadedLevel {
        LoadedLevel {
            level,
            origin: Some(origin),
            source: Source::Nowhere,
            remark: remark.to_owned(),
        }
    }

    pub(super) fn empty(size: Size, rules: Rules) -> LoadedLevel {
        LoadedLevel::named(&Origin::untitled().name, Maze::empty(size, rules).into())
    }
}

impl From<LoadedLevel> for LoadedPack {
    fn from(arrival: LoadedLevel) -> LoadedPack {
        LoadedPack(vec![Ok(arrival)])
    }
}

impl LoadedPack {
    /// What `maze-tui [FILE]` opens.
    pub fn at_launch(path: Option<&Path>, overrides: Overrides) -> Result<LoadedPack> {
        let is_new = |path: &Path| {
            !store::is_stdin(path)
                && path
                    .metadata()
                    .map_or(path.try_exists().is_ok(), |file| file.is_file() && file.len() == 0)
        };
        let mut arrival = match path {
            Some(path) if !is_new(path) => return LoadedPack::from_file(path, overrides),
            Some(path) => {
                let origin = Origin {
                    name: file_name(path),
                    home: Some(FileRef { path: path.to_owned(), version: FileVersion::of(path) }),
                    saved: None,
                };
                let remark = format!("{} is a new file.", origin.name);
                LoadedLevel {
                    origin: Some(origin),
                    remark,
                    ..LoadedLevel::empty(NEW_SIZE, Rules::Stop)
                }
            }
            None => collection::levels()
                .next()
                .map(|(name, level)| LoadedLevel::named(name, level))
                .context("no maze is built in")?,
        };
        overrides.apply(&mut arrival.level.maze)?;
        Ok(arrival.into())
    }

    fn from_file(path: &Path, overrides: Overrides) -> Result<LoadedPack> {
        let home = FileRef { path: path.to_owned(), version: FileVersion::of(path) };
        let reading = store::open(path)?;
        let home = (reading.kind == Kind::Native && !store::is_stdin(path)).then_some(home);
        let origin = Origin { name: file_name(path), home, saved: None };
        LoadedPack::from_reading(&reading, Some(origin), overrides)
            .with_context(|| store::describe(path))
    }

    fn from_reading(
        reading: &Reading,
        origin: Option<Origin>,
        overrides: Overrides,
    ) -> Result<LoadedPack, ReadError> {
        let arrivals = reading.cases.iter().map(|case| {
            let (level, placed) = case.completed(overrides)?;
            let maze = &level.maze;
            let mut remarks = Vec::new();
            if reading.kind != Kind::Native || origin.is_none() {
                let verb = if origin.is_some() { "Read" } else { "Pasted" };
                remarks.push(format!(
                    "{verb} a {} {}: start {}, goal {}, rule {}.",
                    maze.size(),
                    reading.kind,
                    maze.start(),
                    maze.goal(),
                    maze.rules().name()
                ));
            }
            match placed[..] {
                [] => {}
                [end] => remarks
                    .push(format!("It had no {end}, so one was placed at {}.", maze.end(end))),
                _ => {
                    remarks.push("It had no start or goal, so they were placed for you.".to_owned())
                }
            }
            remarks.extend(reading.remarks.iter().map(|remark| format!("Note: {remark}.")));
            Ok(LoadedLevel {
                level,
                origin: origin.clone(),
                source: if origin.is_some() { Source::Kept } else { Source::Nowhere },
                remark: remarks.join(" "),
            })
        });
        let arrivals: Vec<Result<LoadedLevel, ReadError>> = arrivals.collect();
        match arrivals.first() {
            Some(Err(error)) if arrivals.iter().all(Result::is_err) => Err(error.clone()),
            _ => Ok(LoadedPack(arrivals)),
        }
    }
}

impl App {
    pub(super) fn open(&mut self, path: PathBuf) {
        // `-` is the keyboard by now.
        let path = if store::is_stdin(&path) { Path::new(".").join(path) } else { path };
        self.read_then_offer("", move || LoadedPack::from_file(&path, Overrides::default()));
    }

    pub(super) fn paste_maze(&mut self, text: String) {
        self.read_then_offer("Nothing was pasted: ", move || {
            Ok(LoadedPack::from_reading(&format::read(&text)?, None, Overrides::default())?)
        });
    }

    fn read_then_offer(
        &mut self,
        on_failure: &'static str,
        read: impl FnOnce() -> Result<LoadedPack> + Send + 'static,
    ) {
        let work = |_: &_| read().map(Item::cases);
        self.wait_for(JobKind::Reading, Weight::Heavy, work, move |app, cases| match cases {
            Ok(cases) => app.choose_case(cases),
            Err(error) => app.warn(format!("{on_failure}{error:#}.")),
        });
    }

    pub(super) fn generate(&mut self, request: Request) {
        self.wait_for(
            JobKind::Generating,
            Weight::Heavy,
            move |progress| generate(&request, progress),
            |app, level| match level {
                Ok(level) => {
                    let arrival = LoadedLevel {
                        source: Source::Seed,
                        ..LoadedLevel::unsaved(
                            level,
                            Origin::untitled(),
                            "A fresh puzzle, with one shortest route and no traps.",
                        )
                    };
                    // One untouched puzzle may follow another without a question: undo has them all.
                    if app.generated == Some(app.document.revision()) {
                        app.replace(arrival)
                    } else {
                        app.open_level(arrival)
                    }
                }
                Err(error) => app.warn(format!("The generator {error}.")),
            },
        );
    }

    /// Lets a maze in. If it has a file of its own, unsaved work is asked about first.
    pub(super) fn open_level(&mut self, mut arrival: LoadedLevel) {
        if arrival.origin.is_some() {
            return self.guard(Next::Replace(Box::new(arrival)));
        }
        match &self.document.origin {
            Origin { name, home: Some(FileRef { version: Some(_), .. }), .. } => {
                arrival.remark += &format!(" Saving will put it in {name}; u undoes.")
            }
            Origin { home: Some(_), .. } => {}
            Origin { home: None, .. } => arrival.origin = Some(Origin::named("pasted")),
        }
        self.replace(arrival);
    }

    pub(super) fn replace(&mut self, arrival: LoadedLevel) {
        self.leave_mode();
        self.change(Change::Replace(Box::new(arrival.level), arrival.origin));
        let revision = Some(self.document.revision());
        match arrival.source {
            Source::Kept => self.document.origin.saved = revision,
            Source::Seed => self.generated = revision,
            Source::Nowhere => {}
        }
        (self.mode, self.cursor, self.view) =
            (Mode::default(), self.document.maze().start(), View::default());
        self.say(arrival.remark);
    }
}
