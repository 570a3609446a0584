//! A bit or a number for every cell.
//!
//! All of these start as zeroed memory, which costs nothing until it is touched, so a small search
//! in a large maze stays cheap.

use super::geometry::{Area, Pos, Size};
use super::planes::CellIndex;

/// A set of cells.
#[derive(Clone)]
pub(crate) struct CellSet(Vec<u64>);

impl CellSet {
    pub fn new(size: Size) -> CellSet {
        CellSet(vec![0; CellIndex::new(size, size.last()).index() / 64 + 1])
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
    size: Size,
    /// The complement of each number, so that zeroed memory is an empty map.
    values: Vec<u32>,
}

impl CellMap {
    pub fn new(size: Size) -> CellMap {
        CellMap { size, values: vec![0; CellIndex::new(size, size.last()).index() + 1] }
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

/// A [`CellMap`] with summaries of it at half, a quarter, an eighth of the size and so on. They
/// let a zoomed-out screen ask about a large block of cells at a fixed cost.
pub(crate) struct Pyramid {
    levels: Vec<CellMap>,
}

impl Pyramid {
    pub fn new(size: Size) -> Pyramid {
        let halved = |size: &Size| {
            (size.cells() > 1)
                .then(|| Size::clamped(size.rows().div_ceil(2), size.cols().div_ceil(2)))
        };
        Pyramid { levels: std::iter::successors(Some(size), halved).map(CellMap::new).collect() }
    }

    pub fn get(&self, pos: Pos) -> Option<u32> {
        self.on_level(0, pos)
    }

    fn on_level(&self, level: usize, pos: Pos) -> Option<u32> {
        let map = &self.levels[level];
        map.get(CellIndex::new(map.size, pos))
    }

    /// Gives a cell a value. Each summary keeps the least value ever given within it.
    pub fn set(&mut self, pos: Pos, value: u32) {
        for (level, map) in self.levels.iter_mut().enumerate() {
            let cell = CellIndex::new(map.size, Pos::new(pos.row >> level, pos.col >> level));
            if level > 0 && map.get(cell).is_some_and(|least| least <= value) {
                break;
            }
            map.set(cell, value);
        }
    }

    /// The least value in a block, give or take the edges of the summaries that it touches.
    pub fn least(&self, block: Area) -> Option<u32> {
        let level = (block.size().longer_side().ilog2() as usize).min(self.levels.len() - 1);
        let summary = |pos: Pos| Pos::new(pos.row >> level, pos.col >> level);
        let summaries = Area::between(summary(block.first()), summary(block.last()));
        summaries.cells().filter_map(|pos| self.on_level(level, pos)).min()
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

    #[test]
    fn a_pyramid_gives_the_least_value_in_a_block() {
        let mut pyramid = Pyramid::new(Size::clamped(16, 16));
        for (row, col, value) in [(1, 1, 7), (6, 5, 3), (9, 9, 0)] {
            pyramid.set(Pos::new(row, col), value);
        }
        let least = |first, last| {
            pyramid.least(Area::between(Pos::new(first, first), Pos::new(last, last)))
        };
        assert_eq!([least(0, 3), least(0, 7), least(0, 15)], [Some(7), Some(3), Some(0)]);
        assert_eq!(least(12, 15), None);
    }
}
