//! Edits that may rebuild the whole grid.

use crate::app::context::Context;
use crate::app::document::{Document, Refusal};
use crate::app::jobs::Weight;
use crate::app::message::{EditReport, EditorMessage, JobKind, Message};
use crate::app::notice::Notice;

/// The most cells of a grid that is rebuilt within a frame.
const REBUILT_IN_A_FRAME: usize = 4096 * 4096;

/// Makes an edit at once, or on the largest mazes on another thread.
pub(super) fn edit_whole_grid(
    context: &mut Context,
    edit: impl FnOnce(&mut Document) -> Result<EditReport, Refusal> + Send + 'static,
) -> Message {
    let edit = |document: &mut Document| {
        edit(document)
            .unwrap_or_else(|refusal| EditReport { notice: Notice::warning(refusal), copied: None })
    };
    if context.document.maze().size().cells() <= REBUILT_IN_A_FRAME {
        return Message::Editor(EditorMessage::Edited(edit(context.document), None));
    }
    let mut lent = Box::new(context.document.lend());
    Message::wait_for(JobKind::Editing, Weight::Heavy, move |_| {
        Some(Message::Editor(EditorMessage::Edited(edit(&mut lent), Some(lent))))
    })
}

/// The report of an edit that has only this to say.
pub(super) fn saying(text: impl ToString) -> EditReport {
    EditReport { notice: Notice::news(text), copied: None }
}
