//! What the workspace asks, and what it must remember until the answer.

use std::time::SystemTime;

use crate::app::keymap::Scope;
use crate::app::message::{Departure, QuestionText, Write};
use crate::format::Form;
use crate::store::{self, Contents, FileRef, Recovered};

pub(super) enum Question {
    /// Leaving would lose what `risk` says.
    Unsaved {
        risk: String,
        then: Departure,
    },
    /// The file holds something that was not opened from it into this buffer.
    Replace {
        found: FileRef,
        contents: Contents,
        is_own: bool,
        write: Write,
    },
    ExportTo(Form),
    Recover(Recovered),
    DeleteDraft(Recovered),
}

impl Question {
    pub fn text(&self) -> QuestionText {
        let (title, text, answers) = match self {
            Question::Unsaved { risk, then: Departure::Quit } => {
                ("Save before quitting?", risk.clone(), Scope::Unsaved)
            }
            Question::Unsaved { risk, .. } => {
                ("Save this maze first?", risk.clone(), Scope::Unsaved)
            }
            Question::Replace { found, contents, is_own, .. } => {
                let (title, holds) = match is_own {
                    true => {
                        ("Changed on disk", "has changed since this maze was opened, and holds")
                    }
                    false => ("Replace the file?", "already holds"),
                };
                let name = store::describe(&found.path);
                (
                    title,
                    format!("{name} {holds} {contents}. Replacing it loses that."),
                    Scope::Replace,
                )
            }
            Question::ExportTo(form) => {
                let text = format!("Export as {}: {}.", form.name(), form.description());
                ("Where to?", text, Scope::Export)
            }
            Question::Recover(Recovered { draft, pack, written }) => {
                let (name, age) = (&draft.name, age(*written));
                let size = match &pack[..] {
                    [only] => only.level.maze.size().to_string(),
                    levels => format!("{} levels", levels.len()),
                };
                let text = format!(
                    "A draft of {name} ({size}) was kept {age} ago, when the app ended with \
                     unsaved work."
                );
                ("Recover unsaved work?", text, Scope::Recover)
            }
            Question::DeleteDraft(Recovered { draft, .. }) => {
                let name = &draft.name;
                let text = format!("It is the only copy of that work on {name}. This has no undo.");
                ("Delete the draft?", text, Scope::Delete)
            }
        };
        QuestionText { title, text, answers }
    }
}

fn age(written: SystemTime) -> String {
    let minutes = written.elapsed().unwrap_or_default().as_secs() / 60;
    let (hours, days) = (minutes / 60, minutes / 60 / 24);
    match (days, hours, minutes) {
        (2.., _, _) => format!("{days} days"),
        (_, 2.., _) => format!("{hours} hours"),
        (_, _, 2..) => format!("{minutes} minutes"),
        _ => "a moment".to_owned(),
    }
}
