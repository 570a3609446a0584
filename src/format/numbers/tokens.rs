//! The one tokenizer: numbers in any punctuation become runs of values, with gaps between them.

use std::ops::Range;

use super::gaps::Gap;
use super::signs::{Class, Value, classify, is_packed, token, value};
use crate::format::bytes::{all, pack};
use crate::format::case::EndMarker;
use crate::format::error::ReadError;
use crate::format::limits::{MAX_ROWS, too_many};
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
        let previous = self.tokens.runs.last().map(|run| &run.before);
        (self.tokens.tail, self.at) = Gap::read(self.text, self.at, previous)?;
        Ok((self.at < self.text.len()).then_some(self.tokens.tail))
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
        if delimiters > 1 || !broken && self.text[from..at].contains("\t\t") {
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
            let letters = cells.iter().enumerate().filter(|&(_, &cell)| EndMarker::is_letter(cell));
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
