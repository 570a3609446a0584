//! Rows that may be a grid, and the choice among them.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::format::error::ReadError;
use crate::format::legend::CellKind;
use crate::format::lines::{BREAKS, pattern, place, tail};
use crate::format::row::Row;
use crate::format::sheet::Sheet;
use crate::format::table::{EITHER, NUMBERS, PICTURE, Table, Usual};

pub(super) const ONE_LONG_ROW: &str =
    "one long row; were its line breaks lost? A maze of one row goes in [[ ]]";

/// So many symbols tell a row from other text. A long row is gone over only once, to be mapped.
const SAMPLED: usize = 64;

/// What the first symbols of some rows are like.
#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    pub width: usize,
    /// How many symbols have a meaning, how many are floor or wall, and how many are floor.
    pub known: usize,
    pub ground: usize,
    pub floor: usize,
    /// How many are dots, whole numbers, and other unknown symbols of several characters.
    pub dots: usize,
    pub numbers: usize,
    pub words: usize,
    pub ends: [bool; 2],
    /// A bit for each different symbol that has no meaning. A few may share one.
    unknown: u128,
}

impl Sample {
    pub fn of<'a>(rows: impl IntoIterator<Item = &'a Row<'a>>, table: &Table) -> Sample {
        let mut all = Sample::default();
        for row in rows.into_iter().take(SAMPLED) {
            let limit = all.width + SAMPLED;
            row.each(false, |_, symbol| {
                let (kind, is_number) = (table.get(symbol), symbol.parse::<i64>().is_ok());
                let first = symbol.chars().next().map_or(0, u32::from);
                all.known += usize::from(kind.is_some());
                all.ground +=
                    usize::from(!matches!(kind, None | Some(CellKind::Start | CellKind::Goal)));
                all.floor += usize::from(kind == Some(CellKind::Floor));
                all.dots += usize::from(symbol == ".");
                all.numbers += usize::from(is_number);
                all.words +=
                    usize::from(kind.is_none() && !is_number && symbol.chars().count() > 1);
                all.ends = [0, 1].map(|end| all.ends[end] || table.ends(symbol)[end]);
                all.unknown |= u128::from(kind.is_none()) << (first % u128::BITS);
                all.width += 1;
                all.width < limit
            });
        }
        all
    }

    pub fn is_clean(self) -> bool {
        self.width > 0 && self.known == self.width
    }

    pub fn is_mostly_known(self) -> bool {
        2 * self.known > self.width
    }

    pub fn kinds_unknown(self) -> usize {
        self.unknown.count_ones() as usize
    }

    /// Whether it is a few symbols over and over, as a drawing is and a sentence is not.
    pub fn looks_drawn(self) -> bool {
        const MOST_KINDS: usize = 12;
        self.words == 0 && self.kinds_unknown() <= MOST_KINDS.min(self.width.div_ceil(2))
    }
}

/// `0` is floor among numbers, and a rock beside `.`.
pub fn usual_for(rows: &[Row]) -> Usual {
    let has = |symbol, rows: &[Row]| rows.iter().any(|row| row.text.contains(symbol));
    let all = Sample::of(rows, &Table::new(EITHER, []));
    let is_damaged_numbers = || has('1', rows) && !has('.', &rows[..1]);
    if all.numbers > 0 && (all.dots == 0 || is_damaged_numbers()) { NUMBERS } else { PICTURE }
}

pub(super) struct Block<'a> {
    pub span: Range<usize>,
    pub sheet: Sheet<'a>,
    pub certainty: Certainty,
    /// Where and what is wrong with it, if it is a grid.
    pub fault: Option<(usize, String)>,
    pub doubt: Option<Doubt>,
}

/// How plain it is that a block is a maze. A text's mazes are the most certain blocks in it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// Something else if there is a better block, such as a banner or a list of positions.
    Aside,
    /// A table of directions, which is then neither a grid nor positions.
    Steps,
    /// A lone row, which may have come apart from a better block.
    Stray,
    /// Rows of symbols that mean nothing to us.
    Unknown,
    Grid,
}

/// What was read in one of two ways.
#[derive(Clone)]
pub(super) enum Doubt {
    BlankColumn,
    /// Blank lines part the rows, first at this offset, and perhaps into so many equal grids.
    Parting(usize, Option<usize>),
}

impl Doubt {
    /// A remark, or a refusal where nothing speaks for one reading.
    pub fn settle(self, text: &str, has_ends: bool) -> Result<String, ReadError> {
        match self {
            Doubt::BlankColumn => Ok("a whole column is blank and was read as floor".to_owned()),
            Doubt::Parting(offset, Some(parts)) if !has_ends => {
                let advice = "remove the blank lines, or give each grid a start and a goal";
                let cause = format!("this may be one grid or {parts}; {advice}");
                Err(ReadError::on_line(text, offset, cause))
            }
            Doubt::Parting(offset, _) => {
                let reading = "follow a blank line, and were read as part of the same grid";
                Ok(format!("the rows from line {} on {reading}", place(text, offset).0))
            }
        }
    }
}

/// A text, what may be a cell in it, and the blocks that have been found so far.
pub(super) struct Search<'a> {
    pub text: &'a str,
    pub table: Table,
    pub blocks: Vec<Block<'a>>,
}

impl<'a> Search<'a> {
    pub fn add(
        &mut self,
        span: Range<usize>,
        rows: Vec<Row<'a>>,
        certainty: Certainty,
    ) -> &mut Block<'a> {
        let cause = "this row is commented out and others are not; remove it, or its comment mark";
        let fault = self.lone_comment(&rows).map(|offset| (offset, cause.to_owned()));
        let sheet = Sheet { usual: usual_for(&rows), rows, ..Sheet::default() };
        self.blocks.push_mut(Block { span, sheet, certainty, fault, doubt: None })
    }

    /// A row that begins its line behind a comment mark, where another begins its line without.
    fn lone_comment(&self, rows: &[Row]) -> Option<usize> {
        let mark = |row: &Row| {
            let margin = tail(&self.text[..row.offset], SAMPLED).rsplit_once(BREAKS)?.1;
            let mark = margin.trim_matches(|c: char| c.is_whitespace() || "[({\"'".contains(c));
            ["", "#", "//", "%"].contains(&mark).then_some((row.offset, !mark.is_empty()))
        };
        let mut marks = rows.iter().filter_map(mark);
        marks.clone().find(|mark| mark.1).filter(|_| marks.any(|mark| !mark.1)).map(|mark| mark.0)
    }

    /// The mazes in the order of the text, and the spans of the tables of directions.
    pub fn choose(mut self) -> Result<(Vec<Block<'a>>, Vec<Range<usize>>), ReadError> {
        let (text, best) = (self.text, self.blocks.iter().map(|block| block.certainty).max());
        let best = best.ok_or_else(|| match pattern!(r"\b([01][ ,;]+){4}[01]\b").find(text) {
            Some(row) => ReadError::on_line(text, row.start(), ONE_LONG_ROW),
            None => {
                ReadError::new("no maze in the file; give a picture of # . S G, or rows of 0 and 1")
            }
        })?;
        self.blocks.sort_by_key(|block| block.span.start);
        let mut chosen =
            Vec::from_iter(self.blocks.extract_if(.., |block| block.certainty == best));
        // An aside was left for other finders, so two may overlap.
        chosen.dedup_by(|later, earlier| later.span.start < earlier.span.end);
        if let Some((offset, cause)) = chosen.iter().find_map(|block| block.fault.as_ref()) {
            return Err(ReadError::at(text, *offset, cause));
        }
        let width = |block: &Block| Sample::of(&block.sheet.rows[..1], &self.table).width;
        let widths = BTreeSet::from_iter(chosen.iter().map(width));
        let is = |certainty| self.blocks.iter().filter(move |block| block.certainty == certainty);
        // Four numbers that are no row of any grid are two positions.
        let is_lost =
            |row: &&Block| widths.contains(&width(row)) || row.fault.is_some() && width(row) != 4;
        if let Some(row) = is(Certainty::Stray).find(is_lost) {
            let cause = "this row stands apart from the grid; remove it, or what is between them";
            return Err(ReadError::on_line(text, row.span.start, cause));
        }
        Ok((chosen, is(Certainty::Steps).map(|block| block.span.clone()).collect()))
    }
}
