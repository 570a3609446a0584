//! Which runs are positions, and which of those is the start and which the goal.

use std::ops::Range;

use super::labels::{Label, headed, is_among, labels, leading, leads_to_output, trailing, words};
use super::tokens::Run;
use crate::format::case::{Case, Given};
use crate::format::error::ReadError;
use crate::format::lines::LineCounter;
use crate::maze::{End, Pos, Rules};

/// Two numbers outside any grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pair {
    pub numbers: [i32; 2],
    pub label: Option<Label>,
    pub offset: usize,
}

/// The pairs among some runs that lie between grids. `bounds` is the text that they lie in.
pub(super) fn pairs(
    text: &str,
    runs: &[Run],
    bounds: Range<usize>,
    follows_grid: bool,
) -> Vec<Pair> {
    let mut pairs: Vec<Pair> = Vec::new();
    let (mut in_output, mut half, mut named_together) = (false, None::<(bool, Pair)>, None);
    let gap = |index: usize| {
        let from = index.checked_sub(1).map_or(bounds.start, |index| runs[index].span.end);
        &text[from..runs.get(index).map_or(bounds.end, |next| next.span.start)]
    };
    let captions = captions(runs, gap, bounds.start == 0);
    for (index, (run, caption)) in runs.iter().zip(captions).enumerate() {
        in_output = follows_grid && leads_to_output(gap(index)).unwrap_or(in_output);
        let labels = labels(caption);
        if in_output
            && half.is_none()
            && (labels.is_empty() || !caption.contains('=') && !caption.contains("\":"))
        {
            continue;
        }
        let pair =
            |numbers| Pair { numbers, label: labels.last().copied(), offset: run.span.start };
        let sides: Vec<bool> = words(caption)
            .filter(|word| is_among(word, "row col column"))
            .map(|word| is_among(word, "row"))
            .collect();
        match (if run.packed { 1 } else { run.length }, run.head) {
            (2, [Some(first), Some(second), ..]) => {
                let mut pair =
                    pair(if sides == [false, true] { [second, first] } else { [first, second] });
                // In `start, goal = (0,4), (4,4)` both labels stand before the first position.
                if let Some(other) = named_together.take().filter(|_| labels.is_empty()) {
                    pair.label = pairs.last_mut().and_then(|first| first.label.replace(other));
                }
                named_together =
                    labels.iter().rev().nth(1).copied().filter(|label| label.end().is_some());
                pairs.push(pair);
            }
            (4, [Some(a), Some(b), Some(c), Some(d)])
                if labels.is_empty() && !run.before.has_words =>
            {
                pairs.extend([[a, b], [c, d]].map(pair))
            }
            // `startRow = 0, startCol = 4`, or `"start": {"col": 4, "row": 0}`.
            (1, [Some(number), ..]) => match (sides.last().copied(), half.take()) {
                (Some(is_row), Some((was_row, mut whole)))
                    if is_row != was_row
                        && labels.last().is_none_or(|&label| Some(label) == whole.label) =>
                {
                    whole.numbers[usize::from(!is_row)] = number;
                    pairs.push(whole);
                }
                (side, _) => {
                    half = side
                        .filter(|_| !labels.is_empty())
                        .map(|is_row| (is_row, pair([number; 2])))
                }
            },
            _ => {}
        }
    }
    // A table of directions is no list of positions.
    let is_step = |pair: &Pair| {
        pair.label.is_none() && pair.numbers[0].abs_diff(0) + pair.numbers[1].abs_diff(0) == 1
    };
    let is_table = |four: &[Pair]| {
        four.iter().all(is_step)
            && four.iter().filter(|pair| pair.numbers.contains(&-1)).count() == 2
    };
    if let Some(first) = pairs.windows(4).position(is_table) {
        pairs.drain(first..first + 4);
    }
    pairs
}

/// The words that name each run, given the gap before each and after the last.
///
/// They stand before it, or else in the line above. In a line whose first position has no label
/// before it and whose last has one behind it, they stand behind.
fn captions<'a>(runs: &[Run], gap: impl Fn(usize) -> &'a str, begins_text: bool) -> Vec<&'a str> {
    let mut captions = Vec::new();
    for line in runs.chunk_by(|_, next| next.before.line_breaks == 0) {
        let indices = captions.len()..captions.len() + line.len();
        let mut pairs = indices.clone().filter(|&index| runs[index].length == 2);
        let (first, last) = (pairs.next(), pairs.next_back());
        let stand_behind = first.is_some_and(|first| {
            labels(leading(gap(first))).is_empty()
                && labels(trailing(gap(last.unwrap_or(first) + 1))).len() == 1
        });
        captions.extend(indices.map(|index| match leading(gap(index)) {
            _ if stand_behind => trailing(gap(index + 1)),
            own if labels(own).is_empty() => {
                headed(gap(index), begins_text && index == 0).unwrap_or(own)
            }
            own => own,
        }));
    }
    captions
}

/// Gives a case its start and goal: by their labels, and otherwise the start first. Returns the
/// pairs that it had no use for.
pub(super) fn assign(
    lines: &mut LineCounter,
    case: &mut Case,
    pairs: &[Pair],
) -> Result<Vec<Pair>, ReadError> {
    let text = lines.text;
    let (named, bare): (Vec<Pair>, Vec<Pair>) = pairs.iter().partition(|pair| pair.label.is_some());
    let mut set = |case: &mut Case, end: End, pair: Pair| {
        let [Ok(row), Ok(col)] = pair.numbers.map(u16::try_from) else {
            let ([row, col], size) = (pair.numbers, case.size());
            return Err(ReadError::on_line(
                text,
                pair.offset,
                format!(
                    "the {end} ({row},{col}) is outside the {size} grid; positions count from 0"
                ),
            ));
        };
        let pos = Pos::new(row, col);
        match case.ends[end as usize].replace(Given { pos, line: Some(lines.line_of(pair.offset)) })
        {
            Some(other) if other.pos != pos => Err(ReadError::on_line(
                text,
                pair.offset,
                format!("two {end}s, {} and {pos}; keep one", other.pos),
            )),
            _ => Ok(()),
        }
    };
    for pair in named {
        if let Some(end) = pair.label.and_then(Label::end) {
            set(case, end, pair)?;
        }
        if pair.label == Some(Label::Hole) {
            case.rules = Rules::Hole;
        }
    }
    let missing: Vec<End> =
        End::BOTH.into_iter().filter(|&end| case.ends[end as usize].is_none()).collect();
    if missing.is_empty() || bare.is_empty() {
        return Ok(bare);
    } else if bare.len() != missing.len() {
        let count = bare.len() + 2 - missing.len();
        let amount = ["one position", "", "three positions", "four positions"]
            .get(count - 1)
            .map_or(format!("{count} positions"), |&words| words.to_owned());
        let at_fault = bare[missing.len().min(bare.len() - 1)];
        return Err(ReadError::on_line(
            text,
            at_fault.offset,
            format!(
                "{amount} where two belong, for a {} grid; label them start = (r,c) and goal = (r,c)",
                case.size()
            ),
        ));
    }
    missing.into_iter().zip(bare).try_for_each(|(end, pair)| set(case, end, pair))?;
    Ok(Vec::new())
}
