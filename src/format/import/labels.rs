//! What the words around a position say about it.

use crate::format::lines::{BREAKS, head, tail};
use crate::maze::End;

/// The most bytes beside a position that are looked at.
const REACH: usize = 200;

/// Words that may stand between a label and its position.
const SMALL: &str = "is at in on the a of cell pos position point coordinate coordinates location \
    located row col column r c x y i new int vec vector list array pair tuple";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Label {
    End(End),
    /// A goal that catches the ball.
    Hole,
    Size,
}

const LABELS: [(&str, Label); 4] = [
    ("start starts starting ball source src from begin entrance 起点", Label::End(End::Start)),
    ("dest destination dst goal end ends ending finish target to exit 终点", Label::End(End::Goal)),
    ("hole", Label::Hole),
    ("size shape dimensions", Label::Size),
];

fn label(word: &str) -> Option<Label> {
    // `startpos` has no capital to part it, and Chinese has no blanks.
    let stem = ["position", "pos", "point"].iter().find_map(|ending| word.strip_suffix(ending));
    let stem =
        ["起点", "终点"].into_iter().find(|name| word.contains(name)).or(stem).unwrap_or(word);
    LABELS.iter().find(|(names, _)| is_among(stem, names)).map(|&(_, label)| label)
}

fn is_small_or_label(word: &str) -> bool {
    is_among(word, SMALL) || label(word).is_some()
}

/// Whether a word is one of some that are parted by spaces, in any letter case.
pub(super) fn is_among(word: &str, names: &str) -> bool {
    names.split(' ').any(|name| word.eq_ignore_ascii_case(name))
}

/// The words of a text, with camel-case names split into their parts.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut last = ' ';
    let begins_word = move |&(_, c): &(usize, char)| {
        std::mem::replace(&mut last, c).is_lowercase() && c.is_uppercase()
    };
    let cuts = text.char_indices().filter(begins_word).map(|(at, _)| at).chain([text.len()]);
    let parts = cuts.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]));
    parts.flat_map(|part| part.split(|c: char| !c.is_alphabetic())).filter(|word| !word.is_empty())
}

/// The words before a position in its own line, given the gap before it.
pub(super) fn leading(before: &str) -> &str {
    tail(before, REACH).rsplit(BREAKS).next().unwrap_or_default()
}

/// The words behind a position in its own line, given the gap after it.
pub(super) fn trailing(after: &str) -> &str {
    head(after, REACH).split(BREAKS).next().unwrap_or_default()
}

/// The words before a position from the line above it on, if that line leads on to it or is
/// nothing but a label. The first line of a gap belongs to what came before, unless `is_first`.
pub(super) fn headed(before: &str, is_first: bool) -> Option<&str> {
    let before = tail(before, REACH);
    let above = before[..before.rfind(BREAKS)?].trim_end();
    let start = above.rfind(BREAKS).or(is_first.then_some(0));
    let leads_on = above.ends_with([':', '=', '[', '(', '{', '：']);
    let is_label = |&start: &usize| words(&above[start..]).all(is_small_or_label);
    Some(&before[if leads_on { start.unwrap_or(0) } else { start.filter(is_label)? }..])
}

/// The labels among some words, without repeats. Words such as `to` and `hole` are common in
/// prose, so they count only where nothing but small words follow them, as in `the hole is at`.
pub(super) fn labels(caption: &str) -> Vec<Label> {
    let words: Vec<&str> = words(tail(caption, REACH)).collect();
    let last_large = words.iter().rposition(|word| !is_small_or_label(word));
    let counts = |&(index, word): &(usize, &&str)| {
        Some(index) > last_large || !is_among(word, "to from ball hole")
    };
    let mut labels =
        Vec::from_iter(words.iter().enumerate().filter(counts).filter_map(|(_, word)| label(word)));
    labels.dedup();
    labels
}

/// Whether a gap leads into an expected answer or its explanation, or back to the input.
pub(super) fn leads_to_output(gap: &str) -> Option<bool> {
    let is_output = |word: &str| is_among(word, "output explanation expected answer 输出 解释");
    let is_heading =
        |word: &&str| is_output(word) || is_among(word, "input example case 输入 示例");
    // The first line of a gap began before it, so there only a capital and a colon make a heading.
    let mut lines = tail(gap, REACH).split(BREAKS);
    let first = lines.next()?.rsplit([':', '：']).skip(1).filter_map(|part| words(part).last());
    let inline = first.filter(|word| !word.starts_with(char::is_lowercase));
    lines.rev().filter_map(|line| words(line).next()).chain(inline).find(is_heading).map(is_output)
}
