//! The one tokenizer: numbers in any punctuation become runs of values, with gaps between them.

use std::ops::Range;

use crate::format::ReadError;
use crate::format::case::Mark;
use crate::format::header;
use crate::format::limits::{MAX_DEPTH, MAX_ROWS, too_many};
use crate::format::text::{all, excerpt, is_blank, line_end, pack};
use crate::maze::MAX_SIDE;

/// Values with nothing but separators between them: a row, a position, or a stray number.
#[derive(Clone, Debug, Default)]
pub(super) struct Run {
    pub span: Range<usize>,
    pub length: usize,
    /// Where its cells begin in [`Tokens::words`], and its letters in [`Tokens::letters`].
    pub words: usize,
    pub letters: Range<usize>,
    /// Its first values, if they are whole numbers.
    pub head: [Option<i32>; 4],
    /// The first value that is no cell, or the place of a missing one.
    pub odd: Option<usize>,
    /// Whether it is one token, with a cell in each character.
    pub packed: bool,
    /// Whether it goes on over several lines, some with more than one value.
    pub wrapped: bool,
    pub before: Gap,
}

/// What stands between two runs.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Gap {
    pub line_breaks: u32,
    /// Brackets closed that were open before, and brackets then opened that stay open.
    pub closes: u32,
    pub opens: u32,
    /// Where the first word or unknown sign stands.
    pub word: Option<usize>,
    /// Whether it has a `=` or a `:`.
    pub assigns: bool,
    /// Whether it ends like `maze[`, so that what follows is an index.
    pub indexes: bool,
    /// A pair of brackets with no value in it, beside the run before or the run after.
    pub hollow_behind: Option<usize>,
    pub hollow_ahead: Option<usize>,
}

#[derive(Default)]
pub(super) struct Tokens {
    pub runs: Vec<Run>,
    /// What follows the last run.
    pub tail: Gap,
    pub words: Vec<u64>,
    /// Each letter that stands for a cell, as its index in its run and its offset.
    pub letters: Vec<(usize, usize)>,
}

impl Tokens {
    pub fn read(text: &str, range: Range<usize>) -> Result<Tokens, ReadError> {
        let mut scanner = Scanner {
            text: &text[..range.end],
            at: range.start,
            tokens: Tokens::default(),
            in_rows: false,
        };
        while let Some(before) = scanner.gap()? {
            scanner.run(before)?;
            if scanner.tokens.runs.len().max(scanner.tokens.letters.len()) > MAX_ROWS {
                return Err(too_many());
            }
        }
        Ok(scanner.tokens)
    }

    pub fn after(&self, run: usize) -> Gap {
        self.runs.get(run + 1).map_or(self.tail, |next| next.before)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Token,
    Blank,
    Quote,
    Comma,
    Semicolon,
    Break,
    Open,
    Close,
    Assign,
    CommentMark,
    Other,
}

/// The class of the character at the head of a text, and its length.
#[inline]
fn classify(text: &str) -> Option<(Class, usize)> {
    let c = match *text.as_bytes().first()? {
        byte if byte.is_ascii() => char::from(byte),
        _ => text.chars().next()?,
    };
    let class = match c {
        '0'..='9' | 'a'..='z' | 'A'..='Z' | '_' | '.' | '-' | '+' => Class::Token,
        '\r' if text.starts_with("\r\n") => return Some((Class::Break, 2)),
        '\r' | '\n' => Class::Break,
        ' ' | '\t' | '|' | '\\' => Class::Blank,
        '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => Class::Quote,
        ',' | '，' | '、' => Class::Comma,
        ';' | '；' => Class::Semicolon,
        '[' | '(' | '{' | '（' | '【' | '［' => Class::Open,
        ']' | ')' | '}' | '）' | '】' | '］' => Class::Close,
        '=' | ':' | '：' | '＝' => Class::Assign,
        '#' | '/' | '*' | '>' | '%' => Class::CommentMark,
        c if is_blank(c) => Class::Blank,
        _ => Class::Other,
    };
    Some((class, c.len_utf8()))
}

/// The number or word at the head of a text.
#[inline]
pub(super) fn token(text: &str) -> &str {
    let in_token =
        |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'-' | b'+');
    &text[..text.bytes().position(|byte| !in_token(byte)).unwrap_or(text.len())]
}

enum Value {
    Number(f64),
    Letter,
}

#[inline]
fn value(token: &str) -> Option<Value> {
    match *token.as_bytes() {
        [digit @ b'0'..=b'9'] | [digit @ b'0'..=b'9', b'.', b'0'] => {
            Some(Value::Number((digit - b'0').into()))
        }
        [letter] if Mark::is_letter(letter) => Some(Value::Letter),
        [b'0'..=b'9', ..] | [b'-' | b'+', b'0'..=b'9', ..] => token.parse().ok().map(Value::Number),
        _ => None,
    }
}

/// Whether a token can be a row with no separators.
fn is_packed(token: &str) -> bool {
    let bytes = token.as_bytes();
    bytes.len() > 1
        && all(bytes, |byte| byte.is_ascii_digit() | Mark::is_letter(byte))
        && bytes.iter().any(u8::is_ascii_digit)
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    tokens: Tokens,
    /// Whether the last run was a row inside an outer bracket.
    in_rows: bool,
}

impl Scanner<'_> {
    /// Moves on to the next value. Returns `None` at the end.
    fn gap(&mut self) -> Result<Option<Gap>, ReadError> {
        let (text, mut gap) = (self.text, Gap::default());
        let mut after_run = !self.tokens.runs.is_empty();
        let (mut opened_at, mut marks, mut fresh_line) = (0, 0, !after_run);
        while let Some((class, mut length)) = classify(&text[self.at..]) {
            let rest = &text[self.at..];
            let rest_of_line = || &rest[..line_end(rest, 0)];
            match class {
                Class::Token if fresh_line && header::field(excerpt(rest)).is_some() => {
                    length = rest_of_line().len()
                }
                Class::Token => {
                    let token = token(rest);
                    let is_value = match value(token) {
                        // A letter in a sentence, or one that names something, is no cell.
                        Some(Value::Letter) => {
                            (fresh_line || gap.opens > 0)
                                && !rest[1..].trim_start().starts_with(['=', ':'])
                        }
                        other => other.is_some() || is_packed(token),
                    };
                    if is_value {
                        return Ok(Some(gap));
                    }
                    gap.word.get_or_insert(self.at);
                    length = token.len();
                }
                Class::CommentMark if after_run && rest_of_line().contains(char::is_alphabetic) => {
                    length = rest_of_line().len()
                }
                Class::CommentMark if marks < 2 => (marks, after_run) = (marks + 1, false),
                Class::CommentMark | Class::Other => drop(gap.word.get_or_insert(self.at)),
                Class::Break => {
                    (gap.line_breaks, marks, fresh_line, after_run) =
                        (gap.line_breaks + 1, 0, true, false)
                }
                Class::Assign => (gap.assigns, gap.opens, gap.hollow_ahead) = (true, 0, None),
                Class::Open if gap.opens == MAX_DEPTH => {
                    return Err(ReadError::at(
                        text,
                        self.at,
                        format!("over {MAX_DEPTH} brackets open here; a grid needs two"),
                    ));
                }
                Class::Open => {
                    gap.indexes = rest.starts_with('[')
                        && text[..self.at].ends_with(|c: char| c.is_ascii_alphanumeric());
                    (gap.opens, opened_at) = (gap.opens + 1, self.at);
                }
                Class::Close if gap.opens == 0 => gap.closes += 1,
                Class::Close => {
                    gap.opens -= 1;
                    // `int[]` and `[]int` are types, and `f()` is a call.
                    let is_type = text[..opened_at]
                        .ends_with(|c: char| c.is_alphanumeric() || c == ']' || c == '>')
                        || rest[length..].starts_with(|c: char| c.is_alphanumeric() || c == '[');
                    let hollow = Some(opened_at).filter(|_| !is_type);
                    gap.hollow_ahead = gap.hollow_ahead.or(hollow).filter(|_| gap.opens > 0);
                    gap.hollow_behind =
                        gap.hollow_behind.or(hollow.filter(|_| gap.opens == 0 && gap.closes == 1));
                }
                Class::Blank | Class::Quote | Class::Comma | Class::Semicolon => {}
            }
            fresh_line &= !matches!(class, Class::Token | Class::Other);
            self.at += length;
        }
        self.tokens.tail = gap;
        Ok(None)
    }

    /// Reads the run that begins here.
    fn run(&mut self, before: Gap) -> Result<(), ReadError> {
        let letters = self.tokens.letters.len();
        let mut run = Run {
            span: self.at..self.at,
            words: self.tokens.words.len(),
            letters: letters..letters,
            before,
            ..Run::default()
        };
        self.in_rows = before.opens > 1
            || self.in_rows && (before.closes, before.opens, before.assigns) == (1, 1, false);
        let first = token(&self.text[self.at..]);
        let mut spacing = Spacing::default();
        let mut next = self.next_value(self.at + first.len(), &mut run, &mut spacing);
        if is_packed(first)
            && (next.is_none() || value(first).is_none() || self.is_string_row(first))
        {
            self.packed(&mut run, first);
        } else {
            let mut previous = self.at;
            self.push(&mut run, first);
            while let Some(at) = next.filter(|_| run.length <= usize::from(MAX_SIDE)) {
                self.at = at;
                if run.length >= run.head.len() {
                    self.repeats(&mut run, previous);
                }
                previous = self.at;
                self.push(&mut run, token(&self.text[self.at..]));
                next = self.next_value(self.at, &mut run, &mut spacing);
            }
        }
        if run.length > usize::from(MAX_SIDE) {
            return Err(ReadError::on_line(
                self.text,
                run.span.start,
                format!(
                    "this row has over {MAX_SIDE} cells, the limit; were its line breaks lost?"
                ),
            ));
        }
        (run.span.end, run.letters.end) = (self.at, self.tokens.letters.len());
        self.tokens.runs.push(run);
        Ok(())
    }

    /// Whether a token is a quoted string of cells rather than a quoted number.
    fn is_string_row(&self, token: &str) -> bool {
        let is_quoted = self.text[..self.at].ends_with(['"', '\'']);
        is_quoted
            && (token.starts_with('0') || token.len() > 2 && token.bytes().all(|byte| byte <= b'1'))
    }

    /// Where the run goes on after `from`, if it does.
    #[inline]
    fn next_value(&self, from: usize, run: &mut Run, spacing: &mut Spacing) -> Option<usize> {
        let (mut at, mut delimiters, mut semicolon, mut broken) = (from, 0, false, false);
        loop {
            let (class, length) = classify(&self.text[at..])?;
            match class {
                Class::Token => break,
                Class::Blank | Class::Quote => {}
                Class::Comma => delimiters += 1,
                Class::Semicolon => (delimiters, semicolon) = (delimiters + 1, true),
                // Only a row in its own brackets, or a list with a value a line, runs over lines.
                Class::Break if self.in_rows || run.before.opens > 0 && !spacing.within_line => {
                    broken = true
                }
                _ => return None,
            }
            at += length;
        }
        value(token(&self.text[at..]))?;
        // In `0 0 1; 0 1 0` the semicolon ends a row.
        if semicolon && spacing.by_other {
            return None;
        }
        spacing.by_semicolon |= semicolon;
        spacing.by_other |= !spacing.by_semicolon;
        spacing.within_line |= !broken;
        run.wrapped |= broken && spacing.within_line;
        if delimiters > 1 {
            run.odd.get_or_insert(from);
        }
        Some(at)
    }

    /// Nearly all of a large grid repeats the cell before and its separator, such as `0, ` or
    /// `1.0;`, but for the digit. This takes those, up to the last of them, at one comparison each.
    #[inline]
    fn repeats(&mut self, run: &mut Run, previous: usize) {
        let (bytes, length) = (self.text.as_bytes(), self.at - previous);
        let is_cell = matches!(
            token(&self.text[previous..]),
            "0" | "1" | "0." | "1." | "0.0" | "1.0" | "0.00" | "1.00"
        );
        if !is_cell || length > 8 {
            return;
        }
        let shape = |at: usize| {
            Some(
                u64::from_le_bytes(*bytes.get(at..)?.first_chunk()?)
                    & u64::MAX >> (64 - 8 * length)
                    | 1,
            )
        };
        let Some(unit) = shape(previous).filter(|&unit| shape(self.at) == Some(unit)) else {
            return;
        };
        let mut at = self.at;
        while run.length < usize::from(MAX_SIDE) && shape(at + length) == Some(unit) {
            self.push_cell(run, bytes[at] == b'1');
            at += length;
        }
        self.at = at;
    }

    #[inline]
    fn push(&mut self, run: &mut Run, token: &str) {
        let number = match value(token) {
            Some(Value::Number(number)) => Some(number),
            _ => None,
        };
        if let Some(head) = run.head.get_mut(run.length) {
            *head = number.filter(|number| number.fract() == 0.0).map(|number| number as i32);
        }
        match number {
            None => self.tokens.letters.push((run.length, self.at)),
            // `01` is two cells that have lost their separator.
            Some(number) if (number == 0.0) | (number == 1.0) && !is_packed(token) => {}
            Some(_) => drop(run.odd.get_or_insert(self.at)),
        }
        self.push_cell(run, number == Some(1.0));
        self.at += token.len();
    }

    #[inline]
    fn push_cell(&mut self, run: &mut Run, is_wall: bool) {
        if run.length.is_multiple_of(64) {
            self.tokens.words.push(0);
        }
        self.tokens.words[run.words + run.length / 64] |= u64::from(is_wall) << (run.length % 64);
        run.length += 1;
    }

    fn packed(&mut self, run: &mut Run, token: &str) {
        (run.packed, run.length, run.head[0]) = (true, token.len(), token.parse().ok());
        let cells = &token.as_bytes()[..token.len().min(MAX_SIDE.into())];
        self.tokens.words.resize(run.words + cells.len().div_ceil(64), 0);
        pack(cells, &mut self.tokens.words[run.words..], |cell| cell == b'1');
        if !all(cells, |cell| cell | 1 == b'1') {
            run.odd = cells
                .iter()
                .position(|cell| (b'2'..=b'9').contains(cell))
                .map(|index| self.at + index);
            let letters = cells.iter().enumerate().filter(|&(_, &cell)| Mark::is_letter(cell));
            self.tokens.letters.extend(letters.map(|(index, _)| (index, self.at + index)));
        }
        self.at += token.len();
    }
}

/// How the values of a run have been parted so far.
#[derive(Default)]
struct Spacing {
    by_semicolon: bool,
    by_other: bool,
    within_line: bool,
}
