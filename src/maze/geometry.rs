//! Positions, sizes, directions and rectangles.

use std::fmt;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use crate::variants;

/// The most rows or columns that a grid can have.
pub const MAX_SIDE: u16 = 8192;

/// A cell, as row and column from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    /// Counted from the top.
    pub row: u16,
    /// Counted from the left.
    pub col: u16,
}

impl Pos {
    /// The cell in this row and column.
    pub const fn new(row: u16, col: u16) -> Pos {
        Pos { row, col }
    }

    /// The number of cells between two positions, walking along rows and columns.
    pub fn manhattan(self, other: Pos) -> u32 {
        u32::from(self.row.abs_diff(other.row)) + u32::from(self.col.abs_diff(other.col))
    }

    /// The cell so many steps away. It stops at row and column 0.
    pub fn moved(self, direction: Direction, steps: u16) -> Pos {
        let Pos { row, col } = self;
        match direction {
            Direction::Down => Pos::new(row.saturating_add(steps), col),
            Direction::Left => Pos::new(row, col.saturating_sub(steps)),
            Direction::Right => Pos::new(row, col.saturating_add(steps)),
            Direction::Up => Pos::new(row.saturating_sub(steps), col),
        }
    }

    /// Which of the lines that run along `axis` this cell is on, and where on it.
    #[inline]
    pub(crate) fn on(self, axis: Axis) -> (u16, u16) {
        match axis {
            Axis::Horizontal => (self.row, self.col),
            Axis::Vertical => (self.col, self.row),
        }
    }

    /// Where this cell is once some lines along `axis` have given way to `inserted` others.
    /// From a removed line it comes to the first line that takes its place.
    pub(crate) fn after_splice(
        self,
        axis: Axis,
        removed: std::ops::Range<u16>,
        inserted: u16,
    ) -> Pos {
        let (line, place) = self.on(axis);
        let line = line
            .checked_sub(removed.end)
            .map_or(line.min(removed.start), |past| removed.start + inserted + past);
        Pos::along(axis, line, place)
    }

    /// The inverse of [`Pos::on`].
    pub(crate) fn along(axis: Axis, line: u16, place: u16) -> Pos {
        let (row, col) = Pos::new(line, place).on(axis);
        Pos::new(row, col)
    }
}

impl From<Pos> for [u16; 2] {
    fn from(pos: Pos) -> [u16; 2] {
        [pos.row, pos.col]
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

impl FromStr for Pos {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Pos, Self::Err> {
        let inside = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        let (row, col) = number_pair(inside, &[',', ' '])
            .ok_or("a position is row,column from 0, such as 0,4")?;
        Ok(Pos::new(row, col))
    }
}

fn number_pair<T: FromStr>(text: &str, separators: &[char]) -> Option<(T, T)> {
    let (first, second) = text.trim().split_once(separators)?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// Rows and columns, each from 1 to [`MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    rows: u16,
    cols: u16,
}

/// Why something is not a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// A side is 0 or too long.
    #[error("a maze has 1 to {MAX_SIDE} cells a side, not {0}x{1}")]
    OutOfRange(usize, usize),
    /// The text is not two numbers.
    #[error("a size is ROWSxCOLUMNS, such as 12x20")]
    Unreadable,
}

impl Size {
    /// A size, if both sides are within the limits.
    pub const fn new(rows: usize, cols: usize) -> Result<Size, SizeError> {
        if rows == 0 || cols == 0 || rows > MAX_SIDE as usize || cols > MAX_SIDE as usize {
            return Err(SizeError::OutOfRange(rows, cols));
        }
        Ok(Size { rows: rows as u16, cols: cols as u16 })
    }

    /// The nearest size that is within the limits.
    pub const fn clamped(rows: u16, cols: u16) -> Size {
        const fn side(length: u16) -> u16 {
            if length == 0 {
                1
            } else if length > MAX_SIDE {
                MAX_SIDE
            } else {
                length
            }
        }
        Size { rows: side(rows), cols: side(cols) }
    }

    /// The height.
    pub fn rows(self) -> u16 {
        self.rows
    }

    /// The width.
    pub fn cols(self) -> u16 {
        self.cols
    }

    /// Rows times columns.
    pub fn cells(self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }

    /// The longer of the two sides.
    pub fn longer_side(self) -> u16 {
        self.rows.max(self.cols)
    }

    /// The bottom right cell.
    pub fn last(self) -> Pos {
        Pos::new(self.rows - 1, self.cols - 1)
    }

    /// Whether a grid of this size has the cell.
    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// The nearest cell that a grid of this size has.
    pub fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.row.min(self.rows - 1), pos.col.min(self.cols - 1))
    }

    /// All of a grid of this size.
    pub fn area(self) -> Area {
        Area::between(Pos::new(0, 0), self.last())
    }

    /// A rectangle of this size with its top left cell on `corner`.
    pub(crate) fn area_at(self, corner: Pos) -> Area {
        Area::between(corner, Pos::new(corner.row + self.rows - 1, corner.col + self.cols - 1))
    }

    /// How many lines run along `axis`: the rows for horizontal, the columns for vertical.
    pub fn lines(self, axis: Axis) -> u16 {
        self.last().on(axis).0 + 1
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Size, SizeError> {
        let pair =
            [&['x', 'X', '×', ','][..], &[' ']].into_iter().find_map(|by| number_pair(text, by));
        let (rows, cols) = pair.ok_or(SizeError::Unreadable)?;
        Size::new(rows, cols)
    }
}

/// Along a row or along a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Left and right.
    Horizontal,
    /// Up and down.
    Vertical,
}

impl Axis {
    /// The axis at a right angle to this one.
    #[inline]
    pub fn across(self) -> Axis {
        match self {
            Axis::Horizontal => Axis::Vertical,
            Axis::Vertical => Axis::Horizontal,
        }
    }
}

/// A way to roll. The order is that of the letters `d l r u`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    /// Toward the last row.
    Down,
    /// Toward column 0.
    Left,
    /// Toward the last column.
    Right,
    /// Toward row 0.
    Up,
}

impl Direction {
    /// All four, in alphabetical order.
    pub const ALL: [Direction; 4] = variants::all();

    /// `down`, `left`, `right` or `up`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The letter that stands for it in a route.
    pub fn letter(self) -> char {
        char::from(self.name().as_bytes()[0])
    }

    /// The way back.
    pub fn opposite(self) -> Direction {
        Direction::ALL[3 - self as usize]
    }

    /// The axis that it lies on.
    pub fn axis(self) -> Axis {
        match self {
            Direction::Left | Direction::Right => Axis::Horizontal,
            Direction::Down | Direction::Up => Axis::Vertical,
        }
    }
}

/// A rectangle of at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    first: Pos,
    last: Pos,
}

impl Area {
    /// The smallest rectangle that holds both cells.
    pub fn between(a: Pos, b: Pos) -> Area {
        Area {
            first: Pos::new(a.row.min(b.row), a.col.min(b.col)),
            last: Pos::new(a.row.max(b.row), a.col.max(b.col)),
        }
    }

    /// The top left cell.
    pub fn first(self) -> Pos {
        self.first
    }

    /// The bottom right cell.
    pub fn last(self) -> Pos {
        self.last
    }

    /// Its rows and columns.
    pub fn size(self) -> Size {
        Size::clamped(self.last.row - self.first.row + 1, self.last.col - self.first.col + 1)
    }

    /// Whether the cell is inside.
    pub fn contains(self, pos: Pos) -> bool {
        self.overlaps(Area::between(pos, pos))
    }

    /// Whether the two share a cell.
    pub fn overlaps(self, other: Area) -> bool {
        self.first.row <= other.last.row
            && other.first.row <= self.last.row
            && self.first.col <= other.last.col
            && other.first.col <= self.last.col
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Area) -> Area {
        Area {
            first: Area::between(self.first, other.first).first,
            last: Area::between(self.last, other.last).last,
        }
    }

    /// The cells of its first and last rows and columns, each once.
    pub(crate) fn edge(self) -> impl Iterator<Item = Pos> {
        let Area { first, last } = self;
        (first.row..=last.row).flat_map(move |row| {
            let step =
                if row == first.row || row == last.row { 1 } else { (last.col - first.col).max(1) };
            (first.col..=last.col).step_by(step.into()).map(move |col| Pos::new(row, col))
        })
    }

    /// Its cells in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Pos> {
        (self.first.row..=self.last.row).flat_map(move |row| {
            (self.first.col..=self.last.col).map(move |col| Pos::new(row, col))
        })
    }
}
