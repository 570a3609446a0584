//! The levels that are being edited, with the cursor and the history. It knows nothing of files.

mod change;
mod spares;

use std::mem::{swap, take};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::jobs::Jobs;
use crate::design::is_claim;
use crate::format::Pack;
use crate::maze::{End, Level, Maze, Pos};
pub use change::{Change, Refusal, Rework, bytes_of};
use spares::Spares;

/// Names one state of one document. Undo brings the old name back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

impl Revision {
    fn fresh() -> Revision {
        static NAMED: AtomicU64 = AtomicU64::new(0);
        Revision(NAMED.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct MazeId(Revision, usize);

pub struct Document {
    /// At least one level.
    pack: Pack,
    index: usize,
    pub cursor: Pos,
    revision: Revision,
    undo: Vec<Edit>,
    redo: Vec<Edit>,
    spares: Spares,
}

/// A change, with the cursor and the revision on its other side.
struct Edit {
    /// What undo and redo call it, such as `the flip`.
    what: &'static str,
    change: Change,
    /// The note on its other side, if it took away the generator's, which is no longer true.
    note: Option<String>,
    /// The level that is shown on this side of it, and on the other.
    here: usize,
    there: usize,
    cursor: Pos,
    revision: Revision,
}

impl Edit {
    fn bytes(&self) -> usize {
        size_of::<Edit>() + self.change.bytes()
    }
}

impl Document {
    pub fn new(pack: Pack, index: usize) -> Document {
        let (cursor, revision) = (pack[index].level.maze.start(), Revision::fresh());
        Document {
            pack,
            index,
            cursor,
            revision,
            undo: Vec::new(),
            redo: Vec::new(),
            spares: Spares::default(),
        }
    }

    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// Which level is shown.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn level(&self) -> &Level {
        &self.pack[self.index].level
    }

    /// Changes whenever the maze that is shown may have.
    pub fn maze_id(&self) -> MazeId {
        MazeId(self.revision, self.index)
    }

    pub fn maze(&self) -> &Maze {
        &self.level().maze
    }

    pub fn revision(&self) -> Revision {
        self.revision
    }

    /// Makes a change as one step of undo.
    pub fn apply(&mut self, what: &'static str, mut change: Change) -> Result<(), Refusal> {
        if matches!(change, Change::Cells(_) | Change::All(_)) {
            self.spares.unshare(&mut Arc::make_mut(&mut self.pack[self.index]).level.maze);
        }
        change.apply(&mut self.pack, self.index)?;
        self.record(what, change);
        Ok(())
    }

    /// Puts levels in the place of others, as one step of undo, and goes to the one at `shown`.
    /// At least one level must be left.
    pub fn splice(
        &mut self,
        what: &'static str,
        removed: Range<usize>,
        inserted: Pack,
        shown: usize,
    ) {
        if self.apply(what, Change::Levels(removed, inserted)).is_ok() {
            self.go_to(shown);
            self.undo.last_mut().into_iter().for_each(|edit| edit.here = self.index);
        }
    }

    /// Goes to the level at an index, or else the last.
    pub fn go_to(&mut self, index: usize) {
        self.index = index.min(self.pack.len() - 1);
        self.cursor = self.maze().start();
    }

    /// Reworks the grid. The start, the goal and the cursor go with their cells, and an end whose
    /// cell is gone goes to the nearest floor. Returns the ends that lost their cells.
    pub fn rework(
        &mut self,
        what: &'static str,
        mut steps: Vec<Rework>,
    ) -> Result<Vec<End>, Refusal> {
        let (maze, cursor) = (self.maze(), self.cursor);
        let ends = [maze.start(), maze.goal()];
        let is_lost = |pos| steps.iter().any(|step| step.removes(pos));
        let lost: Vec<End> = End::BOTH.into_iter().filter(|&end| is_lost(maze.end(end))).collect();
        let [start, goal, carried] =
            [ends[0], ends[1], cursor].map(|pos| Rework::carry_all(&steps, pos, maze.size()));

        let grid = Rework::apply_all(&mut steps, maze.grid())?;
        let settle = |end, pos, other| match lost.contains(&end) {
            true => grid
                .nearest_open(pos, Some(other))
                .or_else(|| grid.nearest_open(pos, None))
                .ok_or(Refusal::NoFloor),
            false => Ok(pos),
        };
        let start = settle(End::Start, start, goal)?;
        let goal = settle(End::Goal, goal, start)?;
        let maze = maze.rebuilt(grid, [start, goal])?;
        Arc::make_mut(&mut self.pack[self.index]).level.maze = maze;
        self.record(what, Change::Rework(steps, ends));
        self.cursor = self.maze().size().clamp(carried);
        Ok(lost)
    }

    /// Folds the last change into the one before it, where both are parts of a stroke.
    pub fn join_stroke(&mut self) {
        match &mut self.undo[..] {
            [
                ..,
                Edit { change: Change::Cells(stroke), .. },
                Edit { change: Change::Cells(more), .. },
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

    pub fn keep_spares(&mut self, jobs: &mut Jobs) {
        self.spares.refresh(&self.pack[self.index].level.maze, jobs);
    }

    /// Lets go of what only a document that is shown has use for.
    pub fn put_away(&mut self) {
        self.spares = Spares::default();
    }

    /// The memory that undo and redo hold.
    pub fn history_bytes(&self) -> usize {
        self.undo.iter().chain(&self.redo).map(Edit::bytes).sum()
    }

    /// Forgets the oldest steps, but never the last, until so many bytes are freed. Says whether
    /// it forgot any.
    pub fn forget_oldest(&mut self, mut bytes: usize) -> bool {
        let mut steps = 0;
        while bytes > 0 && steps + 1 < self.undo.len() {
            bytes = bytes.saturating_sub(self.undo[steps].bytes());
            steps += 1;
        }
        self.undo.drain(..steps);
        steps > 0
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn forget_redo(&mut self) {
        self.redo.clear();
    }

    /// Takes back the last step, and says what that was.
    pub fn undo(&mut self) -> Option<&'static str> {
        let edit = self.undo.pop().map(|edit| self.turn_round(edit))?;
        Some(self.redo.push_mut(edit).what)
    }

    pub fn redo(&mut self) -> Option<&'static str> {
        let edit = self.redo.pop().map(|edit| self.turn_round(edit))?;
        Some(self.undo.push_mut(edit).what)
    }

    /// A copy that takes the history with it, to be worked on elsewhere and then put in this
    /// one's place.
    pub fn lend(&mut self) -> Document {
        let (undo, redo) = (take(&mut self.undo), take(&mut self.redo));
        Document { pack: self.pack.clone(), undo, redo, spares: take(&mut self.spares), ..*self }
    }

    /// Applies an edit, and returns the one that leads back.
    fn turn_round(&mut self, mut edit: Edit) -> Edit {
        let applied = edit.change.apply(&mut self.pack, edit.here);
        debug_assert!(applied.is_ok(), "a change leads back to a state that was valid");
        if let Some(note) = &mut edit.note {
            swap(note, &mut Arc::make_mut(&mut self.pack[edit.here]).level.note);
        }
        swap(&mut edit.here, &mut edit.there);
        swap(&mut edit.cursor, &mut self.cursor);
        self.index = edit.here;
        self.cursor = self.maze().size().clamp(self.cursor);
        swap(&mut edit.revision, &mut self.revision);
        edit
    }

    fn record(&mut self, what: &'static str, change: Change) {
        let Document { index, cursor, revision, .. } = *self;
        let is_outdated = change.alters_the_maze() && is_claim(&self.level().note);
        let note = is_outdated.then(|| take(&mut Arc::make_mut(&mut self.pack[index]).level.note));
        self.undo.push(Edit { what, change, note, here: index, there: index, cursor, revision });
        self.redo.clear();
        self.revision = Revision::fresh();
    }
}
