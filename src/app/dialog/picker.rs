//! A line of input, a list, or a line of input that fills a list.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Size as Room;
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

use super::component::Dialog;
use super::source::{Listing, Pick, Preselect, Prompt, Source, Syntax};
use super::view::{DialogView, LineView, PickerView, rows_in_sight};
use crate::app::action::{Action, DialogAction};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::keymap::Scope;
use crate::app::message::Outcome;
use crate::text::printable;

/// The most characters that a paste puts into a line of input.
const LONGEST_PASTE: usize = 2000;

pub struct Picker {
    source: Box<dyn Source>,
    prompt: Option<Prompt>,
    input: Input,
    listing: Listing,
    /// With none chosen, `Enter` takes the line as it was typed.
    chosen: Option<usize>,
    error: Option<String>,
}

impl Picker {
    pub fn boxed(source: impl Source + 'static) -> Box<dyn Dialog> {
        let prompt = source.prompt();
        let input =
            Input::new(prompt.as_ref().map(|prompt| prompt.text.clone()).unwrap_or_default());
        let (source, listing) = (Box::new(source), Listing::default());
        let mut picker = Picker { source, prompt, input, listing, chosen: None, error: None };
        picker.relist();
        Box::new(picker)
    }

    fn syntax(&self) -> Option<Syntax> {
        self.prompt.as_ref().map(|prompt| prompt.syntax)
    }

    fn placeholder(&self) -> &str {
        self.prompt.as_ref().map_or("", |prompt| &prompt.placeholder)
    }

    fn relist(&mut self) {
        self.listing = self.source.listing(self.input.value());
        self.chosen = match self.listing.preselect {
            _ if self.listing.items.is_empty() => None,
            Preselect::Nothing => None,
            Preselect::First => Some(0),
            Preselect::Same => self.chosen.or(Some(0)),
        };
        self.error = None;
    }

    fn retype(&mut self, text: String) {
        self.input = Input::new(text);
        self.relist();
    }

    fn confirm(&mut self) -> Outcome {
        let pick = match self.chosen.map(|chosen| &mut self.listing.items[chosen].pick) {
            Some(Pick::Refuse(reason)) => Pick::Refuse(reason.clone()),
            Some(Pick::Submit(text)) => Pick::Submit(text.clone()),
            Some(pick) => std::mem::replace(pick, Pick::Retype(String::new())),
            None if self.input.value().trim().is_empty() => {
                Pick::Submit(self.placeholder().to_owned())
            }
            None => Pick::Submit(self.input.value().trim().to_owned()),
        };
        self.carry_out(pick)
    }

    fn carry_out(&mut self, pick: Pick) -> Outcome {
        match pick {
            Pick::Send(message) => return Outcome::CloseAndSend(message),
            Pick::Submit(text) => return self.carry_out(self.source.submit(&text)),
            Pick::Retype(text) => self.retype(text),
            Pick::Refuse(reason) => {
                let (first, rest) = reason.split_at(reason.ceil_char_boundary(1));
                self.error = Some(format!("{}{rest}.", first.to_uppercase()));
            }
        }
        Outcome::Handled
    }

    /// The line with as much more as all the items agree on, or with the chosen one.
    fn completed(&self) -> String {
        let mut labels = self.listing.items.iter().map(|item| item.row.label.as_str());
        let completed = match (self.input.value(), self.placeholder(), self.chosen) {
            ("", "", _) => Some("./"),
            ("", placeholder, _) => Some(placeholder),
            (_, _, Some(chosen)) => labels.nth(chosen),
            (_, _, None) => labels.reduce(shared_beginning),
        };
        completed.unwrap_or(self.input.value()).to_owned()
    }
}

fn shared_beginning<'a>(a: &'a str, b: &'a str) -> &'a str {
    let shared = a.chars().zip(b.chars()).take_while(|(a, b)| a == b);
    &a[..shared.map(|(c, _)| c.len_utf8()).sum()]
}

impl Dialog for Picker {
    fn scopes(&self) -> Vec<Scope> {
        let scopes = [
            (self.syntax() == Some(Syntax::Path)).then_some(Scope::Path),
            (!self.listing.items.is_empty()).then_some(Scope::Choices),
            self.prompt.is_none().then_some(Scope::List),
            Some(Scope::Picker),
        ];
        scopes.into_iter().flatten().collect()
    }

    fn handle(&mut self, action: Action, _context: &mut Context) -> Outcome {
        match action {
            Action::Dialog(DialogAction::Confirm) => return self.confirm(),
            Action::Dialog(DialogAction::Complete) => self.retype(self.completed()),
            Action::Dialog(DialogAction::Move(motion)) => {
                let moved = |last| self.chosen.map_or(0, |chosen| motion.from(chosen, last));
                self.chosen = self.listing.items.len().checked_sub(1).map(moved);
            }
            Action::Back => return Outcome::Close,
            _ => return Outcome::Ignored,
        }
        Outcome::Handled
    }

    fn takes_text(&self) -> bool {
        self.prompt.is_some()
    }

    fn type_key(&mut self, key: KeyEvent) {
        // Terminals send as Alt what the library knows as Meta, or as Ctrl with another key.
        let key = match (key.code, key.modifiers == KeyModifiers::ALT) {
            (KeyCode::Char('d'), true) => KeyEvent::new(KeyCode::Delete, KeyModifiers::CONTROL),
            (KeyCode::Char(_), true) => KeyEvent::new(key.code, KeyModifiers::META),
            (KeyCode::Left | KeyCode::Right, true) => {
                KeyEvent::new(key.code, KeyModifiers::CONTROL)
            }
            _ => key,
        };
        if self.input.handle_event(&Event::Key(key)).is_some_and(|changed| changed.value) {
            self.relist();
        }
    }

    fn paste(&mut self, text: &str) -> bool {
        let text = text.trim();
        if self.syntax().is_none_or(|syntax| syntax != Syntax::Prose && text.contains(['\r', '\n']))
        {
            return false;
        }
        let (length, cursor) = (text.chars().count(), self.input.cursor());
        let kept = printable(&text.chars().take(LONGEST_PASTE).collect::<String>());
        let (before, after) =
            (self.input.value().chars().take(cursor), self.input.value().chars().skip(cursor));
        let joined = before.chain(kept.chars()).chain(after).collect();
        self.input = Input::new(joined).with_cursor(cursor + length.min(LONGEST_PASTE));
        self.relist();
        self.error = (length > LONGEST_PASTE)
            .then(|| format!("Only the first {LONGEST_PASTE} of {length} characters were pasted."));
        true
    }

    fn view(&self, _screen: Room, _document: &Document) -> DialogView<'_> {
        let total = self.listing.items.len();
        let in_sight = rows_in_sight(self.chosen.unwrap_or(0), total);
        DialogView::Picker(PickerView {
            title: self.source.title(),
            line: self.prompt.as_ref().map(|prompt| LineView {
                label: prompt.label,
                input: &self.input,
                placeholder: &prompt.placeholder,
            }),
            first: in_sight.start,
            total,
            rows: self.listing.items[in_sight].iter().map(|item| item.row.clone()).collect(),
            chosen: self.chosen,
            shape: self.source.shape(),
            error: self.error.as_deref(),
            advice: &self.listing.advice,
        })
    }
}
