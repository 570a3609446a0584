//! Which pairs are the start and the goal of which grid.

use std::ops::Range;

use super::pairs::{Pair, PairReader};
use crate::format::case::Case;
use crate::format::conventions::Coordinates;
use crate::format::error::ReadError;
use crate::format::labels::Label;
use crate::format::limits::{MAX_CASES, too_many};
use crate::format::lines::{LineCounter, count_line_breaks, line_at};
use crate::maze::{End, Rules};

/// Gives each grid its positions. A grid with several starts and goals makes a case for each.
pub(super) fn assign(
    text: &str,
    grids: Vec<Case>,
    spans: &[Range<usize>],
    prose: &[Range<usize>],
    coordinates: Coordinates,
) -> Result<Vec<Case>, ReadError> {
    // The pairs before the first grid, between each two, and after the last.
    let mut between: Vec<Vec<Pair>> = vec![Vec::new(); grids.len() + 1];
    let (mut reader, mut last_gap) = (PairReader { text, coordinates, in_output: None }, 0);
    for span in prose {
        let gap = spans.partition_point(|grid| grid.start < span.start);
        if std::mem::replace(&mut last_gap, gap) != gap {
            reader.in_output = Some(false);
        }
        between[gap].extend(
            reader.read(span.clone()).into_iter().filter(|pair| pair.label != Some(Label::Size)),
        );
    }
    for (grid, pairs) in grids.iter().zip(&mut between) {
        drop_size(text, grid, pairs)?;
    }

    // As many pairs stand before each grid as before the first, and the rest after theirs.
    let is_named = between[0].iter().any(|pair| pair.label.is_some());
    let leading = if is_named || between[grids.len()].is_empty() { between[0].len() } else { 0 };
    let mut placer = Placer { lines: LineCounter::new(text), origin: coordinates.from_one.into() };
    let mut cases = Vec::new();
    for (index, (grid, span)) in grids.iter().zip(spans).enumerate() {
        let mut own = std::mem::take(&mut between[index]);
        let following = &mut between[index + 1];
        let left_for_next = if index + 1 < grids.len() { leading } else { 0 };
        own.extend(following.drain(..following.len().saturating_sub(left_for_next)));
        for ends in ends_of(text, grid, span, own)? {
            cases.push(placer.place(grid.clone(), ends)?);
        }
        if cases.len() > MAX_CASES {
            return Err(too_many());
        }
    }
    Ok(cases)
}

/// Takes the pair that announces a grid's size out of those that precede it. Starts and goals
/// come in twos, so a size is the odd one out.
fn drop_size(text: &str, grid: &Case, pairs: &mut Vec<Pair>) -> Result<(), ReadError> {
    let (rows, cols) = (i64::from(grid.size().rows()), i64::from(grid.size().cols()));
    let is_size = |pair: &Pair| {
        pair.label.is_none() && (pair.numbers == [rows, cols] || pair.numbers == [cols, rows])
    };
    let is_odd = pairs.iter().filter(|pair| pair.label.is_none()).count() % 2 == 1;
    if let Some(size) = pairs.iter().rposition(is_size).filter(|_| is_odd) {
        pairs.remove(size);
    } else if let [Pair { label: None, numbers: [announced, width], span, .. }] = &pairs[..]
        && *width == cols
    {
        let cause =
            format!("this announces {announced} rows, but {rows} follow; is the grid whole?");
        return Err(ReadError::on_line(text, span.start, cause));
    }
    Ok(())
}

/// The ends of each case of a grid: by their labels, and otherwise the start first.
fn ends_of(
    text: &str,
    grid: &Case,
    span: &Range<usize>,
    pairs: Vec<Pair>,
) -> Result<Vec<Vec<(End, Pair)>>, ReadError> {
    // Beside a grid with its own letters, a position in a sentence is only talk.
    let pairs = pairs
        .into_iter()
        .filter(|pair| pair.label.is_none() || pair.is_assigned || !grid.is_complete());
    let (named, bare): (Vec<Pair>, Vec<Pair>) = pairs.partition(|pair| pair.label.is_some());
    let with_end = |pair: &Pair| Some((pair.label?.end()?, pair.clone()));
    let mut ends: Vec<(End, Pair)> = named.iter().filter_map(with_end).collect();
    let is_missing =
        |&end: &End| grid.ends[end as usize].is_none() && ends.iter().all(|&(own, _)| own != end);
    let missing: Vec<End> = End::BOTH.into_iter().filter(is_missing).collect();
    if missing.is_empty() {
        refuse_short_row(text, span, &bare)?;
    } else if missing.len() == bare.len() || missing.len() == 2 && is_table(text, &bare) {
        ends.extend(missing.into_iter().cycle().zip(bare));
    } else if let Some(at_fault) = bare.get(missing.len()).or(bare.last()) {
        let count = bare.len() + 2 - missing.len();
        let amount = ["one position", "", "three positions", "four positions"]
            .get(count - 1)
            .map_or(format!("{count} positions"), |&words| words.to_owned());
        let cause = format!(
            "{amount} where two belong, for a {} grid; label them start = (r,c) and goal = (r,c)",
            grid.size()
        );
        return Err(ReadError::on_line(text, at_fault.span.start, cause));
    }
    let come_in_twos =
        ends.len() > 2 && ends.chunks(2).all(|two| two.len() == 2 && two[0].0 != two[1].0);
    let repeats_the_first = |(end, pair): &(End, Pair)| {
        ends[..2].iter().any(|(own, first)| own == end && first.numbers == pair.numbers)
    };
    Ok(if come_in_twos && !ends.iter().all(repeats_the_first) {
        ends.chunks(2).map(<[_]>::to_vec).collect()
    } else {
        vec![ends]
    })
}

/// Whether pairs stand two by two, each two in a line or in brackets of their own.
fn is_table(text: &str, pairs: &[Pair]) -> bool {
    let apartness = |two: &[Pair]| {
        let gap = text.get(two[0].span.end..two[1].span.start).unwrap_or_default();
        (gap.contains(['\r', '\n']), gap.matches([']', ')', '}']).count())
    };
    let gaps: Vec<_> = pairs.windows(2).map(apartness).collect();
    let (within, across) = (gaps.iter().step_by(2).max(), gaps.iter().skip(1).step_by(2).min());
    pairs.len().is_multiple_of(2)
        && within.zip(across).is_some_and(|(within, across)| within < across)
}

/// Two numbers that fill the line next to a grid, and are no position, are a row cut short.
fn refuse_short_row(text: &str, grid: &Range<usize>, spare: &[Pair]) -> Result<(), ReadError> {
    let touches = |pair: &&Pair| {
        let gap = text
            .get(grid.end..pair.span.start)
            .or(text.get(pair.span.end..grid.start))
            .unwrap_or_default();
        gap.trim_start().is_empty()
            && count_line_breaks(gap) == 1
            && line_at(text, pair.span.start).text.trim().len() == pair.span.len()
    };
    match spare.iter().find(touches) {
        Some(pair) => Err(ReadError::on_line(
            text,
            pair.span.start,
            "this row has only 2 cells; make all rows equally long",
        )),
        None => Ok(()),
    }
}

struct Placer<'a> {
    lines: LineCounter<'a>,
    /// The number of the first row and column.
    origin: i64,
}

impl Placer<'_> {
    fn place(&mut self, mut case: Case, ends: Vec<(End, Pair)>) -> Result<Case, ReadError> {
        for (end, pair) in ends {
            let numbers = pair.numbers.map(|number| number.saturating_sub(self.origin));
            case.set_end(end, numbers, self.lines.line_of(pair.span.start))?;
            if pair.label == Some(Label::Hole) {
                case.implied_rules = Some(Rules::Hole);
            }
        }
        Ok(case)
    }
}
