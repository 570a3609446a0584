//! The forms in which a maze can be exported.

use super::source::{Item, Listing, Pick, Source};
use crate::app::message::{FileMessage, Message};
use crate::format::Form;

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
