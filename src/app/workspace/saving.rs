//! Saving and exporting.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::question::Question;
use super::state::Workspace;
use crate::app::jobs::Weight;
use crate::app::loaded::Origin;
use crate::app::message::{Departure, FileMessage, JobKind, Message, Popup, Write};
use crate::app::notice::Notice;
use crate::format::Form;
use crate::store::{self, Claim, FileRef, SaveResult};

/// Terminals cap what they pass to the clipboard, and few pass more than this.
const CLIPBOARD_CELLS: usize = 256 * 256;

impl Workspace {
    pub(super) fn save(&mut self, then: Option<Departure>) -> Message {
        match self.current().file.clone() {
            Some(file) => self.write(file, Write::Save { then }),
            None => self.ask_for_path(Write::Save { then }),
        }
    }

    pub(super) fn ask_for_path(&self, write: Write) -> Message {
        let suggestion = self.current().suggested_path(write.form());
        Message::Show(Popup::Destination(write, suggestion))
    }

    /// Writes to a path that the user typed.
    pub(super) fn write_to(&mut self, mut path: PathBuf, write: Write) -> Message {
        if path.extension().is_none() && !path.exists() {
            path.set_extension(write.form().extension());
        }
        match write {
            Write::Save { then } if self.current().is_at(&path) => self.save(then),
            _ => self.write(FileRef::vacant(path), write),
        }
    }

    /// The store replaces only the version that `file` names, and reports anything else it finds.
    pub(super) fn write(&self, file: FileRef, write: Write) -> Message {
        let (level, drafts) =
            (self.current().document.level().clone(), self.autosave.folder.clone());
        let kind =
            if matches!(write, Write::Save { .. }) { JobKind::Saving } else { JobKind::Exporting };
        Message::wait_for(kind, Weight::Heavy, move |_| {
            let _claim = drafts.map(|folder| Claim::for_saving(&folder, &file.path));
            let result = store::save(&file, &write.form().write(&level));
            Some(Message::File(FileMessage::Written(write, result)))
        })
    }

    /// No key is handled while a write lasts, so the document is still what was written.
    pub(super) fn written(&mut self, write: Write, result: Result<SaveResult>) -> Message {
        let file = match result {
            Ok(SaveResult::Written(file)) => file,
            Ok(SaveResult::Occupied(found, contents)) => {
                let is_own =
                    matches!(write, Write::Save { .. }) && self.current().is_at(&found.path);
                return self.ask(Question::Replace { found, contents, is_own, write });
            }
            Err(error) => {
                let failure = format!("Not saved: {error:#}.");
                let warning = Message::warn(format!("{failure} Your work is still here."));
                if let Write::Save { .. } = write {
                    self.buffers.current.failure = Some(failure);
                }
                return warning;
            }
        };
        let (level, path) = (self.current().document.level().clone(), file.path.clone());
        self.buffers.note_written(&path, Some(&level).filter(|_| write.form() == Form::Maze));
        let then = match write {
            Write::Save { then } => then,
            Write::Export(form) => {
                return Message::Tell(self.exported(form, &store::describe(&path)));
            }
        };
        let current = &mut self.buffers.current;
        current.attach(file);
        current.set_saved(Some(level));
        (current.has_written, current.failure) = (true, None);
        match then.filter(|then| !opens(then, &path)) {
            Some(then) => self.confirm_leaving(then),
            None => Message::Tell(Notice::news(format!("Saved {}.", store::describe(&path)))),
        }
    }

    pub(super) fn copy_out(&self, form: Form) -> Message {
        let level = self.current().document.level();
        if level.maze.size().cells() > CLIPBOARD_CELLS {
            return Message::warn(
                "This maze is too large for a terminal's clipboard. Export it to a file.",
            );
        }
        Message::Copy(
            form.write(level),
            self.exported(form, "the clipboard, if the terminal allows it"),
        )
    }

    fn exported(&self, form: Form, destination: &str) -> Notice {
        let loss = form.loss(self.current().document.maze());
        let loss = loss.map_or(String::new(), |loss| format!(" Note: {loss}."));
        Notice::news(format!("Exported to {destination}.{loss}"))
    }
}

/// Whether leaving would open what was read from a file, which a save to it has outdated.
fn opens(departure: &Departure, path: &Path) -> bool {
    let Departure::Open(loaded) = departure else { return false };
    matches!(&loaded.origin, Origin::File(file) if file.is_at(path))
}
