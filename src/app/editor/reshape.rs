//! Changing the size and the orientation of the grid.

use std::ops::Range;

use super::background::{edit_whole_grid, saying};
use crate::app::context::Context;
use crate::app::document::Rework;
use crate::app::message::Message;
use crate::maze::{Axis, End, Grid, Pos, Size};

pub(super) fn resize(size: Size, context: &mut Context) -> Option<Message> {
    let old = context.document.maze().size();
    let splice = |(axis, length): (Axis, u16)| {
        let (had, wanted) = (old.lines(axis), size.lines(axis));
        let added = floor(axis, wanted.saturating_sub(had), length);
        (had != wanted).then_some(Rework::Splice(axis, had.min(wanted)..had, added))
    };
    let sides = [(Axis::Horizontal, old.cols()), (Axis::Vertical, size.rows())];
    let steps: Vec<_> = sides.into_iter().filter_map(splice).collect();
    (!steps.is_empty()).then(|| rework("the resize", steps, context))
}

/// Puts a line of floor before the one with this number.
pub(super) fn insert(axis: Axis, line: u16, context: &mut Context) -> Message {
    let what = if axis == Axis::Horizontal { "adding a row" } else { "adding a column" };
    let length = context.document.maze().size().lines(axis.across());
    rework(what, vec![Rework::Splice(axis, line..line, floor(axis, 1, length))], context)
}

pub(super) fn delete(axis: Axis, lines: Range<u16>, context: &mut Context) -> Message {
    let what = if axis == Axis::Horizontal { "deleting rows" } else { "deleting columns" };
    rework(what, vec![Rework::Splice(axis, lines, None)], context)
}

pub(super) fn flip(axis: Axis, context: &mut Context) -> Message {
    rework("the flip", vec![Rework::Reverse(axis)], context)
}

pub(super) fn rotate(context: &mut Context) -> Message {
    rework("the rotation", Rework::rotation(), context)
}

fn rework(what: &'static str, steps: Vec<Rework>, context: &mut Context) -> Message {
    edit_whole_grid(context, move |document| {
        // The cursor goes with its cell, unless a new line has come in under it.
        let stays_at =
            matches!(steps[..], [Rework::Splice(_, _, Some(_))]).then_some(document.cursor);
        let moved = document.rework(what, steps)?;
        document.cursor = stays_at.unwrap_or(document.cursor);
        let new_place = |&end: &End| {
            format!("The {end} lost its cell and moved to {}.", document.maze().end(end))
        };
        Ok(saying(moved.iter().map(new_place).collect::<Vec<_>>().join(" ")))
    })
}

fn floor(axis: Axis, lines: u16, length: u16) -> Option<Grid> {
    let Pos { row, col } = Pos::along(axis, lines, length);
    (lines > 0).then(|| Grid::new(Size::clamped(row, col)))
}
