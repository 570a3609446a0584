//! A line of input, a list, or a line of input that fills a list.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use tui_input::{Input, InputRequest};

use super::{Deed, Dialog, Field, list_motion};
use crate::app::App;
use crate::app::loaded::{LoadedLevel, LoadedPack};
use crate::format::{Form, ReadError};
use crate::maze::Level;
use crate::text::printable;

/// The most characters that a paste puts into a line of input.
const LONGEST_PASTE: usize = 2000;

pub(crate) struct Picker {
    pub title: &'static str,
    /// What the line of input is for, if there is one.
    pub field: Option<Field>,
    pub input: Input,
    /// What stands in for an empty line.
    pub placeholder: String,
    pub items: Vec<Item>,
    /// With none chosen, `Enter` takes the line as it was typed.
    pub chosen: Option<usize>,
    /// What stands under the line: an error, or else advice.
    pub error: Option<String>,
    pub advice: String,
}

pub(crate) struct Item {
    pub label: String,
    pub detail: String,
    pub(super) deed: Deed,
}

impl Item {
    pub(super) fn new(label: impl ToString, detail: impl ToString, deed: Deed) -> Item {
        Item { label: label.to_string(), detail: detail.to_string(), deed }
    }

    /// The maze that choosing it would open.
    pub fn preview(&self) -> Option<&Level> {
        if let Deed::Welcome(arrival) = &self.deed { Some(&arrival.level) } else { None }
    }

    pub(in crate::app) fn cases(offer: LoadedPack) -> Vec<Item> {
        let item = |(case, number): (Result<LoadedLevel, ReadError>, usize)| match case {
            Ok(case) => Item::new(
                format!("Case {number}  {}", case.level.title),
                case.level.maze.size(),
                Deed::Welcome(Box::new(case)),
            ),
            Err(error) => {
                Item::new(format!("Case {number}"), "damaged", Deed::Refuse(error.to_string()))
            }
        };
        offer.0.into_iter().zip(1..).map(item).collect()
    }
}

impl Picker {
    pub(super) fn list(title: &'static str, items: Vec<Item>) -> Box<Picker> {
        Box::new(Picker {
            title,
            field: None,
            input: Input::default(),
            placeholder: String::new(),
            items,
            chosen: Some(0),
            error: None,
            advice: String::new(),
        })
    }

    /// The line with as much more as all the items agree on, or with the chosen one.
    fn completed(&self) -> String {
        let mut labels = self.items.iter().map(|item| item.label.as_str());
        let shared = |a: &'_ str, b: &str| {
            a.chars()
                .zip(b.chars())
                .take_while(|(a, b)| a == b)
                .map(|(c, _)| c.len_utf8())
                .sum::<usize>()
        };
        let completed = match self.chosen {
            _ if self.input.value().is_empty() => {
                Some(if self.placeholder.is_empty() { "./" } else { &self.placeholder })
            }
            Some(chosen) => labels.nth(chosen),
            None => labels.reduce(|a, b| &a[..shared(a, b)]),
        };
        completed.unwrap_or(self.input.value()).to_owned()
    }
}

impl App {
    /// Opens the only maze of a text, or lets the user choose among several.
    pub(in crate::app) fn choose_case(&mut self, cases: Vec<Item>) {
        match <[Item; 1]>::try_from(cases) {
            Ok([only]) => self.carry_out(only.deed),
            Err(cases) => self.dialog = Some(Dialog::Picker(Picker::list("Choose a case", cases))),
        }
    }

    pub(in crate::app) fn choose_form(&mut self) {
        let forms = Form::ALL.map(|form| {
            Item::new(format!("{:10}{}", form.name(), form.description()), "", Deed::Export(form))
        });
        self.dialog = Some(Dialog::Picker(Picker::list("Export as", forms.into())));
    }

    pub(in crate::app) fn paste_into(&mut self, mut picker: Box<Picker>, text: &str) {
        let text: String = text.trim().chars().take(LONGEST_PASTE).collect();
        let (value, cursor) = (picker.input.value(), picker.input.cursor());
        let joined: String = value
            .chars()
            .take(cursor)
            .chain(printable(&text).chars())
            .chain(value.chars().skip(cursor))
            .collect();
        picker.input = Input::new(joined).with_cursor(cursor + text.chars().count());
        self.show_afresh(picker);
    }

    pub(super) fn picker_key(&mut self, mut picker: Box<Picker>, key: KeyEvent) {
        let takes_paths = picker.field.as_ref().is_some_and(Field::takes_paths);
        if let Some(request) = typing(key).filter(|_| picker.field.is_some()) {
            if picker.input.handle(request).is_some_and(|changed| changed.value) {
                return self.show_afresh(picker);
            }
        } else if key.code == KeyCode::Enter {
            return self.pick(picker);
        } else if key.code == KeyCode::Tab && takes_paths {
            picker.input = Input::new(picker.completed());
            return self.show_afresh(picker);
        } else if let Some((lines, last)) = list_motion(key)
            .or((key.code == KeyCode::Tab).then_some(1))
            .zip(picker.items.len().checked_sub(1))
        {
            picker.chosen = Some(
                picker
                    .chosen
                    .map_or(0, |chosen| chosen.saturating_add_signed(lines.into()).min(last)),
            );
        }
        self.dialog = Some(Dialog::Picker(picker));
    }

    fn pick(&mut self, mut picker: Box<Picker>) {
        let typed = Some(picker.input.value())
            .filter(|typed| !typed.trim().is_empty())
            .unwrap_or(&picker.placeholder);
        let outcome =
            match (picker.chosen.filter(|&chosen| chosen < picker.items.len()), &picker.field) {
                (Some(chosen), _) => match &picker.items[chosen].deed {
                    Deed::Refuse(reason) => Err(reason.clone()),
                    _ => return self.carry_out(picker.items.swap_remove(chosen).deed),
                },
                (None, Some(field)) => self.submit(field.clone(), typed.trim()),
                (None, None) => Ok(()),
            };
        if let Err(reason) = outcome {
            let (first, rest) = reason.split_at(reason.ceil_char_boundary(1));
            picker.error = Some(format!("{}{rest}.", first.to_uppercase()));
            self.dialog = Some(Dialog::Picker(picker));
        }
    }
}

/// What a key does to a line of input.
fn typing(key: KeyEvent) -> Option<InputRequest> {
    Some(
        match (
            key.code,
            key.modifiers.contains(KeyModifiers::CONTROL)
                && !key.modifiers.contains(KeyModifiers::ALT),
        ) {
            (KeyCode::Char(c), false) if !c.is_control() => InputRequest::InsertChar(c),
            (KeyCode::Backspace, false) | (KeyCode::Char('h'), true) => {
                InputRequest::DeletePrevChar
            }
            (KeyCode::Backspace | KeyCode::Char('w'), true) => InputRequest::DeletePrevWord,
            (KeyCode::Delete, _) => InputRequest::DeleteNextChar,
            (KeyCode::Char('u'), true) => InputRequest::DeleteLine,
            (KeyCode::Char('k'), true) => InputRequest::DeleteTillEnd,
            (KeyCode::Left, false) => InputRequest::GoToPrevChar,
            (KeyCode::Right, false) => InputRequest::GoToNextChar,
            (KeyCode::Left, true) => InputRequest::GoToPrevWord,
            (KeyCode::Right, true) => InputRequest::GoToNextWord,
            (KeyCode::Home, _) | (KeyCode::Char('a'), true) => InputRequest::GoToStart,
            (KeyCode::End, _) | (KeyCode::Char('e'), true) => InputRequest::GoToEnd,
            _ => return None,
        },
    )
}
