//! What the words around a position say about it.

use crate::maze::End;

/// The most bytes before a position that are looked at.
const REACH: usize = 200;

/// What a grid is commonly called.
pub(super) const NAMES_OF_GRIDS: &str =
    "maze grid board map matrix level room rows cells tiles layout data input";

/// Words that may stand between a label and its position.
const SMALL: &str = "is at in on the a of cell pos position point coordinate coordinates location \
    located row col column r c x y i new int vec vector list array pair tuple";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Label {
    Start,
    Goal,
    /// A goal that catches the ball.
    Hole,
    Size,
}

impl Label {
    pub fn end(self) -> Option<End> {
        match self {
            Label::Start => Some(End::Start),
            Label::Goal | Label::Hole => Some(End::Goal),
            Label::Size => None,
        }
    }

    pub fn of(word: &str) -> Option<Label> {
        // `startpos` has no capital to part it, and Chinese has no blanks.
        let stem = ["position", "pos", "point"]
            .iter()
            .find_map(|ending| word.strip_suffix(ending))
            .unwrap_or(word);
        if is_among(stem, "start starts starting ball source src from begin entrance")
            || word.contains("起点")
        {
            Some(Label::Start)
        } else if is_among(stem, "dest destination dst goal end ends ending finish target to exit")
            || word.contains("终点")
        {
            Some(Label::Goal)
        } else if is_among(stem, "hole") {
            Some(Label::Hole)
        } else {
            is_among(stem, "size shape dimensions").then_some(Label::Size)
        }
    }
}

/// Whether a word is one of some that are parted by spaces, in any letter case.
pub(super) fn is_among(word: &str, names: &str) -> bool {
    names.split(' ').any(|name| word.eq_ignore_ascii_case(name))
}

/// The words of a text, with camel-case names split into their parts.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| !c.is_alphabetic());
        let mut pairs = rest.char_indices().skip(1).zip(rest.chars());
        let end = pairs.find(|&((_, c), before)| {
            !c.is_alphabetic() || c.is_uppercase() && before.is_lowercase()
        });
        let word;
        (word, rest) = rest.split_at(end.map_or(rest.len(), |((at, _), _)| at));
        (!word.is_empty()).then_some(word)
    })
}

/// The end of a gap, as far back as labels are looked for.
fn near_end(gap: &str) -> &str {
    &gap[gap.ceil_char_boundary(gap.len().saturating_sub(REACH))..]
}

/// The words before a position in its own line, given the gap before it.
pub(super) fn leading(before: &str) -> &str {
    near_end(before).rsplit(['\r', '\n']).next().unwrap_or_default()
}

/// The words behind a position in its own line, given the gap after it.
pub(super) fn trailing(after: &str) -> &str {
    after[..after.floor_char_boundary(REACH)].split(['\r', '\n']).next().unwrap_or_default()
}

/// The words before a position from the line above it on, if that line leads on to it or is
/// nothing but a label.
pub(super) fn headed(before: &str, is_first: bool) -> Option<&str> {
    let before = near_end(before);
    let above = before[..before.rfind(['\r', '\n'])?].trim_end();
    // The first line of the gap belongs to the run before.
    let start = above.rfind(['\r', '\n']).or(is_first.then_some(0));
    let leads_on = above.ends_with([':', '=', '[', '(', '{', '：']);
    let is_label = |start: &usize| {
        words(&above[*start..]).all(|word| is_among(word, SMALL) || Label::of(word).is_some())
    };
    Some(&before[if leads_on { start.unwrap_or(0) } else { start.filter(is_label)? }..])
}

/// The labels among some words, without repeats.
///
/// Words such as `to` and `hole` are common in prose, so they count only where nothing but small
/// words follow them, as in `the hole is at`.
pub(super) fn labels(caption: &str) -> Vec<Label> {
    const COMMON: &str = "to from ball hole";
    let words: Vec<&str> = words(near_end(caption)).collect();
    let is_last = |index: usize| {
        words[index + 1..].iter().all(|word| is_among(word, SMALL) || Label::of(word).is_some())
    };
    let named = (0..words.len()).filter(|&index| !is_among(words[index], COMMON) || is_last(index));
    let mut labels: Vec<Label> = named.filter_map(|index| Label::of(words[index])).collect();
    labels.dedup();
    labels
}

/// Whether a gap leads into an expected answer or its explanation, or back to the input.
pub(super) fn leads_to_output(gap: &str) -> Option<bool> {
    let is_output = |word: &str| is_among(word, "output explanation expected answer 输出 解释");
    let is_heading =
        |&word: &&str| is_output(word) || is_among(word, "input example case 输入 示例");
    // The first line of a gap began before it, so there only a word with a colon is a heading.
    let mut lines = near_end(gap).split(['\r', '\n']);
    let labelled = lines.next().into_iter().flat_map(|line| line.rsplit([':', '：']).skip(1));
    let headings = lines.rev().filter_map(|line| words(line).next());
    let inline = labelled
        .filter_map(|part| words(part).last())
        .filter(|word| !word.starts_with(char::is_lowercase));
    headings.chain(inline).find(is_heading).map(is_output)
}

/// Whether a caption has a label and then a sign, as in `start = ` or `"goal": `.
pub(super) fn assigns_label(caption: &str) -> bool {
    let name = caption.rsplit_once([':', '=', '：']).map_or("", |(name, _)| name);
    labels(name).iter().any(|label| label.end().is_some())
}
