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

    pub(super) fn flip(&mut self, axis: Axis) {
        self.rework(vec![Rework::Reverse(axis)]);
    }

    pub(super) fn rotate(&mut self) {
        self.rework(vec![Rework::Transpose, Rework::Reverse(Axis::Vertical)]);
    }

    fn rework(&mut self, steps: Vec<Rework>) {
        // The cursor goes with its cell, unless a new line has come in under it.
        let (before, stays) = (self.cursor, matches!(steps[..], [Rework::Splice(_, _, Some(_))]));
        self.edit_whole_grid(
            move |document| document.rework(steps, before),
            move |app, result| match result {
                Ok((carried, moved)) => {
                    app.cursor = if stays { before } else { carried };
                    let new_place = |&end: &End| {
                        format!(
                            "The {end} lost its cell and moved to {}.",
                            app.document.maze().end(end)
                        )
                    };
                    app.say(moved.iter().map(new_place).collect::<Vec<_>>().join(" "));
                }
                Err(refusal) => app.warn(refusal),
            },
        );
    }
}

fn floor(axis: Axis, lines: u16, length: u16) -> Option<Grid> {
    let Pos { row, col } = Pos::along(axis, lines, length);
    (lines > 0).then(|| Grid::new(Size::clamped(row, col)))
}
