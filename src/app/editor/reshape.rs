//! Changing the size and the orientation of the grid.

use std::ops::Range;

use crate::app::App;
use crate::app::document::Rework;
use crate::maze::{Axis, End, Grid, Pos, Size};

impl App {
    pub(in crate::app) fn resize(&mut self, size: Size) {
        let old = self.document.maze().size();
        let splice = |axis: Axis, length| {
            let (had, wanted) = (old.lines(axis), size.lines(axis));
            (had != wanted).then(|| {
                Rework::Splice(
                    axis,
                    had.min(wanted)..had,
                    floor(axis, wanted.saturating_sub(had), length),
                )
            })
        };
        let steps: Vec<_> =
            [splice(Axis::Horizontal, old.cols()), splice(Axis::Vertical, size.rows())]
                .into_iter()
                .flatten()
                .collect();
        if !steps.is_empty() {
            self.rework(steps);
        }
    }

    /// Puts so many lines of floor in the place of others.
    pub(super) fn splice(&mut self, axis: Axis, removed: Range<u16>, inserted: u16) {
        let length = self.document.maze().size().lines(axis.across());
        self.rework(vec![Rework::Splice(axis, removed, floor(axis, inserted, length))]);
    }

    /// Inserts a line under the cursor.
    pub(super) fn insert_line(&mut self, axis: Axis) {
        let (cursor, (line, _)) = (self.cursor, self.cursor.on(axis));
        self.splice(axis, line..line, 1);
        self.cursor = cursor;
    }

    pub(super) fn flip(&mut self, axis: Axis) {
        self.rework(vec![Rework::Reverse(axis)]);
    }

    pub(super) fn rotate(&mut self) {
        self.rework(vec![Rework::Transpose, Rework::Reverse(Axis::Vertical)]);
    }

    pub(super) fn rework(&mut self, steps: Vec<Rework>) {
        match self.document.rework(steps, self.cursor) {
            Ok((cursor, moved)) => {
                self.cursor = cursor;
                let new_place = |&end: &End| {
                    format!(
                        "The {end} lost its cell and moved to {}.",
                        self.document.maze().end(end)
                    )
                };
                if !moved.is_empty() {
                    self.say(moved.iter().map(new_place).collect::<Vec<_>>().join(" "));
                }
            }
            Err(refusal) => self.warn(refusal),
        }
    }
}

fn floor(axis: Axis, lines: u16, length: u16) -> Option<Grid> {
    let Pos { row, col } = Pos::along(axis, lines, length);
    (lines > 0).then(|| Grid::new(Size::clamped(row, col)))
}
