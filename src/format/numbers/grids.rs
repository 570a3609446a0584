//! Which runs are the rows of a grid.

use std::ops::Range;

use super::labels::labels;
use super::tokens::{Gap, Run, Tokens, token};
use crate::format::case::{Mark, size_at};
use crate::format::text::{Line, excerpt, is_blank, line_after, line_at, line_before};
use crate::format::{Case, ReadError};
use crate::maze::{Grid, Pos};

/// Runs that follow one another like rows.
pub(super) struct Block {
    pub rows: Range<usize>,
    /// Whether each row has its brackets, inside a pair for them all.
    pub nested: bool,
}

/// The grids among the runs, in order.
pub(super) fn find(text: &str, tokens: &Tokens) -> Result<Vec<Block>, ReadError> {
    let runs = &tokens.runs;
    let (mut blocks, mut narrow, mut lone) = (Vec::new(), Vec::new(), Vec::new());
    let mut first = 0;
    while first < runs.len() {
        let chain = |linked: fn(&Gap) -> bool| {
            first
                ..first + 1 + runs[first + 1..].iter().take_while(|run| linked(&run.before)).count()
        };
        if runs[first].before.opens > 1 && !runs[first].before.indexes {
            let rows = chain(|gap| (gap.closes, gap.opens, gap.assigns) == (1, 1, false));
            let is_closed = tokens.after(rows.end - 1).closes > 1;
            if is_closed || runs[rows.clone()].iter().any(|run| run.length > 2) {
                first = rows.end;
                blocks.push(Block { rows, nested: true });
                continue;
            }
        }
        let rows = chain(|gap| {
            gap.word.is_none() && !gap.assigns && gap.closes == gap.opens && gap.opens < 2
        });
        first = rows.end;
        let stretches = wide_stretches(runs, rows.clone());
        if stretches.is_empty() && rows.len() > 1 {
            narrow.push(rows);
        }
        for rows in stretches {
            let is_listed =
                runs[rows.start].before.opens > 0 && tokens.after(rows.end - 1).closes > 0;
            match rows.len() {
                1 => lone.push((rows.start, is_listed)),
                _ => blocks.push(Block { rows, nested: false }),
            }
        }
    }

    // Tables of directions, lists of positions and the like are no grids when there is a real one.
    let is_clean = |rows: &Range<usize>| runs[rows.clone()].iter().all(|run| run.odd.is_none());
    if blocks.iter().any(|block| is_clean(&block.rows)) {
        let is_list = |rows: &[Run]| {
            rows.iter().all(|run| run.length <= 2)
                || rows.iter().any(|run| run.head.contains(&Some(-1))) && rows.len() <= 2
        };
        let is_grid = |block: &Block| is_clean(&block.rows) || !is_list(&runs[block.rows.clone()]);
        blocks.retain(is_grid);
    }
    if blocks.is_empty() {
        blocks.extend(narrow.into_iter().filter_map(|rows| narrow_grid(runs, rows)));
    }
    lone.retain(|&(row, _)| {
        is_clean(&(row..row + 1)) && (!runs[row].packed || runs[row].length > 3)
    });
    if blocks.is_empty() {
        if let Some(&(row, _)) =
            lone.iter().find(|&&(row, is_listed)| !is_listed || runs[row].wrapped)
        {
            refuse_damaged_neighbours(text, runs, row..row + 1)?;
            return Err(one_long_row(text, &runs[row]));
        }
        return Ok(lone
            .into_iter()
            .map(|(row, _)| Block { rows: row..row + 1, nested: false })
            .collect());
    }
    blocks
        .iter()
        .filter(|block| block.nested)
        .try_for_each(|block| block.check_brackets(text, tokens))?;
    let width = runs[blocks[0].rows.start].length;
    match lone.iter().find(|&&(row, _)| runs[row].length == width) {
        Some(&(row, _)) => Err(ReadError::on_line(
            text,
            runs[row].span.start,
            "this row stands apart from the grid; remove it, or what is between them",
        )),
        None => Ok(blocks),
    }
}

/// The parts of a chain that are too wide to be sizes and positions.
fn wide_stretches(runs: &[Run], chain: Range<usize>) -> Vec<Range<usize>> {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for index in chain.clone().filter(|&index| runs[index].length > 2) {
        let (run, next) = (&runs[index], runs[index + 1..chain.end].first());
        let above = stretches.last().filter(|rows| rows.end == index).map(|rows| &runs[rows.start]);
        // A number such as 100 beside rows with separators, or two positions in a line below them.
        let is_number =
            run.packed && run.head[0].is_some() && above.or(next).is_some_and(|row| !row.packed);
        let is_positions = run.length == 4
            && !run.packed
            && run.odd.is_some()
            && above.is_some_and(|row| row.length != 4)
            && next.is_none_or(|row| row.length <= 2);
        match stretches.last_mut() {
            _ if is_number && run.length <= 4 || is_positions => {}
            // One short line between rows is a damaged row: a new case would need two positions.
            Some(rows) if index - rows.end <= 1 => rows.end = index + 1,
            _ => stretches.push(index..index + 1),
        }
    }
    stretches
}

/// A grid of one or two columns without brackets: all of its lines, or as many as a size announces.
fn narrow_grid(runs: &[Run], mut rows: Range<usize>) -> Option<Block> {
    if let [Some(height @ 2..), Some(1 | 2), None, _] = runs[rows.start].head {
        rows = rows.start + 1..rows.end.min(rows.start + 1 + height as usize);
    }
    let lines = &runs[rows.clone()];
    let is_grid = lines[0].odd.is_none() && lines[1..].iter().all(|run| run.before.opens == 0);
    (is_grid && lines.len() > 1).then_some(Block { rows, nested: false })
}

fn one_long_row(text: &str, run: &Run) -> ReadError {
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
        if !self.nested {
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
            letters.map(move |&(col, offset)| Mark {
                letter: text.as_bytes()[offset],
                pos: Pos::new(row, col as u16),
                offset,
            })
        });
        Case::new(text, offset, grid, &marks.take(3).collect::<Vec<_>>())
    }

    fn check_brackets(&self, text: &str, tokens: &Tokens) -> Result<(), ReadError> {
        let mut behind = self.rows.clone().filter_map(|row| tokens.after(row).hollow_behind);
        if let Some(offset) =
            tokens.runs[self.rows.start].before.hollow_ahead.or_else(|| behind.next())
        {
            return Err(ReadError::at(
                text,
                offset,
                "this row has no 0 or 1 in it; fill it or remove it",
            ));
        }
        let (last, after) = (&tokens.runs[self.rows.end - 1], tokens.after(self.rows.end - 1));
        match after.word {
            _ if after.closes > 1 => Ok(()),
            Some(offset) if after.closes == 0 => Err(no_cell(text, offset, usize::MAX)),
            _ => Err(ReadError::at(
                text,
                last.span.end,
                "the grid breaks off here with its brackets open; is it cut short?",
            )),
        }
    }
}

/// An error about the token at `offset`, of which at most `length` bytes are named.
fn no_cell(text: &str, offset: usize, length: usize) -> ReadError {
    let rest = &text[offset..];
    let odd = match token(rest) {
        "" if rest.trim_start_matches(['"', '\'', ' ']).starts_with([',', ';']) => {
            "an empty value".to_owned()
        }
        "" => format!("`{}`", rest.chars().next().unwrap_or(' ').escape_debug()),
        token => format!("`{}`", excerpt(&token[..token.len().min(length)])),
    };
    ReadError::at(text, offset, format!("{odd} is no cell; a grid has 0 for floor and 1 for wall"))
}

/// A line that touches a grid and is mostly cells is a damaged row, never a title.
fn refuse_damaged_neighbours(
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
    let is_filler = |c: char| is_blank(c) || ",;|\"'[](){}，".contains(c);
    let cells = line.text.trim_start_matches(|c| is_filler(c) || "#/*>%".contains(c));
    let words = cells.split(is_filler).filter(|word| !word.is_empty());
    let cells: Vec<&str> = if row.packed {
        words.flat_map(|word| word.split_inclusive(|_| true)).take(2 * row.length).collect()
    } else {
        words.take(2 * row.length).collect()
    };
    let is_cell = |cell: &str| {
        cell.parse().is_ok_and(|value: f64| value == 0.0 || value == 1.0)
            || matches!(*cell.as_bytes(), [letter] if Mark::is_letter(letter))
    };
    let is_position = cells.iter().all(|cell| cell.parse::<u32>().is_ok());
    let is_row = cells.len().abs_diff(row.length) <= 1
        && 2 * cells.iter().filter(|cell| is_cell(cell)).count() > cells.len();
    let is_labelled = line.text.contains([':', '=']) || !labels(line.text).is_empty();
    let has_comment = line.text.contains(" #") || line.text.contains(" //");
    let odd = cells
        .iter()
        .find(|cell| !is_cell(cell))
        .filter(|_| is_row && !is_position && !is_labelled && !has_comment)?;
    Some(line.offset + (odd.as_ptr().addr() - line.text.as_ptr().addr()))
}
