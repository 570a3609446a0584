//! Other people's forms. Text moves one way: find the rows, map the symbols, find the positions,
//! and check what is left.

mod blanks;
mod block;
mod fields;
mod labels;
mod line_row;
mod line_rows;
mod literals;
mod moving_ai;
mod pairs;
mod positions;

use std::ops::Range;

use super::case::{Case, Kind, Reading};
use super::conventions;
use super::error::ReadError;
use super::legend::Legend;
use super::limits::check_prose;
use super::sheet::{Sheet, read_all};
use super::table::{EITHER, Table};
pub(super) use block::usual_for;
use block::{Certainty, Search};

pub(super) fn read(text: &str, legend: &Legend) -> Result<Reading, ReadError> {
    let fields = fields::find(text)?;
    let table = Table::new(EITHER, fields::legends(&fields).iter().chain([legend]));
    let mut taken: Vec<Range<usize>> = fields.iter().map(|field| field.span.clone()).collect();
    let mut search = Search { text, table, blocks: Vec::new() };
    // Each looks only at what those before it have left.
    for find in [moving_ai::find, literals::find_lists, line_rows::find, literals::find_strings] {
        let found = search.blocks.iter().filter(|block| block.certainty != Certainty::Aside);
        let mut spans = Vec::from_iter(found.map(|block| block.span.clone()).chain(taken.clone()));
        for part in rest_of(text, &mut spans) {
            find(&mut search, part)?;
        }
    }
    let (blocks, steps) = search.choose()?;

    let grids: Vec<Range<usize>> = blocks.iter().map(|block| block.span.clone()).collect();
    taken.extend(steps.into_iter().chain(grids.clone()));
    let prose = rest_of(text, &mut taken);
    check_prose(prose.iter().map(|part| part.len()).sum())?;
    let doubt = blocks.iter().find_map(|block| block.doubt.clone());
    let headers = fields::assign(text, fields, &grids, &prose)?.into_iter().zip(blocks);
    let sheets = Vec::from_iter(headers.map(|(header, block)| Sheet { header, ..block.sheet }));

    let coordinates = conventions::read(text, &prose, &sheets, legend)?;
    let cases = read_all(text, &sheets, legend)?;
    let cases = positions::assign(text, cases, &grids, &prose, coordinates)?;
    let remark =
        doubt.map(|doubt| doubt.settle(text, cases.iter().all(Case::is_complete))).transpose()?;
    let kind = Kind::of(sheets[0].usual);
    Ok(Reading { remarks: Vec::from_iter(remark), ..Reading::new(text, cases, kind) })
}

/// The parts of the text that are not taken.
pub(super) fn rest_of<'a>(text: &'a str, taken: &mut [Range<usize>]) -> Vec<&'a str> {
    taken.sort_by_key(|span| span.start);
    let ends = [0].into_iter().chain(taken.iter().map(|span| span.end));
    let starts = taken.iter().map(|span| span.start).chain([text.len()]);
    ends.zip(starts).filter_map(|(from, to)| text.get(from..to)).collect()
}
