//! What stands between two runs of values: brackets, words, comments and line breaks.

use super::signs::{Class, Value, classify, is_packed, token, value};
use crate::format::error::ReadError;
use crate::format::header;
use crate::format::limits::MAX_DEPTH;
use crate::format::lines::line_end;
use crate::text::excerpt;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gap {
    pub line_breaks: u32,
    /// Brackets closed that were open before, and brackets then opened that stay open.
    pub closes: u32,
    pub opens: u32,
    /// Whether it has a word or an unknown sign, and whether it has a `=` or a `:`.
    pub has_words: bool,
    pub assigns: bool,
    /// Whether it ends like `maze[`, so that what follows is an index.
    pub indexes: bool,
    /// Whether the line in which it ends begins with a comment mark.
    pub commented: bool,
    /// Something that is no value, but stands where a cell or a row would if the run before, or
    /// the run after, were a row of a bracketed grid.
    pub stray_behind: Option<usize>,
    pub stray_ahead: Option<usize>,
}

impl Gap {
    /// Reads from `from` up to the next value or the end, and returns where that is.
    /// `previous` is the gap before the run that ends at `from`, if there is one.
    pub fn read(
        text: &str,
        from: usize,
        previous: Option<&Gap>,
    ) -> Result<(Gap, usize), ReadError> {
        let gap = Gap { commented: previous.is_some_and(|gap| gap.commented), ..Gap::default() };
        let mut reader = Reader {
            text,
            gap,
            fresh_line: previous.is_none(),
            marks: 0,
            opened_at: 0,
            pending: None,
            stray_depth: 0,
        };
        let mut at = from;
        while let Some((class, length)) = classify(&text[at..]) {
            if class == Class::Token && reader.is_value(at) {
                break;
            } else if class == Class::Open && reader.gap.opens == MAX_DEPTH {
                return Err(ReadError::at(
                    text,
                    at,
                    format!("over {MAX_DEPTH} brackets open here; a grid needs two"),
                ));
            }
            at += reader.skipped(class, at).unwrap_or_else(|| reader.take(class, at, length));
        }
        // What stands more than one bracket out is beside the grid, not in it.
        let stray_ahead =
            reader.gap.stray_ahead.filter(|_| reader.stray_depth + 1 >= reader.gap.opens);
        Ok((Gap { stray_ahead, ..reader.gap }, at))
    }
}

struct Reader<'a> {
    text: &'a str,
    gap: Gap,
    /// Whether this line has had no word or value yet, and how many comment marks it has had.
    fresh_line: bool,
    marks: u32,
    opened_at: usize,
    /// A word that is a stray, unless a bracket follows it as in `vec![`.
    pending: Option<usize>,
    /// How many brackets were open around `stray_ahead`.
    stray_depth: u32,
}

impl Reader<'_> {
    fn is_value(&self, at: usize) -> bool {
        let token = token(&self.text[at..]);
        match value(token) {
            // A letter in a sentence, or one that names something, is no cell.
            Some(Value::Letter) => {
                (self.fresh_line || self.gap.opens > 0)
                    && !self.text[at + 1..].trim_start().starts_with(['=', ':'])
            }
            other => other.is_some() || is_packed(token),
        }
    }

    /// The length of what begins here and says nothing about the grid: a header line, a comment
    /// behind values, the dash of a list, or the rule under a table's heading.
    fn skipped(&self, class: Class, at: usize) -> Option<usize> {
        let (rest, behind_values) =
            (&self.text[at..], self.gap.line_breaks == 0 && !self.fresh_line);
        let is_comment = || {
            self.gap.closes > 0
                || excerpt(rest)
                    .lines()
                    .next()
                    .is_some_and(|line| line.contains(char::is_alphabetic))
        };
        match class {
            Class::Token if self.fresh_line && header::field(excerpt(rest)).is_some() => {
                Some(line_end(rest, 0))
            }
            Class::Token if self.fresh_line && rest.starts_with("- [") => Some(1),
            Class::Token
                if rest.starts_with("---")
                    && self.text[..at].trim_end_matches(' ').ends_with('|') =>
            {
                Some(token(rest).len())
            }
            Class::Token if behind_values && self.gap.closes > 0 && rest.starts_with("-- ") => {
                Some(line_end(rest, 0))
            }
            Class::CommentMark if behind_values && rest.starts_with("/*") => {
                excerpt(rest).lines().next()?.find("*/").map(|end| end + 2)
            }
            Class::CommentMark
                if behind_values
                    && (rest.starts_with(['#', '%']) || rest.starts_with("//"))
                    && !self.is_quoted(at)
                    && is_comment() =>
            {
                Some(line_end(rest, 0))
            }
            _ => None,
        }
    }

    fn is_quoted(&self, at: usize) -> bool {
        self.text[..at].ends_with(['"', '\''])
    }

    /// Notes what begins here, and returns its length.
    fn take(&mut self, class: Class, at: usize, length: usize) -> usize {
        match class {
            Class::CommentMark if self.marks < 2 && !self.is_quoted(at) => {
                self.marks += 1;
                self.gap.commented |= self.fresh_line;
            }
            Class::Token | Class::CommentMark | Class::Other => {
                // The words of a comment line are not cells.
                self.pending = self.pending.or((self.marks == 0).then_some(at));
                (self.gap.has_words, self.fresh_line) =
                    (true, self.fresh_line && class == Class::CommentMark);
            }
            Class::Comma | Class::Semicolon => self.strand(),
            Class::Break => {
                self.strand();
                self.gap.line_breaks += 1;
                (self.fresh_line, self.marks, self.gap.commented) = (true, 0, false);
            }
            Class::Assign => {
                (self.gap.assigns, self.gap.opens, self.gap.stray_ahead, self.pending) =
                    (true, 0, None, None)
            }
            Class::Open => {
                self.gap.indexes = self.text[at..].starts_with('[')
                    && self.text[..at].ends_with(|c: char| c.is_ascii_alphanumeric());
                (self.gap.opens, self.opened_at, self.pending) = (self.gap.opens + 1, at, None);
            }
            Class::Close if self.gap.opens == 0 => {
                self.strand();
                self.gap.closes += 1;
            }
            Class::Close => self.close_hollow(at + length),
            Class::Blank | Class::Quote => {}
        }
        if class == Class::Token { token(&self.text[at..]).len() } else { length }
    }

    /// Closes a pair of brackets with no value in it. `int[]` and `[]int` are types and `f()` is a
    /// call, but anything else may be a row.
    fn close_hollow(&mut self, end: usize) {
        let is_type = self.text[..self.opened_at]
            .ends_with(|c: char| c.is_alphanumeric() || c == ']' || c == '>')
            || self.text[end..].starts_with(|c: char| c.is_alphanumeric() || c == '[');
        self.gap.stray_ahead.take_if(|_| self.stray_depth >= self.gap.opens);
        (self.gap.opens, self.pending) =
            (self.gap.opens - 1, Some(self.opened_at).filter(|_| !is_type));
        self.strand();
    }

    /// No bracket follows the pending word, so it stands as an element of a list.
    fn strand(&mut self) {
        let Some(stray) = self.pending.take() else { return };
        if self.gap.opens > 0 {
            (self.gap.stray_ahead, self.stray_depth) = (Some(stray), self.gap.opens);
        } else if self.gap.closes < 2 {
            self.gap.stray_behind.get_or_insert(stray);
        }
    }
}
