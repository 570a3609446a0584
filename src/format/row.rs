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

    /// The symbols with the first one's offset and the stride, if each is a byte and the same text
    /// stands between each two. A large grid is nearly always written so.
    pub fn evenly_spaced(&self) -> Option<(Cow<'_, str>, usize, usize)> {
        let has_no_blank = || memchr::memchr2(b' ', b'\t', self.text.as_bytes()).is_none();
        if self.syntax == RowSyntax::Exact || self.syntax == RowSyntax::Packed && has_no_blank() {
            return self.text.is_ascii().then(|| (self.text[..].into(), self.offset, 1));
        }
        let mut starts = Vec::new();
        self.each(false, |offset, symbol| {
            let is_bare =
                symbol.len() == 1 && self.text[offset - self.offset..].starts_with(symbol);
            starts.extend(is_bare.then_some(offset));
            is_bare && starts.len() < 2
        });
        let [first, second] = starts[..] else { return None };
        let (all, stride) = (&self.text.as_bytes()[first - self.offset..], second - first);
        let between = &self.text[first - self.offset..second - self.offset];
        let symbols = Vec::from_iter(all.chunks(stride).map(|cell| cell[0]));
        // If the text differs from itself one cell on only where the symbols do, the rest repeats.
        let changes = |bytes: &[u8], step| -> u32 {
            bytes.iter().zip(&bytes[step..]).map(|(one, next)| u32::from(one != next)).sum()
        };
        let is_symbol = |byte: u8| byte.is_ascii_alphanumeric() | (byte == b'.') | (byte == b'#');
        let is_even = symbols.iter().fold(true, |all, &byte| all & is_symbol(byte))
            && changes(all, stride) == changes(&symbols, 1)
            && between.matches(|c| class(c) == Class::Quote).count().is_multiple_of(2);
        Some((String::from_utf8(symbols).ok().filter(|_| is_even)?.into(), first, stride))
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
                && value.contains(['.', 'e', 'E']) =>
        {
            number.to_string().into()
        }
        _ => value.trim_matches(|c| c == VARIATION_SELECTOR || class(c) == Class::Blank).into(),
    }
}

#[cfg(test)]
#[test]
fn the_short_cut_for_even_rows_finds_what_the_long_way_does() {
    let parts = ["0", "1", "10", ",", " ", "\t", "'"];
    let mut even = 0;
    for number in 0..parts.len().pow(6) {
        let text = String::from_iter((0..6).map(|place| parts[number / 7_usize.pow(place) % 7]));
        let row = Row::new(&text, &text, RowSyntax::Separated);
        let Some((symbols, ..)) = row.evenly_spaced() else { continue };
        let mut long_way = Vec::new();
        row.each(false, |_, symbol| {
            long_way.push(symbol.to_owned());
            true
        });
        assert_eq!(Vec::from_iter(symbols.chars().map(String::from)), long_way, "{text:?}");
        even += 1;
    }
    assert!(even > 1000, "{even}");
}
