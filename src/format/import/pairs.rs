//! The pairs of numbers in prose, and what the words around them call them.

use std::ops::Range;

use crate::format::conventions::{Coordinates, is_column_first, is_row_word};
use crate::format::labels::{
    Label, assigns_label, headed, labels, leading, leads_to_output, trailing, words,
};
use crate::format::lines::offset_of;
use crate::format::row::{Class, class};

/// A position, as row and column.
#[derive(Clone, Debug)]
pub(super) struct Pair {
    pub numbers: [i64; 2],
    pub label: Option<Label>,
    /// Whether it stands as in `start = (0,4)`, and not in a sentence.
    pub is_assigned: bool,
    pub span: Range<usize>,
}

/// Whole numbers with nothing but separators between them.
struct Run {
    span: Range<usize>,
    numbers: Vec<i64>,
}

fn runs(text: &str, span: Range<usize>) -> Vec<Run> {
    let in_token = |c: char| c.is_ascii_alphanumeric() || "_.+-".contains(c);
    let mut runs: Vec<Run> = Vec::new();
    for token in text[span]
        .split(|c| !in_token(c))
        .filter(|token| token.starts_with(|c: char| c.is_ascii_digit() || c == '-'))
    {
        let Ok(number) = token.trim_end_matches(".0").trim_end_matches('.').parse() else {
            continue;
        };
        let span = offset_of(text, token)..offset_of(text, token) + token.len();
        // Only a list in brackets runs over lines.
        let goes_on = |run: &&mut Run| {
            let (gap, is_listed) = (&text[run.span.end..span.start], || {
                text[..run.span.start].trim_end().ends_with(['[', '(', '{'])
            });
            gap.chars().all(|c| class(c) != Class::Value)
                && (!gap.contains(['\r', '\n']) || is_listed())
        };
        match runs.last_mut().filter(goes_on) {
            Some(run) => {
                run.span.end = span.end;
                run.numbers.push(number);
            }
            None => runs.push(Run { span, numbers: vec![number] }),
        }
    }
    runs
}

pub(super) fn count_pairs(text: &str) -> usize {
    runs(text, 0..text.len()).iter().filter(|run| run.numbers.len() == 2).count()
}

/// Reads prose a span at a time.
pub(super) struct PairReader<'a> {
    pub text: &'a str,
    pub coordinates: Coordinates,
    /// Whether an expected answer or its explanation is being read. `None` before the first grid.
    pub in_output: Option<bool>,
}

impl PairReader<'_> {
    pub fn read(&mut self, span: Range<usize>) -> Vec<Pair> {
        let (text, runs) = (self.text, runs(self.text, span.clone()));
        let gap = |index: usize| {
            let from = index.checked_sub(1).map_or(span.start, |index| runs[index].span.end);
            &text[from..runs.get(index).map_or(span.end, |next| next.span.start)]
        };
        let mut pairs: Vec<Pair> = Vec::new();
        // Half a position, with whether it is the row, and two labels that were given together.
        let (mut half, mut in_turn) = (None::<(bool, Pair)>, None::<[Label; 2]>);
        for (index, (run, caption)) in
            runs.iter().zip(captions(&runs, gap, span.start == 0)).enumerate()
        {
            self.in_output = self.in_output.map(|was| leads_to_output(gap(index)).unwrap_or(was));
            let (named, is_assigned) = (labels(caption), assigns_label(caption));
            if self.in_output == Some(true) && half.is_none() && !is_assigned {
                continue;
            }
            let pair =
                |numbers, label| Pair { numbers, label, is_assigned, span: run.span.clone() };
            let is_reversed = self.coordinates.column_first
                && !words(caption).any(|word| is_row_word(word).is_some())
                || is_column_first(caption);
            let ordered =
                |first, second| if is_reversed { [second, first] } else { [first, second] };
            in_turn = in_turn.filter(|_| words(gap(index)).all(|word| word.len() < 4));
            match run.numbers[..] {
                [first, second] => {
                    // In `start, goal = (0,4), (4,4)` both labels stand before the first position.
                    let is_followed = || {
                        runs.get(index + 1).is_some_and(|next| next.numbers.len() == 2)
                            && labels(gap(index + 1)).is_empty()
                    };
                    if let [.., one, other] = named[..]
                        && one.end().is_some()
                        && other.end().is_some()
                        && one.end() != other.end()
                        && is_followed()
                    {
                        in_turn = Some([one, other]);
                    }
                    pairs.push(pair(
                        ordered(first, second),
                        in_turn.map(|[now, _]| now).or(named.last().copied()),
                    ));
                    in_turn = in_turn.map(|[now, next]| [next, now]);
                }
                [a, b, c, d] if words(leading(gap(index))).next().is_none() => {
                    pairs.extend([ordered(a, b), ordered(c, d)].map(|numbers| pair(numbers, None)));
                }
                // `start[0]` is an index.
                [_] if gap(index)
                    .strip_suffix('[')
                    .is_some_and(|name| name.ends_with(char::is_alphanumeric)) => {}
                // `startRow = 0, startCol = 4`, or `"start": {"col": 4, "row": 0}`.
                [number] => match (words(caption).filter_map(is_row_word).last(), half.take()) {
                    (Some(is_row), Some((was_row, mut whole)))
                        if is_row != was_row
                            && named.last().is_none_or(|&label| Some(label) == whole.label) =>
                    {
                        whole.numbers[usize::from(!is_row)] = number;
                        pairs.push(whole);
                    }
                    (side, _) => {
                        half = side
                            .zip(named.last())
                            .map(|(is_row, &label)| (is_row, pair([number; 2], Some(label))))
                    }
                },
                _ => {}
            }
        }
        pairs
    }
}

/// The words that name each run, given the gap before each and after the last.
///
/// They stand before it, or else in the line above. In a line whose first position has no label
/// before it and whose last has one behind it, they stand behind.
fn captions<'a>(runs: &[Run], gap: impl Fn(usize) -> &'a str, begins_text: bool) -> Vec<&'a str> {
    let (mut captions, indices) = (Vec::new(), Vec::from_iter(0..runs.len()));
    for line in indices.chunk_by(|_, &next| !gap(next).contains(['\r', '\n'])) {
        let mut pairs = line.iter().filter(|&&index| runs[index].numbers.len() == 2);
        let (first, last) = (pairs.next(), pairs.next_back());
        let stand_behind = first.is_some_and(|first| {
            labels(leading(gap(*first))).is_empty()
                && labels(trailing(gap(last.unwrap_or(first) + 1))).len() == 1
        });
        captions.extend(line.iter().map(|&index| match leading(gap(index)) {
            _ if stand_behind => trailing(gap(index + 1)),
            own if labels(own).is_empty() => {
                headed(gap(index), begins_text && index == 0).unwrap_or(own)
            }
            own => own,
        }));
    }
    captions
}
