//! Routing keys, clicks and pastes to whoever takes them.

use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};

use super::action::Action;
use super::busy::Busy;
use super::dialog::Dialog;
use super::event::Event;
use super::keymap::{self, Scope};
use super::message::{FileMessage, Message, Outcome};
use super::modes::wheel;
use super::notice::Notice;
use super::state::App;
use crate::maze::Direction;

const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

impl App {
    pub(super) fn input(&mut self, event: Event, arrived: Instant) {
        match event {
            Event::Resize(..) | Event::Wake => {}
            Event::Burst(burst) => match burst.pasted_text() {
                Some(text) => self.input(Event::Paste(text), arrived),
                None => burst.keys.into_iter().for_each(|key| self.input(Event::Key(key), arrived)),
            },
            _ if self.has_quit || self.dialogs.is_too_early(arrived) => {}
            _ if let Some(busy) = self.busy.take() => self.input_while_busy(busy, event, arrived),
            // A terminal sends Esc and a quick next key just as it sends Alt with that key.
            Event::Key(key)
                if is_alt(key) && !self.dialogs.top().is_some_and(Dialog::takes_text) =>
            {
                let plain = KeyEvent::new(key.code, key.modifiers - KeyModifiers::ALT);
                self.input(Event::Key(KeyCode::Esc.into()), arrived);
                self.input(Event::Key(plain), arrived);
            }
            // AltGr comes as Ctrl with Alt.
            Event::Key(key)
                if let (KeyCode::Char(_), true) = (key.code, key.modifiers.contains(ALT_GR)) =>
            {
                self.key(key.code.into());
            }
            Event::Key(key) => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => self.paste(text),
        }
    }

    /// Delivers the result of the work that was waited for, and then what was typed meanwhile.
    pub(super) fn finish_waiting(&mut self) {
        let Some(result) = self.busy.as_mut().and_then(|busy| busy.task.take()) else { return };
        let typed_ahead = self.busy.take().map(|busy| busy.typed_ahead).unwrap_or_default();
        self.send(result);
        for (event, arrived) in typed_ahead {
            self.input(event, arrived);
        }
    }

    /// Keeps an event for later, unless it cancels the work.
    fn input_while_busy(&mut self, mut busy: Busy, event: Event, arrived: Instant) {
        let action = match event {
            Event::Key(key) if busy.kind.can_be_cancelled() => {
                keymap::action(&[Scope::Everywhere], key)
            }
            _ => None,
        };
        match action {
            Some(Action::Back) => self.notice = Notice::news("Cancelled."),
            Some(Action::Quit) => self.send(Message::Action(Action::Quit)),
            _ => {
                busy.typed_ahead.push((event, arrived));
                self.busy = Some(busy);
            }
        }
    }

    fn key(&mut self, key: KeyEvent) {
        if keymap::action(&[Scope::Everywhere], key) == Some(Action::Repaint) {
            return self.send(Message::Action(Action::Repaint));
        }
        self.notice = Notice::None;
        let Some(dialog) = self.dialogs.top_mut() else {
            return self
                .send(keymap::action(self.modes.current().scopes(), key).map(Message::Action));
        };
        match keymap::action(&dialog.scopes(), key) {
            Some(Action::Suspend) => self.send(Message::Action(Action::Suspend)),
            Some(action) => self.act_in_dialog(action),
            None if dialog.takes_text() => dialog.type_key(key),
            None => {}
        }
    }

    fn act_in_dialog(&mut self, action: Action) {
        let next = self.with_context(|_, dialogs, context| {
            let next = match dialogs.top_mut()?.handle(action, context) {
                Outcome::Handled => return None,
                Outcome::Send(message) => return Some(message),
                Outcome::Close => None,
                Outcome::CloseAndSend(message) => Some(message),
                Outcome::Ignored => Some(Message::Action(action)),
            };
            dialogs.pop();
            next
        });
        self.send(next);
    }

    fn paste(&mut self, text: String) {
        if !self.dialogs.top_mut().is_some_and(|dialog| dialog.paste(&text)) {
            self.dialogs.clear();
            self.notice = Notice::None;
            self.send(Message::File(FileMessage::Paste(text)));
        }
    }

    fn mouse(&mut self, event: MouseEvent) {
        if matches!(event.kind, MouseEventKind::Down(_)) {
            self.notice = Notice::None;
        }
        match (self.dialogs.top().map(Dialog::is_question), wheel(event)) {
            (None, _) => self.with_context(|modes, _, context| modes.mouse(event, context)),
            (Some(false), Some(Direction::Up)) => self.key(KeyCode::Up.into()),
            (Some(false), Some(Direction::Down)) => self.key(KeyCode::Down.into()),
            (Some(_), _) => {}
        }
    }
}

fn is_alt(key: KeyEvent) -> bool {
    key.modifiers & (KeyModifiers::ALT | KeyModifiers::CONTROL) == KeyModifiers::ALT
}
