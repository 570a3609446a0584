//! One line that may be a row.

use super::block::Sample;
use super::labels::labels;
use crate::format::lines::{head, is_blank, pattern, tail};
use crate::format::row::{Class, Row, RowSyntax, class};
use crate::format::table::Table;

/// So much of each end of a line decides how it is read.
const REACH: usize = 120;

pub(super) struct LineRow<'a> {
    pub line: &'a str,
    /// The line without comments, brackets, or a name such as `maze =`.
    pub body: &'a str,
    pub row: Row<'a>,
    pub sample: Sample,
    pub is_named: bool,
    pub is_bracketed: bool,
    /// Whether a blank line precedes it.
    pub is_parted: bool,
}

/// In `0 0 1; 0 1 0` the semicolons end rows. Where they are the only separator, they part cells.
pub(super) fn split_at_semicolons(text: &str) -> Vec<&str> {
    let first = text.split_once(';').map_or("", |(first, _)| first.trim());
    let ends_rows = first.contains([' ', ',', '\t']);
    if ends_rows {
        text.split(';').filter(|row| !row.trim().is_empty()).collect()
    } else {
        vec![text]
    }
}

/// What stands before the cells of a line, and the cells without what stands behind them.
fn margins(line: &str) -> (&str, &str) {
    let is_plain = |part: &str| part.bytes().all(|byte| b"01.,; ".contains(&byte));
    if is_plain(head(line, REACH)) && is_plain(tail(line, REACH)) {
        return ("", line);
    }
    // `#` and `*` are cells, but not before numbers.
    let before_numbers =
        pattern!(r"^[#*](?:\s*[\[(]|\s+[01SG][0-9SGF\s,;]{2,}(?:$|[^.#])|\s+[01][\s,]+[01]$)")
            .is_match(head(line, REACH));
    let opening =
        pattern!(r#"^(?://+|/\*+|[>%])?\s*(?:[A-Za-z][^:=]*[:=]+\s*)*(?:- \[|"""|'''|`+)?[\[({]*"#);
    let start = usize::from(before_numbers);
    let start = start + opening.find(head(&line[start..], REACH)).map_or(0, |found| found.end());
    let closing = pattern!(
        r#"(?:[\])}]+[,;]?|"""|'''|`+)?\s*(?:\*/|\s//.*)?$|(?:[\])}]+[,;]?\s+(?:#|%|--).*|\s[#%] *[a-z]{2}.*)$"#
    );
    let end = closing.find(tail(&line[start..], REACH)).map_or(0, |found| found.len());
    (&line[..start], line[start..line.len() - end].trim_matches(is_blank))
}

impl<'a> LineRow<'a> {
    /// `None` for a line that cannot be a row.
    pub fn new(
        text: &'a str,
        line: &'a str,
        is_parted: bool,
        table: &Table,
    ) -> Option<LineRow<'a>> {
        let whole = line.trim_matches(is_blank);
        // A legend may make cells of what is punctuation elsewhere.
        let is_given = |c: char| c.is_ascii_punctuation() && table.is_given(&c.to_string());
        let is_cell = |c: char| is_blank(c) || table.of_char(c).is_some();
        let is_raw =
            head(whole, REACH).chars().all(is_cell) && head(whole, REACH).contains(is_given);
        let (margin, body) = if is_raw { ("", whole) } else { margins(whole) };
        let (is_named, is_bracketed) =
            (margin.contains([':', '=']), margin.contains(['[', '(', '{']));
        let read = |syntax| {
            let row = Row::new(text, body, syntax);
            LineRow {
                line,
                body,
                sample: Sample::of([&row], table),
                row,
                is_named,
                is_bracketed,
                is_parted,
            }
        };
        let values = read(RowSyntax::Separated);
        let Sample { width, words, numbers, dots, .. } = values.sample;
        let is_one_symbol = width == 1 && (values.sample.is_clean() || body.starts_with('-'));
        let needs_packing = is_raw || words > 0 || width == 1 && !is_one_symbol;
        // The blanks in a picture need not be even.
        let packed = (needs_packing || numbers == 0 || dots > 0).then(|| read(RowSyntax::Packed));
        let found = match packed {
            Some(packed) if packed.sample.is_clean() && (needs_packing || !body.contains('\t')) => {
                packed
            }
            _ if !needs_packing => values,
            Some(_) if width > 1 && 2 * words < width => values,
            Some(_) if head(body, REACH).contains(|c| class(c) == Class::Quote) => return None,
            packed => packed.unwrap_or(values),
        };
        let Sample { width, known, ends, .. } = found.sample;
        let is_setting = width == 1 && (is_named || whole.contains(" //"));
        let is_rule = known == 0 && body.trim_matches(['-', '=', ' ']).is_empty()
            || width > 2 && ends[1] && body.trim_matches(['*', ' ']).is_empty();
        let is_text = || {
            !labels(head(whole, REACH)).is_empty()
                || pattern!(r"^#+ .*[a-z]{2}|[\])}].*[\[({]").is_match(head(body, REACH))
        };
        (!is_setting && !is_rule && (found.sample.is_clean() && margin.len() < 2 || !is_text()))
            .then_some(found)
    }

    pub fn is_row_by_itself(&self) -> bool {
        let Sample { width, ground, words, ends, .. } = self.sample;
        let is_marked = ends == [true; 2] && ground > 0 && self.sample.is_mostly_known();
        self.sample.is_clean() || words == 0 && (2 * ground > width || is_marked)
    }

    pub fn is_as_wide_as(&self, other: &LineRow) -> bool {
        let length = |line: &LineRow| head(line.body, REACH).chars().count();
        self.sample.width == other.sample.width
            || other.sample.floor + other.sample.numbers == 0 && length(self) == length(other)
    }

    /// Whether it is like enough to a row beside it to be a damaged one.
    pub fn resembles(&self, row: &LineRow) -> bool {
        let Sample { width, known, ground, numbers, words, .. } = self.sample;
        let is_alike =
            self.sample.kinds_unknown() <= 2 && width > 2 || 2 * known >= width || ground > 1;
        let is_near = width.abs_diff(row.sample.width) == 1 && 2 * known > width && ground > 0;
        (width > 2 || numbers < width)
            && !self.is_named
            && words < 2
            && (self.is_as_wide_as(row) && is_alike || is_near)
    }

    /// Whether it may be a row by its shape alone, whatever its symbols.
    pub fn looks_drawn(&self) -> bool {
        let Sample { width, numbers, .. } = self.sample;
        !self.is_named
            && self.sample.looks_drawn()
            && (width > 2 || numbers == 0 && self.body.chars().count() > 2)
    }

    pub fn is_spaced_numbers(&self) -> bool {
        self.row.syntax == RowSyntax::Separated
            && self.sample.numbers > 0
            && self.sample.dots == 0
            && self.sample.width > 1
    }

    /// Whether it is a size, a position, a lone number or a banner beside rows like `model`.
    pub fn is_aside_to(&self, model: &LineRow) -> bool {
        let Sample { width, numbers, .. } = self.sample;
        let is_number =
            width <= 4 && width > 1 && self.body.trim_start_matches("# ").parse::<f64>().is_ok();
        let is_four = width == 4 && !self.sample.is_clean() && model.sample.width != 4;
        match (self.is_spaced_numbers(), model.is_spaced_numbers()) {
            (true, _) => numbers == width && (width == 2 || is_four),
            (false, true) => is_number || self.body.chars().all(|c| "#.* ".contains(c)),
            (false, false) => is_number && model.sample.numbers == 0 && width != model.sample.width,
        }
    }
}
