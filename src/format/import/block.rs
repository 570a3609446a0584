//! Rows that may be a grid, and the choice among them.

use std::ops::Range;

use super::sample::Sample;
use crate::format::error::ReadError;
use crate::format::lines::{line_number, lines_in};
use crate::format::row::{Row, RowSyntax};
use crate::format::table::{EITHER, NUMBERS, PICTURE, Table, Usual};

pub(super) struct Block<'a> {
    pub span: Range<usize>,
    pub rows: Vec<Row<'a>>,
    pub usual: Usual,
    pub certainty: Certainty,
    /// The width of its first row, as far as that was sampled.
    pub width: usize,
    /// Where and what is wrong with it if it is a grid, and what was read in one of two ways.
    pub fault: Option<(usize, String)>,
    pub remark: Option<&'static str>,
    pub parting: Option<Parting>,
}

/// Blank lines between rows, of which the first is above this offset.
#[derive(Clone, Copy)]
pub(super) struct Parting {
    pub offset: usize,
    pub equal_parts: Option<usize>,
}

impl Parting {
    /// They are passed over with a remark, unless they may part grids that have no ends.
    pub fn remark(self, text: &str, has_ends: bool) -> Result<String, ReadError> {
        match self.equal_parts.filter(|_| !has_ends) {
            Some(parts) => Err(ReadError::on_line(
                text,
                self.offset,
                format!(
                    "this may be one grid or {parts}; remove the blank lines, or give each grid a start and a goal"
                ),
            )),
            None => Ok(format!(
                "the rows from line {} on follow a blank line, and were read as part of the same grid",
                line_number(text, self.offset)
            )),
        }
    }
}

/// How plain it is that a block is a maze. A text's mazes are the most certain blocks in it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// Something else if there is a better block, such as a banner or a list of positions.
    Aside,
    /// A table of directions, which is neither a grid nor positions if there is a better block.
    Steps,
    /// As for an aside, unless it is as wide as a better block and may have come apart from it.
    Stray,
    /// Rows of symbols that mean nothing to us.
    Unknown,
    Grid,
}

impl<'a> Block<'a> {
    pub fn new(
        span: Range<usize>,
        rows: Vec<Row<'a>>,
        samples: &[Sample],
        certainty: Certainty,
    ) -> Block<'a> {
        let usual = usual_meanings(samples);
        Block {
            span,
            rows,
            usual,
            certainty,
            width: samples[0].width,
            fault: None,
            remark: None,
            parting: None,
        }
    }
}

/// `0` is floor among numbers, and a rock beside `.`.
fn usual_meanings(samples: &[Sample]) -> Usual {
    let all = Sample::sum(samples);
    let is_numbers = if all.has_dot { all.has_one && !samples[0].has_dot } else { all.numbers > 0 };
    if is_numbers { NUMBERS } else { PICTURE }
}

/// The usual meanings for rows that were found in another way.
pub fn usual_for(rows: &[Row]) -> Usual {
    let table = Table::new(EITHER, []);
    usual_meanings(&Vec::from_iter(rows.iter().map(|row| Sample::of(row, &table))))
}

/// How certain rows in brackets or quotes are, if they may be a grid at all.
pub(super) fn certainty_of(samples: &[Sample]) -> Option<Certainty> {
    let all = Sample::sum(samples);
    let is_even = samples.len() > 1
        && samples.iter().all(|row| row.width == samples[0].width && row.width > 2);
    if all.is_mostly_known() || is_even && all.has_both_ends() && all.looks_drawn() {
        Some(Certainty::Grid)
    } else {
        (is_even && all.looks_drawn()).then_some(if all.ground > 0 {
            Certainty::Grid
        } else {
            Certainty::Unknown
        })
    }
}

/// The mazes in the order of the text, and the spans of the tables of directions.
pub(super) fn choose<'a>(
    text: &str,
    mut blocks: Vec<Block<'a>>,
) -> Result<(Vec<Block<'a>>, Vec<Range<usize>>), ReadError> {
    blocks.sort_by_key(|block| block.span.start);
    let best = blocks.iter().map(|block| block.certainty).max().ok_or_else(|| no_maze(text))?;
    let (mut chosen, others): (Vec<Block>, Vec<Block>) =
        blocks.into_iter().partition(|block| block.certainty == best);
    // An aside was left for other finders, so two may overlap.
    chosen.dedup_by(|later, earlier| later.span.start < earlier.span.end);
    if let Some((offset, cause)) = chosen.iter().find_map(|block| block.fault.as_ref()) {
        return Err(ReadError::at(text, *offset, cause));
    }
    let widths: std::collections::BTreeSet<usize> =
        chosen.iter().map(|block| block.width).collect();
    let is_apart = |block: &&Block| {
        block.certainty == Certainty::Stray
            && (widths.contains(&block.width) || block.fault.is_some())
    };
    if let Some(stray) = others.iter().find(is_apart) {
        let cause = "this row stands apart from the grid; remove it, or what is between them";
        return Err(ReadError::on_line(text, stray.span.start, cause));
    }
    let steps = others.into_iter().filter(|block| block.certainty == Certainty::Steps);
    Ok((chosen, steps.map(|block| block.span).collect()))
}

pub(super) const ONE_LONG_ROW: &str =
    "one long row; were its line breaks lost? If it is the whole maze, put it in [[ ]]";

fn no_maze(text: &str) -> ReadError {
    const LINES_LOOKED_AT: usize = 100;
    const LONGER_THAN_POSITIONS: usize = 5;
    let has_cells_in_a_row = |line: &str| {
        let mut cells = 0;
        Row::new(text, line, RowSyntax::Separated).each(false, |_, symbol| {
            cells = if ["0", "1"].contains(&symbol) { cells + 1 } else { 0 };
            cells < LONGER_THAN_POSITIONS
        });
        cells == LONGER_THAN_POSITIONS
    };
    match lines_in(text, 0..text.len())
        .take(LINES_LOOKED_AT)
        .find(|line| has_cells_in_a_row(line.text))
    {
        Some(line) => ReadError::on_line(text, line.offset, ONE_LONG_ROW),
        None => {
            ReadError::new("no maze in the file; give a picture of # . S G, or rows of 0 and 1")
        }
    }
}
