//! The state of the app, and how events change it.
//!
//! It draws nothing, starts no thread and reads no clock. Whoever drives it passes in events with
//! their time, calls [`App::settle`] before a frame and [`App::frame_shown`] after it, and carries
//! out the effects.

pub mod action;
mod busy;
mod context;
pub(crate) mod dialog;
mod document;
pub(crate) mod editor;
mod event;
mod input;
mod jobs;
pub mod keymap;
mod loaded;
pub(crate) mod memory;
mod message;
mod mode;
mod modes;
pub(crate) mod notice;
pub(crate) mod play;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod solver_cache;
mod state;
pub(crate) mod view;
mod viewport;
mod workspace;

use std::path::PathBuf;
use std::time::Instant;

use ratatui::layout::Size as Room;

use crate::format::Pack;
use crate::maze::Level;
use crate::scene::Review;
use crate::solver::Algorithm;
use busy::PROGRESS_PERIOD;
pub use event::{Burst, Effect, Event};
pub use jobs::Job;
pub use loaded::{Loaded, LoadedPack, OpenOptions};
use message::{Message, ModeMessage, Popup};
use notice::Notice;
pub use state::App;
use workspace::Workspace;

impl App {
    /// Drafts are kept in `drafts`, and offered back from there.
    pub fn new(loaded: Loaded, drafts: Option<PathBuf>, now: Instant) -> App {
        let (first, unread) = match loaded {
            Loaded::Pack(pack) => (pack, None),
            Loaded::Unread(unread) => (LoadedPack::blank(), Some(unread)),
        };
        let mut app = App {
            notice: Notice::news(&first.remark),
            workspace: Workspace::new(first, drafts),
            modes: Default::default(),
            dialogs: Default::default(),
            busy: None,
            jobs: Default::default(),
            effects: Vec::new(),
            screen: Room::default(),
            now,
            has_quit: false,
        };
        app.send(unread.map(|unread| Message::Show(Popup::Legend(unread))));
        let offer = app.workspace.offer_draft();
        app.send(offer);
        app
    }

    /// Opens the replay at a step, unless a dialog has first to settle which maze this is.
    pub fn open_replay(&mut self, algorithm: Algorithm, step: u32) {
        if self.dialogs.top().is_none_or(|dialog| dialog.is_question()) {
            if let Notice::News(remark) = &self.notice {
                self.notice = Notice::Aside(remark.clone());
            }
            self.send(Message::Mode(ModeMessage::ReplayAt(algorithm, step)));
        }
    }

    /// Shows a program's answers for the maze beside the right ones.
    pub(crate) fn open_review(&mut self, review: Review) {
        self.send(Message::Mode(ModeMessage::Review(Box::new(review))));
    }

    /// Takes an event that came at this time.
    pub fn handle(&mut self, event: Event, arrived: Instant) {
        self.now = self.now.max(arrived);
        let mut must_reveal = self.modes.current_mut().tick(self.now);
        if let Event::Resize(width, height) = event {
            (self.screen, must_reveal) = (Room::new(width, height), true);
        }
        if must_reveal {
            self.modes.current_mut().reveal(&self.workspace.current().document, self.screen);
        }
        self.finish_waiting();
        self.input(event, arrived);
    }

    /// Brings all that follows from the maze up to date. After a burst of events, once is enough.
    pub fn settle(&mut self) -> Vec<Effect> {
        self.with_context(|modes, dialogs, context| {
            modes.refresh(context);
            dialogs.top_mut().into_iter().for_each(|dialog| dialog.refresh(context));
        });
        if self.workspace.trim_undo() {
            self.notice = Notice::news("The oldest steps of undo were dropped, to save memory.");
        }
        if !self.has_quit
            && let Err(error) = self.workspace.keep_draft(self.now, &mut self.jobs)
        {
            self.notice = Notice::warning(format!("No draft is kept, so save soon: {error:#}."));
        }
        self.effects.drain(..).chain(self.jobs.0.drain(..).map(Effect::Run)).collect()
    }

    /// Notes that the state as it stands is on the screen. Only from then on can a question be
    /// answered.
    pub fn frame_shown(&mut self, now: Instant) {
        if self.board().is_some() {
            self.dialogs.mark_drawn(now);
        }
    }

    /// When something will change without an event. `None` while nothing moves.
    pub fn next_wake(&self) -> Option<Instant> {
        let motion = self.modes.current().next_tick(self.now);
        let progress = self.busy.as_ref().map(|_| self.now + PROGRESS_PERIOD);
        [motion, progress, self.workspace.next_tick()].into_iter().flatten().min()
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Writes the draft at once, for an end that the user did not ask for. Says whether there
    /// was anything to keep.
    pub fn rescue(&mut self) -> anyhow::Result<bool> {
        self.workspace.rescue()
    }

    /// Every level as it stands.
    pub fn pack(&self) -> &Pack {
        self.workspace.current().document.pack()
    }

    /// The level that is shown.
    pub fn level(&self) -> &Level {
        self.workspace.current().document.level()
    }
}
