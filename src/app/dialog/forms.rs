//! The forms in which a maze or its search can be exported.

use super::source::{Item, Listing, Pick, Source};
use strum::VariantArray;

use crate::app::message::{FileMessage, Message, ModeMessage};
use crate::export::TraceForm;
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

pub struct TraceForms;

impl Source for TraceForms {
    fn title(&self) -> &'static str {
        "Export the search as"
    }

    fn listing(&self, _typed: &str) -> Listing {
        Listing::of(TraceForm::VARIANTS.iter().map(|&form| {
            let label = format!("{:7}{}", <&str>::from(form), form.description());
            Item::new(label, "", Pick::Send(Message::Mode(ModeMessage::ExportTrace(form))))
        }))
    }
}
