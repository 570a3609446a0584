//! Keeps a draft in step with unsaved work.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::buffer::Buffer;
use crate::app::document::Revision;
use crate::app::jobs::{Jobs, Task, Weight};
use crate::format::Pack;
use crate::store::{Draft, FileRef};

/// How long after an edit its draft is written. Edits in between share the write.
const DELAY: Duration = Duration::from_millis(500);

pub(super) struct Autosave {
    pub folder: Option<PathBuf>,
    slot: Arc<Mutex<Slot>>,
    jobs_made: u64,
    /// What the last job was to keep: a revision, or nothing.
    kept: Option<Revision>,
    due: Option<Instant>,
    writing: Option<Task<Result<()>>>,
}

/// Writes run on other threads, and a slow one must not undo a later one.
#[derive(Default)]
struct Slot {
    draft: Option<Draft>,
    last_job: u64,
}

struct Snapshot {
    pack: Pack,
    name: String,
    file: Option<FileRef>,
}

impl Autosave {
    pub fn new(folder: Option<PathBuf>) -> Autosave {
        Autosave {
            folder,
            slot: Arc::default(),
            jobs_made: 0,
            kept: None,
            due: None,
            writing: None,
        }
    }

    pub fn next_tick(&self) -> Option<Instant> {
        self.due
    }

    /// Takes over the draft that a buffer was just restored from.
    pub fn adopt(&mut self, draft: Draft, buffer: &Buffer) {
        self.slot.lock().unwrap_or_else(PoisonError::into_inner).draft = Some(draft);
        self.kept = Some(buffer.document.revision());
    }

    /// Writes or removes the draft when that is due, and reports a write that failed.
    pub fn refresh(&mut self, buffer: &Buffer, now: Instant, jobs: &mut Jobs) -> Result<()> {
        let unsaved = Some(buffer).filter(|buffer| buffer.is_modified());
        if unsaved.map(|buffer| buffer.document.revision()) == self.kept {
            self.due = None;
        } else if unsaved.is_none() || *self.due.get_or_insert(now + DELAY) <= now {
            let write = self.write_job(unsaved);
            self.writing = Some(jobs.start(Weight::Heavy, |_| Some(write())));
        }
        self.writing.as_mut().and_then(Task::take).unwrap_or(Ok(()))
    }

    /// Returns the work that makes the draft hold this buffer, or that removes it.
    pub fn write_job(
        &mut self,
        buffer: Option<&Buffer>,
    ) -> impl FnOnce() -> Result<()> + Send + use<> {
        self.jobs_made += 1;
        (self.kept, self.due) = (buffer.map(|buffer| buffer.document.revision()), None);
        let (slot, job, folder) = (self.slot.clone(), self.jobs_made, self.folder.clone());
        let snapshot = buffer.map(|buffer| Snapshot {
            pack: buffer.document.pack().clone(),
            name: buffer.name.clone(),
            file: buffer.file.clone(),
        });
        move || {
            let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
            if slot.last_job > job {
                return Ok(());
            }
            slot.last_job = job;
            match snapshot.zip(folder) {
                Some((snapshot, folder)) => slot.write(snapshot, &folder)?,
                None => slot.draft.take().into_iter().for_each(Draft::remove),
            }
            Ok(())
        }
    }
}

impl Slot {
    /// Work on another file gets another draft, and the old one goes once that is written.
    fn write(&mut self, Snapshot { pack, name, file }: Snapshot, folder: &Path) -> Result<()> {
        if let Some(draft) =
            self.draft.as_ref().filter(|draft| draft.name == name && draft.file == file)
        {
            return draft.write(&pack);
        }
        let draft = Draft::create(folder, name, file)?;
        draft.write(&pack)?;
        self.draft.replace(draft).into_iter().for_each(Draft::remove);
        Ok(())
    }
}
