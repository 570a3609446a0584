//! Pictures whose floor is blank.

use std::ops::Range;

use super::block::{Certainty, Doubt, Sample, Search};
use super::line_row::LineRow;
use crate::format::legend::CellKind;
use crate::format::lines::{is_blank, line_above, lines, span_of};
use crate::format::row::{Row, RowSyntax};
use crate::format::table::Table;

/// Blanks are floor where nothing else is, and they stand among the cells or pad a row.
pub(super) fn are_floor(rows: &[LineRow], all: Sample, table: &Table) -> bool {
    let is_plain = |row: &LineRow| {
        let is_bare = |value: &str| value.chars().count() == 1 && value != "'";
        row.row.syntax == RowSyntax::Packed || row.body.split_whitespace().take(64).all(is_bare)
    };
    let has_blanks = |row: &LineRow| {
        row.body.contains(is_blank)
            || row.sample.width != rows[0].sample.width && row.line.contains(' ')
    };
    (all.floor + all.numbers == 0 || table.is_given(" "))
        && rows.iter().all(is_plain)
        && rows.iter().any(has_blanks)
}

/// Adds the block that lines make when every blank is a cell.
pub(super) fn add_block<'a>(
    search: &mut Search<'a>,
    mut span: Range<usize>,
    found: &[LineRow<'a>],
    certainty: Certainty,
) {
    let (text, width) = (search.text, found[0].line.chars().count());
    let row = |cells| Row::new(text, cells, RowSyntax::Exact);
    if let Some(indent) = frame(found, &search.table) {
        let inside =
            |line: &LineRow<'a>| row(line.line.get(indent..).unwrap_or(line.line).trim_end());
        search.add(span, found.iter().map(inside).collect(), certainty);
        return;
    }
    // Without a frame every blank counts, and so does a line of blanks as long as a row.
    let is_floor = |line: &&str| line.len() == width && line.bytes().all(|byte| byte == b' ');
    while let Some(line) = line_above(text, span.start).filter(is_floor) {
        span.start = span_of(text, line).start;
    }
    let below = lines(&text[span.end..]).skip(1).take_while(is_floor);
    let rows = Vec::from_iter(lines(&text[span.clone()]).chain(below).map(row));
    let are_blank = |first, step| {
        !search.table.is_given(" ")
            && rows.iter().all(|row| row.text.chars().skip(first).step_by(step).all(is_blank))
    };
    let (height, spaced) = (rows.len(), width.div_ceil(2));
    let sizes = format!("so it is {height}x{spaced} or {height}x{width}");
    let fault = match found.iter().find(|line| line.body.contains('\t')) {
        Some(line) => Some((line.row.offset, "a tab may be any number of blanks".to_owned())),
        None => (width > 2 && are_blank(1, 2))
            .then(|| (span.start, format!("every other column is blank, {sizes}"))),
    };
    let doubt = (height > 1 && are_blank(0, usize::MAX)).then_some(Doubt::BlankColumn);
    let block = search.add(span, rows, certainty);
    block.fault = fault.map(|(at, cause)| (at, cause + "; use . for floor"));
    block.doubt = doubt;
}

/// The margin outside a frame of wall round the picture. Only a frame shows which blanks are margin.
fn frame(rows: &[LineRow], table: &Table) -> Option<usize> {
    let indent = |row: &LineRow| span_of(row.line, row.body).start;
    let is_wall = |c| table.of_char(c) == Some(CellKind::Wall);
    let is_edge = |row: &LineRow| {
        row.body.len() > 2 && 4 * row.body.matches(is_wall).count() >= 3 * row.body.chars().count()
    };
    let is_inside = |row: &LineRow| indent(row) >= indent(&rows[0]);
    (is_edge(&rows[0]) && is_edge(&rows[rows.len() - 1]) && rows.iter().all(is_inside))
        .then(|| indent(&rows[0]))
}
