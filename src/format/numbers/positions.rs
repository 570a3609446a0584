//! Which runs are positions, and which of those is the start and which the goal.

use std::ops::Range;

use super::labels::{Label, caption, labels, leads_to_output, words};
use super::tokens::Run;
use crate::format::case::Given;
use crate::format::text::LineCounter;
use crate::format::{Case, ReadError};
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
    let (mut in_output, mut row, mut named_together) = (false, None, None);
    for (index, run) in runs.iter().enumerate() {
        let previous_end = index.checked_sub(1).map_or(bounds.start, |index| runs[index].span.end);
        let before = &text[previous_end..run.span.start];
        let after =
            &text[run.span.end..runs.get(index + 1).map_or(bounds.end, |next| next.span.start)];
        let caption = caption(before, after, previous_end == 0);
        in_output = follows_grid && leads_to_output(before).unwrap_or(in_output);
        let labels = labels(caption);
        if in_output && (labels.is_empty() || !caption.contains('=')) {
            continue;
        }
        let mut pair =
            Pair { numbers: [0; 2], label: labels.last().copied(), offset: run.span.start };
        let names = |names: &[&str]| {
            words(caption).any(|word| names.iter().any(|name| word.eq_ignore_ascii_case(name)))
        };
        match (if run.packed { 1 } else { run.length }, run.head) {
            (2, [Some(row), Some(col), ..]) => {
                pair.numbers = [row, col];
                // In `start, goal = (0,4), (4,4)` both labels stand before the first position.
                if let Some(second) = named_together.take().filter(|_| labels.is_empty()) {
                    pair.label = pairs.last_mut().and_then(|first| first.label.replace(second));
                }
                named_together =
                    labels.iter().rev().nth(1).copied().filter(|label| label.end().is_some());
                pairs.push(pair);
            }
            (4, [Some(a), Some(b), Some(c), Some(d)])
                if labels.is_empty() && run.before.word.is_none() =>
            {
                pairs.extend([[a, b], [c, d]].map(|numbers| Pair { numbers, ..pair }));
            }
            // `startRow = 0, startCol = 4`, or `"start": {"row": 0, "col": 4}`.
            (1, [Some(number), ..]) if names(&["row"]) => {
                row = Some(Pair { numbers: [number, 0], ..pair })
            }
            (1, [Some(col), ..]) if names(&["col", "column"]) => {
                let whole = row.take().map(|row| Pair { numbers: [row.numbers[0], col], ..row });
                pairs.extend(whole.filter(|whole| {
                    whole.label.is_some()
                        && pair.label.is_none_or(|label| Some(label) == whole.label)
                }));
            }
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
