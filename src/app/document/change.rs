//! Edits that can be turned round. Applying one leaves its inverse in its place.

use std::mem::{replace, swap, take};
use std::ops::Range;
use std::sync::Arc;

use crate::format::Pack;
use crate::maze::{
    Area, Axis, Cell, End, Grid, Level, MazeError, Measure, Pos, Rules, Size, SizeError,
};

pub enum Change {
    /// Makes each of these different cells of a kind that any end on it can stand on.
    Cells(Vec<(Pos, Cell)>),
    Place(End, Pos),
    /// Changes that cannot fail, as one.
    All(Vec<Change>),
    /// Reworks the grid, and puts the start and the goal here.
    Rework(Vec<Rework>, [Pos; 2]),
    Rules(Rules),
    Measure(Measure),
    Title(String),
    Note(String),
    /// Takes out levels, and puts others in their place.
    Levels(Range<usize>, Pack),
}

/// A change to many cells at once.
pub enum Rework {
    /// Lays cells over the grid, their top left one here.
    Patch(Pos, Grid),
    /// Takes out lines along an axis, and puts others in their place.
    Splice(Axis, Range<u16>, Option<Grid>),
    /// Wall for floor and floor for wall, but for the cells of the two ends. It is its own inverse.
    Invert(Area, [Pos; 2]),
    Reverse(Axis),
    Transpose,
}

/// Why an edit was not made.
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("The {0} cannot stand on a wall or in a pit. Move it first.")]
    Covered(End),
    #[error("That would leave no floor for the start and the goal.")]
    NoFloor,
    #[error("Rotated, the selection would hang over the edge.")]
    Overhang,
    #[error(
        "Rotated, the selection would cover more than floor. Select a square, or clear the way."
    )]
    InTheWay,
    #[error("That cannot be done: {0}.")]
    Size(#[from] SizeError),
}

impl From<MazeError> for Refusal {
    fn from(error: MazeError) -> Refusal {
        match error {
            MazeError::OnWall(end, _) | MazeError::InPit(end, _) => Refusal::Covered(end),
            MazeError::Outside(..) => Refusal::NoFloor,
        }
    }
}

/// The memory that some levels hold.
pub fn bytes_of(pack: &Pack) -> usize {
    pack.iter().map(|keyed| keyed.level.maze.grid().bytes()).sum()
}

impl Change {
    /// The memory that it holds.
    pub(super) fn bytes(&self) -> usize {
        let of_step = |step: &Rework| match step {
            Rework::Patch(_, grid) | Rework::Splice(_, _, Some(grid)) => grid.bytes(),
            _ => 0,
        };
        match self {
            Change::Cells(cells) => size_of_val(&cells[..]),
            Change::All(changes) => changes.iter().map(Change::bytes).sum(),
            Change::Rework(steps, _) => steps.iter().map(of_step).sum(),
            Change::Levels(_, pack) => bytes_of(pack),
            Change::Title(text) | Change::Note(text) => text.len(),
            Change::Place(..) | Change::Rules(_) | Change::Measure(_) => 0,
        }
    }

    pub(super) fn alters_the_maze(&self) -> bool {
        !matches!(self, Change::Title(_) | Change::Note(_) | Change::Levels(..))
    }

    /// All but a change of levels are made in the level at `index`.
    pub(super) fn apply(&mut self, pack: &mut Pack, index: usize) -> Result<(), Refusal> {
        if let Change::Levels(removed, inserted) = self {
            let put_in = removed.start..removed.start + inserted.len();
            *inserted = pack.splice(replace(removed, put_in), take(inserted)).collect();
            return Ok(());
        } else if let Change::All(changes) = self {
            changes.iter_mut().try_for_each(|change| change.apply(pack, index))?;
            changes.reverse();
            return Ok(());
        }
        let Level { maze, title, note } = &mut Arc::make_mut(&mut pack[index]).level;
        match self {
            Change::Cells(cells) => {
                for (pos, cell) in cells {
                    maze.set(*pos, replace(cell, maze.grid().cell(*pos)))?;
                }
            }
            Change::Place(end, pos) => {
                let old = maze.end(*end);
                maze.place(*end, replace(pos, old))?;
            }
            Change::Rework(steps, ends) => {
                let grid = Rework::apply_all(steps, maze.grid())?;
                let old = replace(maze, maze.rebuilt(grid, *ends)?);
                *ends = [old.start(), old.goal()];
            }
            Change::Rules(rules) => maze.set_rules(replace(rules, maze.rules())),
            Change::Measure(measure) => maze.set_measure(replace(measure, maze.measure())),
            Change::Title(other) => swap(title, other),
            Change::Note(other) => swap(note, other),
            Change::Levels(..) | Change::All(_) => {}
        }
        Ok(())
    }
}

impl Rework {
    /// A quarter turn clockwise.
    pub fn rotation() -> Vec<Rework> {
        vec![Rework::Transpose, Rework::Reverse(Axis::Vertical)]
    }

    pub(super) fn removes(&self, pos: Pos) -> bool {
        matches!(self, Rework::Splice(axis, removed, _) if removed.contains(&pos.on(*axis).0))
    }

    /// Where some steps take a cell of a grid of this size.
    pub fn carry_all(steps: &[Rework], pos: Pos, size: Size) -> Pos {
        let transpose = |last, step: &Rework| {
            if matches!(step, Rework::Transpose) { step.carry(last, last) } else { last }
        };
        let last = steps.iter().fold(size.last(), transpose);
        steps.iter().fold(pos, |pos, step| step.carry(pos, last))
    }

    /// Reworks a grid, and leaves in `steps` the way back.
    pub fn apply_all(steps: &mut [Rework], grid: &Grid) -> Result<Grid, SizeError> {
        let mut result: Option<Grid> = None;
        for step in steps.iter_mut() {
            result = Some(step.apply(result.as_ref().unwrap_or(grid))?);
        }
        steps.reverse();
        Ok(result.unwrap_or_else(|| grid.clone()))
    }

    fn apply(&mut self, grid: &Grid) -> Result<Grid, SizeError> {
        Ok(match self {
            Rework::Patch(at, part) => {
                let patched = grid.patched(*at, part);
                *part = grid.crop(part.size().area_at(*at));
                patched
            }
            Rework::Invert(area, ends) => {
                let mut inverted = grid.patched(area.first(), &grid.crop(*area).inverted());
                ends.iter().for_each(|&end| inverted.set(end, grid.cell(end)));
                inverted
            }
            Rework::Reverse(axis) => grid.reversed(*axis),
            Rework::Transpose => grid.transposed(),
            Rework::Splice(axis, removed, inserted) => {
                let spliced = grid.spliced(*axis, removed.clone(), inserted.as_ref())?;
                let last_place = grid.size().last().on(*axis).1;
                let taken_out = |last| {
                    grid.crop(Area::between(
                        Pos::along(*axis, removed.start, 0),
                        Pos::along(*axis, last, last_place),
                    ))
                };
                let put_in = replace(inserted, removed.clone().next_back().map(taken_out));
                removed.end = removed.start + put_in.map_or(0, |lines| lines.size().lines(*axis));
                spliced
            }
        })
    }

    /// Where a cell goes, given the last cell of the finished grid. Only the last step may reverse.
    fn carry(&self, pos: Pos, last: Pos) -> Pos {
        match *self {
            Rework::Patch(..) | Rework::Invert(..) => pos,
            Rework::Transpose => Pos::new(pos.col, pos.row),
            Rework::Reverse(axis) => {
                Pos::along(axis, last.on(axis).0 - pos.on(axis).0, pos.on(axis).1)
            }
            Rework::Splice(axis, ref removed, ref inserted) => pos.after_splice(
                axis,
                removed.clone(),
                inserted.as_ref().map_or(0, |lines| lines.size().lines(axis)),
            ),
        }
    }
}
