//! Opening, saving, drafts, and the questions that stand between work and its loss.
//!
//! Modes get only the document, so nothing else can replace a maze or write a file. It takes
//! messages and gives messages, and needs no screen, key or thread.

mod autosave;
mod buffer;
mod buffers;
mod leaving;
mod question;
mod saving;
mod state;

use super::action::{Choice, FileAction};
use super::message::{Departure, FileMessage, Message, NewMazeTarget, Popup, Write};
use question::Question;
pub use state::Workspace;

impl Workspace {
    pub fn handle(&mut self, message: FileMessage) -> Option<Message> {
        Some(match message {
            FileMessage::Action(FileAction::Save) => self.save(None),
            FileMessage::Action(FileAction::SaveAndQuit) => self.save(Some(Departure::Quit)),
            FileMessage::Action(FileAction::SaveAs) => {
                self.ask_for_path(Write::Save { then: None })
            }
            FileMessage::Action(FileAction::Open) => Message::Show(Popup::Open),
            FileMessage::Action(FileAction::New) => {
                Message::Show(Popup::NewMaze(NewMazeTarget::OwnDocument))
            }
            FileMessage::Action(FileAction::Export) => Message::Show(Popup::Forms),
            FileMessage::Open(path) => leaving::read_file(path),
            FileMessage::Paste(text) => leaving::read_paste(text),
            FileMessage::Reread(unread) => leaving::read_again(*unread),
            FileMessage::Leave(departure) => self.confirm_leaving(departure),
            FileMessage::GoBack => self.go_back(),
            FileMessage::Export(form) => self.export(form),
            FileMessage::AskForPath(write) => self.ask_for_path(write),
            FileMessage::WriteTo(path, write) => self.write_to(path, write),
            FileMessage::Written(write, result) => self.written(write, result),
            FileMessage::Answer(choice) => return self.answer(choice),
        })
    }

    fn answer(&mut self, choice: Choice) -> Option<Message> {
        Some(match (self.question.take()?, choice) {
            (Question::Unsaved { then, .. }, Choice::Save) => self.save(Some(then)),
            (Question::Unsaved { then, .. }, Choice::Discard) => self.discard_and_leave(then),
            (Question::Replace { found, write, .. }, Choice::Replace) => self.write(found, write),
            (Question::Replace { write, .. }, Choice::NewName) => self.ask_for_path(write),
            (Question::ExportTo(form), Choice::File) => self.ask_for_path(Write::Export(form)),
            (Question::ExportTo(form), Choice::Clipboard) => self.copy_out(form),
            (Question::Recover(found), Choice::Restore) => self.restore(found),
            (Question::Recover(found), Choice::Discard) => self.ask(Question::DeleteDraft(found)),
            (Question::Recover(_), _) => self.offer_draft()?,
            (Question::DeleteDraft(found), Choice::Delete) => {
                found.draft.remove();
                self.offer_draft()?
            }
            (Question::DeleteDraft(found), _) => self.ask(Question::Recover(found)),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::app::document::Change;
    use crate::app::loaded::Loaded;

    /// Delivers a message, and what follows from it until the user would see something.
    fn send(workspace: &mut Workspace, message: FileMessage) -> Option<Message> {
        match workspace.handle(message)? {
            Message::Wait(work) => match (work.run)(&Default::default())? {
                Message::File(message) => send(workspace, message),
                other => Some(other),
            },
            other => Some(other),
        }
    }

    fn title(message: Option<Message>) -> &'static str {
        match message {
            Some(Message::Show(Popup::Question(question))) => question.title,
            _ => "no question",
        }
    }

    #[test]
    fn leave_to_replace_a_file_holds_only_for_what_the_question_named() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.maze");
        fs::write(&path, "S.G").unwrap();
        let Ok(Loaded::Pack(pack)) = Loaded::at_launch(Some(&path), Default::default()) else {
            panic!("it opens")
        };
        let workspace = &mut Workspace::new(pack, None);
        workspace.editable().0.apply("the title", Change::Title("Mine".to_owned())).unwrap();

        assert_eq!(
            title(send(workspace, FileMessage::Leave(Departure::Quit))),
            "Save before quitting?"
        );
        fs::write(&path, "S..G").unwrap();
        assert_eq!(title(send(workspace, FileMessage::Answer(Choice::Save))), "Changed on disk");
        fs::write(&path, "S...G").unwrap();
        assert_eq!(title(send(workspace, FileMessage::Answer(Choice::Replace))), "Changed on disk");
        let last = send(workspace, FileMessage::Answer(Choice::Replace));
        assert!(matches!(last, Some(Message::Exit)));
        assert_eq!(fs::read_to_string(&path).unwrap(), "title: Mine\nS.G\n");
    }
}
