//! The workspace's state, and what can be asked of it without a message.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Result;

use super::autosave::Autosave;
use super::buffer::Buffer;
use super::buffers::Buffers;
use super::question::Question;
use crate::app::document::Document;
use crate::app::jobs::Jobs;
use crate::app::loaded::LoadedPack;
use crate::app::message::{Message, Popup};
use crate::store::{self, Draft};

pub struct Workspace {
    pub(super) buffers: Buffers,
    pub(super) autosave: Autosave,
    pub(super) question: Option<Question>,
    /// The drafts that were there at the launch and have not been offered, the newest last.
    pub(super) drafts_to_offer: Vec<PathBuf>,
}

impl Workspace {
    /// Drafts are kept in `drafts`, and offered back from there.
    pub fn new(first: LoadedPack, drafts: Option<PathBuf>) -> Workspace {
        drafts.as_deref().inspect(|folder| store::clear_debris(folder));
        Workspace {
            buffers: Buffers::new(Buffer::new(first)),
            drafts_to_offer: drafts.as_deref().map(Draft::list).unwrap_or_default(),
            autosave: Autosave::new(drafts),
            question: None,
        }
    }

    pub fn current(&self) -> &Buffer {
        &self.buffers.current
    }

    /// The document, to be edited, and its name.
    pub fn editable(&mut self) -> (&mut Document, &str) {
        (&mut self.buffers.current.document, &self.buffers.current.name)
    }

    /// Writes or removes the draft when that is due, and reports a write that failed.
    pub fn keep_draft(&mut self, now: Instant, jobs: &mut Jobs) -> Result<()> {
        self.autosave.refresh(&self.buffers.current, now, jobs)
    }

    /// Keeps undo within its share of memory, and says whether that cost it any steps.
    pub fn trim_undo(&mut self) -> bool {
        self.buffers.trim()
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.autosave.next_tick()
    }

    /// Writes the draft at once, and says whether there was anything to keep.
    pub fn rescue(&mut self) -> Result<bool> {
        let unsaved = Some(&self.buffers.current).filter(|buffer| buffer.is_modified());
        self.autosave.write_job(unsaved)().map(|()| unsaved.is_some())
    }

    pub(super) fn ask(&mut self, question: Question) -> Message {
        Message::Show(Popup::Question(self.question.insert(question).text()))
    }
}
