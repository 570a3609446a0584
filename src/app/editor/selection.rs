//! Working on a rectangle of cells.

use std::sync::Arc;

use super::background::{edit_whole_grid, saying};
use crate::app::action::{Action, EditAction, Paint};
use crate::app::context::Context;
use crate::app::document::{Document, Refusal, Rework};
use crate::app::keymap::key_for;
use crate::app::message::{EditReport, Message};
use crate::maze::{Area, Grid, Pos};

pub(super) fn paint(area: Area, paint: Paint, context: &mut Context) -> Message {
    edit_whole_grid(context, move |document| {
        let cells = document.maze().grid().crop(area);
        let (what, mask) = match paint {
            Paint::Fill => ("the fill", cells.inverted()),
            Paint::Clear => ("the clearing", cells),
            Paint::Invert => ("the inversion", Grid::new(area.size()).inverted()),
        };
        toggle_under(document, what, area, mask)
    })
}

pub(super) fn copy(area: Area, context: &mut Context) -> Message {
    edit_whole_grid(context, move |document| Ok(copied(document.maze().grid().crop(area))))
}

pub(super) fn cut(area: Area, context: &mut Context) -> Message {
    edit_whole_grid(context, move |document| {
        let cells = document.maze().grid().crop(area);
        toggle_under(document, "the cut", area, cells.clone())?;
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
        let (size, last) = (document.maze().size(), copied.size().last());
        let far_corner = size.clamp(Pos::new(corner.row + last.row, corner.col + last.col));
        let area = Area::between(corner, far_corner);
        let mask = document.maze().grid().crop(area).toggled(Pos::new(0, 0), &copied);
        let report = toggle_under(document, "pasting cells", area, mask)?;
        if area.size() == copied.size() {
            return Ok(report);
        }
        Ok(saying(format!("Pasted the {} that fit, of {} cells.", area.size(), copied.size())))
    })
}

/// Toggles the cells under the walls of a mask, but for the start and the goal.
fn toggle_under(
    document: &mut Document,
    what: &'static str,
    area: Area,
    mut mask: Grid,
) -> Result<EditReport, Refusal> {
    let (first, mut report) = (area.first(), EditReport::default());
    for end in [document.maze().start(), document.maze().goal()] {
        let within = area.contains(end).then(|| Pos::new(end.row - first.row, end.col - first.col));
        if let Some(within) = within.filter(|&within| mask.is_wall(within)) {
            mask.toggle(within);
            report = saying("The start and the goal stay clear of the walls.");
        }
    }
    if mask.walls() > 0 {
        document.rework(what, vec![Rework::Mask(first, mask)])?;
    }
    Ok(report)
}
