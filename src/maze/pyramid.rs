//! Numbers for some of the cells, arranged so that a screen can ask about any block at a fixed cost.

use super::cells::{CellMap, CellSet};
use super::geometry::{Area, Pos, Size};
use super::planes::CellIndex;

/// The finest summary has a number for each square of 2 to this power cells a side.
const FINEST: u32 = 2;

/// A number for some of the cells, with summaries at a quarter, an eighth of the size and so on.
pub(crate) struct Pyramid {
    size: Size,
    /// The cells that have a number, how many of them come before each word, and their numbers.
    cells: CellSet,
    before: Vec<u32>,
    values: Vec<u32>,
    summaries: Vec<(Size, CellMap)>,
}

impl Pyramid {
    /// A cell that comes twice keeps its last number. A summary keeps the least of all within it.
    pub fn new(size: Size, entries: impl Iterator<Item = (CellIndex, u32)> + Clone) -> Pyramid {
        let cells = CellSet::of(size, entries.clone().map(|(cell, _)| cell));
        let mut count = 0;
        let count_up = |word: &u64| {
            count += word.count_ones();
            count - word.count_ones()
        };
        let before = cells.words().iter().map(count_up).collect();
        let shrunk = |power: u32| {
            Size::clamped(size.rows().div_ceil(1 << power), size.cols().div_ceil(1 << power))
        };
        let summaries = (FINEST..=size.longer_side().ilog2())
            .map(shrunk)
            .map(|size| (size, CellMap::new(size)));
        let mut pyramid = Pyramid {
            size,
            cells,
            before,
            values: vec![0; count as usize],
            summaries: summaries.collect(),
        };
        entries.for_each(|(cell, value)| pyramid.set(cell, value));
        pyramid
    }

    #[inline]
    fn place_of(&self, cell: CellIndex) -> usize {
        let (word, lower_bits) = (cell.index() / 64, (1 << (cell.index() % 64)) - 1);
        (self.before[word] + (self.cells.words()[word] & lower_bits).count_ones()) as usize
    }

    #[inline]
    fn set(&mut self, cell: CellIndex, value: u32) {
        let (place, pos) = (self.place_of(cell), cell.pos(self.size));
        self.values[place] = value;
        for ((size, map), power) in self.summaries.iter_mut().zip(FINEST..) {
            let square = CellIndex::new(*size, Pos::new(pos.row >> power, pos.col >> power));
            if map.get(square).is_some_and(|least| least <= value) {
                break;
            }
            map.set(square, value);
        }
    }

    pub fn get(&self, pos: Pos) -> Option<u32> {
        let cell = CellIndex::new(self.size, pos);
        self.cells.contains(cell).then(|| self.values[self.place_of(cell)])
    }

    /// The least value in a block, give or take the edges of the summaries that it touches.
    pub fn least(&self, block: Area) -> Option<u32> {
        let power = block.size().longer_side().ilog2();
        let Some((size, map)) =
            power.checked_sub(FINEST).map(|index| &self.summaries[index as usize])
        else {
            return block.cells().filter_map(|pos| self.get(pos)).min();
        };
        let square = |pos: Pos| Pos::new(pos.row >> power, pos.col >> power);
        let squares = Area::between(square(block.first()), square(block.last()));
        squares.cells().filter_map(|pos| map.get(CellIndex::new(*size, pos))).min()
    }
}

#[cfg(test)]
#[test]
fn it_gives_each_cells_last_value_and_the_least_in_a_block() {
    let size = Size::clamped(16, 70);
    let entries = [(1, 1, 7), (6, 5, 3), (9, 9, 0), (9, 69, 4), (9, 69, 5)];
    let entries =
        entries.map(|(row, col, value)| (CellIndex::new(size, Pos::new(row, col)), value));
    let pyramid = Pyramid::new(size, entries.into_iter());
    let least =
        |first, last| pyramid.least(Area::between(Pos::new(first, first), Pos::new(last, last)));
    assert_eq!(
        [least(0, 1), least(0, 3), least(0, 7), least(0, 15)],
        [Some(7), Some(7), Some(3), Some(0)]
    );
    assert_eq!(
        [least(12, 15), pyramid.get(Pos::new(9, 69)), pyramid.get(Pos::new(9, 68))],
        [None, Some(5), None]
    );
}
