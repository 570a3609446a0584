//! From rows of symbols to a grid with its start and goal. Every form is read through here.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::bytes::{all, matches};
use super::case::{Case, Given};
use super::cell_kind::CellKind;
use super::error::{ReadError, UnknownSymbols};
use super::header::Header;
use super::legend::Legend;
use super::limits::{MAX_CASES, too_many};
use super::lines::{column_number, line_number};
use super::row::{Row, RowSyntax};
use super::table::{Meaning, Table, Usual};
use crate::maze::{End, Grid, MAX_SIDE, Pos, Rules, Size};
use crate::text::{count, excerpt};

/// The most unknown symbols that are counted, and that a message names.
const MOST_UNKNOWN: usize = 200;
const MOST_NAMED: usize = 12;

/// How much of a grid is kept to be shown with its unknown symbols.
const SAMPLE_SIDE: usize = 64;

/// A level whose rows have been found.
pub(super) struct Sheet<'a> {
    /// At least one.
    pub rows: Vec<Row<'a>>,
    pub usual: Usual,
    pub header: Header,
}

/// Maps the symbols of each sheet. A fault in one of several names its level.
pub(super) fn read_all(
    text: &str,
    sheets: &[Sheet],
    legend: &Legend,
) -> Result<Vec<Case>, ReadError> {
    if sheets.len() > MAX_CASES {
        return Err(too_many());
    }
    let read = |(index, sheet): (usize, &Sheet)| {
        let error = match sheet.read(text, &sheet.table(legend)) {
            Ok(case) => return Ok(case),
            Err(Fault::Other(error)) => error,
            Err(Fault::Unknown(offset)) => unknown_symbols(text, &sheets[index..], legend, offset),
        };
        Err(if sheets.len() > 1 { error.in_level(&sheet.header.name(index)) } else { error })
    };
    sheets.iter().enumerate().map(read).collect()
}

enum Fault {
    /// The symbol at this offset has no meaning.
    Unknown(usize),
    Other(ReadError),
}

/// The cells of the rows that have been mapped.
#[derive(Default)]
struct Cells {
    /// A bit for each wall. Each row begins a new word.
    words: Vec<u64>,
    widths: Vec<usize>,
    /// The first few starts and goals, with their offsets. One too many is enough to refuse.
    markers: Vec<(Meaning, Pos, usize)>,
    /// The bytes that last stood for floor and for wall.
    common: [Option<u8>; 2],
}

impl Sheet<'_> {
    pub fn table(&self, legend: &Legend) -> Table {
        Table::new(self.usual, [&self.header.legend, legend])
    }

    fn read(&self, text: &str, table: &Table) -> Result<Case, Fault> {
        let mut cells = Cells::default();
        for row in self.rows.iter().take(usize::from(MAX_SIDE) + 1) {
            let width = cells.add(row, table).map_err(Fault::Unknown)?;
            if width > MAX_SIDE.into() {
                let cause = format!(
                    "this row has over {MAX_SIDE} cells, and a maze has 1 to {MAX_SIDE} cells a side; were its line breaks lost?"
                );
                return Err(Fault::Other(ReadError::on_line(text, row.offset, cause)));
            }
            cells.widths.push(width);
        }
        self.case(text, &cells).map_err(Fault::Other)
    }

    fn case(&self, text: &str, cells: &Cells) -> Result<Case, ReadError> {
        self.check_widths(text, &cells.widths)?;
        let size = Size::new(self.rows.len(), cells.widths[0]);
        let size = size.map_err(|error| ReadError::on_line(text, self.rows[0].offset, error))?;
        let stride = cells.widths[0].div_ceil(64);
        let grid = Grid::from_words(size, |row, words| {
            words[..stride].copy_from_slice(&cells.words[usize::from(row) * stride..][..stride]);
        });
        let has_hole = cells.markers.iter().any(|&(meaning, ..)| meaning == Meaning::Hole);
        let mut case = Case::new(Arc::new(grid), &self.header, has_hole.then_some(Rules::Hole));
        for end in End::BOTH {
            let mut found = cells.markers.iter().filter(|(meaning, ..)| meaning.marks(end));
            match (found.next(), found.next()) {
                (Some(&(_, one, before)), Some(&(_, other, here))) => {
                    let (line, column) = (line_number(text, before), column_number(text, before));
                    let cause = format!(
                        "two {end}s, at {other} here and at {one} in line {line}, column {column}; keep one, or say what the symbol is with --legend"
                    );
                    return Err(ReadError::at(text, here, cause));
                }
                (first, _) => {
                    case.ends[end as usize] = first.map(|&(_, pos, _)| Given { pos, line: None })
                }
            }
        }
        Ok(case)
    }

    /// Names the first row that has not as many cells as most of them.
    fn check_widths(&self, text: &str, widths: &[usize]) -> Result<(), ReadError> {
        let mut sorted = widths.to_vec();
        sorted.sort_unstable();
        let usual =
            sorted.chunk_by(|a, b| a == b).max_by_key(|same| same.len()).map_or(0, |same| same[0]);
        let Some(odd) = widths.iter().position(|&width| width != usual) else { return Ok(()) };
        let has_blanks = |row: &Row| row.syntax == RowSyntax::Exact && row.text.contains(' ');
        let advice = match self.rows.iter().any(has_blanks) {
            true => "blanks at the end of a line are easily lost, so use . for floor",
            false => "make all rows equally long",
        };
        let cause =
            format!("this row has {}, the others {usual}; {advice}", count(widths[odd], "cell"));
        Err(ReadError::on_line(text, self.rows[odd].offset, cause))
    }
}

impl Cells {
    /// Maps a row, and returns its width or the offset of an unknown symbol.
    fn add(&mut self, row: &Row, table: &Table) -> Result<usize, usize> {
        let bytes = row.text.as_bytes();
        let is_byte_a_cell = match row.syntax {
            RowSyntax::Exact => all(bytes, |byte| (b' '..=b'~').contains(&byte)),
            RowSyntax::Packed => all(bytes, |byte| byte.is_ascii_graphic()),
            RowSyntax::Separated => false,
        };
        if is_byte_a_cell {
            return self.add_bytes(row, table);
        }
        let (mut width, mut word, mut unknown) = (0, 0, None);
        row.each(table.is_given(" "), |offset, symbol| {
            match table.get(symbol) {
                Some(meaning @ (Meaning::Floor | Meaning::Wall)) => {
                    word |= u64::from(meaning == Meaning::Wall) << (width % 64)
                }
                Some(marker) => self.mark(marker, width, offset),
                None => unknown = Some(offset),
            }
            width += 1;
            if width % 64 == 0 {
                self.words.push(std::mem::take(&mut word));
            }
            unknown.is_none() && width <= MAX_SIDE.into()
        });
        self.words.extend((width % 64 > 0).then_some(word));
        unknown.map_or(Ok(width), Err)
    }

    /// Nearly all of a large grid is two symbols, which are found 64 at a time. Only the others
    /// are looked up.
    fn add_bytes(&mut self, row: &Row, table: &Table) -> Result<usize, usize> {
        let bytes = &row.text.as_bytes()[..row.text.len().min(usize::from(MAX_SIDE) + 1)];
        let (whole, rest) = bytes.as_chunks::<64>();
        let mut padded = [0; 64];
        padded[..rest.len()].copy_from_slice(rest);
        for (chunk, first) in whole.iter().chain([&padded]).zip((0..bytes.len()).step_by(64)) {
            let [floor, mut walls] =
                self.common.map(|byte| byte.map_or(0, |byte| matches(chunk, byte)));
            let mut others =
                !(floor | walls) & u64::MAX >> 64_usize.saturating_sub(bytes.len() - first);
            while others != 0 {
                let bit = others.trailing_zeros() as usize;
                let (byte, offset) = (chunk[bit], row.offset + first + bit);
                match table.of_byte(byte).ok_or(offset)? {
                    Meaning::Floor => self.common[0] = Some(byte),
                    Meaning::Wall => (self.common[1], walls) = (Some(byte), walls | 1 << bit),
                    marker => self.mark(marker, first + bit, offset),
                }
                others &= others - 1;
            }
            self.words.push(walls);
        }
        Ok(bytes.len())
    }

    #[cold]
    fn mark(&mut self, marker: Meaning, col: usize, offset: usize) {
        if self.markers.len() <= End::BOTH.len() {
            self.markers.push((marker, Pos::new(self.widths.len() as u16, col as u16), offset));
        }
    }
}

/// An error that lists the symbols without a meaning, of which the first is at `offset`.
fn unknown_symbols(text: &str, sheets: &[Sheet], legend: &Legend, offset: usize) -> ReadError {
    let unknown = survey(sheets, legend, |table, symbol| table.get(symbol).is_none());
    let spelt =
        |(symbol, _): &(String, usize)| excerpt(Legend::spell(symbol)).escape_debug().to_string();
    let names: Vec<String> = unknown.counts.iter().take(MOST_NAMED).map(spelt).collect();
    let cause = match names.first().map(String::as_str) {
        None | Some("") => {
            return ReadError::at(
                text,
                offset,
                "an empty value is no cell; fill it, or give it a kind with --legend 'floor=space'",
            );
        }
        Some("comma") => "the comma `,` is no cell".to_owned(),
        Some(first) => format!("`{first}` is no cell"),
    };
    let more = if unknown.counts.len() > names.len() { " and more" } else { "" };
    let others = if names.len() > 1 {
        format!(", nor are {}{more}", names[1..].join(" "))
    } else {
        String::new()
    };
    let example = example_legend(&names, &unknown);
    let advice = format!(
        "{cause}{others}; mend the grid, or say what each symbol is, as in --legend '{example}'"
    );
    ReadError { unknown: Some(Box::new(unknown)), ..ReadError::at(text, offset, advice) }
}

/// A legend to start from: a symbol that comes once is likely to be an end.
fn example_legend(names: &[String], unknown: &UnknownSymbols) -> Legend {
    let known = unknown.sample.iter().flatten().filter_map(|&(_, kind)| kind);
    let is_missing = |kind: &CellKind| known.clone().all(|known| known != *kind);
    let mut ends = [CellKind::Start, CellKind::Goal].into_iter().filter(is_missing);
    let mut grounds = [CellKind::Wall, CellKind::Floor].into_iter();
    let mut legend = Legend::default();
    for (name, &(_, times)) in names.iter().zip(&unknown.counts) {
        let end = if times == 1 { ends.next() } else { None };
        legend.set(name, end.or_else(|| grounds.next()).unwrap_or(CellKind::Wall));
    }
    legend
}

/// Counts the symbols that are `in_doubt`, in the order in which they come, and samples the
/// first sheet.
pub(super) fn survey(
    sheets: &[Sheet],
    legend: &Legend,
    in_doubt: impl Fn(&Table, &str) -> bool,
) -> UnknownSymbols {
    let (mut found, mut places) =
        (UnknownSymbols::default(), FxHashMap::<String, usize>::default());
    for (index, sheet) in sheets.iter().enumerate() {
        let table = sheet.table(legend);
        for (number, row) in sheet.rows.iter().enumerate() {
            let (is_sampled, mut sample) = (index == 0 && number < SAMPLE_SIDE, Vec::new());
            row.each(table.is_given(" "), |_, symbol| {
                let is_unknown = in_doubt(&table, symbol);
                if is_sampled && sample.len() < SAMPLE_SIDE {
                    sample.push((
                        symbol.to_owned(),
                        table.get(symbol).filter(|_| !is_unknown).map(Meaning::kind),
                    ));
                }
                if let Some(&place) = is_unknown.then(|| places.get(symbol)).flatten() {
                    found.counts[place].1 += 1;
                } else if is_unknown && places.len() < MOST_UNKNOWN {
                    places.insert(symbol.to_owned(), found.counts.len());
                    found.counts.push((symbol.to_owned(), 1));
                }
                true
            });
            found.sample.extend(is_sampled.then_some(sample));
        }
    }
    found
}
