//! Saving and exporting.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::question::Question;
use super::state::Workspace;
use crate::app::jobs::Weight;
use crate::app::loaded::Origin;
use crate::app::memory::{Need, reserve};
use crate::app::message::{Departure, FileMessage, JobKind, Message, Popup, Write};
use crate::app::notice::Notice;
use crate::format::{Form, Legend, Pack};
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

    pub(super) fn export(&mut self, form: Form) -> Message {
        match form.check_cells(&self.levels_in(form), &Legend::default()) {
            Ok(()) => self.ask(Question::ExportTo(form)),
            Err(error) => Message::warn(format!("Not exported: {error}.")),
        }
    }

    pub(super) fn ask_for_path(&self, write: Write) -> Message {
        let suggestion = self.current().suggested_path(write.extension());
        Message::Show(Popup::Destination(write, suggestion))
    }

    /// Writes to a path that the user typed.
    pub(super) fn write_to(&mut self, mut path: PathBuf, write: Write) -> Message {
        if path.extension().is_none() && !path.exists() {
            path.set_extension(write.extension());
        }
        match write {
            Write::Save { then } if self.current().is_at(&path) => self.save(then),
            _ => self.write(FileRef::vacant(path), write),
        }
    }

    /// The store replaces only the version that `file` names, and reports anything else it finds.
    pub(super) fn write(&self, file: FileRef, write: Write) -> Message {
        let (pack, drafts) = (self.levels_in(write.form()), self.autosave.folder.clone());
        let kind =
            if matches!(write, Write::Save { .. }) { JobKind::Saving } else { JobKind::Exporting };
        Message::wait_for(kind, Weight::Heavy, move |progress| {
            let figures =
                pack.iter().filter(|_| matches!(write, Write::Export(Form::Svg | Form::Html)));
            let reserved = figures.map(|keyed| reserve(Need::Export, &keyed.level.maze, progress));
            let _reservations = match reserved.collect::<Result<Vec<_>, _>>() {
                Ok(reservations) => reservations,
                Err(refusal) => return Some(Message::warn(format!("Not exported: {refusal}."))),
            };
            let _claim = drafts.map(|folder| Claim::for_saving(&folder, &file.path));
            let result = match &write {
                Write::Save { .. } => store::save(&file, &Form::Maze.write_pack(&pack)),
                Write::Export(form) => store::save(&file, &form.write_pack(&pack)),
                Write::Trace(_, text) => store::save(&file, text),
            };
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
        let (pack, path) = (self.levels_in(write.form()), file.path.clone());
        self.buffers.note_written(&path, Some(&pack).filter(|_| write.form() == Some(Form::Maze)));
        let then = match write {
            Write::Save { then } => then,
            Write::Trace(..) => {
                return Message::Tell(Notice::news(format!(
                    "Exported to {}.",
                    store::describe(&path)
                )));
            }
            Write::Export(form) => {
                return Message::Tell(self.exported(form, &store::describe(&path)));
            }
        };
        let current = &mut self.buffers.current;
        current.attach(file);
        current.set_saved(Some(pack));
        (current.has_written, current.failure) = (true, None);
        match then.filter(|then| !opens(then, &path)) {
            Some(then) => self.confirm_leaving(then),
            None => Message::Tell(Notice::news(format!("Saved {}.", store::describe(&path)))),
        }
    }

    pub(super) fn copy_out(&self, form: Form) -> Message {
        let pack = self.levels_in(form);
        if pack.iter().map(|keyed| keyed.level.maze.size().cells()).sum::<usize>() > CLIPBOARD_CELLS
        {
            return Message::warn(
                "This is too large for a terminal's clipboard. Export it to a file.",
            );
        }
        Message::Copy(
            form.write_pack(&pack),
            self.exported(form, "the clipboard, if the terminal allows it"),
        )
    }

    fn exported(&self, form: Form, destination: &str) -> Notice {
        let pack = self.levels_in(form);
        let levels = if pack.len() > 1 { format!(" {} levels", pack.len()) } else { String::new() };
        let notes: String =
            form.losses(&pack).iter().map(|loss| format!(" Note: {loss}.")).collect();
        Notice::news(format!("Exported{levels} to {destination}.{notes}"))
    }

    /// Every level, but in a figure only the one that is shown.
    fn levels_in(&self, form: impl Into<Option<Form>>) -> Pack {
        let document = &self.current().document;
        if form.into() == Some(Form::Svg) {
            vec![document.pack()[document.index()].clone()]
        } else {
            document.pack().clone()
        }
    }
}

/// Whether leaving would open what was read from a file, which a save to it has outdated.
fn opens(departure: &Departure, path: &Path) -> bool {
    let Departure::Open(loaded) = departure else { return false };
    matches!(&loaded.origin, Origin::File(file) if file.is_at(path))
}
