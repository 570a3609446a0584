//! Words: wrapping, cutting and counting.

use ratatui::text::{Line, Span};
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme::{ELLIPSIS, Role, Theme};
pub(super) use crate::text::count;
use crate::text::printable;

/// No pane shows more of a text than this many bytes, so no more are looked at.
const LONGEST: usize = 2000;

fn bounded(text: &str) -> String {
    printable(&text[..text.floor_char_boundary(LONGEST)])
}

/// The longest beginning of a text that is at most so wide, and what is left.
fn split(text: &str, width: usize) -> (&str, &str) {
    let mut used = 0;
    let end = text.char_indices().find(|&(_, c)| {
        used += c.width().unwrap_or(0);
        used > width
    });
    text.split_at(end.map_or(text.len(), |(at, _)| at))
}

/// The text, cut to a width if it is wider.
pub fn fit(text: &str, width: u16) -> String {
    let text = bounded(text);
    if text.width() <= width.into() {
        text
    } else {
        format!("{}{ELLIPSIS}", split(&text, width.saturating_sub(1).into()).0)
    }
}

/// The text in lines of a width, broken between words where it can be.
pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let text = bounded(text);
    if text.trim().is_empty() {
        return Vec::new();
    }
    let options = Options::new(width.max(2).into())
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text.trim(), options).into_iter().map(Into::into).collect()
}

impl Theme {
    pub(super) fn span(self, role: Role, text: impl ToString) -> Span<'static> {
        Span::styled(
            text.to_string(),
            self.style(if role == Role::Route { Role::Emphasis } else { role }),
        )
    }

    pub(super) fn line<const N: usize>(self, parts: [(Role, &str); N]) -> Line<'static> {
        parts.into_iter().map(|(role, text)| self.span(role, text)).collect()
    }

    pub(super) fn paragraph(self, role: Role, text: &str, width: u16) -> Vec<Line<'static>> {
        wrap(text, width).into_iter().map(|line| self.span(role, line).into()).collect()
    }

    /// A paragraph in which numbers and positions stand out.
    pub(super) fn sentences(self, text: &str, width: u16) -> Vec<Line<'static>> {
        let word = |word: &str| {
            self.span(
                if word.contains(|c: char| c.is_ascii_digit()) { Role::Strong } else { Role::Text },
                word,
            )
        };
        wrap(text, width).iter().map(|line| line.split_inclusive(' ').map(word).collect()).collect()
    }

    /// A name at the left and a value at the right.
    pub(super) fn entry(self, name: &str, value: impl ToString, width: u16) -> Line<'static> {
        let value = value.to_string();
        let gap =
            " ".repeat(usize::from(width).saturating_sub(name.width() + value.width()).max(1));
        self.line([(Role::Text, name), (Role::Text, &gap), (Role::Strong, &value)])
    }
}
