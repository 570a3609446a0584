//! Drawing with the mouse.

use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::app::document::Change;
use crate::app::{App, Mode};
use crate::layout::Board;
use crate::maze::End;

/// What the held button is doing.
#[derive(Clone, Copy)]
pub(super) enum Drag {
    Draw { wall: bool },
    Carry(End),
}

impl App {
    pub(in crate::app) fn edit_with_mouse(
        &mut self,
        kind: MouseEventKind,
        point: Position,
        board: Board,
    ) {
        let Mode::Edit(editor) = &mut self.mode else { return };
        let (maze, pos) = (self.document.maze(), board.nearest_cell(point));
        if !matches!(kind, MouseEventKind::Drag(_)) {
            editor.end_stroke();
        }
        if let MouseEventKind::Down(button) = kind
            && board.area.contains(point)
        {
            self.cursor = pos;
            // In an overview a click cannot pick one cell, so it only moves the cursor.
            let can_edit = board.zoom.grain() == 1 && editor.anchor.is_none();
            editor.drag = can_edit.then(|| match (button, maze.end_at(pos)) {
                (MouseButton::Left, Some(end)) => Drag::Carry(end),
                (MouseButton::Left, None) => Drag::Draw { wall: !maze.grid().is_wall(pos) },
                _ => Drag::Draw { wall: false },
            });
        }
        match editor.drag {
            Some(Drag::Draw { wall }) => self.stroke_to(pos, wall),
            Some(Drag::Carry(end)) if maze.end(end) != pos => {
                self.change_in_stroke(Change::Place(end, pos));
                self.cursor = pos;
            }
            _ => {}
        }
    }
}
