//! What the words around a position say about it.

use crate::maze::End;

/// The most bytes before a position that are looked at.
const REACH: usize = 200;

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

    fn of(word: &str) -> Option<Label> {
        let is = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
        if is(&["start", "starts", "starting", "ball", "source", "src", "from", "begin", "起点"])
        {
            Some(Label::Start)
        } else if is(&[
            "dest",
            "destination",
            "dst",
            "goal",
            "end",
            "ends",
            "ending",
            "finish",
            "target",
            "to",
            "终点",
        ]) {
            Some(Label::Goal)
        } else if is(&["hole"]) {
            Some(Label::Hole)
        } else {
            is(&["size", "shape", "dimensions"]).then_some(Label::Size)
        }
    }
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

/// The words that name a position, given the text between it and the runs on each side.
///
/// They stand before it in its line, or else behind it, or else in a short line above.
pub(super) fn caption<'a>(before: &'a str, after: &'a str, is_first: bool) -> &'a str {
    let cut = before.ceil_char_boundary(before.len().saturating_sub(REACH));
    let mut lines = before[cut..].rsplit(['\r', '\n']).peekable();
    let own = lines.next().unwrap_or_default();
    if words(own).next().is_some() {
        return own;
    }
    let after = &after[..after.floor_char_boundary(REACH)];
    if let Some((behind, _)) =
        after.split_once(['\r', '\n']).filter(|(behind, _)| words(behind).next().is_some())
    {
        return behind;
    }
    let above = lines.find(|line| words(line).next().is_some()).unwrap_or_default();
    let leads_on = above.trim_end().ends_with([':', '=', '[', '(', '{', '：']);
    // The first line of the gap belongs to the run before.
    let is_whole_line = is_first || lines.peek().is_some();
    if leads_on || is_whole_line && words(above).count() <= 3 { above } else { "" }
}

/// The labels in a caption, without repeats.
pub(super) fn labels(caption: &str) -> Vec<Label> {
    let mut labels: Vec<Label> = words(caption).filter_map(Label::of).collect();
    labels.dedup();
    labels
}

/// Whether a gap leads into an expected answer or its explanation, or back to the input.
pub(super) fn leads_to_output(gap: &str) -> Option<bool> {
    let headings = gap[gap.ceil_char_boundary(gap.len().saturating_sub(2 * REACH))..]
        .rsplit(['\r', '\n', ',']);
    headings.filter_map(|line| words(line).next()).find_map(|word| {
        let is = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
        let is_output = is(&["output", "explanation", "expected", "answer", "输出", "解释"]);
        (is_output || is(&["input", "example", "case", "输入", "示例"])).then_some(is_output)
    })
}
