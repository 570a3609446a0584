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
use crate::app::loaded::{Loaded, LoadedPack, OpenOptions, Origin, Unread};
use crate::app::message::{Departure, JobKind, Message, Popup};
use crate::app::notice::Notice;
use crate::store::{self, Draft, Recovered};

pub(super) fn read_file(path: PathBuf) -> Message {
    // `-` is the keyboard by now.
    let path = if store::is_stdin(&path) { Path::new(".").join(path) } else { path };
    read("", move || Loaded::from_file(&path, OpenOptions::default()))
}

pub(super) fn read_paste(text: String) -> Message {
    read("Nothing was pasted: ", move || {
        Loaded::from_text(&text, Origin::Pasted, OpenOptions::default())
    })
}

pub(super) fn read_again(unread: Unread) -> Message {
    read("", move || Ok(unread.reread()))
}

fn read(
    on_failure: &'static str,
    load: impl FnOnce() -> Result<Loaded> + Send + 'static,
) -> Message {
    Message::wait_for(JobKind::Reading, Weight::Heavy, move |_| {
        Some(match load() {
            Ok(Loaded::Pack(pack)) => Message::open(pack),
            Ok(Loaded::Unread(unread)) => Message::Show(Popup::Legend(unread)),
            Err(error) => Message::warn(format!("{on_failure}{error:#}.")),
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
            Departure::Open(loaded) => match loaded.origin {
                Origin::Pasted if current.takes_pastes() => current.is_level_expendable(),
                Origin::Pasted | Origin::Generated => current.is_untouched(),
                _ => false,
            },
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
            Departure::Open(loaded) => self.open(*loaded),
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

    fn open(&mut self, loaded: LoadedPack) -> Message {
        let (current, mut remark) = (&mut self.buffers.current, loaded.remark.clone());
        // A name that was given for a new file goes to whatever is made first.
        let unwritten = current.file.clone().filter(|_| current.file_is_new);
        match &loaded.origin {
            Origin::Pasted if current.takes_pastes() => {
                let (index, is_all) =
                    (current.document.index(), current.document.pack().len() == 1);
                current.document.splice("the paste", index..index + 1, loaded.pack.clone(), index);
                current.untouched_at = is_all.then(|| current.document.revision());
                current.pasted = loaded.pack;
                if current.file.is_some() && unwritten.is_none() {
                    let (name, undo) = (&current.name, key_for(Action::Edit(EditAction::Undo)));
                    remark += &format!(" Saving will put it in {name}; {undo} undoes.");
                }
            }
            Origin::Blank | Origin::Generated => {
                self.buffers.push(Buffer::new(loaded));
                if let Some(file) = unwritten {
                    self.buffers.current.attach(file);
                    self.buffers.current.file_is_new = true;
                }
            }
            Origin::File(file) => {
                self.buffers.note_read(&file.path, &loaded.pack);
                self.buffers.push(Buffer::new(loaded));
            }
            Origin::Pasted | Origin::Imported(_) => self.buffers.push(Buffer::new(loaded)),
        }
        Message::Switched(Notice::news(remark))
    }

    /// Offers the newest draft whose owner is gone, of those not yet offered.
    pub fn offer_draft(&mut self) -> Option<Message> {
        let found = std::iter::from_fn(|| self.drafts_to_offer.pop())
            .find_map(|path| Draft::recover(&path))?;
        Some(self.ask(Question::Recover(found)))
    }

    pub(super) fn restore(&mut self, Recovered { draft, pack, .. }: Recovered) -> Message {
        // Nothing lies before it, because undoing this would be the end of the only copy.
        let buffer = Buffer::restored(pack, draft.name.clone(), draft.file.clone());
        self.autosave.adopt(draft, &buffer);
        self.buffers = Buffers::new(buffer);
        Message::Switched(Notice::news("The draft is restored. It is not saved yet."))
    }
}
