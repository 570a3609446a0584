//! Undo and redo. Where a document's own history ends, the workspace goes on to the next.

use super::background::{edit_whole_grid, saying};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::message::{Departure, FileMessage, Message};

pub(super) fn undo(context: &mut Context) -> Message {
    if context.document.can_undo() {
        step("Undid", Document::undo, context)
    } else {
        Message::File(FileMessage::GoBack)
    }
}

pub(super) fn redo(context: &mut Context) -> Message {
    if context.document.can_redo() {
        step("Redid", Document::redo, context)
    } else {
        Message::File(FileMessage::Leave(Departure::GoForward))
    }
}

fn step(
    verb: &'static str,
    take: fn(&mut Document) -> Option<&'static str>,
    context: &mut Context,
) -> Message {
    let name = context.name.to_owned();
    edit_whole_grid(context, move |document| {
        let what = take(document).unwrap_or("nothing");
        let level = if document.pack().len() > 1 {
            format!(", level {}", document.index() + 1)
        } else {
            String::new()
        };
        Ok(saying(format!("{verb} {what} in {name}{level}.")))
    })
}
