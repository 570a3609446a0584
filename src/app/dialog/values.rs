//! A position, a size, a title or a note, typed for the editor.

use super::source::{Pick, Prompt, Source, Syntax};
use crate::app::document::Document;
use crate::app::message::{EditorMessage, Field, Message};
use crate::maze::{Pos, Size};

pub struct Value {
    field: Field,
    /// What it is now.
    current: String,
    size: Size,
}

impl Value {
    pub fn new(field: Field, document: &Document) -> Value {
        let size = document.maze().size();
        let current = match field {
            Field::Position => format!("{},{}", document.cursor.row, document.cursor.col),
            Field::Size => size.to_string(),
            Field::Title => document.level().title.clone(),
            Field::Note => document.level().note.clone(),
        };
        Value { field, current, size }
    }

    fn parse(&self, typed: &str) -> Result<EditorMessage, String> {
        match self.field {
            Field::Position => match typed.parse::<Pos>()? {
                pos if self.size.contains(pos) => Ok(EditorMessage::GoTo(pos)),
                pos => {
                    Err(format!("{pos} is outside the {} grid; positions count from 0", self.size))
                }
            },
            Field::Size => {
                typed.parse().map(EditorMessage::Resize).map_err(|error| error.to_string())
            }
            Field::Title => Ok(EditorMessage::Title(typed.to_owned())),
            Field::Note => Ok(EditorMessage::Note(typed.to_owned())),
        }
    }
}

impl Source for Value {
    fn title(&self) -> &'static str {
        match self.field {
            Field::Position => "Jump to",
            Field::Size => "Resize",
            Field::Title => "Set the title",
            Field::Note => "Set the note",
        }
    }

    fn prompt(&self) -> Option<Prompt> {
        let prose =
            |label| Prompt { text: self.current.clone(), ..Prompt::new(label, Syntax::Prose, "") };
        Some(match self.field {
            Field::Position => Prompt::new("Row,column", Syntax::Short, &self.current),
            Field::Size => Prompt::new("Rows x columns", Syntax::Short, &self.current),
            Field::Title => prose("Title"),
            Field::Note => prose("Note"),
        })
    }

    fn submit(&self, typed: &str) -> Pick {
        self.parse(typed).map_or_else(Pick::Refuse, |message| Pick::Send(Message::Editor(message)))
    }
}
