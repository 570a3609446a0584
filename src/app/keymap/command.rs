//! A row of the keymap.

use super::keys;
use crate::app::action::Action;
use crate::maze::Direction;

/// Where keys apply. A mode has several scopes, and the first that binds a key wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    Editor,
    Selection,
    Replay,
    Inspect,
    Race,
    Quiz,
    Play,
    Review,
    Help,
    Compare,
    Levels,
    Legend,
    /// Any dialog with a line of input or a list.
    Picker,
    /// One that has something to choose from, one that has no line of input, and one whose line
    /// is a path.
    Choices,
    List,
    Path,
    /// Any question, and then the answers of each.
    Question,
    Unsaved,
    Replace,
    Export,
    Recover,
    Delete,
}

/// Commands that belong together.
pub struct Section {
    pub title: &'static str,
    pub scope: Scope,
    pub commands: &'static [Command],
}

pub struct Command {
    /// Its keys, parted by spaces. `keys::for_direction` explains those of four directions.
    pub keys: &'static str,
    pub name: &'static str,
    does: Does,
    /// Its place and its word in the footer. Neighbours with the same word share one hint.
    pub hint: Option<Hint>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Hint {
    pub place: u8,
    pub word: &'static str,
}

#[derive(Clone, Copy)]
enum Does {
    One(Action),
    FourWays(fn(Direction) -> Action),
    Digits(fn(u8) -> Action),
}

pub(super) const fn key(keys: &'static str, name: &'static str, action: Action) -> Command {
    Command { keys, name, does: Does::One(action), hint: None }
}

pub(super) const fn ways(
    keys: &'static str,
    name: &'static str,
    action: fn(Direction) -> Action,
) -> Command {
    Command { keys, name, does: Does::FourWays(action), hint: None }
}

pub(super) const fn digits(name: &'static str, action: fn(u8) -> Action) -> Command {
    Command { keys: "0-9", name, does: Does::Digits(action), hint: None }
}

/// One key and what it does.
#[derive(Clone)]
pub struct Binding {
    pub key: String,
    pub name: String,
    pub action: Action,
}

impl Command {
    pub(super) const fn hint(self, place: u8, word: &'static str) -> Command {
        Command { hint: Some(Hint { place, word }), ..self }
    }

    /// The key that is shown where there is room for only one.
    pub fn main_key(&self) -> &'static str {
        self.keys.split(' ').next().unwrap_or(self.keys)
    }

    /// Each of its keys. Those of one action stand together, the main one first.
    pub fn bindings(&self) -> Vec<Binding> {
        let keys = || self.keys.split(' ');
        match self.does {
            Does::One(action) => keys()
                .map(|key| Binding { key: key.to_owned(), name: self.name.to_owned(), action })
                .collect(),
            Does::FourWays(action) => {
                let bind = |way: Direction, keys| Binding {
                    key: keys::for_direction(keys, way),
                    name: format!("{}, {}", self.name, way.name()),
                    action: action(way),
                };
                Direction::ALL
                    .into_iter()
                    .flat_map(|way| keys().map(move |keys| bind(way, keys)))
                    .collect()
            }
            Does::Digits(action) => (0..10)
                .map(|digit| Binding {
                    key: digit.to_string(),
                    name: format!("{}: {}%", self.name, 10 * digit),
                    action: action(digit),
                })
                .collect(),
        }
    }
}
