//! Every way in which one maze gives way to another. All but undo pass one guard.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::buffer::Buffer;
use super::buffers::Buffers;
use super::question::Question;
use super::state::Workspace;
use crate::app::action::{Action, EditAction};
use crate::app::jobs::Weight;
use crate::app::keymap::key_for;
use crate::app::loaded::{LoadedLevel, LoadedPack, Origin};
use crate::app::message::{Departure, JobKind, Message, Popup};
use crate::app::notice::Notice;
use crate::design::{Request, generate};
use crate::format::Overrides;
use crate::store::{self, Draft, Recovered};

pub(super) fn read_file(path: PathBuf) -> Message {
    // `-` is the keyboard by now.
    let path = if store::is_stdin(&path) { Path::new(".").join(path) } else { path };
    read("", move || LoadedPack::from_file(&path, Overrides::default()))
}

pub(super) fn read_paste(text: String) -> Message {
    read("Nothing was pasted: ", move || Ok(LoadedPack::from_paste(&text)?))
}

/// Opens the only maze of a text, or lets the user choose among several.
fn read(
    on_failure: &'static str,
    load: impl FnOnce() -> Result<LoadedPack> + Send + 'static,
) -> Message {
    Message::wait_for(JobKind::Reading, Weight::Heavy, move |_| {
        Some(match load() {
            Ok(mut pack) if pack.0.len() == 1 => Message::open(pack.0.pop()?.ok()?),
            Ok(pack) => Message::Show(Popup::Cases(pack)),
            Err(error) => Message::warn(format!("{on_failure}{error:#}.")),
        })
    })
}

pub(super) fn make_puzzle(request: Request) -> Message {
    let remark = "A fresh puzzle, with one shortest route and no traps.".to_owned();
    Message::wait_for(JobKind::Generating, Weight::Heavy, move |progress| {
        Some(match generate(&request, progress) {
            Ok(level) => Message::open(LoadedLevel { level, origin: Origin::Generated, remark }),
            Err(error) => Message::warn(format!("The generator {error}.")),
        })
    })
}

impl Workspace {
    /// Leaves the maze, after a question if that would lose work.
    pub(super) fn confirm_leaving(&mut self, then: Departure) -> Message {
        let current = self.current();
        let is_expendable = match &then {
            Departure::Quit => false,
            // One paste or puzzle may follow another: nobody drew it, and undo has them all.
            Departure::Open(loaded) => {
                matches!(loaded.origin, Origin::Pasted | Origin::Generated)
                    && current.is_untouched()
            }
            Departure::GoForward if !self.buffers.can_go_forward() => {
                return Message::Tell(Notice::news("Nothing to redo."));
            }
            Departure::GoForward => current.is_untouched() || current.is_discarded(),
        };
        match current.risk().filter(|_| !is_expendable) {
            Some(risk) => self.ask(Question::Unsaved { risk, then }),
            None => self.leave(then),
        }
    }

    pub(super) fn discard_and_leave(&mut self, then: Departure) -> Message {
        self.buffers.current.discarded_at = Some(self.current().document.revision());
        self.leave(then)
    }

    fn leave(&mut self, departure: Departure) -> Message {
        match departure {
            Departure::Quit => {
                // Removing a draft cannot fail.
                let _ = self.autosave.write_job(None)();
                Message::Exit
            }
            Departure::Open(loaded) => self.open_level(*loaded),
            Departure::GoForward => {
                self.buffers.go_forward();
                Message::Switched(Notice::news(format!(
                    "Redid a change of maze. {}",
                    self.whereabouts()
                )))
            }
        }
    }

    pub(super) fn go_back(&mut self) -> Message {
        match self.buffers.go_back().map(|left| left.name.clone()) {
            Some(left) => Message::Switched(Notice::news(format!(
                "Undid opening {left}. {}",
                self.whereabouts()
            ))),
            None => Message::Tell(Notice::news("Nothing to undo.")),
        }
    }

    fn whereabouts(&self) -> String {
        let current = self.current();
        let state = match current.is_modified() {
            true if current.is_discarded() => ", with the changes that you discarded",
            true => ", unsaved",
            false => "",
        };
        format!("Now in {}{state}.", current.name)
    }

    fn open_level(&mut self, LoadedLevel { level, origin, mut remark }: LoadedLevel) -> Message {
        let current = &mut self.buffers.current;
        // A name that was given for a new file goes to whatever is made first.
        let unwritten = current.file.clone().filter(|_| current.file_is_new);
        match origin {
            Origin::Pasted if current.file.is_some() => {
                current.document.replace("the paste", level);
                current.untouched_at = Some(current.document.revision());
                if unwritten.is_none() {
                    let (name, undo) = (&current.name, key_for(Action::Edit(EditAction::Undo)));
                    remark += &format!(" Saving will put it in {name}; {undo} undoes.");
                }
            }
            Origin::Blank | Origin::Generated => {
                self.buffers.push(Buffer::new(level, origin));
                if let Some(file) = unwritten {
                    self.buffers.current.attach(file);
                    self.buffers.current.file_is_new = true;
                }
            }
            Origin::File(ref file) => {
                self.buffers.note_read(&file.path, &level);
                self.buffers.push(Buffer::new(level, origin));
            }
            Origin::Pasted | Origin::Imported(_) => self.buffers.push(Buffer::new(level, origin)),
        }
        Message::Switched(Notice::news(remark))
    }

    /// Offers the newest draft whose owner is gone, of those not yet offered.
    pub fn offer_draft(&mut self) -> Option<Message> {
        let found = std::iter::from_fn(|| self.drafts_to_offer.pop())
            .find_map(|path| Draft::recover(&path))?;
        Some(self.ask(Question::Recover(found)))
    }

    pub(super) fn restore(&mut self, Recovered { draft, level, .. }: Recovered) -> Message {
        // Nothing lies before it, because undoing this would be the end of the only copy.
        let buffer = Buffer::restored(level, draft.name.clone(), draft.file.clone());
        self.autosave.adopt(draft, &buffer);
        self.buffers = Buffers::new(buffer);
        Message::Switched(Notice::news("The draft is restored. It is not saved yet."))
    }
}
