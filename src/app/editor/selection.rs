//! Working on a rectangle of cells.

use std::sync::Arc;

use super::background::{edit_whole_grid, saying};
use crate::app::action::{Action, EditAction, Paint};
use crate::app::context::Context;
use crate::app::document::{Document, Refusal, Rework};
use crate::app::keymap::key_for;
use crate::app::message::{EditReport, Message};
use crate::maze::{Area, Cell, Grid, Pos};

pub(super) fn paint(area: Area, paint: Paint, context: &mut Context) -> Message {
    edit_whole_grid(context, move |document| {
        let (what, cells) = match paint {
            Paint::Fill => ("the fill", Grid::filled(area.size(), Cell::Wall)),
            Paint::Clear => ("the clearing", Grid::new(area.size())),
            Paint::Invert => ("the inversion", document.maze().grid().crop(area).inverted()),
        };
        patch(document, what, area.first(), cells)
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
            report = saying("The start and the goal stay clear.");
        }
    }
    if cells != maze.grid().crop(area) {
        document.rework(what, vec![Rework::Patch(corner, cells)])?;
    }
    Ok(report)
}
