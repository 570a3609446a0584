//! An empty grid or a puzzle, at a size that is typed.

use super::source::{Item, Listing, Pick, Preselect, Prompt, Source, Syntax};
use crate::app::document::Document;
use crate::app::jobs::Weight;
use crate::app::loaded::{LoadedPack, NEW_SIZE, Origin};
use crate::app::message::{EditorMessage, JobKind, Message, NewMazeTarget};
use crate::design::{Request, fresh_seed, generate};
use crate::maze::{Level, Maze, Measure, Rules, Size};

/// Each kind, with the rolls that a puzzle asks for every five cells of its side.
const KINDS: [(&str, Option<u32>); 4] = [
    ("Empty grid", None),
    ("Easy puzzle", Some(2)),
    ("Medium puzzle", Some(4)),
    ("Hard puzzle", Some(8)),
];

/// A longer side than this makes a puzzle no longer.
const LONGEST_SIDE: usize = 60;

pub struct NewMaze {
    target: NewMazeTarget,
    rules: Rules,
    measure: Measure,
    /// The size that an empty line stands for.
    usual: Size,
}

impl NewMaze {
    pub fn new(target: NewMazeTarget, document: &Document) -> NewMaze {
        let usual = match target {
            NewMazeTarget::OwnDocument => NEW_SIZE,
            NewMazeTarget::InPack => document.maze().size(),
        };
        NewMaze {
            target,
            rules: document.maze().rules(),
            measure: document.maze().measure(),
            usual,
        }
    }

    fn item(&self, label: &str, size: Size, grade: Option<u32>) -> Item {
        let NewMaze { target, rules, measure, .. } = *self;
        let Some(rolls) = grade.map(|grade| rolls_for(size, grade)) else {
            let make = move |_: &_| {
                let mut maze = Maze::empty(size, rules);
                maze.set_measure(measure);
                Some(deliver(maze.into(), target, Origin::Blank, ""))
            };
            return Item::new(
                label,
                "no walls",
                Pick::Send(Message::wait_for(JobKind::Editing, Weight::of(size), make)),
            );
        };
        let plain = Request::new(size, fresh_seed());
        let request =
            Request { rules, measure, rolls: Some(rolls), unique: true, no_traps: true, ..plain };
        let search = Message::wait_for(JobKind::Generating, Weight::Heavy, move |progress| {
            let remark = "A fresh puzzle, with one best route and no traps.";
            Some(match generate(&request, progress) {
                Ok(level) => deliver(level, target, Origin::Generated, remark),
                Err(error) => Message::warn(format!("The generator {error}.")),
            })
        });
        Item::new(label, format!("{rolls} rolls, no traps"), Pick::Send(search))
    }
}

fn deliver(level: Level, target: NewMazeTarget, origin: Origin, remark: &str) -> Message {
    match target {
        NewMazeTarget::OwnDocument => Message::open(LoadedPack::of(level, origin, remark)),
        NewMazeTarget::InPack => Message::Editor(EditorMessage::AddLevel(Box::new(level))),
    }
}

impl Source for NewMaze {
    fn title(&self) -> &'static str {
        match self.target {
            NewMazeTarget::OwnDocument => "New maze",
            NewMazeTarget::InPack => "Add a level",
        }
    }

    fn prompt(&self) -> Option<Prompt> {
        Some(Prompt::new("Rows x columns", Syntax::Short, self.usual))
    }

    fn listing(&self, typed: &str) -> Listing {
        let size = if typed.is_empty() { Ok(self.usual) } else { typed.parse::<Size>() };
        let item = |(label, grade)| match size {
            Ok(size) => self.item(label, size, grade),
            Err(error) => Item::new(label, "", Pick::Refuse(error.to_string())),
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
