//! The things that the app asks to have typed: what each offers, and what it does with the text.

use tui_input::Input;

use super::{Deed, Dialog, Item, Picker};
use crate::app::action::Action;
use crate::app::document::Change;
use crate::app::loaded::{LoadedLevel, NEW_SIZE};
use crate::app::saving::Output;
use crate::app::{App, keymap};
use crate::design::{Request, fresh_seed};
use crate::maze::{Level, Pos, Size};
use crate::store::{self, collection};

#[derive(Clone)]
pub(crate) enum Field {
    Command,
    Position,
    Size,
    Title,
    Note,
    NewSize,
    /// A file to open. While nothing is typed, it offers the collection.
    Source,
    Destination(Output),
}

impl Field {
    pub fn takes_paths(&self) -> bool {
        matches!(self, Field::Source | Field::Destination(_))
    }

    /// The dialog's title, and the word before the line of input.
    pub fn words(&self) -> (&'static str, &'static str) {
        match self {
            Field::Command => ("Commands", "Find"),
            Field::Position => ("Jump to", "Row,column"),
            Field::Size => ("Resize", "Rows x columns"),
            Field::Title => ("Set the title", "Title"),
            Field::Note => ("Set the note", "Note"),
            Field::NewSize => ("New maze", "Rows x columns"),
            Field::Source => ("Open", "File"),
            Field::Destination(Output::Save(_)) => ("Save as", "File"),
            Field::Destination(Output::Export(_)) => ("Export to", "File"),
        }
    }
}

impl App {
    pub(in crate::app) fn ask_for(&mut self, field: Field) {
        let text = match field {
            Field::Title => self.document.level().title.clone(),
            Field::Note => self.document.level().note.clone(),
            _ => String::new(),
        };
        self.fill_in(field, text);
    }

    fn fill_in(&mut self, field: Field, text: String) {
        let placeholder = match &field {
            Field::Position => format!("{},{}", self.cursor.row, self.cursor.col),
            Field::Size => self.document.maze().size().to_string(),
            Field::NewSize => NEW_SIZE.to_string(),
            Field::Destination(output) => self.suggested_name(output.form()),
            Field::Command | Field::Title | Field::Note | Field::Source => String::new(),
        };
        let list = Picker::list(field.words().0, Vec::new());
        self.show_afresh(Box::new(Picker {
            field: Some(field),
            input: Input::new(text),
            placeholder,
            ..*list
        }));
    }

    /// Shows a picker with the items that suit its line of input.
    pub(super) fn show_afresh(&mut self, mut picker: Box<Picker>) {
        let typed = picker.input.value();
        (picker.items, picker.chosen) = match &picker.field {
            Some(Field::Command) => (self.commands_matching(typed), Some(0)),
            Some(Field::NewSize) => (
                self.new_mazes(if typed.is_empty() { &picker.placeholder } else { typed }),
                picker.chosen,
            ),
            Some(Field::Source) if typed.is_empty() => (mazes_at_hand(), Some(0)),
            Some(field) if field.takes_paths() && !typed.is_empty() => {
                let item =
                    |path: String| Item::new(&path, "", Deed::Submit(field.clone(), path.clone()));
                (store::completions(typed).into_iter().map(item).collect(), None)
            }
            Some(_) => (Vec::new(), None),
            None => (std::mem::take(&mut picker.items), picker.chosen),
        };
        picker.error = None;
        picker.advice = match &picker.field {
            Some(Field::Command) if picker.items.is_empty() => {
                "No command here has that name.".to_owned()
            }
            Some(Field::Source) if typed.is_empty() => {
                "Type a path, or choose a maze below.".to_owned()
            }
            Some(Field::Destination(_)) if store::expand(typed).is_relative() => {
                std::env::current_dir()
                    .map_or(String::new(), |folder| format!("in {}", store::describe(&folder)))
            }
            _ => String::new(),
        };
        self.dialog = Some(Dialog::Picker(picker));
    }

    /// Acts on a finished line, or says what is wrong with it.
    pub(super) fn submit(&mut self, field: Field, typed: &str) -> Result<(), String> {
        let (level, path) = (self.document.level(), store::expand(typed));
        match field {
            Field::Source | Field::Destination(_) if path.is_dir() => {
                self.fill_in(
                    field,
                    format!(
                        "{}{}",
                        typed.trim_end_matches(std::path::is_separator),
                        std::path::MAIN_SEPARATOR
                    ),
                );
            }
            Field::Source if !path.exists() => {
                return Err(format!("there is no file {}", store::describe(&path)));
            }
            Field::Source => self.open(path),
            Field::Destination(output) => self.write_as(path, output),
            Field::Position => {
                let (pos, size): (Pos, _) = (typed.parse()?, level.maze.size());
                if !size.contains(pos) {
                    return Err(format!(
                        "{pos} is outside the {size} grid; positions count from 0"
                    ));
                }
                self.cursor = pos;
            }
            Field::Size => self.resize(typed.parse::<Size>().map_err(|error| error.to_string())?),
            Field::Title if typed != level.title => self.change(Change::Title(typed.to_owned())),
            Field::Note if typed != level.note => self.change(Change::Note(typed.to_owned())),
            Field::Title | Field::Note | Field::NewSize => {}
            Field::Command => return Err("no command here has that name".to_owned()),
        }
        self.reveal(self.focus());
        Ok(())
    }

    /// The commands of this mode whose names hold every word that was typed.
    fn commands_matching(&self, typed: &str) -> Vec<Item> {
        let (typed, all) =
            (typed.to_lowercase(), keymap::bindings(self.scopes()).collect::<Vec<_>>());
        // A key that an inner scope has taken no longer leads to its command.
        let works = |binding: &&keymap::Binding| {
            all.iter()
                .find(|first| first.key == binding.key)
                .is_some_and(|first| first.action == binding.action)
        };
        let mut found: Vec<_> =
            all.iter().filter(works).filter(|binding| binding.action != Action::Palette).collect();
        let mut named = std::collections::HashSet::new();
        found.retain(|binding| named.insert(&binding.name));
        found.retain(|binding| {
            typed.split_whitespace().all(|word| binding.name.to_lowercase().contains(word))
        });
        found.sort_by_key(|binding| {
            (!binding.name.to_lowercase().starts_with(typed.trim()), binding.name.contains(", "))
        });
        found
            .into_iter()
            .map(|binding| Item::new(&binding.name, &binding.key, Deed::Act(binding.action)))
            .collect()
    }

    fn new_mazes(&self, typed: &str) -> Vec<Item> {
        let (size, rules) = (typed.parse::<Size>(), self.document.maze().rules());
        let kinds = [
            ("Empty grid", None),
            ("Easy puzzle", Some(1)),
            ("Medium puzzle", Some(2)),
            ("Hard puzzle", Some(4)),
        ];
        let item = |(label, grade): (&str, Option<u32>)| match (size, grade) {
            (Err(error), _) => Item::new(label, "", Deed::Refuse(error.to_string())),
            (Ok(size), None) => Item::new(label, "no walls", Deed::Create(size)),
            (Ok(size), Some(grade)) => {
                // A square of side n has puzzles of well over 2n rolls, so these are quickly found.
                let rolls = (grade
                    * size
                        .cells()
                        .isqrt()
                        .min(size.rows().min(size.cols()) as usize * 2 - 1)
                        .min(60) as u32
                    * 2
                    / 5)
                .max(1);
                let request = Request {
                    rules,
                    rolls: Some(rolls),
                    unique: true,
                    no_traps: true,
                    ..Request::new(size, fresh_seed())
                };
                Item::new(label, format!("{rolls} rolls, no traps"), Deed::Generate(request))
            }
        };
        kinds.map(item).into()
    }
}

/// The collection, and then the mazes in the current folder.
fn mazes_at_hand() -> Vec<Item> {
    let built_in = |(name, level): (&str, Level)| {
        Item::new(
            level.title.clone(),
            level.maze.size(),
            Deed::Welcome(Box::new(LoadedLevel::named(name, level))),
        )
    };
    let file = |path: String| Item::new(&path, "file", Deed::Submit(Field::Source, path.clone()));
    let files = store::completions("").into_iter().filter(|path| path.ends_with(".maze"));
    collection::levels().map(built_in).chain(files.map(file)).collect()
}
