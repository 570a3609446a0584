//! From rows of symbols to a grid with its start and goal. Every form is read through here.

use std::sync::Arc;

use super::case::Case;
use super::error::ReadError;
use super::header::Header;
use super::legend::{CellKind, Legend};
use super::limits::{MAX_CASES, check_count};
use super::lines::place;
use super::row::{Row, RowSyntax};
use super::table::{NUMBERS, Table, Usual};
use super::unknown::UnknownSymbols;
use crate::maze::{Bitmap, End, Grid, MAX_SIDE, Pos, Size, SizeError};
use crate::text::count;

/// A level whose rows have been found.
#[derive(Default)]
pub(super) struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    pub usual: Usual,
    pub header: Header,
}

/// Maps the symbols of each sheet, which has at least one row.
pub(super) fn read_all(
    text: &str,
    sheets: &[Sheet],
    legend: &Legend,
) -> Result<Vec<Case>, ReadError> {
    check_count(sheets.len(), MAX_CASES)?;
    let read = |(index, sheet): (usize, &Sheet)| {
        let mut cells = Cells { table: sheet.table(legend), ..Cells::default() };
        let case = match cells.map(&sheet.rows) {
            Ok(grid) => cells.into_case(text, sheet, grid),
            Err(offset) => {
                let unknown =
                    survey(&sheets[index..], legend, |table, symbol| table.get(symbol).is_none());
                let error = ReadError::at(text, offset, unknown.explain());
                let can_be_named = unknown.counts.iter().all(|(symbol, _)| !symbol.is_empty());
                Err(ReadError { unknown: can_be_named.then(|| unknown.into()), ..error })
            }
        };
        case.map_err(|error| error.in_level((sheets.len() > 1).then(|| sheet.header.name(index))))
    };
    sheets.iter().enumerate().map(read).collect()
}

/// Counts the symbols that are `in_doubt`, and samples the first sheet.
pub(super) fn survey(
    sheets: &[Sheet],
    legend: &Legend,
    in_doubt: fn(&Table, &str) -> bool,
) -> UnknownSymbols {
    let mut found = UnknownSymbols::default();
    sheets.iter().for_each(|sheet| found.add(&sheet.rows, &sheet.table(legend), in_doubt));
    found
}

impl Sheet<'_> {
    pub fn table(&self, legend: &Legend) -> Table {
        Table::new(self.usual, [&self.header.legend, legend])
    }
}

/// The cells of the rows that have been mapped.
#[derive(Default)]
struct Cells {
    table: Table,
    /// A bit for each wall and pit of the last row.
    words: Vec<u64>,
    /// A bit for each rough cell and pit, by row and word, as far as there are any.
    terrain: Vec<Vec<u64>>,
    widths: Vec<usize>,
    /// The first two starts and the first two goals, with their offsets.
    ends: [Vec<(Pos, usize)>; 2],
    has_hole: bool,
    /// The bytes that last stood for floor and for wall.
    common: [Option<u8>; 2],
}

impl Cells {
    /// Maps the rows into a grid as wide as the first, unless that is no legal size. An error is
    /// the offset of a symbol that has no meaning.
    fn map(&mut self, rows: &[Row]) -> Result<Result<Grid, SizeError>, usize> {
        self.add(&rows[0])?;
        let (width, mut rest) = (self.widths[0], rows[1..].iter().take(MAX_SIDE.into()));
        let mut result = Ok(());
        let fill = |row, words: &mut [u64]| {
            if row > 0 && result.is_ok() {
                result = rest.next().map_or(Ok(()), |row| self.add(row));
            }
            if result.is_ok() && self.widths.last() == Some(&width) {
                words[..self.words.len()].copy_from_slice(&self.words);
            }
        };
        let barred = Size::new(rows.len(), width).map(|size| Bitmap::from_words(size, fill));
        result?;
        rest.try_for_each(|row| self.add(row))?;
        Ok(barred.map(|barred| self.with_terrain(barred)))
    }

    fn with_terrain(&self, barred: Bitmap) -> Grid {
        if self.terrain.is_empty() {
            return barred.into();
        }
        let terrain = Bitmap::from_words(barred.size(), |row, words| {
            let found = self.terrain.get(usize::from(row)).into_iter().flatten();
            words.iter_mut().zip(found).for_each(|(word, found)| *word = *found);
        });
        Grid::with_terrain(barred, &terrain)
    }

    fn add(&mut self, row: &Row) -> Result<(), usize> {
        self.words.clear();
        let keeps_edges = self.table.is_given(" ") && row.syntax == RowSyntax::Separated;
        if let Some((symbols, offset, stride)) = row.evenly_spaced().filter(|_| !keeps_edges) {
            return self.add_bytes(&symbols, offset, stride);
        }
        let (mut width, mut word, mut result) = (0, 0, Ok(()));
        row.each(keeps_edges, |offset, symbol| {
            match self.look_up(symbol, width, offset) {
                Ok(kind) => word |= u64::from(!kind.ground().is_open()) << (width % 64),
                Err(offset) => result = Err(offset),
            }
            width += 1;
            if width % 64 == 0 {
                self.words.push(std::mem::take(&mut word));
            }
            result.is_ok() && width <= MAX_SIDE.into()
        });
        self.words.extend((width % 64 > 0).then_some(word));
        self.widths.push(width);
        result
    }

    /// Nearly all of a large grid is two symbols, which are found 64 at a time.
    fn add_bytes(&mut self, symbols: &str, offset: usize, stride: usize) -> Result<(), usize> {
        let bytes = &symbols.as_bytes()[..symbols.len().min(usize::from(MAX_SIDE) + 1)];
        for (part, first) in bytes.chunks(64).zip((0..).step_by(64)) {
            let padded = || std::array::from_fn(|at| part.get(at).copied().unwrap_or(0));
            let chunk = part.first_chunk().copied().unwrap_or_else(padded);
            let [floor, mut walls] =
                self.common.map(|byte| byte.map_or(0, |byte| bits_where(&chunk, byte)));
            let mut others = !(floor | walls) & u64::MAX >> (64 - part.len());
            while others != 0 {
                let col = first + others.trailing_zeros() as usize;
                let symbol = &symbols[col..=col];
                let kind = self.look_up(symbol, col, offset + col * stride)?;
                if matches!(kind, CellKind::Floor | CellKind::Wall)
                    && self.table.ends(symbol) == [false; 2]
                {
                    self.common[usize::from(kind == CellKind::Wall)] = Some(bytes[col]);
                }
                walls |= u64::from(!kind.ground().is_open()) << (col % 64);
                others &= others - 1;
            }
            self.words.push(walls);
        }
        self.widths.push(bytes.len());
        Ok(())
    }

    /// Looks a symbol up, and notes it if it is an end or terrain.
    #[inline(always)]
    fn look_up(&mut self, symbol: &str, col: usize, offset: usize) -> Result<CellKind, usize> {
        let kind = self.table.get(symbol).ok_or(offset)?;
        if matches!(kind, CellKind::Start | CellKind::Goal) {
            let pos = Pos::new(self.widths.len() as u16, col as u16);
            for (found, is_end) in self.ends.iter_mut().zip(self.table.ends(symbol)) {
                found.extend((is_end && found.len() < 2).then_some((pos, offset)));
            }
            self.has_hole |= symbol.eq_ignore_ascii_case("f") && !self.table.is_given(symbol);
        } else if matches!(kind, CellKind::Rough | CellKind::Pit) {
            self.note_terrain(col);
        }
        Ok(kind)
    }

    fn note_terrain(&mut self, col: usize) {
        let row = self.widths.len();
        self.terrain.resize(row + 1, Vec::new());
        let words = &mut self.terrain[row];
        words.resize(col / 64 + 1, 0);
        words[col / 64] |= 1 << (col % 64);
    }

    fn into_case(
        self,
        text: &str,
        sheet: &Sheet,
        grid: Result<Grid, SizeError>,
    ) -> Result<Case, ReadError> {
        let fault = |row: usize, cause| ReadError::on_line(text, sheet.rows[row].offset, cause);
        if let Some((row, cause)) = self.misfit(sheet.usual) {
            return Err(fault(row, cause));
        }
        let grid = grid.map_err(|error| fault(0, error.to_string()))?;
        for (end, found) in End::BOTH.into_iter().zip(&self.ends) {
            if let [(one, before), (other, here)] = found[..] {
                let (line, column) = place(text, before);
                let both = format!("at {other} here and at {one} in line {line}, column {column}");
                let cause = format!("two {end}s, {both}; keep one, or give a --legend");
                return Err(ReadError::at(text, here, cause));
            }
        }
        Ok(Case {
            grid: Arc::new(grid),
            header: sheet.header.clone(),
            ends: self.ends.map(|found| Some(found.first()?.0)),
            has_hole: self.has_hole,
            name: None,
            lines: [None; 2],
        })
    }

    /// A row that does not fit the grid, and why.
    fn misfit(&self, usual: Usual) -> Option<(usize, String)> {
        if let Some(long) = self.widths.iter().position(|&own| own > MAX_SIDE.into()) {
            let limit = format!("a maze has 1 to {MAX_SIDE} cells a side");
            return Some((long, format!("this row has over {MAX_SIDE} cells, and {limit}")));
        }
        let width = *self.widths.clone().select_nth_unstable(self.widths.len() / 2).1;
        let odd = self.widths.iter().position(|&own| own != width)?;
        let fault = format!("this row has {}, the others {width}", count(self.widths[odd], "cell"));
        let blanks = if usual == NUMBERS { "" } else { ", with . for floor" };
        Some((odd, format!("{fault}; make all rows equally long{blanks}")))
    }
}

/// A bit for each byte that equals `wanted`, the first lowest.
#[inline(always)]
fn bits_where(bytes: &[u8; 64], wanted: u8) -> u64 {
    // The product gathers the lowest bits of eight bytes in its top byte.
    let gather = |eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let flags = bytes.map(|byte| u8::from(byte == wanted));
    flags.as_chunks().0.iter().rev().fold(0, |word, &eight| word << 8 | gather(eight))
}

#[cfg(test)]
#[test]
fn each_match_sets_its_own_bit_and_no_other() {
    for place in 0..64 {
        let bytes = std::array::from_fn(|at| if at == place { b'#' } else { b'.' });
        assert_eq!([b'#', b'.'].map(|byte| bits_where(&bytes, byte)), [1 << place, !(1 << place)]);
    }
}
