//! The pairs of numbers in prose, and what the words around them call them.

use super::labels::{Label, headed, is_among, labels, leading, leads_to_output, trailing, words};
use crate::format::conventions::Coordinates;
use crate::format::lines::{BREAKS, span_of};
use crate::format::row::{Class, class};

/// A position, as row and column, and the numbers that give it.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub numbers: [i64; 2],
    pub text: &'a str,
    pub label: Option<Label>,
    /// Whether it stands as in `start = (0,4)`, and not in a sentence.
    pub is_assigned: bool,
}

/// Whole numbers with nothing but separators between them. Only in brackets do they run over lines.
fn runs(part: &str) -> Vec<(&str, Vec<i64>)> {
    let mut runs: Vec<(&str, Vec<i64>)> = Vec::new();
    for token in part.split(|c: char| !c.is_ascii_alphanumeric() && !"_.+-".contains(c)) {
        let Ok(number) = token.trim_end_matches(".0").trim_end_matches('.').parse() else {
            continue;
        };
        let (own, last) =
            (span_of(part, token), runs.last().map_or(0..0, |run| span_of(part, run.0)));
        let gap = &part[last.end..own.start];
        let is_listed = || part[..last.start].trim_end().ends_with(['[', '(', '{']);
        let goes_on =
            gap.chars().all(|c| class(c) != Class::Value) && (!gap.contains(BREAKS) || is_listed());
        match runs.last_mut().filter(|_| goes_on) {
            Some((text, numbers)) => {
                *text = &part[last.start..own.end];
                numbers.push(number);
            }
            None => runs.push((token, vec![number])),
        }
    }
    runs
}

pub(super) fn count_pairs(text: &str) -> usize {
    runs(text).iter().filter(|(_, numbers)| numbers.len() == 2).count()
}

/// For each word that names the row or the column, whether it is the row.
fn sides(caption: &str) -> Vec<bool> {
    words(caption)
        .filter(|word| is_among(word, "row y col column x"))
        .map(|word| is_among(word, "row y"))
        .collect()
}

/// The pairs in a part of the prose. After a grid, those of an expected answer are left out.
pub(super) fn read(part: &str, follows_grid: bool, stated: Coordinates) -> Vec<Pair<'_>> {
    let (runs, mut pairs, mut in_output) = (runs(part), Vec::new(), false);
    let gap = |index: usize| {
        let from = index.checked_sub(1).map_or(0, |index| span_of(part, runs[index].0).end);
        &part[from..runs.get(index).map_or(part.len(), |next| span_of(part, next.0).start)]
    };
    let is_pair = |index: usize| runs.get(index).is_some_and(|run| run.1.len() == 2);
    // Half a position, with whether it is the row, and two labels that were given together.
    let (mut half, mut in_turn) = (None::<(bool, Pair)>, None::<[Label; 2]>);
    let captions = captions(runs.len(), gap, is_pair, !follows_grid);
    for (index, caption) in captions.into_iter().enumerate() {
        in_output = follows_grid && leads_to_output(gap(index)).unwrap_or(in_output);
        let ((text, numbers), named, sides) = (&runs[index], labels(caption), sides(caption));
        let is_assigned =
            caption.rsplit_once([':', '=', '：']).is_some_and(|(name, _)| !labels(name).is_empty());
        let is_vector =
            caption.contains('2') && words(caption).any(|word| is_among(word, "vector vec ivec"));
        let is_reversed = sides.ends_with(&[false, true])
            || sides.is_empty() && (stated.column_first || is_vector);
        let pair = |a, b, label| Pair {
            numbers: if is_reversed { [b, a] } else { [a, b] },
            text,
            label,
            is_assigned,
        };
        let has_partner = pairs.len() % 2 == 1 || is_pair(index + 1);
        in_turn = in_turn.filter(|_| has_partner && words(gap(index)).next().is_none());
        match numbers[..] {
            _ if in_output && half.is_none() && !is_assigned => {}
            [a, b] => {
                // In `start, goal = (0,4), (4,4)` both labels stand before the first position.
                if let [.., one @ Label::End(_), other] = named[..]
                    && is_pair(index + 1)
                    && labels(gap(index + 1)).is_empty()
                {
                    in_turn = Some([one, other]);
                }
                pairs.push(pair(a, b, in_turn.map(|[now, _]| now).or(named.last().copied())));
                in_turn = in_turn.map(|[now, next]| [next, now]);
            }
            [a, b, c, d] if words(leading(gap(index))).next().is_none() => {
                pairs.extend([pair(a, b, None), pair(c, d, None)])
            }
            // `start[0]` is an index.
            [_] if gap(index)
                .strip_suffix('[')
                .is_some_and(|name| name.ends_with(char::is_alphanumeric)) => {}
            // `startRow = 0, startCol = 4`, or `"start": {"col": 4, "row": 0}`.
            [number] => match (sides.last(), half.take()) {
                (Some(&is_row), Some((was_row, mut whole)))
                    if is_row != was_row
                        && named.last().is_none_or(|&own| whole.label == Some(own)) =>
                {
                    whole.numbers[usize::from(!is_row)] = number;
                    pairs.push(whole);
                }
                (side, _) => {
                    half = side
                        .zip(named.last())
                        .map(|(&side, &label)| (side, pair(number, number, Some(label))))
                }
            },
            _ => {}
        }
    }
    pairs.retain(|pair| pair.label != Some(Label::Size));
    pairs
}

/// The words that name each run: before it, or else in the line above. In a line whose first
/// position has no label before it and whose last has one behind it, they stand behind.
fn captions<'a>(
    count: usize,
    gap: impl Fn(usize) -> &'a str,
    is_pair: impl Fn(usize) -> bool,
    begins_text: bool,
) -> Vec<&'a str> {
    let mut captions = Vec::new();
    for line in Vec::from_iter(0..count).chunk_by(|_, &next| !gap(next).contains(BREAKS)) {
        let pairs = Vec::from_iter(line.iter().copied().filter(|&index| is_pair(index)));
        let stand_behind = pairs.first().zip(pairs.last()).is_some_and(|(&first, &last)| {
            labels(leading(gap(first))).is_empty() && labels(trailing(gap(last + 1))).len() == 1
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
