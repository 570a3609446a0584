//! A bit or a number for every cell.
//!
//! All of these start as zeroed memory, which costs nothing until it is touched, so a small search
//! in a large maze stays cheap.

use super::geometry::{Pos, Size};
use super::planes::CellIndex;

/// A set of cells.
#[derive(Clone)]
pub(crate) struct CellSet(Vec<u64>);

impl CellSet {
    pub fn new(size: Size) -> CellSet {
        CellSet(vec![0; CellIndex::new(size, Pos::new(size.rows(), 0)).index() / 64])
    }

    pub fn of(size: Size, cells: impl Iterator<Item = CellIndex>) -> CellSet {
        let mut set = CellSet::new(size);
        cells.for_each(|cell| _ = set.insert(cell));
        set
    }

    /// The words of one row, with its padding.
    pub(super) fn row(&self, size: Size, row: u16) -> &[u64] {
        let first = |row| CellIndex::new(size, Pos::new(row, 0)).index() / 64;
        &self.0[first(row)..first(row + 1)]
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.0
    }

    #[inline(always)]
    pub fn contains(&self, cell: CellIndex) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    /// Adds a cell and says whether it is new.
    #[inline(always)]
    pub fn insert(&mut self, cell: CellIndex) -> bool {
        let is_new = !self.contains(cell);
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
        is_new
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }
}

/// A number below `u32::MAX` for some of the cells.
pub(crate) struct CellMap {
    /// The complement of each number, so that zeroed memory is an empty map.
    values: Vec<u32>,
}

impl CellMap {
    pub fn new(size: Size) -> CellMap {
        CellMap { values: vec![0; CellIndex::new(size, size.last()).index() + 1] }
    }

    #[inline(always)]
    pub fn get(&self, cell: CellIndex) -> Option<u32> {
        let stored = self.values[cell.index()];
        (stored != 0).then_some(!stored)
    }

    #[inline(always)]
    pub fn set(&mut self, cell: CellIndex, value: u32) {
        self.values[cell.index()] = !value;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_map_tells_zero_from_nothing() {
        let size = Size::clamped(2, 2);
        let (mut map, cell) = (CellMap::new(size), CellIndex::new(size, size.last()));
        assert_eq!(map.get(cell), None);
        map.set(cell, 0);
        assert_eq!(map.get(cell), Some(0));
    }
}
