//! The `title`, `note`, `rules` and `legend` lines, which any form may carry, and whose they are.

use std::ops::Range;

use super::labels::{is_among, labels};
use crate::format::conventions::{is_in_words, rule_in_words};
use crate::format::error::ReadError;
use crate::format::header::{self, Header};
use crate::format::legend::Legend;
use crate::format::limits::{MAX_ROWS, check_count};
use crate::format::lines::{count_line_breaks, is_blank, line_above, lines, pattern, span_of};

pub(super) struct Field<'a> {
    pub span: Range<usize>,
    key: &'a str,
    value: &'a str,
}

pub(super) fn find(text: &str) -> Result<Vec<Field<'_>>, ReadError> {
    let field = |line| {
        let (key, value) =
            header::split(line, &[':', '=']).filter(|&(key, value)| header::is_ours(key, value))?;
        Some(Field { span: span_of(text, line), key, value: rule_in_words(key, value)? })
    };
    let fields = Vec::from_iter(lines(text).filter_map(field).take(MAX_ROWS + 1));
    check_count(fields.len(), MAX_ROWS).map(|()| fields)
}

pub(super) fn legends(fields: &[Field]) -> Vec<Legend> {
    let legends = fields.iter().filter(|field| field.key.eq_ignore_ascii_case("legend"));
    legends.filter_map(|field| field.value.parse().ok()).collect()
}

/// The header of each grid. A line belongs to the grid that follows it, unless it touches only
/// the one before.
pub(super) fn assign(
    text: &str,
    fields: Vec<Field>,
    grids: &[Range<usize>],
    prose: &[&str],
) -> Result<Vec<Header>, ReadError> {
    let gaps = prose.iter().flat_map(|part| part.split(|c| !is_blank(c)));
    let blank_lines =
        Vec::from_iter(gaps.filter(|gap| gap.len() > 1 && count_line_breaks(gap) > 1));
    let paragraph = |offset| blank_lines.partition_point(|gap| span_of(text, gap).start < offset);
    let mut headers = Vec::from_iter(grids.iter().map(|grid| other_keys(text, grid.start)));
    let (mut headed_in, are_several) = (vec![None; grids.len()], grids.len() > 1);
    for Field { span, key, value } in fields {
        let (next, own) =
            (grids.partition_point(|grid| grid.start < span.start), paragraph(span.start));
        let touches_next = grids.get(next).is_some_and(|grid| paragraph(grid.start) == own);
        let trails = next > 0 && paragraph(grids[next - 1].end) == own && !touches_next;
        let index = (next - usize::from(trails)).min(grids.len() - 1);
        let is_second = headed_in[index].replace(own).is_some_and(|earlier| earlier != own);
        let is_retitled = is_second && is_among(key, "title") && !headers[index].title.is_empty();
        let fault = |cause: &str| ReadError::on_line(text, span.start, cause);
        if is_retitled
            || are_several && (next == grids.len() && !trails || is_second && touches_next)
        {
            return Err(fault("it is not clear which level has this header; are its rows lost?"));
        }
        headers[index].add(key, value).map_err(|error| fault(&error.to_string()))?;
    }
    // The `rules: "hole"` of source code may stand on either side of its grid.
    let quoted = |part| pattern!(r#"\brules?["']?\s*[:=]\s*["']([^"']*)"#).captures_iter(part);
    let found = prose.iter().filter(|part| part.contains("rule")).flat_map(|part| quoted(part));
    let values = Vec::from_iter(found.map(|rules| rules.extract::<1>().1[0]));
    for (header, value) in headers.iter_mut().zip(&values) {
        let fault = |cause: &str| ReadError::on_line(text, span_of(text, value).start, cause);
        if values.len() != grids.len() {
            return Err(fault("it is not clear which maze has these rules; give each its own"));
        }
        header.add("rules", value).map_err(|error| fault(&error.to_string()))?;
    }
    Ok(headers)
}

/// A header with the lines such as `author: A` that stand directly above a grid.
fn other_keys(text: &str, grid: usize) -> Header {
    let above = std::iter::successors(line_above(text, grid), |line| {
        line_above(text, span_of(text, line).start)
    });
    let is_plain = |&(key, value): &(&str, &str)| {
        let is_heading = is_among(
            key.trim_end_matches(|c: char| !c.is_alphabetic()),
            "input output example case explanation expected answer legend",
        );
        !value.is_empty()
            && !is_heading
            && labels(key).is_empty()
            && !header::is_ours(key, value)
            && !is_in_words(key, value)
    };
    let fields =
        Vec::from_iter(above.map_while(|line| header::split(line, &[':'])).filter(is_plain));
    Header {
        keys: fields.iter().rev().map(|&(key, value)| (key.into(), value.into())).collect(),
        ..Header::default()
    }
}
