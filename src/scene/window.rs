//! The part of a maze that a picture shows, and how finely.

use std::ops::RangeInclusive;

use crate::maze::{Area, Pos, Size};

#[derive(Clone, Copy)]
pub struct Window {
    pub cells: Area,
    pub grain: Grain,
}

impl Window {
    /// Every cell of a maze.
    pub fn whole(size: Size) -> Window {
        Window { cells: size.area(), grain: Grain::CELL }
    }

    /// The first cell of the block that holds a cell, if that is in sight.
    pub fn block_of(self, pos: Pos) -> Option<Pos> {
        let first = |line| {
            let block = self.grain.block_of(line);
            self.grain.lines_of(block..=block, line).0
        };
        self.cells.contains(pos).then(|| Pos::new(first(pos.row), first(pos.col)))
    }

    /// The blocks of cells that are drawn as one, in reading order.
    pub fn blocks(self) -> impl Iterator<Item = Area> {
        let (first, last, grain) = (self.cells.first(), self.cells.last(), self.grain);
        let spans = move |first: u16, last: u16| {
            (grain.block_of(first)..=grain.block_of(last))
                .map(move |block| grain.lines_of(block..=block, last))
        };
        spans(first.row, last.row).flat_map(move |(top, bottom)| {
            let block =
                move |(left, right)| Area::between(Pos::new(top, left), Pos::new(bottom, right));
            spans(first.col, last.col).map(block)
        })
    }
}

/// The mean side of the blocks of cells that are drawn as one. It need not be whole, so that an
/// overview can fill its pane: at one and a half, blocks are two cells and one cell wide by turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grain {
    parts: u32,
}

/// The parts into which a grain divides a cell.
const PARTS: u32 = 32;

impl Grain {
    /// Each cell is a block of its own.
    pub const CELL: Grain = Grain::whole(1);

    pub const fn whole(side: u16) -> Grain {
        Grain { parts: side as u32 * PARTS }
    }

    /// The finest grain at which so many rows or columns make at most so many blocks.
    pub fn fitting(lines: u16, blocks: u16) -> Grain {
        Grain { parts: (u32::from(lines) * PARTS).div_ceil(blocks.max(1).into()).max(PARTS) }
    }

    pub fn longest_side(self) -> u16 {
        self.parts.div_ceil(PARTS) as u16
    }

    /// The block that holds a row or a column.
    pub fn block_of(self, line: u16) -> u16 {
        (u32::from(line) * PARTS / self.parts) as u16
    }

    /// The first and the last row or column of some blocks, where none comes after `last`.
    pub fn lines_of(self, blocks: RangeInclusive<u16>, last: u16) -> (u16, u16) {
        let first_line = |block: u64| (block * u64::from(self.parts)).div_ceil(PARTS.into());
        let (start, end) = (u64::from(*blocks.start()), u64::from(*blocks.end()));
        let [first, last] =
            [first_line(start), first_line(end + 1) - 1].map(|line| line.min(last.into()) as u16);
        (first, last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_share_out_every_line_and_fill_the_room() {
        for (lines, room) in [(100, 76), (100, 99), (7, 7), (4096, 38), (8192, 3)] {
            let grain = Grain::fitting(lines, room);
            let blocks = grain.block_of(lines - 1) + 1;
            assert!(blocks <= room && blocks >= room - room / 16, "{lines} in {room}: {blocks}");
            for line in 0..lines {
                let block = grain.block_of(line);
                let (first, last) = grain.lines_of(block..=block, lines - 1);
                assert!((first..=last).contains(&line) && last - first < grain.longest_side());
            }
        }
    }
}
