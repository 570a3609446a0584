//! Drawing while moving, with the keys or the mouse.

use crossterm::event::{MouseButton, MouseEventKind};

use super::state::{Drag, Editor, Tool};
use crate::app::context::Context;
use crate::app::document::Change;
use crate::app::mode::Click;
use crate::maze::{Cell, Direction, Pos};

impl Editor {
    pub(super) fn draw_with_mouse(&mut self, click: Click, context: &mut Context) {
        let (maze, pos) = (context.document.maze(), click.cell());
        if !matches!(click.kind, MouseEventKind::Drag(_)) {
            self.end_stroke();
        }
        if let MouseEventKind::Down(button) = click.kind
            && click.is_on_board()
        {
            let drag = match (button, maze.end_at(pos)) {
                (MouseButton::Left, Some(end)) => Drag::Carry(end),
                (MouseButton::Left, None) => Drag::Draw(self.pen.toggled(maze.grid().cell(pos))),
                _ => Drag::Draw(Cell::Floor),
            };
            // In an overview a click cannot pick one cell, so it only moves the cursor.
            if !click.board.zoom.merges_cells() && matches!(self.tool, Tool::Idle) {
                self.tool = Tool::Stroke { drag: Some(drag), begun: false };
            }
            context.document.cursor = pos;
        }
        if let (Tool::Selecting { .. }, MouseEventKind::Drag(_)) = (self.tool, click.kind) {
            context.document.cursor = pos;
        }
        let Tool::Stroke { drag: Some(drag), .. } = self.tool else { return };
        match drag {
            Drag::Draw(pen) => self.stroke_to(pos, pen, context),
            Drag::Carry(end) if context.document.maze().end(end) == pos => {}
            Drag::Carry(end) => {
                self.extend_stroke("the drag", Change::Place(end, pos), context);
                context.document.cursor = pos;
            }
        }
    }

    /// Moves the cursor, and draws on every cell on its way, with no gap at a corner.
    pub(super) fn stroke_to(&mut self, target: Pos, pen: Cell, context: &mut Context) {
        let (maze, cursor) = (context.document.maze(), context.document.cursor);
        let cells = line(cursor, target).filter(|&pos| maze.grid().cell(pos) != pen);
        let (cells, spared): (Vec<Pos>, Vec<Pos>) =
            cells.partition(|&pos| pen.is_open() || maze.end_at(pos).is_none());
        if let Some(end) = spared.first().and_then(|&pos| maze.end_at(pos)) {
            context.say(format!("The {end} stays clear of the {pen}."));
        }
        if !cells.is_empty() {
            self.extend_stroke(
                "the stroke",
                Change::Cells(cells.into_iter().map(|pos| (pos, pen)).collect()),
                context,
            );
        }
        context.document.cursor = target;
    }

    fn extend_stroke(&mut self, what: &'static str, change: Change, context: &mut Context) {
        if let Err(refusal) = context.document.apply(what, change) {
            return context.warn(refusal);
        }
        match &mut self.tool {
            Tool::Stroke { begun: true, .. } => context.document.join_stroke(),
            Tool::Stroke { begun, .. } => *begun = true,
            other => *other = Tool::Stroke { drag: None, begun: true },
        }
    }
}

/// The cells from one to another, each sharing a side with the next.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (rows, cols) = (u32::from(from.row.abs_diff(to.row)), u32::from(from.col.abs_diff(to.col)));
    std::iter::successors(Some(from), move |&at| {
        let (down, across) =
            (u32::from(at.row.abs_diff(from.row)), u32::from(at.col.abs_diff(from.col)));
        let way = match (2 * across + 1) * rows < (2 * down + 1) * cols {
            true if to.col > from.col => Direction::Right,
            true => Direction::Left,
            false if to.row > from.row => Direction::Down,
            false => Direction::Up,
        };
        (at != to).then(|| at.moved(way, 1))
    })
}
