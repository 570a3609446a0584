//! From the rows of one picture to its grid.

use std::borrow::Cow;

use super::row::{Row, contain, is_cell};
use crate::format::bytes::{all, pack};
use crate::format::case::{Case, EndMarker, size_at};
use crate::format::error::ReadError;
use crate::format::lines::{Line, is_blank, line_after, line_before};
use crate::maze::{Grid, MAX_SIDE, Pos};

/// A row and its cells, one byte each.
type Cells<'a> = (Row<'a>, Cow<'a, [u8]>);

pub(super) fn read(text: &str, rows: &[Row], remarks: &mut Vec<String>) -> Result<Case, ReadError> {
    let (offset, rows) = (rows[0].line.offset, &*uncommented(rows));
    let has_empty_cell = |row: &&Row| {
        row.width < row.line.text.len()
            && [",,", ";;", "\t\t"]
                .iter()
                .any(|empty| row.line.text.trim_matches([' ', '\t', ',', ';']).contains(empty))
    };
    if let Some(row) = rows.iter().find(has_empty_cell) {
        return Err(ReadError::on_line(
            text,
            row.line.offset,
            "this row has an empty cell; use . for floor",
        ));
    }
    let widest = rows.iter().map(|row| row.width).max().unwrap_or(0);
    size_at(text, offset, rows.len(), widest)?;
    let has_gaps = || {
        rows.iter().any(|row| {
            row.line.text.trim_matches(is_blank).contains(is_blank)
                || row.width != widest && row.line.text.contains(' ')
        })
    };
    let (rows, advice) = if !contain(rows, '.') && has_gaps() {
        (
            with_blank_floor(text, rows, remarks)?,
            "blanks at the end of a line are easily lost, so use . for floor",
        )
    } else {
        (rows.iter().map(|&row| (row, without_filler(row))).collect(), "make all rows equally long")
    };
    let widths = rows.iter().map(|(row, cells)| (row.line.offset, cells.len()));
    if let Some(error) = ReadError::ragged(text, widths, advice) {
        return Err(error);
    }
    let size = size_at(text, offset, rows.len(), rows[0].1.len())?;
    let grid = Grid::from_words(size, |row, words| {
        pack(&rows[usize::from(row)].1, words, |cell| matches!(cell, b'#' | b'0'))
    });

    let marked = rows.iter().zip(0..).filter(|((row, _), _)| row.ends != [false; 2]);
    let marks = marked.flat_map(|((row, cells), number)| {
        let columns = cells.iter().zip(0..).filter(|&(&cell, _)| EndMarker::is_letter(cell));
        let offsets = row
            .line
            .text
            .bytes()
            .zip(row.line.offset..)
            .filter(|&(byte, _)| byte.is_ascii() && EndMarker::is_letter(byte));
        columns.zip(offsets).map(move |((&letter, col), (_, offset))| EndMarker {
            letter,
            pos: Pos::new(number, col),
            offset,
        })
    });
    // Three marks are enough to show that there is one too many.
    Case::new(text, offset, grid, &marks.take(3).collect::<Vec<_>>())
}

/// The rows without a `# ` before each. Before cells that are not spaced, that is a comment mark.
fn uncommented<'a, 'b>(rows: &'b [Row<'a>]) -> Cow<'b, [Row<'a>]> {
    let bare = |row: &Row<'a>| {
        let text = row
            .line
            .text
            .trim_matches(is_blank)
            .strip_prefix("# ")
            .filter(|rest| rest.len() > 1 && !rest.contains(is_blank))?;
        let offset = row.line.offset + row.line.text.find(text)?;
        Some(Row::new(Line { offset, text }, false))
    };
    let stripped: Option<Vec<Row>> = rows.iter().map(bare).collect();
    stripped.filter(|rows| contain(rows, '.')).map_or(rows.into(), Cow::Owned)
}

fn without_filler(row: Row<'_>) -> Cow<'_, [u8]> {
    let bytes = row.line.text.as_bytes();
    if row.width == bytes.len() {
        return bytes.into();
    }
    let spaced: Vec<u8> = bytes.trim_ascii().chunks(2).map(|pair| pair[0]).collect();
    if spaced.len() == row.width && all(&spaced, is_cell) {
        return spaced.into();
    }
    bytes.iter().copied().filter(|&byte| is_cell(byte)).collect()
}

/// Where blanks are floor, only a frame of wall shows which of them are margin.
fn with_blank_floor<'a>(
    text: &'a str,
    rows: &[Row<'a>],
    remarks: &mut Vec<String>,
) -> Result<Vec<Cells<'a>>, ReadError> {
    let cells = |row: Row<'a>| -> Cow<'a, [u8]> {
        let (line, as_cell) = (row.line.text, |c| if is_blank(c) { b' ' } else { c as u8 });
        if all(line.as_bytes(), |byte| (b' '..=b'~').contains(&byte)) {
            line.as_bytes().into()
        } else {
            line.chars().map(as_cell).collect()
        }
    };
    if let Some(row) = rows.iter().find(|row| row.line.text.trim().contains('\t')) {
        return Err(ReadError::on_line(
            text,
            row.line.offset,
            "a tab may stand for any number of blank cells; use . for floor",
        ));
    }
    let frame = |row: Row<'a>| {
        let cells = cells(row);
        let (left, right) =
            (cells.iter().position(|&cell| cell != b' ')?, cells.trim_ascii_end().len());
        (cells[left] == b'#' && cells[right - 1] == b'#' && right - left > 2).then_some(left..right)
    };
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    let fits = |span: &std::ops::Range<usize>| {
        let is_inside = |&row: &Row<'a>| {
            let cells = cells(row);
            cells.trim_ascii_end().len() <= span.end
                && cells.len() - cells.trim_ascii_start().len() >= span.start
        };
        let is_solid = |row| {
            cells(row)[span.clone()].iter().filter(|&&cell| cell == b' ').count() * 4 <= span.len()
        };
        frame(last).as_ref() == Some(span)
            && is_solid(first)
            && is_solid(last)
            && rows.iter().all(is_inside)
    };
    if let Some(span) = frame(first).filter(fits) {
        let inside = |row| {
            let cells = cells(row);
            cells[span.start..span.end.min(cells.len())].to_vec().into()
        };
        return Ok(rows.iter().map(|&row| (row, inside(row))).collect());
    }

    // Without a frame every blank counts, and so does a line of blanks as long as a row.
    let width = cells(first).len();
    let is_floor =
        |line: &Line| line.text.len() == width && line.text.bytes().all(|byte| byte == b' ');
    let top =
        std::iter::successors(Some(first.line), |&line| line_before(text, line).filter(is_floor))
            .last();
    let next = |&line: &Line| {
        line_after(text, line).filter(|line| line.offset <= last.line.offset || is_floor(line))
    };
    let lines = std::iter::successors(top, next)
        .take(usize::from(MAX_SIDE) + 1)
        .map(|line| Row::new(line, false));
    let rows: Vec<Cells> = lines.map(|row| (row, cells(row))).collect();
    let all_blank = |columns: &dyn Fn(usize) -> bool| {
        rows.iter().all(|(_, cells)| {
            cells.iter().enumerate().all(|(at, &cell)| cell == b' ' || !columns(at))
        })
    };
    if rows.len() > 1
        && remarks.is_empty()
        && (all_blank(&|at| at == 0) || all_blank(&|at| at % 2 == 1))
    {
        remarks.push("whole columns are blank and were read as floor; if they are only spacing, use . for floor".to_owned());
    }
    Ok(rows)
}
