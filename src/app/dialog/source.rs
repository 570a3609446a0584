//! What one picker has that another has not.

use super::view::{Row, Shape};
use crate::app::loaded::{LoadedPack, Origin};
use crate::app::message::Message;
use crate::format::Pack;
use crate::text::count;

pub trait Source {
    fn title(&self) -> &'static str;

    /// Its line of input, if it has one.
    fn prompt(&self) -> Option<Prompt> {
        None
    }

    fn shape(&self) -> Shape {
        Shape::Fitted
    }

    /// What to offer while the line holds this.
    fn listing(&self, _typed: &str) -> Listing {
        Listing::default()
    }

    /// What a line comes to, when no item is chosen.
    fn submit(&self, typed: &str) -> Pick {
        Pick::Retype(typed.to_owned())
    }
}

pub struct Prompt {
    /// The word before the line.
    pub label: &'static str,
    pub syntax: Syntax,
    /// What the line holds at first, and what stands in for an empty one.
    pub text: String,
    pub placeholder: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Short,
    Path,
    /// Any text. A paste of several lines becomes one.
    Prose,
}

#[derive(Default)]
pub struct Listing {
    pub items: Vec<Item>,
    pub preselect: Preselect,
    pub advice: String,
}

/// Which item is chosen once the line has changed.
#[derive(Default)]
pub enum Preselect {
    #[default]
    Nothing,
    First,
    Same,
}

pub struct Item {
    pub row: Row,
    pub pick: Pick,
}

/// What confirming does.
pub enum Pick {
    Send(Message),
    Refuse(String),
    /// Goes on as if this had been typed and confirmed.
    Submit(String),
    /// Puts this in the line, and waits for more.
    Retype(String),
}

impl Prompt {
    pub fn new(label: &'static str, syntax: Syntax, placeholder: impl ToString) -> Prompt {
        Prompt { label, syntax, text: String::new(), placeholder: placeholder.to_string() }
    }
}

impl Listing {
    /// These items, with the first chosen.
    pub fn of(items: impl IntoIterator<Item = Item>) -> Listing {
        Listing { items: Vec::from_iter(items), preselect: Preselect::First, advice: String::new() }
    }
}

impl Item {
    pub fn new(label: impl ToString, detail: impl ToString, pick: Pick) -> Item {
        Item {
            row: Row { label: label.to_string(), detail: detail.to_string(), ..Row::default() },
            pick,
        }
    }

    /// Levels to open, with the first one's title and picture.
    pub fn pack(name: &str, pack: Pack) -> Item {
        let first = pack[0].level.clone();
        let (label, detail) = match pack.len() {
            1 => (first.title.clone(), first.maze.size().to_string()),
            levels => (name.to_owned(), count(levels, "level")),
        };
        let row = Row { label, detail, preview: Some(first), ..Row::default() };
        Item {
            row,
            pick: Pick::Send(Message::open(LoadedPack::of_pack(
                pack,
                Origin::Imported(name.into()),
                "",
            ))),
        }
    }
}
