//! A bit for every cell of a rectangle.

use std::ops::Range;

use super::cells::CellSet;
use super::geometry::{Area, Axis, Direction, Pos, Size, SizeError};
use super::planes::{AxisCursor, Planes};

/// Bits that are kept both by row and by column, so that the next set one in any direction is a
/// count of zeros away, and an edit of them all moves 64 at a time. Everything outside is set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bitmap {
    size: Size,
    pub(super) planes: Planes,
}

impl Bitmap {
    /// With no bit set.
    pub fn new(size: Size) -> Bitmap {
        Bitmap::from_words(size, |_, _| {})
    }

    /// With a bit for each cell of a set.
    pub fn of(size: Size, cells: &CellSet) -> Bitmap {
        Bitmap::from_words(size, |row, words| words.copy_from_slice(cells.row(size, row)))
    }

    /// It is asked in reading order.
    pub fn from_fn(size: Size, mut is_set: impl FnMut(Pos) -> bool) -> Bitmap {
        Bitmap::from_words(size, |row, words| {
            for col in 0..size.cols() {
                words[usize::from(col / 64)] |= u64::from(is_set(Pos::new(row, col))) << (col % 64);
            }
        })
    }

    /// Lets `fill` write each row as words of 64 cells, the leftmost cell lowest.
    pub fn from_words(size: Size, fill: impl FnMut(u16, &mut [u64])) -> Bitmap {
        Bitmap { size, planes: Planes::build(size, Axis::Horizontal, fill) }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn get(&self, pos: Pos) -> bool {
        !self.size.contains(pos) || self.planes.get(self.cursor(pos))
    }

    pub fn copy_from(&mut self, other: &Bitmap) {
        self.size = other.size;
        self.planes.copy_from(&other.planes);
    }

    /// The number of set bits.
    pub fn count(&self) -> usize {
        let padding = 64 - usize::from(self.size.cols() % 64);
        let in_row =
            |row| self.row(row).map(|word| word.count_ones() as usize).sum::<usize>() - padding;
        (0..self.size.rows()).map(in_row).sum()
    }

    /// A cell outside stays set.
    pub fn toggle(&mut self, pos: Pos) {
        if self.size.contains(pos) {
            self.planes.toggle(self.cursor(pos));
        }
    }

    #[inline]
    pub fn cursor(&self, pos: Pos) -> AxisCursor {
        self.planes.cursor(pos, Axis::Horizontal)
    }

    /// A row as words of 64 cells, the leftmost cell lowest, padded with ones.
    pub fn row(&self, row: u16) -> impl Iterator<Item = u64> {
        self.planes.line(Axis::Horizontal, row)
    }

    /// The first 64 cells of a line along an axis.
    pub fn line_head(&self, axis: Axis, line: u16) -> u64 {
        self.planes.line(axis, line).next().unwrap_or(u64::MAX)
    }

    /// The 64 cells from `pos` rightwards, the leftmost lowest. Past the row's end they mean nothing.
    pub fn window(&self, pos: Pos) -> u64 {
        self.planes.window(self.cursor(pos))
    }

    /// How many clear cells lie between a cell and the next set one.
    pub fn clear_ahead(&self, pos: Pos, direction: Direction) -> u16 {
        let (before, after) = self.planes.clear_around(self.planes.cursor(pos, direction.axis()));
        (if matches!(direction, Direction::Left | Direction::Up) { before } else { after }) as u16
    }

    /// Visits the set cells within so many cells before and after a cursor, each with its distance.
    #[inline(always)]
    pub fn each_set_along(
        &self,
        from: AxisCursor,
        (before, after): (u32, u32),
        mut visit: impl FnMut(AxisCursor, u32),
    ) {
        let (mut first, last) = (-(before as i32), after as i32);
        while first <= last {
            let within = u64::MAX >> (63 - (last - first).min(63));
            let own = 1_u64.unbounded_shl(-first as u32);
            let mut bits = self.planes.window(self.planes.moved(from, first)) & within & !own;
            while bits != 0 {
                let offset = first + bits.trailing_zeros() as i32;
                visit(self.planes.moved(from, offset), offset.unsigned_abs());
                bits &= bits - 1;
            }
            first += 64;
        }
    }

    /// The clear cell nearest to `pos`, other than `taken`.
    pub fn nearest_clear(&self, pos: Pos, taken: Option<Pos>) -> Option<Pos> {
        let pos = self.size.clamp(pos);
        let mut rows: Vec<u16> = (0..self.size.rows()).collect();
        rows.sort_by_key(|row| row.abs_diff(pos.row));
        let mut best: Option<Pos> = None;
        for row in rows {
            if best.is_some_and(|best| best.manhattan(pos) <= row.abs_diff(pos.row).into()) {
                break;
            }
            let words = self.row(row).zip((0..).step_by(64));
            let clear = words
                .filter(|&(word, _)| word != u64::MAX)
                .flat_map(|(_, col)| col..col + 64)
                .map(|col| Pos::new(row, col))
                .filter(|&cell| !self.get(cell) && Some(cell) != taken);
            best = best.into_iter().chain(clear).min_by_key(|cell| cell.manhattan(pos));
        }
        best
    }

    /// A copy of a part of it.
    pub fn crop(&self, area: Area) -> Bitmap {
        let first = area.first();
        Bitmap::from_words(area.size(), |row, words| {
            for (word, col) in words.iter_mut().zip((first.col..=area.last().col).step_by(64)) {
                *word = self.window(Pos::new(first.row + row, col));
            }
        })
    }

    /// Each word of it combined with the same word of another of its size.
    pub fn combined(&self, other: &Bitmap, combine: impl Fn(u64, u64) -> u64) -> Bitmap {
        Bitmap::from_words(self.size, |row, words| {
            copy(self.row(row).zip(other.row(row)).map(|(own, its)| combine(own, its)), words);
        })
    }

    /// With `part` laid over it, its top left cell on `at`. What hangs over is left out.
    pub fn patched(&self, at: Pos, part: &Bitmap) -> Bitmap {
        Bitmap::from_words(self.size, |row, words| {
            copy(self.row(row), words);
            let Some(row) = row.checked_sub(at.row).filter(|&row| row < part.size.rows()) else {
                return;
            };
            let halves = |word: u64| {
                let shifted = u128::from(word) << (at.col % 64);
                [shifted as u64, (shifted >> 64) as u64]
            };
            for (bits, col) in part.row(row).zip((0..part.size.cols()).step_by(64)) {
                let covered = u64::MAX >> 64_u16.saturating_sub(part.size.cols() - col);
                let targets = words.iter_mut().skip(usize::from((at.col + col) / 64));
                for ((word, bits), covered) in targets.zip(halves(bits)).zip(halves(covered)) {
                    *word = *word & !covered | bits & covered;
                }
            }
        })
    }

    /// Rows for columns and columns for rows.
    pub fn transposed(&self) -> Bitmap {
        let size = Size::clamped(self.size.cols(), self.size.rows());
        Bitmap { size, planes: self.planes.exchanged(size) }
    }

    /// The lines that run along `axis`, in the opposite order.
    pub fn reversed(&self, axis: Axis) -> Bitmap {
        Bitmap::from_lines(self.size, axis, &self.lines(axis).rev().collect::<Vec<_>>())
    }

    /// Takes out some of the lines that run along `axis` and puts those of `inserted`, which must
    /// be as long, in their place.
    pub fn spliced(
        &self,
        axis: Axis,
        removed: Range<u16>,
        inserted: Option<&Bitmap>,
    ) -> Result<Bitmap, SizeError> {
        let mut lines: Vec<_> = self.lines(axis).collect();
        let removed = usize::from(removed.start)..usize::from(removed.end);
        lines.splice(removed, inserted.into_iter().flat_map(|other| other.lines(axis)));
        let size = match axis {
            Axis::Horizontal => Size::new(lines.len(), self.size.cols().into()),
            Axis::Vertical => Size::new(self.size.rows().into(), lines.len()),
        }?;
        Ok(Bitmap::from_lines(size, axis, &lines))
    }

    fn lines(&self, axis: Axis) -> impl DoubleEndedIterator<Item = (&Bitmap, u16)> {
        (0..self.size.lines(axis)).map(move |line| (self, line))
    }

    fn from_lines(size: Size, axis: Axis, lines: &[(&Bitmap, u16)]) -> Bitmap {
        let fill = |line: u16, words: &mut [u64]| {
            let (source, line) = lines[usize::from(line)];
            copy(source.planes.line(axis, line), words);
        };
        Bitmap { size, planes: Planes::build(size, axis, fill) }
    }
}

fn copy(from: impl Iterator<Item = u64>, to: &mut [u64]) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to = from);
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// Bitmaps whose sides lie around the width of a word, each with a rectangle inside it.
    fn samples() -> impl Iterator<Item = (Bitmap, Area)> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let sides = [1, 2, 63, 64, 65, 128, 131];
        let sizes =
            sides.into_iter().flat_map(move |rows| sides.map(|cols| Size::clamped(rows, cols)));
        sizes.map(move |size| {
            let grid = Bitmap::from_fn(size, |_| rng.random_ratio(2, 3));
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
            assert_eq!(part, Bitmap::from_fn(area.size(), |pos| grid.get(shifted(pos))));
            assert_eq!(
                grid.patched(first, &part.combined(&part, |word, _| !word)),
                Bitmap::from_fn(size, |pos| grid.get(pos) != area.contains(pos))
            );
            let turned = Size::clamped(size.cols(), size.rows());
            assert_eq!(
                grid.transposed(),
                Bitmap::from_fn(turned, |pos| grid.get(Pos::new(pos.col, pos.row)))
            );
            assert_eq!(
                grid.combined(&grid, |word, _| !word),
                Bitmap::from_fn(size, |pos| !grid.get(pos))
            );
            let mirror = |pos: Pos| Pos::new(pos.row, size.cols() - 1 - pos.col);
            assert_eq!(
                grid.reversed(Axis::Vertical),
                Bitmap::from_fn(size, |pos| grid.get(mirror(pos)))
            );
            assert_eq!(grid.count(), size.area().cells().filter(|&pos| grid.get(pos)).count());
        }
    }

    #[test]
    fn the_nearest_clear_is_the_nearest() {
        for (grid, area) in samples() {
            let from = area.first();
            let floor = grid.size().area().cells().filter(|&pos| !grid.get(pos));
            let nearest = grid.nearest_clear(from, None).map(|pos| pos.manhattan(from));
            assert_eq!(nearest, floor.map(|pos| pos.manhattan(from)).min());
        }
    }
}
