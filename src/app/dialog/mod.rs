//! Whatever lies over the screen and takes the keys.

mod fields;
mod picker;
mod question;

use std::path::PathBuf;

use crossterm::event::{KeyCode, KeyEvent};

use super::App;
use super::action::{Action, ReplayAction};
use super::keymap::{self, Scope};
use super::loaded::LoadedLevel;
use super::recovery::Fate;
use super::saving::{Next, Output};
use crate::design::Request;
use crate::format::Form;
use crate::maze::Size;
pub(crate) use fields::Field;
pub(crate) use picker::{Item, Picker};
pub(crate) use question::{Answer, Question};

pub(crate) enum Dialog {
    /// The keys, scrolled down by so many lines.
    Help(u16),
    /// The four algorithms side by side.
    Compare,
    Question(Question),
    Picker(Box<Picker>),
}

/// What choosing an answer or an item does.
pub(crate) enum Deed {
    Act(Action),
    AskFor(Field),
    Welcome(Box<LoadedLevel>),
    Refuse(String),
    /// Goes on as if this had been typed into a field.
    Submit(Field, String),
    Create(Size),
    Generate(Request),
    Export(Form),
    Copy(Form),
    Save(Next),
    Proceed(Next),
    Write(PathBuf, Output),
    Recover(Fate),
}

impl App {
    pub(super) fn dialog_key(&mut self, dialog: Dialog, key: KeyEvent) {
        let is_typing = matches!(&dialog, Dialog::Picker(picker) if picker.field.is_some());
        match (keymap::action(&[Scope::Everywhere], key), dialog) {
            (Some(action @ Action::Suspend), dialog) => {
                self.dialog = Some(dialog);
                self.act(action);
            }
            (Some(Action::Quit), Dialog::Picker(_))
                if is_typing && key.code != KeyCode::Char('q') => {}
            (Some(Action::Quit), _) if !is_typing => self.act(Action::Quit),
            (_, Dialog::Question(question)) => self.question_key(question, key),
            (Some(Action::Back), _) => {}
            (_, Dialog::Picker(picker)) => self.picker_key(picker, key),
            (Some(Action::Help), Dialog::Help(_)) => {}
            (Some(action), Dialog::Help(_) | Dialog::Compare) => self.act(action),
            (None, Dialog::Help(top)) => self.help_key(top, key),
            (None, Dialog::Compare) => {
                let tab = [(KeyCode::Tab, 1), (KeyCode::BackTab, -1)]
                    .into_iter()
                    .find(|&(code, _)| code == key.code);
                if let Some(lines) = list_motion(key).or(tab.map(|(_, lines)| lines)) {
                    self.dialog = Some(Dialog::Compare);
                    self.act(Action::Replay(ReplayAction::Algorithm { forwards: lines > 0 }));
                }
            }
        }
    }

    fn help_key(&mut self, top: u16, key: KeyEvent) {
        let Some(lines) = list_motion(key) else { return };
        let help = self.help();
        let most = (help.columns.iter().map(Vec::len).max().unwrap_or(0) as u16)
            .saturating_sub(help.lines);
        self.dialog = Some(Dialog::Help(top.saturating_add_signed(lines).min(most)));
    }

    fn carry_out(&mut self, deed: Deed) {
        match deed {
            Deed::Act(action) => self.act(action),
            Deed::AskFor(field) => self.ask_for(field),
            Deed::Welcome(arrival) => self.open_level(*arrival),
            Deed::Refuse(reason) => self.warn(reason),
            Deed::Export(form) => self.choose_destination(form),
            Deed::Copy(form) => self.copy_out(form),
            Deed::Save(next) => self.save(next),
            Deed::Proceed(next) => self.proceed(next),
            Deed::Write(path, output) => self.write(path, output),
            Deed::Submit(field, text) => {
                self.submit(field, &text).unwrap_or_else(|reason| self.warn(reason))
            }
            Deed::Create(size) => {
                self.open_level(LoadedLevel::empty(size, self.document.maze().rules()))
            }
            Deed::Generate(request) => self.generate(request),
            Deed::Recover(fate) => self.recover(fate),
        }
    }
}

/// How far a key moves through a list.
fn list_motion(key: KeyEvent) -> Option<i16> {
    match key.code {
        KeyCode::Down | KeyCode::Char('j') => Some(1),
        KeyCode::Up | KeyCode::Char('k') => Some(-1),
        KeyCode::PageDown | KeyCode::Char(' ') => Some(10),
        KeyCode::PageUp => Some(-10),
        KeyCode::End => Some(i16::MAX),
        KeyCode::Home => Some(i16::MIN),
        _ => None,
    }
}
