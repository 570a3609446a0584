//! Work that the user waits for: opening, saving, recording, generating.
//!
//! Keys that are typed meanwhile are kept and handled afterwards, so a habit such as `Ctrl-S` `q`
//! does the same on any maze and on any disk.

use std::time::Instant;

use super::action::Action;
use super::document::Document;
use super::jobs::{Task, Weight};
use super::keymap::{self, Scope};
use super::{App, Event};
use crate::solver::Progress;

type Callback = Box<dyn FnOnce(&mut App) + Send>;

const REBUILT_IN_A_FRAME: usize = 4096 * 4096;

/// What is being waited for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum JobKind {
    Editing,
    Reading,
    Saving,
    Exporting,
    Recording,
    Analyzing,
    Generating,
}

impl JobKind {
    /// An edit or a write that has begun is seen through.
    pub fn can_be_cancelled(self) -> bool {
        !matches!(self, JobKind::Editing | JobKind::Saving | JobKind::Exporting)
    }
}

pub(crate) struct Busy {
    pub kind: JobKind,
    pub since: Instant,
    task: Task<Callback>,
    typed_ahead: Vec<Event>,
}

impl Busy {
    pub fn progress(&self) -> &Progress {
        self.task.progress()
    }
}

impl App {
    /// Does `work`, and then `callback` with its result.
    pub(super) fn wait_for<T: Send + 'static>(
        &mut self,
        kind: JobKind,
        weight: Weight,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        callback: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        let task = self.jobs.start(weight, move |progress| {
            let result = work(progress);
            Some(Box::new(move |app: &mut App| callback(app, result)) as Callback)
        });
        self.busy = Some(Busy { kind, since: self.now, task, typed_ahead: Vec::new() });
        self.finish_waiting();
    }

    /// Makes an edit that may rebuild the whole grid. On the largest mazes that takes longer than
    /// a frame, so there it is done elsewhere.
    pub(super) fn edit_whole_grid<T: Send + 'static>(
        &mut self,
        edit: impl FnOnce(&mut Document) -> T + Send + 'static,
        callback: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        if self.document.maze().size().cells() <= REBUILT_IN_A_FRAME {
            let result = edit(&mut self.document);
            return callback(self, result);
        }
        let mut lent = self.document.lend();
        self.wait_for(
            JobKind::Editing,
            Weight::Heavy,
            move |_| (edit(&mut lent), lent),
            |app, (result, document)| {
                app.document = document;
                callback(app, result);
                app.reveal(app.cursor);
            },
        );
    }

    pub(super) fn finish_waiting(&mut self) {
        let Some(callback) = self.busy.as_mut().and_then(|busy| busy.task.take()) else { return };
        let typed_ahead = self.busy.take().map(|busy| busy.typed_ahead).unwrap_or_default();
        callback(self);
        for event in typed_ahead {
            self.input(event);
        }
    }

    /// Keeps an event for later, unless it cancels the work.
    pub(super) fn input_while_busy(&mut self, mut busy: Busy, event: Event) {
        let action = match event {
            Event::Key(key) => keymap::action(&[Scope::Everywhere], key),
            _ => None,
        };
        match action.filter(|_| busy.kind.can_be_cancelled()) {
            Some(Action::Back) => self.say("Cancelled."),
            Some(Action::Quit) => self.act(Action::Quit),
            _ => {
                busy.typed_ahead.push(event);
                self.busy = Some(busy);
            }
        }
    }
}
