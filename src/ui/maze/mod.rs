//! The one maze widget. Its cost depends on the screen, never on the maze.

mod blocks;
mod cells;
mod frame;
mod lines;

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::theme::{Role, Theme};
use crate::layout::{Board, Zoom};
use crate::maze::{Area, Maze, Pos, Roll};
use crate::solver::{Piece, Trail};

/// A maze with whatever a mode lays over it.
pub(super) struct MazeView<'a> {
    pub maze: &'a Maze,
    pub board: Board,
    pub theme: Theme,
    /// What to show in a block of cells, which close up is one cell.
    pub marks: Option<&'a dyn Fn(Area) -> Option<Mark>>,
    /// Later strokes lie over earlier ones.
    pub strokes: Vec<Stroke>,
    pub ball: Option<Pos>,
    pub cursor: Option<Pos>,
    /// A cell to draw a ring round.
    pub current: Option<Pos>,
    pub selection: Option<Area>,
}

/// What is known of a stop.
#[derive(Clone, Copy)]
pub enum Mark {
    Settled(u32),
    Waiting(u32),
    Trap,
}

impl Mark {
    fn role(self) -> Role {
        match self {
            Mark::Settled(_) => Role::Settled,
            Mark::Waiting(_) => Role::Waiting,
            Mark::Trap => Role::Trap,
        }
    }

    /// What stands for it where its number has no room.
    pub fn glyph(self) -> char {
        match self {
            Mark::Settled(_) => super::theme::SETTLED,
            Mark::Waiting(_) => super::theme::WAITING,
            Mark::Trap => super::theme::TRAP,
        }
    }
}

/// A line over the maze.
#[derive(Clone, Copy)]
pub struct Stroke {
    area: Area,
    /// A knot of rolls in an overview has none.
    roll: Option<Roll>,
    role: Role,
}

impl<'a> MazeView<'a> {
    pub fn new(maze: &'a Maze, board: Board, theme: Theme) -> MazeView<'a> {
        MazeView {
            maze,
            board,
            theme,
            marks: None,

            strokes: Vec::new(),
            ball: None,
            cursor: None,
            current: None,
            selection: None,
        }
    }

    pub fn add_roll(&mut self, roll: Roll, role: Role) {
        self.strokes.push(Stroke { area: roll.area(), roll: Some(roll), role });
    }

    /// Adds those of a trail's rolls that are in sight.
    pub fn add_rolls(&mut self, trail: &Trail, rolls: Range<usize>, role: Role) {
        trail.pieces(rolls, self.board.cells, self.board.zoom.grain(), |piece| match piece {
            Piece::Roll(index) => self.add_roll(trail.rolls()[index], role),
            Piece::Cluster(area) => self.strokes.push(Stroke { area, roll: None, role }),
        });
    }

    /// Adds the first so many cells of a trail, with the ball at their end.
    pub fn add_ball(&mut self, trail: &Trail, distance: u32) {
        self.ball = Some(self.maze.start());
        if let Some((index, pos)) = trail.at(distance) {
            self.add_rolls(trail, 0..index, Role::Route);
            self.add_roll(Roll { to: pos, ..trail.rolls()[index] }, Role::Route);
            self.ball = Some(pos);
        }
    }

    fn mark(&self, block: Area) -> Option<Mark> {
        self.marks.and_then(|marks| marks(block))
    }

    /// The letter and the role of the start or the goal, if either is among these cells.
    fn end_in(&self, holds: impl Fn(Pos) -> bool) -> Option<(char, Role)> {
        match (holds(self.maze.start()), holds(self.maze.goal())) {
            (true, true) => Some(('*', Role::Goal)),
            (true, false) => Some(('S', Role::Start)),
            (false, true) => Some(('G', Role::Goal)),
            (false, false) => None,
        }
    }
}

impl Widget for &MazeView<'_> {
    fn render(self, _area: Rect, buffer: &mut Buffer) {
        frame::draw(self, buffer);
        match self.board.zoom {
            Zoom::Cells(lines) => cells::draw(self, lines, buffer),
            Zoom::Blocks(side) => blocks::draw(self, side, buffer),
        }
    }
}

/// Sets one character, unless it is off the screen.
fn put(buffer: &mut Buffer, (x, y): (u16, u16), glyph: char, style: ratatui::style::Style) {
    if let Some(cell) = buffer.cell_mut((x, y)) {
        cell.reset();
        cell.set_char(glyph).set_style(style);
    }
}
