//! What the parts of the maze widget share.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::layout::Board;
use crate::maze::Pos;
use crate::scene::{Ink, Mark, Scene};
use crate::ui::theme::{self, Role, Theme};

/// A scene, where it goes, and how it looks.
pub struct SceneView<'a> {
    pub scene: &'a Scene<'a>,
    pub board: Board,
    pub theme: Theme,
}

impl SceneView<'_> {
    /// The letter and the role of the start or the goal, if either is among these cells.
    pub(super) fn end_in(&self, holds: impl Fn(Pos) -> bool) -> Option<(char, Role)> {
        match (holds(self.scene.maze.start()), holds(self.scene.maze.goal())) {
            (true, true) => Some(('*', Role::Goal)),
            (true, false) => Some(('S', Role::Start)),
            (false, true) => Some(('G', Role::Goal)),
            (false, false) => None,
        }
    }
}

pub fn role_of_mark(mark: Mark) -> Role {
    match mark {
        Mark::Settled(_) => Role::Settled,
        Mark::Waiting(_) | Mark::Shortened { .. } => Role::Waiting,
        Mark::Trap => Role::Trap,
        Mark::Suggested(_) => Role::Waiting,
    }
}

/// What stands for a mark where its number has no room.
pub fn glyph_of_mark(mark: Mark) -> char {
    match mark {
        Mark::Settled(_) => theme::SETTLED,
        Mark::Waiting(_) | Mark::Shortened { .. } => theme::WAITING,
        Mark::Trap => theme::TRAP,
        Mark::Suggested(_) => theme::SUGGESTED,
    }
}

pub fn role_of_ink(ink: Ink) -> Role {
    match ink {
        Ink::Route => Role::Route,
        Ink::Ahead | Ink::Tree | Ink::Edge => Role::Faint,
        Ink::Way => Role::Settled,
        Ink::Losing => Role::Losing,
    }
}

/// The middle of the characters that show a cell.
pub fn centre(cell: Rect) -> (u16, u16) {
    (cell.x + (cell.width - 1) / 2, cell.y + (cell.height - 1) / 2)
}

/// Sets one character, unless it is off the screen.
pub fn put(buffer: &mut Buffer, (x, y): (u16, u16), glyph: char, style: Style) {
    if let Some(cell) = buffer.cell_mut((x, y)) {
        cell.reset();
        cell.set_char(glyph).set_style(style);
    }
}
