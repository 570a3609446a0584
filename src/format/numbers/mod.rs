//! Grids of 0 and 1 with their positions, in any punctuation and among any other text.

mod block;
mod gaps;
mod grids;
mod labels;
mod positions;
mod signs;
mod tokens;

use std::ops::Range;

use super::case::{Case, blank_lines, check_all_complete};
use super::error::ReadError;
use super::limits::{MAX_CASES, too_many};
use super::lines::LineCounter;
use super::reading::{Kind, Reading};
use block::Block;
use labels::Label;
use positions::{Pair, assign, pairs};
use tokens::{Run, Tokens};

/// Reads the text if it has a grid of numbers.
pub(super) fn read(text: &str) -> Result<Option<Reading>, ReadError> {
    let tokens = Tokens::read(text, 0..text.len())?;
    let (runs, blocks) = (&tokens.runs, grids::find(text, &tokens)?);
    if blocks.is_empty() {
        return Ok(None);
    } else if blocks.len() > MAX_CASES {
        return Err(too_many());
    }
    let mut cases =
        blocks.iter().map(|block| block.read(text, &tokens)).collect::<Result<Vec<_>, _>>()?;

    // The pairs before the first grid, between each two, and after the last.
    let mut between = Vec::new();
    for index in 0..=blocks.len() {
        let (above, below) = (
            index.checked_sub(1).map(|index| &blocks[index].rows),
            blocks.get(index).map(|block| &block.rows),
        );
        let among = above.map_or(0, |rows| rows.end)..below.map_or(runs.len(), |rows| rows.start);
        let bounds = above.map_or(0, |rows| runs[rows.end - 1].span.end)
            ..below.map_or(text.len(), |rows| runs[rows.start].span.start);
        let mut found = pairs(text, &runs[among], bounds, above.is_some());
        if let Some(case) = cases.get(index) {
            drop_size(text, case, &mut found)?;
        }
        found.retain(|pair| pair.label != Some(Label::Size));
        between.push(found);
    }

    // As many pairs stand before each grid as before the first, and the rest after theirs.
    let is_named = between[0].iter().any(|pair| pair.label.is_some());
    let leading = if is_named || between[blocks.len()].is_empty() { between[0].len() } else { 0 };
    let (mut lines, mut remarks) = (LineCounter::new(text), Vec::new());
    for (index, (case, block)) in cases.iter_mut().zip(&blocks).enumerate() {
        let mut own = std::mem::take(&mut between[index]);
        let following = &mut between[index + 1];
        let left_for_next = if index + 1 < blocks.len() { leading } else { 0 };
        own.extend(following.drain(..following.len().saturating_sub(left_for_next)));
        let spare = assign(&mut lines, case, &own)?;
        if !block.nested {
            refuse_short_rows(text, runs, block, &spare)?;
            let partings: Vec<_> = runs[block.rows.clone()]
                .iter()
                .map(|run| (run.span.start, run.before.line_breaks > 1))
                .collect();
            if remarks.is_empty() {
                remarks.extend(blank_lines(text, case, &partings)?);
            }
        }
    }
    check_all_complete(text, &cases)?;
    Ok(Some(Reading { cases, kind: Kind::Numbers, remarks }))
}

/// Takes the pair that announces a grid's size out of those that precede it.
fn drop_size(text: &str, case: &Case, pairs: &mut Vec<Pair>) -> Result<(), ReadError> {
    let (rows, cols) = (i32::from(case.size().rows()), i32::from(case.size().cols()));
    // Neither order of the two sides is a position inside the grid.
    let is_size = |pair: &Pair| {
        pair.label.is_none() && (pair.numbers == [rows, cols] || pair.numbers == [cols, rows])
    };
    if let Some(size) = pairs
        .iter()
        .rposition(is_size)
        .filter(|&size| size + 3 == pairs.len() || size + 1 == pairs.len())
    {
        pairs.remove(size);
    } else if let [last @ Pair { label: None, .. }] = pairs[..]
        && last.numbers[1] == cols
    {
        let cause = format!(
            "this announces {} rows, but {rows} follow; is the grid whole?",
            last.numbers[0]
        );
        return Err(ReadError::on_line(text, last.offset, cause));
    }
    Ok(())
}

/// One or two cells in the line next to a grid are a row cut short, unless they are a position.
fn refuse_short_rows(
    text: &str,
    runs: &[Run],
    block: &Block,
    spare: &[Pair],
) -> Result<(), ReadError> {
    let Range { start, end } = block.rows;
    let neighbours = [
        start.checked_sub(1).map(|above| (above, start)),
        (end < runs.len()).then_some((end, end)),
    ];
    for (run, gap) in
        neighbours.into_iter().flatten().map(|(run, gap)| (&runs[run], runs[gap].before))
    {
        let touches =
            gap.line_breaks == 1 && !gap.has_words && !gap.assigns && gap.closes + gap.opens == 0;
        let is_unused = run.length == 1
            || run.packed && run.length == 2 && runs[start].packed
            || spare.iter().any(|pair| pair.offset == run.span.start);
        let stands_alone = !run.before.has_words && !run.before.assigns
            || text[..run.span.start].ends_with(['\r', '\n']);
        if touches && is_unused && stands_alone && run.odd.is_none() {
            let cause = format!(
                "this row has only {} of the {} cells; make all rows equally long",
                run.length, runs[start].length
            );
            return Err(ReadError::on_line(text, run.span.start, cause));
        }
    }
    Ok(())
}

/// Completes a picture from labelled positions in the text around it.
pub(super) fn add_named_positions(
    text: &str,
    picture: Range<usize>,
    case: &mut Case,
) -> Result<(), ReadError> {
    let mut named = Vec::new();
    for bounds in [0..picture.start, picture.end..text.len()] {
        let tokens = Tokens::read(text, bounds.clone())?;
        named.extend(
            pairs(text, &tokens.runs, bounds, false)
                .into_iter()
                .filter(|pair| pair.label.is_some()),
        );
    }
    assign(&mut LineCounter::new(text), case, &named).map(drop)
}
