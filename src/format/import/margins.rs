//! What stands around the cells of a row: comments, brackets, and a name.

use crate::format::labels::labels;
use crate::format::lines::{is_blank, line_end};
use crate::format::row::{Class, class};

/// The length of the comment at the head of a text, if one begins there.
pub(super) fn comment_length(text: &str) -> Option<usize> {
    let line = || &text[..line_end(text, 0)];
    if text.starts_with("/*") {
        Some(line().find("*/").map_or(line().len(), |end| end + 2))
    } else {
        ["//", "#", "%", "-- "].iter().any(|mark| text.starts_with(mark)).then(|| line().len())
    }
}

/// In `0 0 1; 0 1 0` the semicolons end rows. Where they are the only separator, they part cells.
pub(super) fn split_at_semicolons(text: &str) -> impl Iterator<Item = &str> {
    let first = text.split_once(';').map_or("", |(first, _)| first.trim_matches(is_blank));
    let ends_rows = first.contains(|c| matches!(class(c), Class::Blank | Class::Delimiter));
    let rows = ends_rows.then(|| text.split(';').filter(|row| !row.trim().is_empty()));
    rows.into_iter().flatten().chain((!ends_rows).then_some(text))
}

/// A line without its margins.
#[derive(Clone, Copy, Default)]
pub(super) struct Stripped<'a> {
    pub body: &'a str,
    pub is_commented: bool,
    pub has_comment: bool,
    pub is_bracketed: bool,
    /// Whether something such as `maze =` stood before it.
    pub is_named: bool,
}

/// No margin is looked for further than this from either end of a line.
const REACH: usize = 100;

/// `None` for a line that names a position or a size.
pub(super) fn strip(line: &str) -> Option<Stripped<'_>> {
    let mut line = Stripped { body: line.trim_matches(is_blank), ..Stripped::default() };
    let head = |body: &str| body.floor_char_boundary(REACH);
    if !labels(&line.body[..head(line.body)]).is_empty() {
        return None;
    }
    if let Some(rest) = ["///", "//", ">", "%"].iter().find_map(|mark| line.body.strip_prefix(mark))
    {
        (line.body, line.is_commented) = (rest.trim_start_matches(is_blank), true);
    } else if let Some(rest) = line.body.strip_prefix(['#', '*']).filter(|rest| is_numbers(rest)) {
        (line.body, line.is_commented) = (rest.trim_start_matches(is_blank), true);
    } else if let Some(rest) = line.body.strip_prefix("/*") {
        line.body = rest.trim_start_matches('*').trim_start_matches(is_blank);
    }
    let name_end = line.body[..head(line.body)].rfind([':', '=']);
    if let Some(end) = name_end.filter(|_| line.body.starts_with(char::is_alphabetic)) {
        (line.body, line.is_named) = (line.body[end + 1..].trim_start_matches(is_blank), true);
    }
    let tail = line.body.floor_char_boundary(line.body.len().saturating_sub(REACH));
    let marks: &[&str] =
        if is_numbers(line.body) { &[" //", " #", " %", " -- ", "*/"] } else { &[" //", "*/"] };
    if let Some(start) = marks.iter().filter_map(|mark| line.body[tail..].find(mark)).min() {
        let (body, comment) = line.body.split_at(tail + start);
        if comment == "*/"
            || !comment.starts_with(" #")
            || comment.contains(char::is_alphabetic)
            || body.trim_end().ends_with([']', ','])
        {
            (line.body, line.has_comment) = (body, comment != "*/");
        }
    }
    let body =
        line.body.strip_prefix("- ").filter(|rest| rest.starts_with('[')).unwrap_or(line.body);
    let body = ["\"\"\"", "'''", "`"]
        .iter()
        .fold(body, |body, quotes| body.trim_start_matches(quotes).trim_end_matches(quotes));
    let inside = body.trim_start_matches(['[', '(', '{']);
    let closed = inside.trim_end_matches(|c| is_blank(c) || c == ',' || c == ';');
    line.is_bracketed = inside.len() < body.len();
    line.body = if closed.ends_with([']', ')', '}']) {
        closed.trim_end_matches([']', ')', '}'])
    } else {
        inside
    };
    line.body = line.body.trim_matches(is_blank);
    Some(line)
}

/// Whether a text begins like a row of numbers, after a blank or a bracket.
fn is_numbers(text: &str) -> bool {
    let head = &text[..text.floor_char_boundary(REACH)];
    let mut values = head
        .split(|c| class(c) != Class::Value || "[({".contains(c))
        .filter(|value| !value.is_empty());
    let is_number = |value: &str| {
        value.len() == 1 && value != "." && value != "#" || value.parse::<f64>().is_ok()
    };
    let is_packed =
        |value: &str| value.len() > 2 && value.bytes().all(|byte| byte.is_ascii_digit());
    let first: Vec<&str> = values.by_ref().take(3).collect();
    head.contains(['0', '1'])
        && !head.contains(" . ")
        && !head.starts_with(char::is_alphabetic)
        && (first.iter().all(|value| is_number(value)) && first.len() > 1
            || first.first().is_some_and(|value| is_packed(value)) && head.starts_with(' '))
}
