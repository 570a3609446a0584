//! Pictures whose floor is blank.

use std::ops::Range;

use super::block::Block;
use super::line_row::LineRow;
use crate::format::lines::{Line, is_blank, line_after, line_before};
use crate::format::row::{Row, RowSyntax};
use crate::format::table::{Meaning, Table};
use crate::maze::MAX_SIDE;

/// Whether blanks stand among the cells, or pad a row.
pub(super) fn are_in(lines: &[LineRow]) -> bool {
    let widest = lines.iter().map(|line| line.sample.width).max().unwrap_or(0);
    lines.iter().any(|line| {
        line.margins.body.contains(is_blank)
            || line.sample.width != widest && line.line.text.contains(' ')
    })
}

/// Gives a block the rows that its lines make when every blank is a cell.
pub(super) fn read<'a>(text: &'a str, lines: &[LineRow<'a>], table: &Table, block: &mut Block<'a>) {
    if let Some(line) = lines.iter().find(|line| line.margins.body.contains('\t')) {
        block.fault = Some((
            line.row.offset,
            "a tab may stand for any number of blank cells; use . for floor".to_owned(),
        ));
    }
    let row = |cells| Row::new(text, cells, RowSyntax::Exact);
    if let Some(frame) = frame(lines, table) {
        block.rows = lines.iter().map(|line| row(columns(line.line.text, frame.clone()))).collect();
        return;
    }
    // Without a frame every blank counts, and so does a line of blanks as long as a row.
    let (first, last) = (lines[0].line, lines[lines.len() - 1].line);
    let width = first.text.chars().count();
    let is_floor =
        |line: &Line| line.text.len() == width && line.text.bytes().all(|byte| byte == b' ');
    let top =
        std::iter::successors(Some(first), |&line| line_before(text, line).filter(is_floor)).last();
    let next = |&line: &Line<'a>| {
        line_after(text, line).filter(|line| line.offset <= last.offset || is_floor(line))
    };
    block.rows = std::iter::successors(top, next)
        .take(usize::from(MAX_SIDE) + 1)
        .map(|line| row(line.text))
        .collect();

    let are_blank = |first: usize, step: usize| {
        block.rows.iter().all(|row| row.text.chars().skip(first).step_by(step).all(is_blank))
    };
    if table.is_given(" ") {
        return;
    }
    if width > 2 && are_blank(1, 2) {
        let (rows, spaced) = (block.rows.len(), width.div_ceil(2));
        block.fault = Some((
            first.offset,
            format!(
                "every other column is blank, so it is {rows}x{spaced} or {rows}x{width}; use . for floor, or give --legend 'floor=space' for the wider"
            ),
        ));
    } else if block.rows.len() > 1 && are_blank(0, usize::MAX) {
        block.remark = Some(
            "a whole column is blank and was read as floor; if it is only a margin, use . for floor",
        );
    }
}

/// The columns of a frame of wall round the picture. Only that shows which blanks are margin.
fn frame(lines: &[LineRow], table: &Table) -> Option<Range<usize>> {
    let extent = |line: &LineRow| {
        let text = line.line.text;
        let indent = text.chars().take_while(|&c| is_blank(c)).count();
        indent..indent + text.trim_matches(is_blank).chars().count()
    };
    let is_wall = |c: char| table.get(c.encode_utf8(&mut [0; 4])) == Some(Meaning::Wall);
    let span = extent(&lines[0]);
    let is_edge = |line: &LineRow| {
        let body = line.line.text.trim_matches(is_blank);
        extent(line) == span
            && body.starts_with(is_wall)
            && body.ends_with(is_wall)
            && 4 * body.matches(is_blank).count() <= span.len()
    };
    let is_inside =
        |line: &LineRow| span.start <= extent(line).start && extent(line).end <= span.end;
    (span.len() > 2
        && is_edge(&lines[0])
        && is_edge(&lines[lines.len() - 1])
        && lines.iter().all(is_inside))
    .then_some(span)
}

fn columns(line: &str, span: Range<usize>) -> &str {
    let offset = |column: usize| match line.is_ascii() {
        true => column.min(line.len()),
        false => line.char_indices().nth(column).map_or(line.len(), |(at, _)| at),
    };
    &line[offset(span.start)..offset(span.end)]
}
