//! A grid with its start and goal, and the words that go with it.

use std::sync::Arc;

use super::geometry::{Pos, Size};
use super::grid::{Cell, Grid};
use super::rules::{Measure, Rules};

/// One of the two marked cells of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum End {
    /// Where the ball begins.
    Start,
    /// Where it should finish.
    Goal,
}

impl End {
    /// The start, then the goal.
    pub const BOTH: [End; 2] = [End::Start, End::Goal];
}

/// Why a start or goal cannot stand where it was asked to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MazeError {
    /// The cell is a wall.
    #[error("the {0} {1} is a wall; positions are row,column from 0")]
    OnWall(End, Pos),
    /// The cell is a pit.
    #[error("the {0} {1} is a pit; positions are row,column from 0")]
    InPit(End, Pos),
    /// The grid has no such cell.
    #[error("the {0} {1} is outside the {2} grid; positions count from 0")]
    Outside(End, Pos, Size),
}

/// A grid with a start and a goal on its floor. Clones share the grid.
///
/// ```
/// use maze_tui::maze::{Grid, Maze, Pos, Rules, Size};
///
/// let grid = Grid::from_fn(Size::new(1, 3)?, |pos| pos.col == 1);
/// assert!(Maze::new(grid.clone(), Pos::new(0, 0), Pos::new(0, 2), Rules::Stop).is_ok());
/// assert!(Maze::new(grid, Pos::new(0, 0), Pos::new(0, 1), Rules::Stop).is_err());
/// # Ok::<(), anyhow::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    grid: Arc<Grid>,
    start: Pos,
    goal: Pos,
    rules: Rules,
    measure: Measure,
}

impl Maze {
    /// Builds a maze, unless the start or the goal is off the floor.
    pub fn new(
        grid: impl Into<Arc<Grid>>,
        start: Pos,
        goal: Pos,
        rules: Rules,
    ) -> Result<Maze, MazeError> {
        let maze = Maze { grid: grid.into(), start, goal, rules, measure: Measure::Distance };
        maze.check(End::Start, start)?;
        maze.check(End::Goal, goal)?;
        Ok(maze)
    }

    /// A maze without walls, with the start and the goal in opposite corners.
    pub fn empty(size: Size, rules: Rules) -> Maze {
        let (grid, measure) = (Arc::new(Grid::new(size)), Measure::Distance);
        Maze { grid, start: Pos::new(0, 0), goal: size.last(), rules, measure }
    }

    /// Other cells and ends, under the same rule and measure.
    pub(crate) fn rebuilt(&self, grid: Grid, [start, goal]: [Pos; 2]) -> Result<Maze, MazeError> {
        Ok(Maze { measure: self.measure, ..Maze::new(grid, start, goal, self.rules)? })
    }

    /// The cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// For an editor that has a quicker way to a grid of its own than a fresh copy.
    pub(crate) fn shared_grid(&mut self) -> &mut Arc<Grid> {
        &mut self.grid
    }

    /// The size of the grid.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// Where the ball begins.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// Where the ball should finish.
    pub fn goal(&self) -> Pos {
        self.goal
    }

    /// The start or the goal.
    pub fn end(&self, end: End) -> Pos {
        match end {
            End::Start => self.start,
            End::Goal => self.goal,
        }
    }

    /// Which end stands on a cell, if any. The start comes first.
    pub fn end_at(&self, pos: Pos) -> Option<End> {
        End::BOTH.into_iter().find(|&end| self.end(end) == pos)
    }

    /// How the goal ends the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes how the goal ends the game.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    /// What its par counts, and its route is best by. It is the distance unless it was set.
    pub fn measure(&self) -> Measure {
        self.measure
    }

    /// Changes what its par counts.
    pub fn set_measure(&mut self, measure: Measure) {
        self.measure = measure;
    }

    /// Moves the start or the goal to another cell of floor.
    pub fn place(&mut self, end: End, pos: Pos) -> Result<(), MazeError> {
        self.check(end, pos)?;
        match end {
            End::Start => self.start = pos,
            End::Goal => self.goal = pos,
        }
        Ok(())
    }

    /// Turns a wall into floor and anything else into wall, unless the start or the goal stands there.
    pub fn toggle(&mut self, pos: Pos) -> Result<(), MazeError> {
        self.set(pos, if self.grid.is_wall(pos) { Cell::Floor } else { Cell::Wall })
    }

    /// Changes a cell, unless the start or the goal stands there and could not stay.
    pub fn set(&mut self, pos: Pos, cell: Cell) -> Result<(), MazeError> {
        self.end_at(pos).map_or(Ok(()), |end| check_footing(end, pos, cell))?;
        Arc::make_mut(&mut self.grid).set(pos, cell);
        Ok(())
    }

    fn check(&self, end: End, pos: Pos) -> Result<(), MazeError> {
        if !self.size().contains(pos) {
            return Err(MazeError::Outside(end, pos, self.size()));
        }
        check_footing(end, pos, self.grid.cell(pos))
    }
}

fn check_footing(end: End, pos: Pos, cell: Cell) -> Result<(), MazeError> {
    match cell {
        Cell::Wall => Err(MazeError::OnWall(end, pos)),
        Cell::Pit => Err(MazeError::InPit(end, pos)),
        Cell::Floor | Cell::Rough => Ok(()),
    }
}

/// A maze with the words that go with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The maze itself.
    pub maze: Maze,
    /// A name for it, or nothing.
    pub title: String,
    /// A line about it, or nothing.
    pub note: String,
}

impl From<Maze> for Level {
    fn from(maze: Maze) -> Level {
        Level { maze, title: String::new(), note: String::new() }
    }
}
