//! From keys, clicks and pastes to actions.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::action::{Action, EditAction};
use super::dialog::{Dialog, Field};
use super::saving::Next;
use super::{App, Effect, Event, Mode, keymap};
use crate::maze::Direction;

impl App {
    pub(super) fn input(&mut self, event: Event) {
        if let Some(busy) = self.busy.take() {
            return self.input_while_busy(busy, event);
        }
        match event {
            _ if self.has_quit => {}
            // A terminal sends Esc and a quick next key just as it sends Alt with that key.
            Event::Key(key)
                if key.modifiers & (KeyModifiers::ALT | KeyModifiers::CONTROL)
                    == KeyModifiers::ALT =>
            {
                self.input(Event::Key(KeyCode::Esc.into()));
                self.input(Event::Key(KeyEvent::new(key.code, key.modifiers - KeyModifiers::ALT)));
            }
            Event::Key(key) => self.key(key),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Paste(text) => match self.dialog.take() {
                Some(Dialog::Picker(picker))
                    if picker.field.is_some() && !text.trim().contains(['\r', '\n']) =>
                {
                    self.paste_into(picker, &text)
                }
                Some(Dialog::Picker(picker))
                    if matches!(picker.field, Some(Field::Title | Field::Note)) =>
                {
                    self.paste_into(picker, &text)
                }
                Some(Dialog::Question(question)) => self.dialog = Some(Dialog::Question(question)),
                _ => self.paste_maze(text),
            },
            Event::Resize(..) | Event::Wake => {}
        }
    }

    fn key(&mut self, key: KeyEvent) {
        let action = keymap::action(self.scopes(), key);
        self.notice.take_if(|_| action != Some(Action::Quit) || self.dialog.is_some());
        if let Some(dialog) = self.dialog.take() {
            self.dialog_key(dialog, key);
        } else if let Some(action) = action {
            self.act(action);
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        if let Mode::Edit(editor) = &mut self.mode
            && !matches!(action, Action::Edit(EditAction::Draw(_)))
        {
            editor.end_stroke();
        }
        match action {
            Action::Help => self.dialog = Some(Dialog::Help(0)),
            Action::Palette => self.ask_for(Field::Command),
            Action::Back => self.back(),
            Action::Quit => self.guard(Next::Quit),
            Action::Suspend => self.effects.push(Effect::Suspend),
            Action::Zoom { inwards } => self.zoom(inwards, self.focus()),
            Action::Edit(action) => self.edit(action),
            Action::File(action) => self.file(action),
            Action::Replay(action) => self.replay(action),
            Action::Play(action) => self.play(action),
        }
    }

    fn back(&mut self) {
        match &mut self.mode {
            Mode::Edit(editor) => {
                if !editor.deselect() {
                    self.insight.hide();
                }
            }
            Mode::Replay(replay) if replay.inspected.is_some() => replay.inspected = None,
            Mode::Replay(_) | Mode::Play(_) => {
                self.leave_mode();
                self.reveal(self.cursor);
            }
        }
    }

    fn mouse(&mut self, MouseEvent { kind, column, row, modifiers }: MouseEvent) {
        let sideways = modifiers.contains(KeyModifiers::SHIFT);
        let wheel = match kind {
            MouseEventKind::ScrollUp => {
                Some(if sideways { Direction::Left } else { Direction::Up })
            }
            MouseEventKind::ScrollDown => {
                Some(if sideways { Direction::Right } else { Direction::Down })
            }
            MouseEventKind::ScrollLeft => Some(Direction::Left),
            MouseEventKind::ScrollRight => Some(Direction::Right),
            _ => None,
        };
        let (Some(board), point) = (self.board(), Position::new(column, row)) else { return };
        if matches!(kind, MouseEventKind::Down(_)) {
            self.notice = None;
        }
        match (wheel, &self.dialog, &self.mode) {
            (Some(Direction::Up), Some(Dialog::Help(_) | Dialog::Picker(_)), _) => {
                self.key(KeyCode::Up.into())
            }
            (Some(Direction::Down), Some(Dialog::Help(_) | Dialog::Picker(_)), _) => {
                self.key(KeyCode::Down.into())
            }
            (_, Some(_), _) | (None, _, Mode::Play(_)) => {}
            (Some(way), ..) if modifiers.contains(KeyModifiers::CONTROL) => {
                self.zoom(way == Direction::Up, board.nearest_cell(point))
            }
            (Some(way), ..) => self.scroll(
                way,
                (board.cells.size().lines(way.axis().across()) / 8).max(board.zoom.grain()),
            ),
            (None, _, Mode::Edit(_)) => self.edit_with_mouse(kind, point, board),
            (None, _, Mode::Replay(_)) => self.replay_with_mouse(kind, point, board),
        }
    }
}
