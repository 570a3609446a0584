//! The cells of a maze.

use std::fmt;
use std::ops::Range;

use super::bitmap::Bitmap;
use super::geometry::{Area, Axis, Direction, Pos, Size, SizeError};
use super::planes::AxisCursor;
use crate::variants;

/// What a cell is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Cell {
    /// The ball rolls over it.
    #[default]
    Floor,
    /// The ball stops before it.
    Wall,
    /// The ball stops on it, and may go on in any direction.
    #[strum(to_string = "rough floor")]
    Rough,
    /// A roll that enters it is lost.
    Pit,
}

impl Cell {
    /// All four.
    pub const ALL: [Cell; 4] = variants::all();

    /// Whether the ball can be on it.
    pub fn is_open(self) -> bool {
        matches!(self, Cell::Floor | Cell::Rough)
    }

    /// Its character in a `.maze` file.
    pub fn symbol(self) -> &'static str {
        [".", "#", "~", "!"][self as usize]
    }

    fn stops_the_ball(self) -> bool {
        matches!(self, Cell::Wall | Cell::Rough)
    }

    fn from_bits(is_barred: bool, stops_the_ball: bool) -> Cell {
        match (is_barred, stops_the_ball) {
            (false, false) => Cell::Floor,
            (true, true) => Cell::Wall,
            (false, true) => Cell::Rough,
            (true, false) => Cell::Pit,
        }
    }
}

/// A rectangle of cells. Everything outside it is wall.
///
/// ```
/// use maze_tui::maze::{Cell, Grid, Pos};
///
/// let mut grid = Grid::new("2x3".parse()?);
/// grid.set(Pos::new(1, 2), Cell::Pit);
/// assert_eq!((grid.cell(Pos::new(1, 2)), grid.cell(Pos::new(2, 0))), (Cell::Pit, Cell::Wall));
/// # Ok::<(), anyhow::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    /// Walls and pits.
    pub(super) barred: Bitmap,
    /// Walls and rough floor. Without terrain that is the same, and so is left out.
    pub(super) stopping: Option<Bitmap>,
    rough: usize,
    pits: usize,
}

impl Grid {
    /// A grid of floor.
    pub fn new(size: Size) -> Grid {
        Bitmap::new(size).into()
    }

    /// A grid with a wall wherever `is_wall` says so. It is asked in reading order.
    pub fn from_fn(size: Size, is_wall: impl FnMut(Pos) -> bool) -> Grid {
        Bitmap::from_fn(size, is_wall).into()
    }

    /// A grid of one kind of cell.
    pub(crate) fn filled(size: Size, cell: Cell) -> Grid {
        let layer =
            |is_set| Bitmap::from_words(size, |_, words| words.fill(if is_set { !0 } else { 0 }));
        let (is_barred, stops) = (!cell.is_open(), cell.stops_the_ball());
        Grid::from_layers(layer(is_barred), (stops != is_barred).then(|| layer(stops)))
    }

    /// From the walls and pits, and the rough cells and pits.
    pub(crate) fn with_terrain(barred: Bitmap, terrain: &Bitmap) -> Grid {
        let stopping = barred.combined(terrain, |barred, terrain| barred ^ terrain);
        Grid::from_layers(barred, Some(stopping))
    }

    fn from_layers(barred: Bitmap, stopping: Option<Bitmap>) -> Grid {
        let (mut rough, mut pits) = (0, 0);
        for (stopping, row) in
            stopping.iter().flat_map(|own| (0..own.size().rows()).map(move |row| (own, row)))
        {
            for (is_barred, stops) in barred.row(row).zip(stopping.row(row)) {
                rough += (stops & !is_barred).count_ones() as usize;
                pits += (is_barred & !stops).count_ones() as usize;
            }
        }
        Grid { barred, stopping: stopping.filter(|_| rough + pits > 0), rough, pits }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.barred.size()
    }

    /// What a cell is.
    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        let is_barred = self.barred.get(pos);
        Cell::from_bits(is_barred, self.stopping.as_ref().map_or(is_barred, |own| own.get(pos)))
    }

    /// Whether a cell is a wall or lies outside.
    #[inline]
    pub fn is_wall(&self, pos: Pos) -> bool {
        self.cell(pos) == Cell::Wall
    }

    /// Whether it has any rough floor or pit.
    pub fn has_terrain(&self) -> bool {
        self.rough + self.pits > 0
    }

    /// Whether it has a cell of one kind. For terrain that is known at once.
    pub(crate) fn has(&self, cell: Cell) -> bool {
        self.count(cell) > 0
    }

    /// The number of walls.
    pub fn walls(&self) -> usize {
        self.count(Cell::Wall)
    }

    /// The number of cells of one kind.
    pub fn count(&self, cell: Cell) -> usize {
        match cell {
            Cell::Floor => self.size().cells() - self.barred.count() - self.rough,
            Cell::Wall => self.barred.count() - self.pits,
            Cell::Rough => self.rough,
            Cell::Pit => self.pits,
        }
    }

    /// Changes a cell. One outside stays wall.
    pub fn set(&mut self, pos: Pos, cell: Cell) {
        let old = self.cell(pos);
        if !self.size().contains(pos) {
            return;
        }
        for (kind, count) in [(Cell::Rough, &mut self.rough), (Cell::Pit, &mut self.pits)] {
            *count = *count + usize::from(cell == kind) - usize::from(old == kind);
        }
        if !self.has_terrain() {
            self.stopping = None;
        } else {
            let stopping = self.stopping.get_or_insert_with(|| self.barred.clone());
            if old.stops_the_ball() != cell.stops_the_ball() {
                stopping.toggle(pos);
            }
        }
        if old.is_open() != cell.is_open() {
            self.barred.toggle(pos);
        }
    }

    /// Turns a wall into floor, and anything else into wall. A cell outside stays wall.
    pub fn toggle(&mut self, pos: Pos) {
        match self.stopping {
            None => self.barred.toggle(pos),
            Some(_) => self.set(pos, if self.is_wall(pos) { Cell::Floor } else { Cell::Wall }),
        }
    }

    /// The memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        (1 + usize::from(self.has_terrain())) * self.barred.planes.bytes()
    }

    /// Becomes a copy of another grid, in the memory that it already has where it can.
    pub(crate) fn copy_from(&mut self, other: &Grid) {
        self.barred.copy_from(&other.barred);
        match (&mut self.stopping, &other.stopping) {
            (Some(own), Some(its)) => own.copy_from(its),
            (own, its) => own.clone_from(its),
        }
        (self.rough, self.pits) = (other.rough, other.pits);
    }

    /// The walls and the pits.
    pub(crate) fn barred(&self) -> &Bitmap {
        &self.barred
    }

    fn stopping(&self) -> &Bitmap {
        self.stopping.as_ref().unwrap_or(&self.barred)
    }

    #[inline]
    pub(crate) fn cursor(&self, pos: Pos) -> AxisCursor {
        self.barred.cursor(pos)
    }

    /// A bit for each wall among the 64 cells from `pos` rightwards, the leftmost lowest. Past the
    /// row's end they mean nothing.
    pub(crate) fn walls_from(&self, pos: Pos) -> u64 {
        self.barred.window(pos) & self.stopping().window(pos)
    }

    /// How many open cells lie between a cell of the grid and the next wall or pit.
    pub(crate) fn open_ahead(&self, pos: Pos, direction: Direction) -> u16 {
        self.barred.clear_ahead(pos, direction)
    }

    /// The open cell nearest to `pos`, other than `taken`.
    pub(crate) fn nearest_open(&self, pos: Pos, taken: Option<Pos>) -> Option<Pos> {
        self.barred.nearest_clear(pos, taken)
    }

    fn map(&self, change: impl Fn(&Bitmap) -> Bitmap) -> Grid {
        Grid::from_layers(change(&self.barred), self.stopping.as_ref().map(change))
    }

    /// A copy of a part of the grid.
    pub(crate) fn crop(&self, area: Area) -> Grid {
        self.map(|layer| layer.crop(area))
    }

    /// Rows for columns and columns for rows.
    pub(crate) fn transposed(&self) -> Grid {
        self.map(Bitmap::transposed)
    }

    /// The lines that run along `axis`, in the opposite order.
    pub(crate) fn reversed(&self, axis: Axis) -> Grid {
        self.map(|layer| layer.reversed(axis))
    }

    /// Wall for floor and floor for wall. Terrain stays as it is.
    pub(crate) fn inverted(&self) -> Grid {
        let not = |layer: &Bitmap| layer.combined(layer, |word, _| !word);
        Grid::from_layers(not(self.stopping()), self.has_terrain().then(|| not(&self.barred)))
    }

    /// With `part` laid over it, its top left cell on `at`. What hangs over is left out.
    pub(crate) fn patched(&self, at: Pos, part: &Grid) -> Grid {
        let stopping = || self.stopping().patched(at, part.stopping());
        let has_terrain = self.has_terrain() || part.has_terrain();
        Grid::from_layers(self.barred.patched(at, &part.barred), has_terrain.then(stopping))
    }

    /// Takes out some of the lines that run along `axis` and puts those of `inserted`, which must
    /// be as long, in their place.
    pub(crate) fn spliced(
        &self,
        axis: Axis,
        removed: Range<u16>,
        inserted: Option<&Grid>,
    ) -> Result<Grid, SizeError> {
        let splice = |layer: fn(&Grid) -> &Bitmap| {
            layer(self).spliced(axis, removed.clone(), inserted.map(layer))
        };
        let has_terrain = self.has_terrain() || inserted.is_some_and(Grid::has_terrain);
        let stopping = has_terrain.then(|| splice(Grid::stopping)).transpose()?;
        Ok(Grid::from_layers(splice(Grid::barred)?, stopping))
    }
}

/// A wall for each bit.
impl From<Bitmap> for Grid {
    fn from(walls: Bitmap) -> Grid {
        Grid::from_layers(walls, None)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size().area().cells().try_for_each(|pos| {
            write!(f, "{}{}", if pos.col == 0 { "\n" } else { "" }, self.cell(pos).symbol())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_change_of_a_cell_gives_the_grid_that_would_be_built_so() {
        let (size, pos) = (Size::clamped(1, 1), Pos::new(0, 0));
        for (old, new) in Cell::ALL.into_iter().flat_map(|old| Cell::ALL.map(|new| (old, new))) {
            let mut grid = Grid::filled(size, old);
            assert_eq!(grid.patched(pos, &Grid::filled(size, new)), Grid::filled(size, new));
            grid.set(pos, new);
            assert_eq!((grid.cell(pos), &grid), (new, &Grid::filled(size, new)));
            assert_eq!(
                Cell::ALL.map(|kind| grid.count(kind)),
                Cell::ALL.map(|kind| usize::from(kind == new))
            );
        }
    }

    #[test]
    fn inverting_leaves_terrain_alone() {
        let inverted = Cell::ALL
            .map(|cell| Grid::filled(Size::clamped(1, 1), cell).inverted().cell(Pos::new(0, 0)));
        assert_eq!(inverted, [Cell::Wall, Cell::Floor, Cell::Rough, Cell::Pit]);
    }
}
