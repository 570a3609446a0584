//! What part of the maze a pane shows.

use ratatui::layout::Size as Room;

use crate::layout::{Board, Panes, Purpose, View, Zoom};
use crate::maze::{Direction, Pos, Size};

/// All that the layout depends on, besides what the user has chosen to look at.
#[derive(Clone, Copy)]
pub struct Stage {
    pub screen: Room,
    pub size: Size,
    pub purpose: Purpose,
    /// The last step of a replay.
    pub steps: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Viewport(View);

impl Viewport {
    /// With cells just large enough for their numbers.
    pub const CLOSE_UP: Viewport =
        Viewport(View { zoom: Some(Zoom::Cells(3)), corner: Pos::new(0, 0), wants_numbers: false });

    /// `None` where the screen is too small.
    pub fn panes(self, stage: Stage) -> Option<Panes> {
        Panes::new(stage.screen, stage.purpose, stage.size, self.view(stage), stage.steps)
    }

    pub fn board(self, stage: Stage) -> Option<Board> {
        Board::new(self.panes(stage)?.maze, stage.size, self.view(stage))
    }

    fn view(self, stage: Stage) -> View {
        View { wants_numbers: stage.purpose.shows_a_search(), ..self.0 }
    }

    pub fn reveal(&mut self, stage: Stage, pos: Pos) {
        self.move_corner(stage, |board| board.corner_showing(pos));
    }

    pub fn scroll(&mut self, stage: Stage, way: Direction, cells: u16) {
        self.move_corner(stage, |board| board.cells.first().moved(way, cells));
    }

    pub fn zoom(&mut self, stage: Stage, inwards: bool, centre: Pos) {
        self.0.zoom = self.board(stage).map_or(self.0.zoom, |board| board.zoomed(inwards));
        self.move_corner(stage, |board| board.corner_centring(centre));
    }

    /// Leaves an overview, in which single cells cannot be told apart.
    pub fn show_cells(&mut self, stage: Stage) {
        if self.board(stage).is_some_and(|board| board.zoom.merges_cells()) {
            self.0.zoom = Some(Zoom::Cells(1));
        }
    }

    fn move_corner(&mut self, stage: Stage, corner: impl FnOnce(Board) -> Pos) {
        self.0.corner = self.board(stage).map_or(self.0.corner, corner);
    }
}
