//! An empty grid or a puzzle, at a size that is typed.

use super::source::{Item, Listing, Pick, Preselect, Prompt, Source, Syntax};
use crate::app::loaded::NEW_SIZE;
use crate::app::message::{FileMessage, Message};
use crate::design::{Request, fresh_seed};
use crate::maze::{Rules, Size};

/// Each kind, with the rolls that a puzzle asks for every five cells of its side.
const KINDS: [(&str, Option<u32>); 4] = [
    ("Empty grid", None),
    ("Easy puzzle", Some(2)),
    ("Medium puzzle", Some(4)),
    ("Hard puzzle", Some(8)),
];

/// A longer side than this makes a puzzle no longer.
const LONGEST_SIDE: usize = 60;

/// New mazes under this rule.
pub struct NewMaze(pub Rules);

impl Source for NewMaze {
    fn title(&self) -> &'static str {
        "New maze"
    }

    fn prompt(&self) -> Option<Prompt> {
        Some(Prompt::new("Rows x columns", Syntax::Short, NEW_SIZE))
    }

    fn listing(&self, typed: &str) -> Listing {
        let (size, rules) = (if typed.is_empty() { Ok(NEW_SIZE) } else { typed.parse() }, self.0);
        let item = |(label, grade)| match (size, grade) {
            (Err(error), _) => Item::new(label, "", Pick::Refuse(error.to_string())),
            (Ok(size), None) => Item::new(
                label,
                "no walls",
                Pick::Send(Message::File(FileMessage::Create(size, rules))),
            ),
            (Ok(size), Some(grade)) => {
                let rolls = rolls_for(size, grade);
                let plain = Request::new(size, fresh_seed());
                let request =
                    Request { rules, rolls: Some(rolls), unique: true, no_traps: true, ..plain };
                let pick = Pick::Send(Message::File(FileMessage::Generate(request)));
                Item::new(label, format!("{rolls} rolls, no traps"), pick)
            }
        };
        Listing { preselect: Preselect::Same, ..Listing::of(KINDS.map(item)) }
    }
}

/// A square of side n has puzzles of well over 2n rolls, so these are quickly found.
fn rolls_for(size: Size, grade: u32) -> u32 {
    let narrow_side = usize::from(size.rows().min(size.cols()));
    let side = size.cells().isqrt().min(2 * narrow_side - 1).min(LONGEST_SIDE);
    (grade * side as u32 / 5).max(1)
}
