//! The editor's state.

use std::sync::Arc;

use crate::app::solver_cache::SolverCache;
use crate::app::viewport::Viewport;
use crate::maze::{Area, Cell, End, Grid, Maze, Pos};

#[derive(Default)]
pub struct Editor {
    pub pen: Pen,
    pub solver: SolverCache,
    pub(super) tool: Tool,
    pub(super) clipboard: Option<Arc<Grid>>,
    pub(super) viewport: Viewport,
}

/// What a stroke leaves behind.
#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    /// Any kind but floor.
    pub cell: Cell,
    pub is_erasing: bool,
}

impl Default for Pen {
    fn default() -> Pen {
        Pen { cell: Cell::Wall, is_erasing: false }
    }
}

impl Pen {
    pub fn stroke(self) -> Cell {
        if self.is_erasing { Cell::Floor } else { self.cell }
    }

    /// What toggling makes of a cell.
    pub fn toggled(self, old: Cell) -> Cell {
        if old == self.cell { Cell::Floor } else { self.cell }
    }
}

/// What the editor is in the middle of.
#[derive(Clone, Copy, Default)]
pub(super) enum Tool {
    #[default]
    Idle,
    /// The `anchor` is the corner that stays put.
    Selecting { anchor: Pos },
    /// Once a stroke has `begun` to change the maze, each further part joins that step of undo.
    Stroke { drag: Option<Drag>, begun: bool },
}

/// What the held button is doing.
#[derive(Clone, Copy)]
pub(super) enum Drag {
    Draw(Cell),
    Carry(End),
}

impl Editor {
    pub fn selection(&self, cursor: Pos) -> Option<Area> {
        match self.tool {
            Tool::Selecting { anchor } => Some(Area::between(anchor, cursor)),
            Tool::Idle | Tool::Stroke { .. } => None,
        }
    }

    /// What toggling would make of a cell.
    pub fn toggled(&self, maze: &Maze, pos: Pos) -> Cell {
        self.pen.toggled(maze.grid().cell(pos))
    }

    pub(super) fn end_stroke(&mut self) {
        if let Tool::Stroke { .. } = self.tool {
            self.tool = Tool::Idle;
        }
    }

    /// Forgets what belonged to the last maze.
    pub fn start_over(&mut self) {
        (self.tool, self.pen, self.viewport) = Default::default();
    }
}
