//! What the app asks of a mode.

use std::time::{Duration, Instant};

use crossterm::event::MouseEventKind;
use ratatui::layout::{Position, Size as Room};

use super::action::Action;
use super::context::Context;
use super::document::Document;
use super::keymap::Scope;
use super::message::Outcome;
use super::viewport::{Stage, Viewport};
use crate::layout::Board;
use crate::maze::Pos;
use crate::scene::{Scene, Window};

/// The time between two frames of an animation.
pub const FRAME: Duration = Duration::from_millis(16);

pub trait Mode {
    /// The scopes whose keys apply now, the innermost first.
    fn scopes(&self) -> &'static [Scope];

    /// The scopes that its help lists.
    fn all_scopes(&self) -> &'static [Scope];

    fn handle(&mut self, action: Action, context: &mut Context) -> Outcome;

    /// A button goes down, drags or comes up.
    fn click(&mut self, _click: Click, _context: &mut Context) {}

    /// Moves an animation on, and says whether anything moved.
    fn tick(&mut self, _now: Instant) -> bool {
        false
    }

    fn next_tick(&self, _now: Instant) -> Option<Instant> {
        None
    }

    fn stage(&self, document: &Document, screen: Room) -> Stage;

    fn viewport(&self) -> Viewport;

    fn viewport_mut(&mut self) -> &mut Viewport;

    /// The cell that the screen should keep in sight.
    fn focus(&self, document: &Document) -> Pos;

    fn scene<'a>(&'a self, document: &'a Document, window: Window) -> Scene<'a>;

    /// Scrolls to the focus.
    fn reveal(&mut self, document: &Document, screen: Room) {
        let (stage, focus) = (self.stage(document, screen), self.focus(document));
        self.viewport_mut().reveal(stage, focus);
    }
}

#[derive(Clone, Copy)]
pub struct Click {
    pub kind: MouseEventKind,
    pub point: Position,
    pub board: Board,
}

impl Click {
    /// The cell under the pointer, or the nearest one that shows.
    pub fn cell(self) -> Pos {
        self.board.nearest_cell(self.point)
    }

    pub fn is_on_board(self) -> bool {
        self.board.area.contains(self.point)
    }
}
