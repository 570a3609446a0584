//! The four algorithms side by side, over the replay.

use ratatui::layout::Size as Room;

use super::component::Dialog;
use super::view::DialogView;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::keymap::Scope;
use crate::app::message::{Message, Outcome};

pub struct Compare;

impl Dialog for Compare {
    fn scopes(&self) -> Vec<Scope> {
        vec![Scope::Compare, Scope::Everywhere]
    }

    fn handle(&mut self, action: Action, _context: &mut Context) -> Outcome {
        match action {
            Action::Replay(_) => Outcome::Send(Message::Action(action)),
            Action::Back => Outcome::Close,
            _ => Outcome::Ignored,
        }
    }

    fn view(&self, _screen: Room, _document: &Document) -> DialogView<'_> {
        DialogView::Compare
    }
}
