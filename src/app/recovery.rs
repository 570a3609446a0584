//! Offering back the drafts that earlier runs left.

use std::time::SystemTime;

use super::App;
use super::dialog::{Answer, Deed, Dialog, Question};
use super::document::Origin;
use super::loaded::LoadedLevel;
use crate::store::{Draft, Recovered};
use crate::text::printable;

/// What to do with the draft on offer.
#[derive(Clone, Copy)]
pub(crate) enum Fate {
    Restore,
    Discard,
    Later,
}

/// A draft that is locked while the user decides, and the dialog that has to wait for that.
pub(super) struct Recovery {
    found: Recovered,
    waiting: Option<Dialog>,
}

impl App {
    /// Offers the newest orphaned draft, of those written before a time.
    pub(super) fn offer_draft(&mut self, before: Option<SystemTime>) {
        let Some(found) = self.autosave.folder.as_ref().and_then(|folder| {
            crate::store::clear_debris(folder);
            let drafts =
                Draft::list(folder).into_iter().rev().filter_map(|path| Draft::recover(&path));
            drafts.into_iter().find(|found| before.is_none_or(|before| found.written < before))
        }) else {
            return;
        };
        let age = match found.written.elapsed().unwrap_or_default().as_secs() / 60 {
            0..2 => "a moment".to_owned(),
            minutes @ 2..120 => format!("{minutes} minutes"),
            minutes @ 120..2880 => format!("{} hours", minutes / 60),
            minutes => format!("{} days", minutes / 1440),
        };
        let text = format!(
            "A draft of {} ({}) was kept {age} ago, when the app ended with unsaved work.",
            printable(&found.draft.name),
            found.level.maze.size()
        );
        let answers = [
            ("ry", "Restore", Fate::Restore),
            ("d", "Discard", Fate::Discard),
            ("ln", "Later", Fate::Later),
        ];
        let answers =
            answers.map(|(keys, label, fate)| Answer::new(keys, label, Deed::Recover(fate)));
        let waiting = self.dialog.replace(Dialog::Question(Question::new(
            "Recover unsaved work?",
            text,
            answers.into(),
        )));
        self.recovery = Some(Recovery { found, waiting });
    }

    pub(super) fn recover(&mut self, fate: Fate) {
        let Some(Recovery { found, waiting }) = self.recovery.take() else { return };
        match fate {
            Fate::Restore => {
                let origin = Origin {
                    name: printable(&found.draft.name),
                    home: found.draft.file.clone(),
                    saved: None,
                };
                self.replace(LoadedLevel::unsaved(
                    found.level,
                    origin,
                    "The draft is restored. It is not saved yet.",
                ));
                // Undoing this would be the end of the only copy.
                self.document.forget_history();
                return self.autosave.adopt(found.draft, &self.document);
            }
            Fate::Discard => found.draft.remove(),
            Fate::Later => {}
        }
        self.dialog = waiting;
        self.offer_draft(Some(found.written));
    }
}
