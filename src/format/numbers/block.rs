//! From the rows of one grid to its cells, and what can be wrong with them.

use std::ops::Range;

use super::labels::labels;
use super::signs::{Class, classify, token};
use super::tokens::{Run, Tokens};
use crate::format::case::{Case, EndMarker, size_at};
use crate::format::error::ReadError;
use crate::format::lines::{Line, line_after, line_at, line_before};
use crate::maze::{Grid, Pos};
use crate::text::excerpt;

/// Runs that follow one another like rows.
pub(super) struct Block {
    pub rows: Range<usize>,
    /// Whether each row has its brackets, inside a pair for them all.
    pub nested: bool,
}

pub(super) fn one_long_row(text: &str, run: &Run) -> ReadError {
    let cause = format!(
        "one long row; were its line breaks lost? If these {} cells are the whole maze, put them in [[ ]]",
        run.length
    );
    ReadError::on_line(text, run.span.start, cause)
}

impl Block {
    /// Checks the rows and builds their grid.
    pub fn read(&self, text: &str, tokens: &Tokens) -> Result<Case, ReadError> {
        let rows = &tokens.runs[self.rows.clone()];
        let offset = rows[0].span.start;
        if let Some((run, odd)) = rows.iter().find_map(|run| Some((run, run.odd?))) {
            return Err(no_cell(text, odd, if run.packed { 1 } else { usize::MAX }));
        }
        // Only the first line of a block comment has its mark.
        let compared = &rows[usize::from(
            rows.len() > 1 && text[..offset].trim_end_matches([' ', '[', '{']).ends_with("/*"),
        )..];
        if let Some(run) = compared
            .iter()
            .find(|run| run.before.commented)
            .filter(|_| !compared.iter().all(|run| run.before.commented))
        {
            return Err(ReadError::on_line(
                text,
                run.span.start,
                "this row is commented out and others are not; remove it, or its comment mark",
            ));
        } else if !self.nested {
            refuse_damaged_neighbours(text, &tokens.runs, self.rows.clone())?;
            let shares_line =
                |run: &&Run| run.before.line_breaks == 0 && run.before.opens == 0 && !run.packed;
            if let Some(run) = rows[1..]
                .iter()
                .find(shares_line)
                .filter(|_| rows[1..].iter().any(|run| run.before.line_breaks > 0))
            {
                return Err(ReadError::at(
                    text,
                    run.span.start,
                    "the separator changes here; use one kind, and no decimal commas",
                ));
            }
        }
        if let Some(error) = ReadError::ragged(
            text,
            rows.iter().map(|run| (run.span.start, run.length)),
            "make all rows equally long",
        ) {
            return Err(error);
        } else if let [run] = rows
            && run.wrapped
        {
            return Err(one_long_row(text, run));
        }
        let size = size_at(text, offset, rows.len(), rows[0].length)?;
        let grid = Grid::from_words(size, |row, words| {
            let run = &rows[usize::from(row)];
            let cells = &tokens.words[run.words..][..run.length.div_ceil(64)];
            words[..cells.len()].copy_from_slice(cells);
        });
        let marks = rows.iter().zip(0..).flat_map(|(run, row)| {
            let letters = tokens.letters[run.letters.clone()].iter();
            letters.map(move |&(col, offset)| EndMarker {
                letter: text.as_bytes()[offset],
                pos: Pos::new(row, col as u16),
                offset,
            })
        });
        Case::new(text, offset, grid, &marks.take(3).collect::<Vec<_>>())
    }

    pub fn check_brackets(&self, text: &str, tokens: &Tokens) -> Result<(), ReadError> {
        let gaps = self
            .rows
            .clone()
            .flat_map(|row| [tokens.runs[row].before.stray_ahead, tokens.after(row).stray_behind]);
        let (last, is_closed) =
            (&tokens.runs[self.rows.end - 1], tokens.after(self.rows.end - 1).closes > 1);
        match gaps.flatten().find(|&offset| {
            is_closed || !text[last.span.end.min(offset)..offset].contains(['\r', '\n'])
        }) {
            Some(offset)
                if classify(&text[offset..]).is_some_and(|(class, _)| class == Class::Open) =>
            {
                Err(ReadError::at(
                    text,
                    offset,
                    "this row has no 0 or 1 in it; fill it or remove it",
                ))
            }
            Some(offset) => Err(no_cell(text, offset, usize::MAX)),
            None if is_closed => Ok(()),
            None => Err(ReadError::at(
                text,
                last.span.end,
                "the grid's rows break off here with its brackets open; is it cut short? Each row must be written out",
            )),
        }
    }
}

/// An error about the token at `offset`, of which at most `length` bytes are named.
fn no_cell(text: &str, offset: usize, length: usize) -> ReadError {
    let rest = &text[offset..];
    let odd = match token(rest) {
        "" if rest.trim_start_matches(['"', '\'', ' ']).starts_with([',', ';', '\t']) => {
            "an empty value".to_owned()
        }
        "" => format!("`{}`", rest.chars().next().unwrap_or(' ').escape_debug()),
        token => format!("`{}`", excerpt(&token[..token.len().min(length)])),
    };
    ReadError::at(text, offset, format!("{odd} is no cell; a grid has 0 for floor and 1 for wall"))
}

/// A line that touches a grid and is mostly cells is a damaged row, never a title.
pub(super) fn refuse_damaged_neighbours(
    text: &str,
    runs: &[Run],
    rows: Range<usize>,
) -> Result<(), ReadError> {
    let (first, last) = (&runs[rows.start], &runs[rows.end - 1]);
    // Rows on one line have no lines of their own to compare, and finding its ends may take long.
    if rows.len() > 1 && last.before.line_breaks == 0 || first.before.opens > 0 && rows.len() == 1 {
        return Ok(());
    }
    let (top, bottom) = (line_at(text, first.span.start), line_at(text, last.span.end));
    let lines = [line_before(text, top), Some(top), Some(bottom), line_after(text, bottom)];
    match lines.into_iter().flatten().find_map(|line| damage(line, first)) {
        Some(offset) => Err(no_cell(text, offset, if first.packed { 1 } else { usize::MAX })),
        None => Ok(()),
    }
}

/// Where a line that is nearly a row like this one goes wrong.
fn damage(line: Line, row: &Run) -> Option<usize> {
    let class = |c: char| classify(c.encode_utf8(&mut [0; 4])).map(|(class, _)| class);
    let is_filler = |c| {
        !matches!(class(c), Some(Class::Token | Class::Assign | Class::CommentMark | Class::Other))
    };
    let cells = line
        .text
        .trim_start()
        .trim_start_matches("- [")
        .trim_start_matches(|c| is_filler(c) || class(c) == Some(Class::CommentMark));
    let words =
        cells.trim_end().trim_end_matches("*/").split(is_filler).filter(|word| !word.is_empty());
    let cells: Vec<&str> = if row.packed {
        words.flat_map(|word| word.split_inclusive(|_| true)).take(2 * row.length).collect()
    } else {
        words.take(2 * row.length).collect()
    };
    let is_cell = |cell: &str| {
        cell.parse().is_ok_and(|value: f64| value == 0.0 || value == 1.0)
            || matches!(*cell.as_bytes(), [letter] if EndMarker::is_letter(letter))
    };
    let is_position = cells.iter().all(|cell| cell.parse::<u32>().is_ok());
    let is_mostly_cells = cells.len().abs_diff(row.length) <= 1
        && 2 * cells.iter().filter(|cell| is_cell(cell)).count() > cells.len();
    let has_a_rows_shape = !row.packed
        && cells.len() == row.length
        && cells.iter().all(|cell| cell.len() == 1)
        && cells.iter().any(|cell| ["0", "1"].contains(cell));
    let is_row = is_mostly_cells || has_a_rows_shape;
    let is_labelled = line.text.contains([':', '=']) || !labels(line.text).is_empty();
    let has_comment = line.text.contains(" #") || line.text.contains(" //");
    let odd = cells
        .iter()
        .find(|cell| !is_cell(cell))
        .filter(|_| is_row && !is_position && !is_labelled && !has_comment)?;
    Some(line.offset + (odd.as_ptr().addr() - line.text.as_ptr().addr()))
}
