//! Which runs are the rows of a grid.

use std::ops::Range;

use super::block::{Block, one_long_row, refuse_damaged_neighbours};
use super::gaps::Gap;
use super::tokens::{Run, Tokens};
use crate::format::error::ReadError;
use crate::format::lines::line_at;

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
        let rows =
            chain(|gap| !gap.has_words && !gap.assigns && gap.closes == gap.opens && gap.opens < 2);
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
        // A flat list with a stated shape is no maze of one row.
        let has_shape = std::cell::LazyCell::new(|| {
            ["shape", "width", "cols"].iter().any(|word| text.contains(word))
        });
        if let Some(&(row, _)) =
            lone.iter().find(|&&(row, is_listed)| !is_listed || runs[row].wrapped || *has_shape)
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
    let fills_its_line = |row: usize| {
        let (run, after) = (&runs[row], tokens.after(row));
        !run.packed
            && run.before.line_breaks > 0
            && after.line_breaks > 0
            && line_at(text, run.span.start).text.trim().len() == run.span.len()
    };
    match lone.iter().find(|&&(row, _)| runs[row].length == width || fills_its_line(row)) {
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
        // A number such as 100 beside rows with separators, or two positions in one line.
        let is_number =
            run.packed && run.head[0].is_some() && above.or(next).is_some_and(|row| !row.packed);
        let is_other_width = |row: &Run| row.length != 4;
        let is_beside_rows = match above {
            Some(row) => is_other_width(row) && next.is_none_or(|row| row.length <= 2),
            None => next.is_some_and(|row| row.length > 2 && is_other_width(row)),
        };
        let is_positions = run.length == 4 && !run.packed && run.odd.is_some() && is_beside_rows;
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
    let has_digits = lines.iter().any(|run| run.letters.len() < run.length);
    (is_grid && has_digits && lines.len() > 1).then_some(Block { rows, nested: false })
}
