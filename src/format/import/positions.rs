//! Which pairs are the start and the goal of which grid.

use std::ops::Range;

use super::labels::Label;
use super::pairs::{self, Pair};
use crate::format::case::Case;
use crate::format::conventions::Coordinates;
use crate::format::error::ReadError;
use crate::format::limits::{MAX_CASES, check_count};
use crate::format::lines::{BREAKS, line_above, lines, span_of};
use crate::maze::End;

/// Gives each grid its positions. A grid with several starts and goals makes a case for each.
pub(super) fn assign(
    text: &str,
    grids: Vec<Case>,
    spans: &[Range<usize>],
    prose: &[&str],
    stated: Coordinates,
) -> Result<Vec<Case>, ReadError> {
    // The pairs before the first grid, between each two, and after the last.
    let mut between: Vec<Vec<Pair>> = vec![Vec::new(); grids.len() + 1];
    for part in prose {
        let gap = spans.partition_point(|grid| grid.start < span_of(text, part).start);
        between[gap].extend(pairs::read(part, gap > 0, stated));
    }
    let fault = |(pair, cause): (Pair, String)| {
        ReadError::on_line(text, span_of(text, pair.text).start, cause)
    };
    grids.iter().zip(&mut between).try_for_each(drop_size).map_err(fault)?;

    // As many pairs stand before each grid as before the first, and the rest after theirs.
    let is_named = between[0].iter().any(|pair| pair.label.is_some());
    let leading = if is_named || between[grids.len()].is_empty() { between[0].len() } else { 0 };
    let mut cases = Vec::new();
    for (index, (grid, span)) in grids.iter().zip(spans).enumerate() {
        let (mut own, following) = (std::mem::take(&mut between[index]), &mut between[index + 1]);
        let left_for_next = if index + 1 < grids.len() { leading } else { 0 };
        own.extend(following.drain(..following.len().saturating_sub(left_for_next)));
        let ends = ends_of(text, grid, span, own).map_err(fault)?;
        let come_in_twos = ends.chunks(2).all(|two| two.len() == 2 && two[0].0 != two[1].0);
        let is_new = |(end, pair): &(End, Pair)| {
            ends[..2].iter().any(|(own, first)| own == end && first.numbers != pair.numbers)
        };
        let are_several = ends.len() > 2 && come_in_twos && ends.iter().any(is_new);
        for ends in if are_several { ends.chunks(2).collect() } else { vec![&ends[..]] } {
            let case = cases.push_mut(grid.clone());
            for (end, pair) in ends {
                let numbers = pair.numbers.map(|number| number.saturating_sub(stated.origin));
                case.set_end(*end, numbers, text, span_of(text, pair.text).start)?;
                case.has_hole |= pair.label == Some(Label::Hole);
            }
            check_count(cases.len(), MAX_CASES)?;
        }
    }
    Ok(cases)
}

/// Takes the pair that announces a grid's size out of those that precede it. Starts and goals
/// come in twos, so a size is the odd one out.
fn drop_size<'a>((grid, pairs): (&Case, &mut Vec<Pair<'a>>)) -> Result<(), (Pair<'a>, String)> {
    let (rows, cols) = (i64::from(grid.size().rows()), i64::from(grid.size().cols()));
    let is_size =
        |pair: &Pair| pair.label.is_none() && [[rows, cols], [cols, rows]].contains(&pair.numbers);
    let is_odd = pairs.iter().filter(|pair| pair.label.is_none()).count() % 2 == 1;
    if let Some(size) = pairs.iter().rposition(is_size).filter(|_| is_odd) {
        pairs.remove(size);
    } else if let [pair @ Pair { label: None, numbers: [height, width], .. }] = pairs[..]
        && width == cols
    {
        let cause = format!("this announces {height} rows, but {rows} follow; is it whole?");
        return Err((pair, cause));
    }
    Ok(())
}

/// The ends of a grid: by their labels, and otherwise the start first.
fn ends_of<'a>(
    text: &str,
    grid: &Case,
    span: &Range<usize>,
    pairs: Vec<Pair<'a>>,
) -> Result<Vec<(End, Pair<'a>)>, (Pair<'a>, String)> {
    let (mut ends, mut bare) = (Vec::new(), Vec::new());
    for pair in pairs {
        match pair.label {
            None => bare.push(pair),
            // Beside a grid with its own letters, a position in a sentence is only talk.
            Some(_) if grid.is_complete() && !pair.is_assigned => {}
            Some(Label::End(end)) => ends.push((end, pair)),
            Some(_) => ends.push((End::Goal, pair)),
        }
    }
    let is_missing =
        |&end: &End| grid.ends[end as usize].is_none() && ends.iter().all(|own| own.0 != end);
    let missing = Vec::from_iter(End::BOTH.into_iter().filter(is_missing));
    if missing.is_empty() {
        // Two numbers that fill the line next to a grid, and are no position, are a row cut short.
        let touching = Vec::from_iter(
            line_above(text, span.start).into_iter().chain(lines(&text[span.end..]).take(2)),
        );
        let short = bare
            .iter()
            .find(|pair| touching.iter().any(|line| std::ptr::eq(line.trim(), pair.text)));
        short.map_or(Ok(()), |&pair| Err((pair, "this row has only 2 cells".to_owned())))?;
    } else if missing.len() == bare.len() || missing.len() == 2 && is_table(text, &bare) {
        ends.extend(missing.into_iter().cycle().zip(bare));
    } else if let Some(&pair) = bare.get(missing.len()).or(bare.last()) {
        let amounts = ["one position", "", "three positions", "four positions"];
        let amount = amounts.get(bare.len() + 1 - missing.len()).unwrap_or(&"many positions");
        let advice = "label them start = (r,c) and goal = (r,c)";
        return Err((pair, format!("{amount} where two belong; {advice}")));
    }
    Ok(ends)
}

/// Whether pairs stand two by two, each two in a line or in brackets of their own.
fn is_table(text: &str, pairs: &[Pair]) -> bool {
    let gap =
        |two: &[Pair]| text.get(span_of(text, two[0].text).end..span_of(text, two[1].text).start);
    let apartness = |gap: &str| (gap.contains(BREAKS), gap.matches([']', ')', '}']).count());
    let gaps = Vec::from_iter(pairs.windows(2).map(|two| gap(two).map(apartness)));
    let (within, across) = (gaps.iter().step_by(2).max(), gaps.iter().skip(1).step_by(2).min());
    pairs.len().is_multiple_of(2) && within < across
}
