//! A file to open, or one to write.

use std::path::{MAIN_SEPARATOR, PathBuf, is_separator};

use super::source::{Item, Listing, Pick, Prompt, Source, Syntax};
use super::view::Shape;
use crate::app::message::{FileMessage, Message, Write};
use crate::store::{self, collection};

const LIST_WIDTH: u16 = 32;
const DESTINATION_ROWS: u16 = 4;

/// While nothing is typed, it offers the collection and the mazes in the current folder.
pub struct OpenFile;

impl Source for OpenFile {
    fn title(&self) -> &'static str {
        "Open"
    }

    fn prompt(&self) -> Option<Prompt> {
        Some(Prompt::new("File", Syntax::Path, ""))
    }

    fn shape(&self) -> Shape {
        Shape::Gallery { list_width: LIST_WIDTH }
    }

    fn listing(&self, typed: &str) -> Listing {
        if !typed.is_empty() {
            return completions(typed);
        }
        let built_in = collection::packs().map(|(name, pack)| Item::pack(name, pack));
        let files = store::completions("").into_iter().filter(|path| path.ends_with(".maze"));
        let files = files.map(|path| Item::new(&path, "file", Pick::Submit(path.clone())));
        let advice = "Type a path, or choose a maze below.".to_owned();
        Listing { advice, ..Listing::of(built_in.chain(files)) }
    }

    fn submit(&self, typed: &str) -> Pick {
        unless_folder(typed, |path| match path.exists() {
            true => Pick::Send(Message::File(FileMessage::Open(path))),
            false => Pick::Refuse(format!("there is no file {}", store::describe(&path))),
        })
    }
}

pub struct Destination {
    pub write: Write,
    pub suggestion: PathBuf,
}

impl Source for Destination {
    fn title(&self) -> &'static str {
        match self.write {
            Write::Save { .. } => "Save as",
            Write::Export(_) | Write::Trace(..) => "Export to",
        }
    }

    fn prompt(&self) -> Option<Prompt> {
        Some(Prompt::new("File", Syntax::Path, self.suggestion.display()))
    }

    fn shape(&self) -> Shape {
        Shape::Rows(DESTINATION_ROWS)
    }

    fn listing(&self, typed: &str) -> Listing {
        let (path, listing) = match typed {
            "" => (self.suggestion.clone(), Listing::default()),
            _ => (store::expand(typed), completions(typed)),
        };
        let folder = std::env::current_dir().ok().filter(|_| path.is_relative());
        let advice =
            folder.map_or(String::new(), |folder| format!("in {}", store::describe(&folder)));
        Listing { advice, ..listing }
    }

    fn submit(&self, typed: &str) -> Pick {
        unless_folder(typed, |path| {
            Pick::Send(Message::File(FileMessage::WriteTo(path, self.write.clone())))
        })
    }
}

fn completions(typed: &str) -> Listing {
    let item = |path: String| Item::new(&path, "", Pick::Submit(path.clone()));
    Listing {
        items: store::completions(typed).into_iter().map(item).collect(),
        ..Listing::default()
    }
}

/// A folder goes back into the line, to be typed on from.
fn unless_folder(typed: &str, pick: impl FnOnce(PathBuf) -> Pick) -> Pick {
    match store::expand(typed) {
        path if path.is_dir() => {
            Pick::Retype(format!("{}{MAIN_SEPARATOR}", typed.trim_end_matches(is_separator)))
        }
        path => pick(path),
    }
}
