//! Walls and floor.

use std::fmt;
use std::ops::Range;

use super::geometry::{Area, Axis, Direction, Pos, Size, SizeError};
use super::planes::{AxisCursor, Planes};

/// A rectangle of walls and floor. Everything outside it is wall.
///
/// Walls are bits, kept both by row and by column, so that a roll in any direction is a count of
/// zeros and an edit of the whole grid moves 64 cells at a time.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    pub(super) planes: Planes,
}

impl Grid {
    /// A grid of floor.
    pub fn new(size: Size) -> Grid {
        Grid::from_words(size, |_, _| {})
    }

    /// A grid with a wall wherever `is_wall` says so. It is asked in reading order.
    pub fn from_fn(size: Size, mut is_wall: impl FnMut(Pos) -> bool) -> Grid {
        Grid::from_words(size, |row, words| {
            for col in 0..size.cols() {
                words[usize::from(col / 64)] |=
                    u64::from(is_wall(Pos::new(row, col))) << (col % 64);
            }
        })
    }

    /// Lets `fill` write each row as words of 64 cells, the leftmost cell lowest.
    pub(crate) fn from_words(size: Size, fill: impl FnMut(u16, &mut [u64])) -> Grid {
        Grid { size, planes: Planes::build(size, Axis::Horizontal, fill) }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether a cell is a wall or lies outside.
    #[inline]
    pub fn is_wall(&self, pos: Pos) -> bool {
        !self.size.contains(pos) || self.planes.get(self.cursor(pos))
    }

    /// The number of walls.
    pub fn walls(&self) -> usize {
        let padding = 64 - usize::from(self.size.cols() % 64);
        let in_row =
            |row| self.row(row).map(|word| word.count_ones() as usize).sum::<usize>() - padding;
        (0..self.size.rows()).map(in_row).sum()
    }

    /// Turns floor into wall or wall into floor. A cell outside stays wall.
    pub fn toggle(&mut self, pos: Pos) {
        if self.size.contains(pos) {
            self.planes.toggle(self.cursor(pos));
        }
    }

    #[inline]
    pub(crate) fn cursor(&self, pos: Pos) -> AxisCursor {
        self.planes.cursor(pos, Axis::Horizontal)
    }

    /// A row as words of 64 cells, the leftmost cell lowest, padded with wall.
    pub(crate) fn row(&self, row: u16) -> impl Iterator<Item = u64> {
        self.planes.line(Axis::Horizontal, row)
    }

    /// The first 64 cells of a line along an axis.
    pub(crate) fn line_head(&self, axis: Axis, line: u16) -> u64 {
        self.planes.line(axis, line).next().unwrap_or(u64::MAX)
    }

    /// The 64 cells from `pos` rightwards, the leftmost lowest. Past the row's end they mean nothing.
    pub(crate) fn window(&self, pos: Pos) -> u64 {
        self.planes.window(self.cursor(pos))
    }

    /// How many cells of floor lie between a cell of the grid and the next wall.
    pub(crate) fn floor_ahead(&self, pos: Pos, direction: Direction) -> u16 {
        let (before, after) = self.planes.clear_around(self.planes.cursor(pos, direction.axis()));
        (if matches!(direction, Direction::Left | Direction::Up) { before } else { after }) as u16
    }

    /// Visits the walls within so many cells before and after a cursor, each with its distance.
    /// It hops from one to the next.
    #[inline]
    pub(crate) fn walls_along(
        &self,
        from: AxisCursor,
        (before, after): (u32, u32),
        mut visit: impl FnMut(AxisCursor, u32),
    ) {
        for (sign, limit) in [(-1, before), (1, after)] {
            let (mut at, mut distance) = (from, 0);
            while distance < limit {
                let clear = self.planes.clear_around(at);
                distance += 1 + if sign < 0 { clear.0 } else { clear.1 };
                if distance <= limit {
                    at = self.planes.moved(from, sign * distance as i32);
                    visit(at, distance);
                }
            }
        }
    }

    /// The cell of floor nearest to `pos`, other than `taken`.
    pub(crate) fn nearest_floor(&self, pos: Pos, taken: Option<Pos>) -> Option<Pos> {
        let pos = self.size.clamp(pos);
        let mut rows: Vec<u16> = (0..self.size.rows()).collect();
        rows.sort_by_key(|row| row.abs_diff(pos.row));
        let mut best: Option<Pos> = None;
        for row in rows {
            if best.is_some_and(|best| best.manhattan(pos) <= row.abs_diff(pos.row).into()) {
                break;
            }
            let words = self.row(row).zip((0..).step_by(64));
            let floor = words
                .filter(|&(word, _)| word != u64::MAX)
                .flat_map(|(_, col)| col..col + 64)
                .map(|col| Pos::new(row, col))
                .filter(|&cell| !self.is_wall(cell) && Some(cell) != taken);
            best = best.into_iter().chain(floor).min_by_key(|cell| cell.manhattan(pos));
        }
        best
    }

    /// A copy of a part of the grid.
    pub(crate) fn crop(&self, area: Area) -> Grid {
        let first = area.first();
        Grid::from_words(area.size(), |row, words| {
            for (word, col) in words.iter_mut().zip((first.col..=area.last().col).step_by(64)) {
                *word = self.window(Pos::new(first.row + row, col));
            }
        })
    }

    /// Wall for floor and floor for wall.
    pub(crate) fn inverted(&self) -> Grid {
        Grid::from_words(self.size, |row, words| copy(self.row(row).map(|word| !word), words))
    }

    /// Toggles each cell that lies under a wall of `mask`, laid with its top left cell on `at`.
    pub(crate) fn toggled(&self, at: Pos, mask: &Grid) -> Grid {
        Grid::from_words(self.size, |row, words| {
            copy(self.row(row), words);
            let Some(row) = row.checked_sub(at.row).filter(|&row| row < mask.size.rows()) else {
                return;
            };
            for col in (0..mask.size.cols()).step_by(64) {
                let beyond = 64_u16.saturating_sub(mask.size.cols() - col);
                let bits = mask.window(Pos::new(row, col)) & u64::MAX >> beyond;
                let shifted = u128::from(bits) << (at.col % 64);
                let halves = [shifted as u64, (shifted >> 64) as u64];
                for (word, half) in
                    words.iter_mut().skip(usize::from((at.col + col) / 64)).zip(halves)
                {
                    *word ^= half;
                }
            }
        })
    }

    /// Rows for columns and columns for rows.
    pub(crate) fn transposed(&self) -> Grid {
        let size = Size::clamped(self.size.cols(), self.size.rows());
        Grid { size, planes: self.planes.exchanged(size) }
    }

    /// The lines that run along `axis`, in the opposite order.
    pub(crate) fn reversed(&self, axis: Axis) -> Grid {
        Grid::from_lines(self.size, axis, &self.lines(axis).rev().collect::<Vec<_>>())
    }

    /// Takes out some of the lines that run along `axis` and puts those of `inserted`, which must
    /// be as long, in their place.
    pub(crate) fn spliced(
        &self,
        axis: Axis,
        removed: Range<u16>,
        inserted: Option<&Grid>,
    ) -> Result<Grid, SizeError> {
        let mut lines: Vec<_> = self.lines(axis).collect();
        let removed = usize::from(removed.start)..usize::from(removed.end);
        lines.splice(removed, inserted.into_iter().flat_map(|grid| grid.lines(axis)));
        let size = match axis {
            Axis::Horizontal => Size::new(lines.len(), self.size.cols().into()),
            Axis::Vertical => Size::new(self.size.rows().into(), lines.len()),
        }?;
        Ok(Grid::from_lines(size, axis, &lines))
    }

    fn lines(&self, axis: Axis) -> impl DoubleEndedIterator<Item = (&Grid, u16)> {
        (0..self.size.lines(axis)).map(move |line| (self, line))
    }

    fn from_lines(size: Size, axis: Axis, lines: &[(&Grid, u16)]) -> Grid {
        let fill = |line: u16, words: &mut [u64]| {
            let (source, line) = lines[usize::from(line)];
            copy(source.planes.line(axis, line), words);
        };
        Grid { size, planes: Planes::build(size, axis, fill) }
    }
}

fn copy(from: impl Iterator<Item = u64>, to: &mut [u64]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = from);
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.size.area().cells().try_for_each(|pos| {
            let line_break = if pos.col == 0 { "\n" } else { "" };
            write!(f, "{line_break}{}", if self.is_wall(pos) { '#' } else { '.' })
        })
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Grids whose sides lie around the width of a word, each with a rectangle inside it.
    fn samples() -> impl Iterator<Item = (Grid, Area)> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let sides = [1, 2, 63, 64, 65, 128, 131];
        let sizes =
            sides.into_iter().flat_map(move |rows| sides.map(|cols| Size::clamped(rows, cols)));
        sizes.map(move |size| {
            let grid = Grid::from_fn(size, |_| rng.random_ratio(2, 3));
            let mut cell =
                || Pos::new(rng.random_range(0..size.rows()), rng.random_range(0..size.cols()));
            (grid, Area::between(cell(), cell()))
        })
    }

    #[test]
    fn word_wide_edits_match_cell_by_cell_ones() {
        for (grid, area) in samples() {
            let (size, first) = (grid.size(), area.first());
            let part = grid.crop(area);
            let shifted = |pos: Pos| Pos::new(pos.row + first.row, pos.col + first.col);
            assert_eq!(part, Grid::from_fn(area.size(), |pos| grid.is_wall(shifted(pos))));
            assert_eq!(
                grid.toggled(first, &part),
                Grid::from_fn(size, |pos| grid.is_wall(pos) && !area.contains(pos))
            );
            let turned = Size::clamped(size.cols(), size.rows());
            assert_eq!(
                grid.transposed(),
                Grid::from_fn(turned, |pos| grid.is_wall(Pos::new(pos.col, pos.row)))
            );
            assert_eq!(grid.inverted(), Grid::from_fn(size, |pos| !grid.is_wall(pos)));
            let mirror = |pos: Pos| Pos::new(pos.row, size.cols() - 1 - pos.col);
            assert_eq!(
                grid.reversed(Axis::Vertical),
                Grid::from_fn(size, |pos| grid.is_wall(mirror(pos)))
            );
            assert_eq!(grid.walls(), size.area().cells().filter(|&pos| grid.is_wall(pos)).count());
        }
    }

    #[test]
    fn the_nearest_floor_is_the_nearest() {
        for (grid, area) in samples() {
            let from = area.first();
            let floor = grid.size().area().cells().filter(|&pos| !grid.is_wall(pos));
            let nearest = grid.nearest_floor(from, None).map(|pos| pos.manhattan(from));
            assert_eq!(nearest, floor.map(|pos| pos.manhattan(from)).min());
        }
    }
}
