//! Other people's forms. Text moves one way: find the rows, map the symbols, find the positions,
//! and check what is left.

mod blanks;
mod block;
mod fields;
mod line_row;
mod line_rows;
mod lists;
mod margins;
mod moving_ai;
mod pairs;
mod positions;
mod sample;
mod strings;

use std::ops::Range;

use super::case::{Case, Kind, Reading};
use super::conventions::{self, Coordinates};
use super::error::ReadError;
use super::legend::Legend;
use super::limits::check_prose;
use super::lines::lines_in;
use super::sheet::{Sheet, read_all, survey};
use super::table::{EITHER, NUMBERS, TERRAIN, Table};
pub(super) use block::usual_for;
use block::{Block, Certainty};

type Finder = for<'a> fn(&'a str, Range<usize>, &Table) -> Result<Vec<Block<'a>>, ReadError>;

/// Each looks only at what those before it have left.
const FINDERS: [Finder; 4] = [moving_ai::find, lists::find, line_rows::find, strings::find];

pub(super) fn read(text: &str, legend: &Legend) -> Result<Reading, ReadError> {
    let fields = fields::find(text)?;
    let table = Table::new(EITHER, fields::legends(&fields).chain([legend]));
    let mut taken: Vec<Range<usize>> = fields.iter().map(|field| field.span.clone()).collect();
    let field_spans = taken.clone();
    let mut blocks = Vec::new();
    for find in FINDERS {
        for span in rest_of(text, &mut taken) {
            let found = find(text, span, &table)?;
            taken.extend(
                found
                    .iter()
                    .filter(|block| block.certainty != Certainty::Aside)
                    .map(|block| block.span.clone()),
            );
            blocks.extend(found);
        }
    }
    let (blocks, steps) = block::choose(text, blocks)?;

    let spans: Vec<Range<usize>> = blocks.iter().map(|block| block.span.clone()).collect();
    let prose = rest_of(text, &mut [field_spans, steps, spans.clone()].concat());
    check_prose(prose.iter().map(Range::len).sum())?;
    let headers = fields::assign(text, fields, &spans, &prose)?;
    let mut remarks =
        Vec::from_iter(blocks.iter().find_map(|block| block.remark).map(str::to_owned));
    let parting = blocks.iter().find_map(|block| block.parting);
    let sheets = blocks.into_iter().zip(headers);
    let sheets: Vec<Sheet> =
        sheets.map(|(Block { rows, usual, .. }, header)| Sheet { rows, usual, header }).collect();

    let coordinates = stated_conventions(text, &prose, &sheets, legend)?;
    let cases = read_all(text, &sheets, legend)?;
    let cases = positions::assign(text, cases, &spans, &prose, coordinates)?;
    if let Some(parting) = parting {
        remarks.push(parting.remark(text, cases.iter().all(Case::is_complete))?);
    }
    let kind = match sheets[0].usual {
        usual if usual == TERRAIN => Kind::MovingAi,
        usual if usual == NUMBERS => Kind::Numbers,
        _ => Kind::Picture,
    };
    Ok(Reading::new(cases, kind, remarks))
}

/// The parts of the text that are not taken.
pub(super) fn rest_of(text: &str, taken: &mut [Range<usize>]) -> Vec<Range<usize>> {
    taken.sort_by_key(|span| span.start);
    let ends = [0].into_iter().chain(taken.iter().map(|span| span.end));
    let starts = taken.iter().map(|span| span.start).chain([text.len()]);
    ends.zip(starts).map(|(from, to)| from..to).filter(|span| !span.is_empty()).collect()
}

/// How the prose says that positions are written. It must agree with the symbols' meanings.
pub(super) fn stated_conventions(
    text: &str,
    prose: &[Range<usize>],
    sheets: &[Sheet],
    legend: &Legend,
) -> Result<Coordinates, ReadError> {
    let (table, mut coordinates) = (sheets[0].table(legend), Coordinates::default());
    for line in prose.iter().flat_map(|span| lines_in(text, span.clone())) {
        let place = |error: ReadError| ReadError::on_line(text, line.offset, error.cause);
        coordinates.note(line.text).map_err(place)?;
        conventions::check_meanings(line.text, &table).map_err(|error| {
            let unknown =
                survey(sheets, legend, |_, symbol| ["0", "1", "#", "."].contains(&symbol));
            ReadError { unknown: Some(Box::new(unknown)), ..place(error) }
        })?;
    }
    Ok(coordinates)
}
