//! A row of a grid, and the symbols in it.

use std::borrow::Cow;

use super::legend::VARIATION_SELECTOR;
use super::lines::{is_blank, span_of};

#[derive(Clone)]
pub(super) struct Row<'a> {
    /// Where it begins in the text.
    pub offset: usize,
    pub text: Cow<'a, str>,
    pub syntax: RowSyntax,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum RowSyntax {
    /// Every character is a cell.
    Exact,
    /// Every character but a blank is a cell.
    Packed,
    /// Values are parted by blanks, commas or the like, and may be quoted.
    Separated,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Class {
    Value,
    Blank,
    Delimiter,
    Quote,
}

#[inline(always)]
pub(super) fn class(c: char) -> Class {
    match c {
        '0'..='9' | '.' => Class::Value,
        ',' | ';' | '|' | '，' | '；' | '、' => Class::Delimiter,
        '"' | '\'' | '“' | '”' | '‘' | '’' => Class::Quote,
        ' ' | '\\' => Class::Blank,
        c if is_blank(c) => Class::Blank,
        _ => Class::Value,
    }
}

impl<'a> Row<'a> {
    /// `part` is a slice of `text`.
    pub fn new(text: &str, part: &'a str, syntax: RowSyntax) -> Row<'a> {
        Row { offset: span_of(text, part).start, text: part.into(), syntax }
    }

    /// Visits each symbol with its offset, for as long as `visit` says so. An empty value is
    /// visited as an empty symbol, but at either end of a row only if `keeps_edges`.
    #[inline(always)]
    pub fn each(&self, keeps_edges: bool, mut visit: impl FnMut(usize, &str) -> bool) {
        if self.syntax == RowSyntax::Separated {
            return values(&self.text, keeps_edges, |at, value| visit(self.offset + at, value));
        }
        for (at, c) in self.text.char_indices().filter(|&(_, c)| c != VARIATION_SELECTOR) {
            let symbol = match is_blank(c) {
                true if self.syntax == RowSyntax::Packed => continue,
                true => " ",
                false => &self.text[at..at + c.len_utf8()],
            };
            if !visit(self.offset + at, symbol) {
                return;
            }
        }
    }
}

#[inline(always)]
fn values(text: &str, keeps_edges: bool, mut visit: impl FnMut(usize, &str) -> bool) {
    // The delimiters since the last value, and where that ended.
    let (mut at, mut delimiters, mut last_end) = (0, 0, None);
    while let Some(c) = text[at..].chars().next() {
        let next = at + c.len_utf8();
        let until = |ends: fn(char) -> bool| text[next..].find(ends).map(|length| next + length);
        let value = match class(c) {
            Class::Value => at..until(|c| class(c) != Class::Value).unwrap_or(text.len()),
            Class::Quote => next..until(|c| class(c) == Class::Quote).unwrap_or(next),
            _ => next..next,
        };
        // Tabs delimit a spreadsheet's values, but after anything else they only indent.
        let is_tab = c == '\t' && last_end.is_some_and(|end| end + delimiters == at);
        delimiters += usize::from(
            class(c) == Class::Delimiter
                || is_tab && text[..at].ends_with('\t') == (delimiters > 0),
        );
        at = text.ceil_char_boundary(value.end + usize::from(class(c) == Class::Quote));
        if value.is_empty() {
            continue;
        }
        let kept = delimiters * usize::from(keeps_edges || last_end.is_some());
        let mut empties = usize::from(last_end.is_some())..kept;
        let goes_on = empties.all(|_| visit(last_end.unwrap_or(0), ""));
        if !goes_on || !visit(value.start, &plain(&text[value])) {
            return;
        }
        (delimiters, last_end) = (0, Some(at));
    }
    if keeps_edges {
        (0..delimiters).all(|_| visit(text.len(), ""));
    }
}

/// A value without what does not change it, such as the `.0` of a whole number.
#[inline(always)]
fn plain(value: &str) -> Cow<'_, str> {
    match value.as_bytes() {
        [_] | [b'0'..=b'9', b'.'] | [b'0'..=b'9', b'.', b'0'] => value[..1].into(),
        [b'-' | b'0'..=b'9', ..]
            if let Ok(number @ -1e9..1e9) = value.parse::<f64>()
                && value.contains('.') =>
        {
            number.to_string().into()
        }
        _ => value.trim_matches(|c| c == VARIATION_SELECTOR || class(c) == Class::Blank).into(),
    }
}
