//! Plain lists to choose from.

use super::source::{Item, Listing, Pick, Source};
use super::view::Shape;
use crate::app::loaded::{LoadedLevel, LoadedPack};
use crate::app::message::{FileMessage, Message};
use crate::format::{Form, ReadError};

/// The forms in which a maze can be exported.
pub struct Forms;

impl Source for Forms {
    fn title(&self) -> &'static str {
        "Export as"
    }

    fn listing(&self, _typed: &str) -> Listing {
        Listing::of(Form::ALL.map(|form| {
            let label = format!("{:10}{}", form.name(), form.description());
            Item::new(label, "", Pick::Send(Message::File(FileMessage::Export(form))))
        }))
    }
}

/// The mazes of a text that has several.
pub struct Cases(pub LoadedPack);

impl Source for Cases {
    fn title(&self) -> &'static str {
        "Choose a case"
    }

    fn shape(&self) -> Shape {
        Shape::Gallery
    }

    fn listing(&self, _typed: &str) -> Listing {
        let item = |(case, number): (&Result<LoadedLevel, ReadError>, usize)| match case {
            Ok(case) => Item::maze(format!("Case {number}  {}", case.level.title), case.clone()),
            Err(error) => {
                Item::new(format!("Case {number}"), "damaged", Pick::Refuse(error.to_string()))
            }
        };
        Listing::of(self.0.0.iter().zip(1..).map(item))
    }
}
