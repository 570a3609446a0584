//! Working on a rectangle of cells.

use std::sync::Arc;

use super::background::{edit_whole_grid, saying};
use crate::app::action::{Action, EditAction, Paint};
use crate::app::context::Context;
use crate::app::document::{Change, Document, Refusal, Rework};
use crate::app::keymap::key_for;
use crate::app::message::{EditReport, Message};
use crate::maze::{Area, Axis, Cell, Grid, Pos};

const SPARED: &str = "The start and the goal stay clear.";

pub(super) fn paint(area: Area, paint: Paint, pen: Cell, context: &mut Context) -> Message {
    edit_whole_grid(context, move |document| {
        let (what, cells) = match paint {
            Paint::Fill => ("the fill", Grid::filled(area.size(), pen)),
            Paint::Clear => ("the clearing", Grid::new(area.size())),
            Paint::Invert => {
                let ends = [document.maze().start(), document.maze().goal()];
                document.rework("the inversion", vec![Rework::Invert(area, ends)])?;
                return Ok(if ends.iter().any(|&end| area.contains(end)) {
                    saying(SPARED)
                } else {
                    EditReport::default()
                });
            }
        };
        patch(document, what, area.first(), cells)
    })
}

/// Reverses the order of the selected lines that run along an axis.
pub(super) fn flip(area: Area, axis: Axis, context: &mut Context) -> Message {
    rework_within("the flip", area, vec![Rework::Reverse(axis)], context)
}

/// Turns the selection clockwise. Its top left corner stays where it is.
pub(super) fn rotate(area: Area, context: &mut Context) -> Message {
    rework_within("the rotation", area, Rework::rotation(), context)
}

/// Reworks the selected cells as if they were a grid of their own. Ends among them go with them.
fn rework_within(
    what: &'static str,
    area: Area,
    mut steps: Vec<Rework>,
    context: &mut Context,
) -> Message {
    edit_whole_grid(context, move |document| {
        let (maze, corner) = (document.maze(), area.first());
        let carried = |pos: Pos| {
            let within = Pos::new(pos.row - corner.row, pos.col - corner.col);
            let Pos { row, col } = Rework::carry_all(&steps, within, area.size());
            Pos::new(corner.row + row, corner.col + col)
        };
        let ends = [maze.start(), maze.goal()]
            .map(|end| if area.contains(end) { carried(end) } else { end });
        let cells = Rework::apply_all(&mut steps, &maze.grid().crop(area))?;
        if !maze.size().contains(cells.size().area_at(corner).last()) {
            return Err(Refusal::Overhang);
        }
        let covered = maze.grid().crop(cells.size().area_at(corner));
        let outside = || covered.patched(Pos::new(0, 0), &Grid::new(area.size()));
        if cells.size() != area.size() && outside() != Grid::new(cells.size()) {
            return Err(Refusal::InTheWay);
        }
        let vacate =
            (cells.size() != area.size()).then(|| Rework::Patch(corner, Grid::new(area.size())));
        let patches = vacate.into_iter().chain([Rework::Patch(corner, cells)]).collect();
        document.apply(what, Change::Rework(patches, ends))?;
        Ok(EditReport::default())
    })
}

pub(super) fn copy(area: Area, context: &mut Context) -> Message {
    edit_whole_grid(context, move |document| Ok(copied(document.maze().grid().crop(area))))
}

pub(super) fn cut(area: Area, context: &mut Context) -> Message {
    edit_whole_grid(context, move |document| {
        let cells = document.maze().grid().crop(area);
        patch(document, "the cut", area.first(), Grid::new(area.size()))?;
        Ok(copied(cells))
    })
}

fn copied(cells: Grid) -> EditReport {
    let paste = key_for(Action::Edit(EditAction::Paste));
    let news = format!("Copied {} cells. {paste} pastes them at the cursor.", cells.size());
    EditReport { copied: Some(cells), ..saying(news) }
}

/// Lays the copied cells over the grid. What hangs over the edge is left out.
pub(super) fn paste(copied: Option<Arc<Grid>>, corner: Pos, context: &mut Context) -> Message {
    let Some(copied) = copied else {
        let select = key_for(Action::Edit(EditAction::Select));
        return Message::warn(format!("Nothing is copied yet. {select} starts a selection."));
    };
    edit_whole_grid(context, move |document| {
        let far_corner = document.maze().size().clamp(copied.size().area_at(corner).last());
        let area = Area::between(corner, far_corner);
        let report = patch(document, "pasting cells", corner, copied.crop(area.size().area()))?;
        if area.size() == copied.size() {
            return Ok(report);
        }
        Ok(saying(format!("Pasted the {} that fit, of {} cells.", area.size(), copied.size())))
    })
}

/// Lays cells over the grid, but no wall or pit over the start or the goal.
fn patch(
    document: &mut Document,
    what: &'static str,
    corner: Pos,
    mut cells: Grid,
) -> Result<EditReport, Refusal> {
    let (maze, area) = (document.maze(), cells.size().area_at(corner));
    let mut report = EditReport::default();
    for end in [maze.start(), maze.goal()].into_iter().filter(|&end| area.contains(end)) {
        let within = Pos::new(end.row - corner.row, end.col - corner.col);
        if !cells.cell(within).is_open() {
            cells.set(within, maze.grid().cell(end));
            report = saying(SPARED);
        }
    }
    if cells != maze.grid().crop(area) {
        document.rework(what, vec![Rework::Patch(corner, cells)])?;
    }
    Ok(report)
}
