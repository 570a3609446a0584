//! What the app asks of a dialog.

use crossterm::event::KeyEvent;
use ratatui::layout::Size as Room;

use super::view::DialogView;
use crate::app::action::Action;
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::keymap::Scope;
use crate::app::message::Outcome;

pub trait Dialog {
    /// The scopes whose keys apply now, the innermost first.
    fn scopes(&self) -> Vec<Scope>;

    /// An action that it ignores closes it, and goes to the mode beneath.
    fn handle(&mut self, action: Action, context: &mut Context) -> Outcome;

    /// Brings what it shows up to date, before a frame.
    fn refresh(&mut self, _context: &mut Context) {}

    /// Whether keys that have no action go into a line of input.
    fn takes_text(&self) -> bool {
        false
    }

    fn type_key(&mut self, _key: KeyEvent) {}

    /// Takes pasted text, and says whether it did.
    fn paste(&mut self, _text: &str) -> bool {
        false
    }

    /// A question takes only keys that were pressed with it in sight.
    fn is_question(&self) -> bool {
        false
    }

    fn view(&self, screen: Room, document: &Document) -> DialogView<'_>;
}
