//! The bits behind a grid: every cell once by row and once by column.
//!
//! Each line is padded with at least one set bit, and full words stand before the first line and
//! after the last. A scan for the next wall therefore needs no test for the edge.

use std::hint::select_unpredictable;

use super::geometry::{Axis, Pos, Size};

/// Where the lines along one axis lie among the bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Plane {
    first: u32,
    stride: u32,
}

impl Plane {
    fn of(size: Size, axis: Axis) -> Plane {
        let stride = |axis: Axis| (u32::from(size.lines(axis.across())) / 64 + 1) * 64;
        let skipped_rows = if axis == Axis::Vertical { size.rows() } else { 0 };
        Plane {
            first: 64 + u32::from(skipped_rows) * stride(Axis::Horizontal),
            stride: stride(axis),
        }
    }

    fn both(size: Size) -> [Plane; 2] {
        [Axis::Horizontal, Axis::Vertical].map(|axis| Plane::of(size, axis))
    }

    fn bit(self, (line, place): (u16, u16)) -> u32 {
        self.first + u32::from(line) * self.stride + u32::from(place)
    }
}

/// A cell as one number: its bit among the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CellIndex(u32);

impl CellIndex {
    #[inline]
    pub fn new(size: Size, pos: Pos) -> CellIndex {
        CellIndex(Plane::of(size, Axis::Horizontal).bit((pos.row, pos.col)))
    }

    #[inline]
    pub fn pos(self, size: Size) -> Pos {
        let Plane { first, stride } = Plane::of(size, Axis::Horizontal);
        Pos::new(((self.0 - first) / stride) as u16, ((self.0 - first) % stride) as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A cell and an axis to roll along, as the cell's two bits. A search that carries these does no
/// arithmetic on rows and columns, and has no branch on the axis.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct AxisCursor {
    along: u32,
    across: u32,
}

impl AxisCursor {
    #[inline]
    pub fn cell(self) -> CellIndex {
        CellIndex(self.along.min(self.across))
    }

    /// The same cell with the other axis.
    #[inline]
    pub fn turned(self) -> AxisCursor {
        AxisCursor { along: self.across, across: self.along }
    }

    /// The same cell with the horizontal axis.
    #[inline]
    pub fn horizontal(self) -> AxisCursor {
        AxisCursor { along: self.along.min(self.across), across: self.along.max(self.across) }
    }

    /// How far along this cursor's line `other` lies. For a cell off the line, it is past a wall.
    #[inline]
    pub fn offset_of(self, other: AxisCursor) -> i32 {
        let same_axis = (self.along < self.across) == (other.along < other.across);
        select_unpredictable(same_axis, other.along, other.across).wrapping_sub(self.along) as i32
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Planes {
    bytes: Vec<u8>,
    /// Indexed by the axis along which the lines run.
    planes: [Plane; 2],
}

impl Planes {
    /// Lets `fill` write each line along `axis`, into words of zeros with the first cell lowest.
    /// Whatever it writes past the end of a line is ignored.
    pub fn build(size: Size, axis: Axis, mut fill: impl FnMut(u16, &mut [u64])) -> Planes {
        let planes = Plane::both(size);
        let bits = planes[1].bit((size.cols(), 128));
        let mut built = Planes { bytes: vec![0xff; bits as usize / 8], planes };
        let (lines, length) = (size.lines(axis), size.lines(axis.across()));
        let stride = usize::from(length / 64 + 1);
        // The other plane is written a band of 64 lines at a time.
        let mut band = vec![0; 64 * stride];
        for top in (0..lines).step_by(64) {
            for (words, line) in band.chunks_exact_mut(stride).zip(top..) {
                words.fill(if line < lines { 0 } else { u64::MAX });
                if line < lines {
                    fill(line, words);
                    words[stride - 1] |= u64::MAX << (length % 64);
                    built.write(axis, (line, 0), words);
                }
            }
            for left in (0..length).step_by(64) {
                let mut block =
                    std::array::from_fn(|line| band[line * stride + usize::from(left / 64)]);
                transpose(&mut block);
                for (word, line) in block.into_iter().zip(left..length) {
                    built.write(axis.across(), (line, top), &[word]);
                }
            }
        }
        built
    }

    pub fn bytes(&self) -> usize {
        self.bytes.len()
    }

    pub fn copy_from(&mut self, other: &Planes) {
        self.bytes.clone_from(&other.bytes);
        self.planes = other.planes;
    }

    /// The planes of the grid of this size whose rows are these columns.
    pub fn exchanged(&self, size: Size) -> Planes {
        let (border, lines) = self.bytes.split_at(8);
        let (rows, rest) = lines.split_at(self.planes[1].first as usize / 8 - 8);
        let (columns, end) = rest.split_at(rest.len() - 16);
        Planes { bytes: [border, columns, rows, end].concat(), planes: Plane::both(size) }
    }

    #[inline]
    fn write(&mut self, axis: Axis, at: (u16, u16), words: &[u64]) {
        let first = self.planes[axis as usize].bit(at) as usize / 8;
        for (bytes, word) in self.bytes[first..].chunks_exact_mut(8).zip(words) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
    }

    /// The words of one line, with its padding.
    pub fn line(&self, axis: Axis, line: u16) -> impl Iterator<Item = u64> {
        let plane = self.planes[axis as usize];
        let bytes = &self.bytes[plane.bit((line, 0)) as usize / 8..][..plane.stride as usize / 8];
        bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word))
    }

    #[inline]
    pub fn cursor(&self, pos: Pos, axis: Axis) -> AxisCursor {
        let bit = |axis: Axis| self.planes[axis as usize].bit(pos.on(axis));
        AxisCursor { along: bit(axis), across: bit(axis.across()) }
    }

    /// The cursor so many cells further along its axis.
    #[inline(always)]
    pub fn moved(&self, cursor: AxisCursor, offset: i32) -> AxisCursor {
        let stride = select_unpredictable(
            cursor.along < cursor.across,
            self.planes[1].stride,
            self.planes[0].stride,
        );
        let across = cursor.across.wrapping_add_signed(offset * stride as i32);
        AxisCursor { along: cursor.along.wrapping_add_signed(offset), across }
    }

    #[inline]
    pub fn get(&self, cursor: AxisCursor) -> bool {
        self.bytes[cursor.along as usize / 8] >> (cursor.along % 8) & 1 == 1
    }

    pub fn toggle(&mut self, cursor: AxisCursor) {
        for bit in [cursor.along, cursor.across] {
            self.bytes[bit as usize / 8] ^= 1 << (bit % 8);
        }
    }

    /// The 64 bits from a cursor on, the first of them lowest.
    #[inline(always)]
    pub fn window(&self, cursor: AxisCursor) -> u64 {
        let (byte, shift) = (cursor.along as usize / 8, cursor.along % 8);
        ((u128::from(word(&self.bytes[byte + 8..])) << 64 | u128::from(word(&self.bytes[byte..])))
            >> shift) as u64
    }

    /// How many clear bits lie directly before a cursor, and how many directly after it.
    #[inline(always)]
    pub fn clear_around(&self, cursor: AxisCursor) -> (u32, u32) {
        count_clear(
            cursor.along,
            #[inline(always)]
            move |bit| self.neighbourhood(bit),
        )
    }

    /// The same for the bits that are clear both here and in planes of the same size.
    #[inline(always)]
    pub fn clear_in_both(&self, other: &Planes, cursor: AxisCursor) -> (u32, u32) {
        count_clear(
            cursor.along,
            #[inline(always)]
            move |bit| {
                let (own, its) = (self.neighbourhood(bit), other.neighbourhood(bit));
                (own.0 | its.0, own.1 | its.1)
            },
        )
    }

    /// The bit so many cells further along a cursor's axis. That may be one past either end.
    #[inline(always)]
    pub fn get_along(&self, cursor: AxisCursor, offset: i32) -> bool {
        self.get(AxisCursor { along: cursor.along.wrapping_add_signed(offset), ..cursor })
    }

    /// At least [`SEEN`] bits on each side of one: those before it at the top of a word, and those
    /// after it at the bottom of another.
    #[inline(always)]
    fn neighbourhood(&self, bit: u32) -> (u64, u64) {
        let bytes = &self.bytes[bit as usize / 8 - 7..][..15];
        (word(&bytes[..8]) << 1 << (7 - bit % 8), word(&bytes[7..]) >> 1 >> (bit % 8))
    }
}

/// The zeros on each side of a bit, given a way to load the words round any bit.
#[inline(always)]
fn count_clear(bit: u32, load: impl Fn(u32) -> (u64, u64)) -> (u32, u32) {
    match load(bit) {
        (0, _) | (_, 0) => count_far(bit, load),
        (before, after) => (before.leading_zeros(), after.trailing_zeros()),
    }
}

#[inline(never)]
fn count_far(bit: u32, load: impl Fn(u32) -> (u64, u64)) -> (u32, u32) {
    let (mut before, mut after) = (0, 0);
    while load(bit - before).0 == 0 {
        before += SEEN;
    }
    while load(bit + after).1 == 0 {
        after += SEEN;
    }
    (before + load(bit - before).0.leading_zeros(), after + load(bit + after).1.trailing_zeros())
}

/// The bits that a word is sure to show when it is loaded from the byte of the bit before them.
const SEEN: u32 = 56;

#[inline(always)]
fn word(bytes: &[u8]) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(&bytes[..8]);
    u64::from_le_bytes(word)
}

/// Exchanges the two off-diagonal quarters of the block, then those of each quarter, and so on.
fn transpose(block: &mut [u64; 64]) {
    fn exchange<const HALF: usize>(block: &mut [u64; 64]) {
        let low_halves = u64::MAX / ((1 << HALF) + 1);
        for square in block.chunks_exact_mut(2 * HALF) {
            let (upper, lower) = square.split_at_mut(HALF);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> HALF ^ *lower) & low_halves;
                *upper ^= difference << HALF;
                *lower ^= difference;
            }
        }
    }
    exchange::<32>(block);
    exchange::<16>(block);
    exchange::<8>(block);
    exchange::<4>(block);
    exchange::<2>(block);
    exchange::<1>(block);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Walls far enough apart that some stretches of floor span several words.
    fn is_wall(pos: Pos) -> bool {
        (u32::from(pos.row) * 131 + u32::from(pos.col) * 17).is_multiple_of(149)
    }

    const SIZE: Size = Size::clamped(130, 200);

    fn planes() -> Planes {
        Planes::build(SIZE, Axis::Horizontal, |row, words| {
            for col in (0..SIZE.cols()).filter(|&col| is_wall(Pos::new(row, col))) {
                words[usize::from(col / 64)] |= 1 << (col % 64);
            }
        })
    }

    #[test]
    fn transposing_moves_each_bit_across_the_diagonal() {
        for (row, col) in (0..64).flat_map(|row| (0..64).map(move |col| (row, col))) {
            let (mut block, mut expected) = ([0; 64], [0; 64]);
            (block[row], expected[col]) = (1 << col, 1 << row);
            transpose(&mut block);
            assert_eq!(block, expected);
        }
    }

    #[test]
    fn counting_zeros_finds_the_next_wall_or_the_edge() {
        let planes = planes();
        for pos in SIZE.area().cells() {
            for axis in [Axis::Horizontal, Axis::Vertical] {
                let (line, place) = pos.on(axis);
                let is_floor = |&place: &u16| !is_wall(Pos::along(axis, line, place));
                let before = (0..place).rev().take_while(is_floor).count();
                let after = (place + 1..SIZE.lines(axis.across())).take_while(is_floor).count();
                let counted = planes.clear_around(planes.cursor(pos, axis));
                assert_eq!(counted, (before as u32, after as u32), "{pos} {axis:?}");
            }
        }
    }

    #[test]
    fn a_cursor_moves_along_its_axis_and_knows_its_cell() {
        let (planes, from) = (planes(), Pos::new(70, 90));
        for (axis, offset, to) in [
            (Axis::Horizontal, 109, Pos::new(70, 199)),
            (Axis::Horizontal, -90, Pos::new(70, 0)),
            (Axis::Vertical, -70, Pos::new(0, 90)),
        ] {
            let cursor = planes.cursor(from, axis);
            let moved = planes.moved(cursor, offset);
            assert_eq!([moved, moved.turned()].map(|end| end.cell().pos(SIZE)), [to; 2]);
            assert_eq!([moved, moved.turned()].map(|end| cursor.offset_of(end)), [offset; 2]);
        }
    }
}
