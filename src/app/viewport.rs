//! What part of the maze is in sight.

use super::{App, Mode};
use crate::layout::{Board, Panes, Purpose};
use crate::maze::{Direction, Pos};

impl App {
    pub(crate) fn panes(&self) -> Option<Panes> {
        let (purpose, steps) = match &self.mode {
            Mode::Edit(_) if self.insight.analyzing => (Purpose::Report, 0),
            Mode::Edit(_) | Mode::Play(_) => (Purpose::Maze, 0),
            Mode::Replay(replay) => (Purpose::Replay, replay.trace.last_step()),
        };
        Panes::new(self.screen, purpose, self.document.maze().size(), self.view, steps)
    }

    /// Where the maze lies on the screen, unless the screen is too small.
    pub fn board(&self) -> Option<Board> {
        Board::new(self.panes()?.maze, self.document.maze().size(), self.view)
    }

    /// The cell that the user is attending to.
    pub(crate) fn focus(&self) -> Pos {
        match &self.mode {
            Mode::Edit(_) => self.cursor,
            Mode::Replay(replay) => replay.focus(),
            Mode::Play(play) => {
                play.trail.at(play.shown).map_or(self.document.maze().start(), |(_, pos)| pos)
            }
        }
    }

    pub(super) fn reveal(&mut self, pos: Pos) {
        self.view.corner = self.board().map_or(self.view.corner, |board| board.corner_showing(pos));
    }

    pub(super) fn scroll(&mut self, way: Direction, cells: u16) {
        self.view.corner =
            self.board().map_or(self.view.corner, |board| board.cells.first().moved(way, cells));
    }

    pub(super) fn zoom(&mut self, inwards: bool, centre: Pos) {
        self.view.zoom = self.board().map_or(self.view.zoom, |board| board.zoomed(inwards));
        // The zoom may have moved the panes, so the board is laid out anew.
        self.view.corner =
            self.board().map_or(self.view.corner, |board| board.corner_centring(centre));
    }
}
