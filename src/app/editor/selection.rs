//! Working on a rectangle of cells.

use crate::app::App;
use crate::app::action::{Action, EditAction, Paint};
use crate::app::document::Rework;
use crate::app::keymap::key_for;
use crate::maze::{Area, End, Grid, Pos};

impl App {
    pub(super) fn paint(&mut self, area: Area, paint: Paint) {
        let walls = || self.document.maze().grid().crop(area);
        let mask = match paint {
            Paint::Fill => walls().inverted(),
            Paint::Clear => walls(),
            Paint::Invert => Grid::new(area.size()).inverted(),
        };
        self.toggle_under(area, mask);
    }

    pub(super) fn copy(&mut self, area: Area) {
        self.clipboard = Some(self.document.maze().grid().crop(area));
        self.say(format!(
            "Copied {} cells. {} pastes them at the cursor.",
            area.size(),
            key_for(Action::Edit(EditAction::Paste))
        ));
    }

    pub(super) fn cut(&mut self, area: Area) {
        self.copy(area);
        self.paint(area, Paint::Clear);
    }

    /// Lays the copied cells over the grid. What hangs over the edge is left out.
    pub(super) fn paste_cells(&mut self, corner: Pos) {
        let Some(copied) = &self.clipboard else {
            return self.warn(format!(
                "Nothing is copied yet. {} starts a selection.",
                key_for(Action::Edit(EditAction::Select))
            ));
        };
        let (grid, last) = (self.document.maze().grid(), copied.size().last());
        let area = Area::between(
            corner,
            grid.size().clamp(Pos::new(corner.row + last.row, corner.col + last.col)),
        );
        let mask = grid.crop(area).toggled(Pos::new(0, 0), copied);
        if area.size() != copied.size() {
            self.say(format!("Pasted the {} that fit, of {} cells.", area.size(), copied.size()));
        }
        self.toggle_under(area, mask);
    }

    /// Toggles the cells under the walls of a mask, all but the start and the goal.
    fn toggle_under(&mut self, area: Area, mut mask: Grid) {
        let first = area.first();
        for end in End::BOTH {
            let pos = self.document.maze().end(end);
            let within =
                area.contains(pos).then(|| Pos::new(pos.row - first.row, pos.col - first.col));
            if let Some(within) = within.filter(|&within| mask.is_wall(within)) {
                mask.toggle(within);
                self.say("The start and the goal stay clear of the walls.");
            }
        }
        if mask.walls() > 0 {
            self.rework(vec![Rework::Mask(first, mask)]);
        }
    }
}
