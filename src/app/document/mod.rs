//! The maze that is being edited, with its history and its file.

mod change;

use std::mem::{swap, take};
use std::path::Path;

use crate::maze::{End, Level, Maze, Pos};
use crate::store::FileRef;
pub use change::{Change, Refusal, Rework};

/// Names a state of the document. Undo brings the old name back.
pub type Revision = u64;

/// Where a maze came from, and where it is saved.
#[derive(Clone, Debug)]
pub struct Origin {
    /// What the top line calls it.
    pub name: String,
    /// Only a file in our own form is a home. Any other may hold more than the maze.
    pub home: Option<FileRef>,
    /// The revision that can be had again without this document, from a file or the collection.
    pub saved: Option<Revision>,
}

impl Origin {
    /// A name, with no file behind it.
    pub fn named(name: &str) -> Origin {
        Origin { name: name.to_owned(), home: None, saved: None }
    }

    /// Whether a path, however it is spelt, leads to the maze's own file.
    pub fn is_at(&self, path: &Path) -> bool {
        let is_same = |home: &FileRef| {
            home.path == path
                || home
                    .path
                    .canonicalize()
                    .is_ok_and(|own| path.canonicalize().is_ok_and(|other| own == other))
        };
        self.home.as_ref().is_some_and(is_same)
    }

    pub fn untitled() -> Origin {
        Origin::named("untitled")
    }
}

pub struct Document {
    level: Level,
    pub origin: Origin,
    revision: Revision,
    revisions_named: Revision,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
}

/// A change, with the cursor and the revision on its other side.
struct Edit {
    change: Change,
    cursor: Pos,
    revision: Revision,
}

impl Document {
    pub fn new(level: Level, origin: Origin) -> Document {
        Document {
            level,
            origin: Origin { saved: Some(0), ..origin },
            revision: 0,
            revisions_named: 0,
            undo: Vec::new(),
            redo: Vec::new(),
        }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn maze(&self) -> &Maze {
        &self.level.maze
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    pub fn is_modified(&self) -> bool {
        self.origin.saved != Some(self.revision)
    }

    /// Makes a change as one step of undo, which brings the cursor back to `cursor`.
    pub fn apply(&mut self, mut change: Change, cursor: Pos) -> Result<(), Refusal> {
        change.apply(self)?;
        self.record(change, cursor);
        Ok(())
    }

    /// Reworks the grid. The start, the goal and the cursor go with their cells, and an end whose
    /// cell is gone goes to the nearest floor. Returns the cursor, and the ends that lost their cells.
    pub fn rework(
        &mut self,
        mut steps: Vec<Rework>,
        cursor: Pos,
    ) -> Result<(Pos, Vec<End>), Refusal> {
        let maze = self.maze();
        let ends = [maze.start(), maze.goal()];
        let is_lost = |pos: Pos| {
            steps.iter().any(|step| matches!(step, Rework::Splice(axis, removed, _) if removed.contains(&pos.on(*axis).0)))
        };
        let lost: Vec<End> = End::BOTH.into_iter().filter(|&end| is_lost(maze.end(end))).collect();
        let last = steps.iter().fold(maze.size().last(), |last, step| {
            if matches!(step, Rework::Transpose) { step.carry(last, last) } else { last }
        });
        let [start, goal, carried] = [ends[0], ends[1], cursor]
            .map(|pos| steps.iter().fold(pos, |pos, step| step.carry(pos, last)));

        let grid = Rework::apply_all(&mut steps, maze.grid())?;
        let settle = |end, pos, other| match lost.contains(&end) {
            true => grid
                .nearest_floor(pos, Some(other))
                .or_else(|| grid.nearest_floor(pos, None))
                .ok_or(Refusal::NoFloor),
            false => Ok(pos),
        };
        let start = settle(End::Start, start, goal)?;
        let goal = settle(End::Goal, goal, start)?;
        self.level.maze = Maze::new(grid, start, goal, maze.rules())?;
        self.record(Change::Rework(steps, ends), cursor);
        Ok((self.maze().size().clamp(carried), lost))
    }

    /// Folds the last change into the one before it, where both are parts of a stroke.
    pub fn join_stroke(&mut self) {
        match &mut self.undo[..] {
            [
                ..,
                Edit { change: Change::Toggle(stroke), .. },
                Edit { change: Change::Toggle(more), .. },
            ] => stroke.append(more),
            [
                ..,
                Edit { change: Change::Place(end, _), .. },
                Edit { change: Change::Place(same, _), .. },
            ] if end == same => {}
            _ => return,
        }
        self.undo.pop();
    }

    /// Undoes or redoes one step, and says whether there was one.
    pub fn travel(&mut self, back: bool, cursor: &mut Pos) -> bool {
        let Some(mut edit) = (if back { self.undo.pop() } else { self.redo.pop() }) else {
            return false;
        };
        let applied = edit.change.apply(self);
        debug_assert!(applied.is_ok(), "a change leads back to a state that was valid");
        swap(&mut edit.cursor, cursor);
        swap(&mut edit.revision, &mut self.revision);
        if back {
            self.redo.push(edit)
        } else {
            self.undo.push(edit)
        }
        true
    }

    /// A copy that takes the history with it, to be worked on elsewhere and then put in this one's place.
    pub fn lend(&mut self) -> Document {
        let (undo, redo) = (take(&mut self.undo), take(&mut self.redo));
        Document { level: self.level.clone(), origin: self.origin.clone(), undo, redo, ..*self }
    }

    pub fn forget_history(&mut self) {
        self.undo.clear();
    }

    fn record(&mut self, change: Change, cursor: Pos) {
        self.undo.push(Edit { change, cursor, revision: self.revision });
        self.redo.clear();
        self.revisions_named += 1;
        self.revision = self.revisions_named;
    }
}
