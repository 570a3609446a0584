//! The state of the app, and how events change it.
//!
//! It draws nothing, starts no thread and reads no clock. Whoever drives it passes in events with
//! their time, calls [`App::settle`] before a frame, and carries out the effects that it returns.

pub mod action;
mod busy;
pub(crate) mod dialog;
mod document;
mod editor;
pub(crate) mod help;
mod input;
mod jobs;
pub mod keymap;
mod loaded;
mod play;
mod recovery;
mod replay;
mod saving;
mod solver_cache;
mod viewport;
mod workspace;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crossterm::event::{KeyEvent, MouseEvent};
use ratatui::layout::Size as Room;

use crate::layout::View;
use crate::maze::{Grid, Level, Pos, Rules, Size};
use crate::text::printable;
pub(crate) use busy::{Busy, JobKind};
use dialog::{Dialog, Item};
use document::{Document, Origin, Revision};
pub(crate) use editor::Editor;
pub use jobs::Job;
use jobs::{Jobs, Weight};
pub use loaded::{LoadedLevel, LoadedPack};
pub(crate) use play::Play;
pub(crate) use replay::Replay;
use solver_cache::SolverCache;
use workspace::autosave::Autosave;

/// The time between two frames of an animation, and between two looks at a job's progress.
const FRAME: Duration = Duration::from_millis(16);
pub(crate) const PROGRESS_PERIOD: Duration = Duration::from_millis(100);

#[derive(Clone, Debug)]
pub enum Event {
    Key(KeyEvent),
    Mouse(MouseEvent),
    Paste(String),
    /// The new width and height.
    Resize(u16, u16),
    /// A job is done, or the time of [`App::next_wake`] has come.
    Wake,
}

/// What the app needs done for it.
pub enum Effect {
    Run(Job),
    Copy(String),
    Suspend,
}

pub(crate) enum Mode {
    Edit(Editor),
    Replay(Box<Replay>),
    Play(Box<Play>),
}

impl Default for Mode {
    fn default() -> Mode {
        Mode::Edit(Editor::default())
    }
}

/// A line for the user, which stays until the next key.
pub(crate) struct Notice {
    pub text: String,
    pub is_warning: bool,
}

pub struct App {
    pub(crate) document: Document,
    pub(crate) cursor: Pos,
    pub(crate) mode: Mode,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) notice: Option<Notice>,
    pub(crate) insight: SolverCache,
    pub(crate) busy: Option<Busy>,
    pub(crate) screen: Room,
    pub(crate) now: Instant,
    view: View,
    /// The replay that was left, to come back to while the maze is at this revision.
    parked: Option<(Revision, Box<Replay>)>,
    /// The revision at which the generator's last puzzle came in.
    generated: Option<Revision>,
    clipboard: Option<Arc<Grid>>,
    autosave: Autosave,
    recovery: Option<recovery::Recovery>,
    jobs: Jobs,
    effects: Vec<Effect>,
    has_quit: bool,
}

impl App {
    /// Opens the first maze on offer. Drafts are kept in `drafts`, and offered back from there.
    pub fn new(offer: LoadedPack, drafts: Option<PathBuf>, now: Instant) -> App {
        let first = offer.0.iter().flatten().next().cloned();
        let first = first.unwrap_or_else(|| LoadedLevel::empty(Size::clamped(1, 1), Rules::Stop));
        let mut app = App {
            cursor: first.level.maze.start(),
            document: Document::new(first.level, first.origin.unwrap_or_else(Origin::untitled)),
            mode: Mode::default(),
            dialog: None,
            notice: None,
            insight: SolverCache::default(),
            busy: None,
            screen: Room::default(),
            now,
            view: View::default(),
            parked: None,
            generated: None,
            clipboard: None,
            autosave: Autosave::new(drafts),
            recovery: None,
            jobs: Jobs::default(),
            effects: Vec::new(),
            has_quit: false,
        };
        app.say(first.remark);
        if offer.0.len() > 1 {
            app.choose_case(Item::cases(offer));
        }
        app.offer_draft(None);
        app
    }

    pub fn handle(&mut self, event: Event, now: Instant) {
        self.now = now;
        let has_moved = match &mut self.mode {
            Mode::Edit(_) => false,
            Mode::Replay(replay) => replay.tick(now),
            Mode::Play(play) => play.tick(now),
        };
        if let Event::Resize(width, height) = event {
            self.screen = Room::new(width, height);
        }
        if has_moved || matches!(event, Event::Resize(..)) {
            self.reveal(self.focus());
        }
        self.finish_waiting();
        if !matches!(event, Event::Resize(..) | Event::Wake) {
            self.input(event);
        }
    }

    /// Brings all that follows from the maze up to date. After a burst of events, once is enough.
    pub fn settle(&mut self) -> Vec<Effect> {
        let (revision, weight) =
            (self.document.revision(), Weight::of(self.document.maze().size()));
        if let Some(stale) = self.parked.take_if(|(parked_at, _)| *parked_at != revision) {
            self.jobs.discard(weight, stale);
        }
        self.insight.refresh(&self.document, self.cursor, &mut self.jobs);
        if !self.has_quit
            && let Err(error) = self.autosave.refresh(&self.document, self.now, &mut self.jobs)
        {
            self.warn(format!("No draft is kept, so save soon: {error:#}."));
        }
        self.effects.drain(..).chain(self.jobs.0.drain(..).map(Effect::Run)).collect()
    }

    /// When something will change without an event. `None` while nothing moves.
    pub fn next_wake(&self) -> Option<Instant> {
        let motion = match &self.mode {
            Mode::Edit(_) => None,
            Mode::Replay(replay) => replay.next_tick(self.now),
            Mode::Play(play) => play.next_tick(self.now),
        };
        let progress = self.busy.as_ref().map(|_| self.now + PROGRESS_PERIOD);
        [motion, progress, self.autosave.next_tick()].into_iter().flatten().min()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Writes the draft at once, for an end that the user did not ask for. Says whether there
    /// was anything to keep.
    pub fn rescue(&mut self) -> anyhow::Result<bool> {
        let unsaved = self.document.is_modified().then_some(&self.document);
        self.autosave.order(unsaved)().map(|()| unsaved.is_some())
    }

    /// The maze as it stands.
    pub fn level(&self) -> &Level {
        self.document.level()
    }

    /// Goes back to the editor. A replay keeps its place.
    fn leave_mode(&mut self) {
        match std::mem::take(&mut self.mode) {
            Mode::Edit(_) => {}
            Mode::Play(play) => self.jobs.discard(Weight::of(self.document.maze().size()), play),
            Mode::Replay(mut replay) => {
                replay.run = None;
                self.parked = Some((self.document.revision(), replay));
            }
        }
    }

    fn say(&mut self, text: impl ToString) {
        let text = printable(&text.to_string());
        self.notice = (!text.is_empty()).then_some(Notice { text, is_warning: false });
    }

    fn warn(&mut self, text: impl ToString) {
        self.notice = Some(Notice { text: printable(&text.to_string()), is_warning: true });
    }
}
