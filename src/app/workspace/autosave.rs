//! Keeps a draft in step with unsaved work.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::app::document::{Document, Revision};
use crate::app::jobs::{Jobs, Task, Weight};
use crate::store::Draft;

/// How long after an edit its draft is written. Edits in between share the write.
const DELAY: Duration = Duration::from_millis(500);

pub struct Autosave {
    pub folder: Option<PathBuf>,
    slot: Arc<Mutex<Slot>>,
    orders: u64,
    /// What the last order was to keep: a revision, or nothing.
    kept: Option<Revision>,
    due: Option<Instant>,
    writing: Option<Task<Result<()>>>,
}

/// Writes run on other threads, and a slow one must not undo a later one.
#[derive(Default)]
struct Slot {
    draft: Option<Draft>,
    last_order: u64,
}

impl Autosave {
    pub fn new(folder: Option<PathBuf>) -> Autosave {
        Autosave { folder, slot: Arc::default(), orders: 0, kept: None, due: None, writing: None }
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.due
    }

    /// Takes over the draft that the document was just restored from.
    pub fn adopt(&mut self, draft: Draft, document: &Document) {
        self.slot.lock().unwrap_or_else(PoisonError::into_inner).draft = Some(draft);
        self.kept = Some(document.revision());
    }

    /// Writes or removes the draft when that is due, and reports a write that failed.
    pub fn refresh(&mut self, document: &Document, now: Instant, jobs: &mut Jobs) -> Result<()> {
        let unsaved = document.is_modified().then(|| document.revision());
        if unsaved == self.kept {
            self.due = None;
        } else if unsaved.is_none() || *self.due.get_or_insert(now + DELAY) <= now {
            let order = self.order(unsaved.map(|_| document));
            self.writing = Some(jobs.start(Weight::Heavy, |_| Some(order())));
        }
        self.writing.as_mut().and_then(Task::take).unwrap_or(Ok(()))
    }

    /// Returns the work that makes the draft hold this document, or that removes it.
    pub fn order(
        &mut self,
        document: Option<&Document>,
    ) -> impl FnOnce() -> Result<()> + Send + use<> {
        self.orders += 1;
        (self.kept, self.due) = (document.map(Document::revision), None);
        let (slot, order, folder) = (self.slot.clone(), self.orders, self.folder.clone());
        let work = document.map(|document| (document.level().clone(), document.origin.clone()));
        move || {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            if slot.last_order > order {
                return Ok(());
            }
            slot.last_order = order;
            match (work.zip(folder), slot.draft.take()) {
                (Some(((level, origin), folder)), draft) => {
                    let draft = match draft {
                        Some(draft)
                            if (&draft.name, &draft.file) == (&origin.name, &origin.home) =>
                        {
                            draft
                        }
                        other => {
                            other.into_iter().for_each(Draft::remove);
                            Draft::create(&folder, origin.name, origin.home)?
                        }
                    };
                    slot.draft.insert(draft).write(&level)?;
                }
                (None, Some(draft)) => draft.remove(),
                (None, None) => {}
            }
            Ok(())
        }
    }
}
