//! One line that may be a row.

use super::margins::{Stripped, split_at_semicolons, strip};
use super::sample::Sample;
use crate::format::lines::{Line, is_blank};
use crate::format::row::{Class, Row, RowSyntax, class};
use crate::format::table::Table;

/// So much of a line decides how it is split.
const HEAD: usize = 200;

pub(super) struct LineRow<'a> {
    pub line: Line<'a>,
    pub margins: Stripped<'a>,
    pub row: Row<'a>,
    pub sample: Sample,
    /// Whether a blank line precedes it.
    pub is_parted: bool,
}

fn head(text: &str) -> &str {
    &text[..text.floor_char_boundary(HEAD)]
}

impl<'a> LineRow<'a> {
    /// `None` for a line that cannot be a row.
    pub fn new(
        text: &'a str,
        line: Line<'a>,
        is_parted: bool,
        table: &Table,
    ) -> Option<LineRow<'a>> {
        let read = |margins: Stripped<'a>, syntax| {
            let row = Row::new(text, margins.body, syntax);
            LineRow { line, margins, sample: Sample::of(&row, table), row, is_parted }
        };
        // A legend may make cells of what is punctuation elsewhere.
        let body = line.text.trim_matches(is_blank);
        let is_given =
            |c: char| c.is_ascii_punctuation() && table.is_given(c.encode_utf8(&mut [0; 4]));
        let is_cell = |c: char| is_blank(c) || table.get(c.encode_utf8(&mut [0; 4])).is_some();
        if head(body).contains(is_given) && head(body).chars().all(is_cell) {
            return Some(read(Stripped { body, ..Stripped::default() }, RowSyntax::Packed));
        }
        let margins = strip(line.text).filter(|margins| !margins.body.is_empty())?;
        let (opens, closes) = (['[', '(', '{'], [']', ')', '}']);
        if head(margins.body).split_once(closes).is_some_and(|(_, rest)| rest.contains(opens)) {
            return None;
        }
        let values = read(margins, RowSyntax::Separated);
        let Sample { width, words, .. } = values.sample;
        let is_one_symbol = width == 1
            && (values.sample.is_clean()
                || margins.body.starts_with('-') && values.sample.numbers == 1);
        let packed = (words > 0 || width == 1).then(|| read(margins, RowSyntax::Packed));
        let found = match packed.filter(|_| !is_one_symbol) {
            Some(packed) if packed.sample.is_clean() => packed,
            Some(_) if width > 1 && 2 * words < width => values,
            Some(_) if head(margins.body).contains(|c| class(c) == Class::Quote) => return None,
            packed => packed.unwrap_or(values),
        };
        let is_setting = found.sample.width == 1 && (margins.is_named || margins.has_comment);
        (!is_setting && !found.is_decoration()).then_some(found)
    }

    /// The line under the heading of a Markdown table.
    pub fn is_rule_of_a_table(line: &str) -> bool {
        line.trim_start().starts_with('|')
            && line.contains("---")
            && line.chars().all(|c| "|-: ".contains(c))
    }

    /// An underline, a fence or a heading.
    fn is_decoration(&self) -> bool {
        let body = self.margins.body;
        let only = |signs: &str| body.chars().all(|c| signs.contains(c));
        let is_heading = body.trim_start_matches('#').starts_with(' ')
            && body.contains(char::is_lowercase)
            && !self.sample.is_mostly_known();
        self.sample.known == 0 && (only("-= ") || body == "~~~")
            || only("* ") && self.sample.width > 2 && self.sample.has_both_ends()
            || is_heading
    }

    pub fn is_row_by_itself(&self) -> bool {
        let sample = &self.sample;
        let is_heading = self.margins.body.starts_with("##")
            && self.margins.body.contains(' ')
            && self.margins.body.contains(char::is_lowercase);
        sample.is_clean()
            || !is_heading
                && sample.words == 0
                && (2 * sample.ground > sample.width
                    || sample.has_both_ends() && sample.is_mostly_known() && sample.ground > 0)
    }

    pub fn is_as_wide_as(&self, other: &LineRow) -> bool {
        self.sample.width == other.sample.width
            || self.may_have_blank_floor()
                && other.may_have_blank_floor()
                && !other.sample.has_floor
                && self.length() == other.length()
    }

    fn length(&self) -> usize {
        head(self.margins.body).chars().count()
    }

    /// Whether it is like enough to a row beside it to be a damaged one.
    pub fn resembles(&self, row: &LineRow) -> bool {
        let own = &self.sample;
        let is_like_a_row = own.kinds_unknown() <= 2 && own.width > 2
            || 2 * own.known >= own.width
            || own.ground > 1;
        let is_position = own.width <= 2 && own.numbers == own.width;
        !is_position
            && !self.margins.is_named
            && own.words <= 1
            && (self.is_as_wide_as(row) && is_like_a_row
                || own.width.abs_diff(row.sample.width) == 1
                    && own.is_mostly_known()
                    && own.ground > 0)
    }

    /// Whether two lines are rows by their shape alone, whatever their symbols.
    pub fn is_drawn_like(&self, other: &LineRow) -> bool {
        let is_drawn = |line: &LineRow| {
            !line.margins.is_named
                && line.length() > 2
                && line.sample.looks_drawn()
                && (line.sample.width > 2 || line.sample.numbers == 0)
        };
        self.is_as_wide_as(other) && is_drawn(self) && is_drawn(other)
    }

    pub fn rows_between_semicolons(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        split_at_semicolons(if self.is_spaced_numbers() { self.margins.body } else { "" })
    }

    pub fn is_spaced_numbers(&self) -> bool {
        self.row.syntax == RowSyntax::Separated
            && self.sample.numbers > 0
            && !self.sample.has_dot
            && self.sample.width > 1
    }

    pub fn may_have_blank_floor(&self) -> bool {
        let is_plain = |c: char| !matches!(class(c), Class::Delimiter | Class::Quote);
        (self.row.syntax == RowSyntax::Packed
            || head(self.margins.body).chars().all(is_plain)
                && head(self.margins.body)
                    .split_whitespace()
                    .all(|value| value.chars().count() == 1))
            && !self.margins.is_named
            && !self.margins.is_commented
    }

    /// Whether it begins a grid of its own, though it follows a row.
    pub fn begins_another_after(&self, previous: &LineRow) -> bool {
        let are_wide = self.sample.width > 2 && previous.sample.width > 2;
        let is_other_form =
            self.is_parted && are_wide && self.is_spaced_numbers() != previous.is_spaced_numbers();
        self.margins.is_named || is_other_form
    }

    /// Whether it is a size, a position, a lone number or a banner beside rows like `model`.
    pub fn is_aside_to(&self, model: &LineRow) -> bool {
        let Sample { width, numbers, .. } = self.sample;
        let is_number = self.row.syntax == RowSyntax::Packed
            && width <= 4
            && self.margins.body.trim_start_matches("# ").parse::<f64>().is_ok();
        match self.is_spaced_numbers() {
            true => {
                numbers == width
                    && (width == 2
                        || width == 4 && !self.sample.is_clean() && model.sample.width != 4)
            }
            false if model.is_spaced_numbers() => {
                is_number || self.margins.body.chars().all(|c| "#.* ".contains(c))
            }
            false => is_number && model.sample.numbers == 0 && width != model.sample.width,
        }
    }
}
