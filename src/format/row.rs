//! A row of a grid, and the symbols in it.

use std::borrow::Cow;

use super::legend::VARIATION_SELECTOR;
use super::lines::{is_blank, offset_of};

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
        Row { offset: offset_of(text, part), text: part.into(), syntax }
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
        let (value, end) = match class(c) {
            Class::Value => {
                let length = text[next..].find(|c| class(c) != Class::Value);
                let end = length.map_or(text.len(), |length| next + length);
                (at..end, end)
            }
            Class::Quote => quoted(text, next),
            class => {
                // Tabs delimit a spreadsheet's values, but only indent a line.
                let is_tab = c == '\t' && last_end.is_some_and(|end| end + delimiters == at);
                let is_after_comma = is_tab && delimiters > 0 && !text[..at].ends_with('\t');
                delimiters += usize::from(class == Class::Delimiter || is_tab && !is_after_comma);
                (next..next, next)
            }
        };
        at = end;
        if value.is_empty() {
            continue;
        }
        let empties =
            last_end.map_or(delimiters * usize::from(keeps_edges), |_| delimiters.max(1) - 1);
        let mut visit_empty = |_| visit(last_end.unwrap_or(0), "");
        if !(0..empties).all(&mut visit_empty) || !visit(value.start, &plain(&text[value])) {
            return;
        }
        (delimiters, last_end) = (0, Some(end));
    }
    let _ = keeps_edges && (0..delimiters).all(|_| visit(text.len(), ""));
}

/// The value whose opening quote ends at `from`, and the end of its closing one.
#[inline(always)]
fn quoted(text: &str, from: usize) -> (std::ops::Range<usize>, usize) {
    let mut rest = text[from..].char_indices();
    match rest.find(|&(_, c)| class(c) == Class::Quote) {
        Some((length, quote)) => (from..from + length, from + length + quote.len_utf8()),
        None => (from..from, from),
    }
}

/// A value without what does not change it, such as the `.0` of a whole number.
#[inline(always)]
fn plain(value: &str) -> Cow<'_, str> {
    match value.as_bytes() {
        [_] => value.into(),
        [b'0'..=b'9', b'.'] | [b'0'..=b'9', b'.', b'0'] => value[..1].into(),
        _ => match value.contains('.').then(|| value.trim().parse::<f64>()) {
            Some(Ok(number)) if number.fract() == 0.0 && !value.starts_with('.') => {
                (number as i64).to_string().into()
            }
            _ => value.trim_matches(|c| c == '\\' || c == VARIATION_SELECTOR || is_blank(c)).into(),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn symbols(text: &str, keeps_edges: bool) -> String {
        let mut found = Vec::new();
        Row::new(text, text, RowSyntax::Separated).each(keeps_edges, |_, symbol| {
            found.push(symbol.to_owned());
            true
        });
        found.join("/")
    }

    #[test]
    fn values_lose_their_quotes_and_their_decimals() {
        assert_eq!(symbols("'#', \" \", ',' | 1.20e+01;-1.0 01 0.5", false), "#/ /,/12/-1/01/0.5");
    }

    #[test]
    fn an_empty_value_is_a_symbol_but_indentation_and_padding_are_not() {
        assert_eq!(symbols("0,,1\t\t0,\t1,\n\t\t0,,,", false), "0//1//0/1/0");
        assert_eq!(symbols(",1,", true), "/1/");
    }
}
