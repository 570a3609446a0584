//! Lines, and the places in them that a person can find.

/// A regular expression that is compiled when it is first needed. `\b` knows only ASCII.
macro_rules! pattern {
    ($($part:expr),+) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            let pattern = [$($part),+].concat().replace(r"\b", r"(?-u:\b)");
            regex::Regex::new(&pattern).expect("the tests compile every pattern")
        });
        &*PATTERN
    }};
}
pub(super) use pattern;

pub(super) const BREAKS: [char; 2] = ['\r', '\n'];

/// The lines of a text without their endings. CR, LF and CRLF end a line alike.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = memchr::memchr2(b'\r', b'\n', text.as_bytes());
        let (line, rest) = text.split_at(end.or((!text.is_empty()).then_some(text.len()))?);
        text = rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest);
        Some(line)
    })
}

/// The line that ends just before the one that begins at `offset`.
pub(super) fn line_above(text: &str, offset: usize) -> Option<&str> {
    let above = text[..offset].strip_suffix("\r\n").or(text[..offset].strip_suffix(BREAKS))?;
    Some(&above[memchr::memrchr2(b'\r', b'\n', above.as_bytes()).map_or(0, |end| end + 1)..])
}

/// Where a slice of the text lies in it.
pub(super) fn span_of(text: &str, part: &str) -> std::ops::Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

/// So many bytes of a text's beginning, or of its end.
pub(super) fn head(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

pub(super) fn tail(text: &str, bytes: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(bytes))..]
}

/// White space, and the invisible characters that come along from web pages.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}' | '\u{1a}')
}

pub(super) fn count_line_breaks(text: &str) -> usize {
    let ends = memchr::memchr2_iter(b'\r', b'\n', text.as_bytes());
    ends.filter(|&at| !text[at..].starts_with("\r\n")).count()
}

/// The line and the column, from 1, of the character at `offset`.
pub(super) fn place(text: &str, offset: usize) -> (usize, usize) {
    let before = head(text, offset);
    let column = before.chars().rev().take_while(|c| !BREAKS.contains(c)).count();
    (count_line_breaks(before) + 1, column + 1)
}
