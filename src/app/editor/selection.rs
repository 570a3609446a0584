//! Working on a rectangle of cells.

use std::sync::Arc;

use crate::app::App;
use crate::app::action::{Action, EditAction, Paint};
use crate::app::document::{Document, Refusal, Rework};
use crate::app::keymap::key_for;
use crate::maze::{Area, Grid, Pos};

impl App {
    pub(super) fn paint(&mut self, area: Area, paint: Paint) {
        self.toggle_within(area, move |cells| match paint {
            Paint::Fill => cells.inverted(),
            Paint::Clear => cells,
            Paint::Invert => Grid::new(area.size()).inverted(),
        });
    }

    pub(super) fn copy(&mut self, area: Area, cuts: bool) {
        let paste = key_for(Action::Edit(EditAction::Paste));
        self.edit_whole_grid(
            move |document| document.maze().grid().crop(area),
            move |app, cells| {
                app.clipboard = Some(Arc::new(cells));
                app.say(format!(
                    "Copied {} cells. {paste} pastes them at the cursor.",
                    area.size()
                ));
                if cuts {
                    app.paint(area, Paint::Clear);
                }
            },
        );
    }

    /// Lays the copied cells over the grid. What hangs over the edge is left out.
    pub(super) fn paste_cells(&mut self, corner: Pos) {
        let Some(copied) = self.clipboard.clone() else {
            let select = key_for(Action::Edit(EditAction::Select));
            return self.warn(format!("Nothing is copied yet. {select} starts a selection."));
        };
        let (size, last) = (self.document.maze().size(), copied.size().last());
        let area = Area::between(
            corner,
            size.clamp(Pos::new(corner.row + last.row, corner.col + last.col)),
        );
        if area.size() != copied.size() {
            self.say(format!("Pasted the {} that fit, of {} cells.", area.size(), copied.size()));
        }
        self.toggle_within(area, move |cells| cells.toggled(Pos::new(0, 0), &copied));
    }

    /// Toggles the cells under the walls of a mask that is made from the cells as they are.
    fn toggle_within(&mut self, area: Area, mask: impl FnOnce(Grid) -> Grid + Send + 'static) {
        let cursor = self.cursor;
        let edit = move |document: &mut Document| {
            let mask = mask(document.maze().grid().crop(area));
            toggle_under(document, area, mask, cursor)
        };
        self.edit_whole_grid(edit, |app, result| match result {
            Ok(false) => {}
            Ok(true) => app.say("The start and the goal stay clear of the walls."),
            Err(refusal) => app.warn(refusal),
        });
    }
}

/// Spares the start and the goal, and says whether it had to.
fn toggle_under(
    document: &mut Document,
    area: Area,
    mut mask: Grid,
    cursor: Pos,
) -> Result<bool, Refusal> {
    let (first, mut has_spared) = (area.first(), false);
    for end in [document.maze().start(), document.maze().goal()] {
        let within = area.contains(end).then(|| Pos::new(end.row - first.row, end.col - first.col));
        if let Some(within) = within.filter(|&within| mask.is_wall(within)) {
            mask.toggle(within);
            has_spared = true;
        }
    }
    if mask.walls() > 0 {
        document.rework(vec![Rework::Mask(first, mask)], cursor)?;
    }
    Ok(has_spared)
}
