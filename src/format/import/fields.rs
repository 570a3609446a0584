//! The `title`, `note`, `rules` and `legend` lines, which any form may carry, and whose they are.

use std::ops::Range;

use crate::format::conventions::{is_stated, rules_in_words};
use crate::format::error::ReadError;
use crate::format::header::{self, Field, Header};
use crate::format::labels::{is_among, labels, words};
use crate::format::legend::Legend;
use crate::format::limits::{MAX_ROWS, too_many};
use crate::format::lines::{count_line_breaks, is_blank, line_at, line_before, offset_of};
use crate::text::printable;

pub(super) struct FieldLine<'a> {
    pub span: Range<usize>,
    field: Field<'a>,
}

pub(super) fn find(text: &str) -> Result<Vec<FieldLine<'_>>, ReadError> {
    let (mut fields, mut searched) = (Vec::new(), 0);
    while let Some(found) = memchr::memchr2(b':', b'=', &text.as_bytes()[searched..]) {
        let line = line_at(text, searched + found);
        searched = line.end();
        let Some((key, value)) = header::split(line.text, &[':', '=']) else { continue };
        let field = match (Field::new(key, value), rules_in_words(key, value)) {
            (Ok(Field::Other(..)), _) | (Err(_), Some(None)) => continue,
            _ if fields.len() == MAX_ROWS => return Err(too_many()),
            (Ok(field), _) => field,
            (Err(_), Some(Some(rules))) => Field::Rules(rules),
            (Err(error), None) => return Err(ReadError::on_line(text, line.offset, error.cause)),
        };
        fields.push(FieldLine { span: line.offset..line.end(), field });
    }
    Ok(fields)
}

pub(super) fn legends<'f>(fields: &'f [FieldLine]) -> impl Iterator<Item = &'f Legend> {
    fields.iter().filter_map(|line| {
        if let Field::Legend(legend) = &line.field { Some(legend) } else { None }
    })
}

/// The header of each grid. A line belongs to the grid that follows it, unless it touches only
/// the one before.
pub(super) fn assign(
    text: &str,
    fields: Vec<FieldLine>,
    grids: &[Range<usize>],
    prose: &[Range<usize>],
) -> Result<Vec<Header>, ReadError> {
    let mut headers = vec![Header::default(); grids.len()];
    let breaks = blank_lines(text, prose);
    let paragraph = |offset: usize| breaks.partition_point(|&blank| blank < offset);
    // The paragraph of each grid's last line of header.
    let mut headed_in = vec![None; grids.len()];
    for FieldLine { span, field } in fields {
        let (next, own) =
            (grids.partition_point(|grid| grid.start < span.start), paragraph(span.start));
        let touches_next = grids.get(next).is_some_and(|grid| paragraph(grid.start) == own);
        let touches_previous = next > 0 && paragraph(grids[next - 1].end) == own;
        let index =
            if touches_previous && !touches_next { next - 1 } else { next.min(grids.len() - 1) };
        let is_second_title = matches!(field, Field::Title(_)) && !headers[index].title.is_empty();
        let is_second_paragraph =
            headed_in[index].replace(own).is_some_and(|earlier| earlier != own);
        let is_orphan = next == grids.len() && !touches_previous && grids.len() > 1;
        if is_orphan || is_second_paragraph && (is_second_title || touches_next && grids.len() > 1)
        {
            let cause = "it is not clear which level has the header here or above; are its rows lost? A level's lines stand directly above its rows";
            return Err(ReadError::on_line(text, span.start, cause));
        }
        headers[index]
            .add(field)
            .map_err(|error| ReadError::on_line(text, span.start, error.cause))?;
    }
    for (header, grid) in headers.iter_mut().zip(grids) {
        header.keys = other_keys(text, grid.start);
    }
    add_quoted_rules(text, prose, &mut headers)?;
    Ok(headers)
}

/// Where the blank lines are.
fn blank_lines(text: &str, prose: &[Range<usize>]) -> Vec<usize> {
    let in_span = |span: &Range<usize>| {
        let gaps = text[span.clone()].split(|c| !is_blank(c));
        Vec::from_iter(
            gaps.filter(|gap| gap.len() > 1 && count_line_breaks(gap) > 1)
                .map(|gap| offset_of(text, gap)),
        )
    };
    prose.iter().flat_map(in_span).collect()
}

/// The lines such as `author: A` in the header directly above a grid.
fn other_keys(text: &str, grid: usize) -> Vec<(String, String)> {
    if !text[..grid].ends_with(['\r', '\n']) {
        return Vec::new();
    }
    let above = std::iter::successors(line_before(text, line_at(text, grid)), |&line| {
        line_before(text, line)
    });
    let is_plain = |&(key, value): &(&str, &str)| {
        let is_heading = words(key).any(|word| is_among(word, "input output example case explanation expected answer title note rule rules legend"));
        !value.is_empty()
            && !is_heading
            && labels(key).is_empty()
            && !is_stated(&format!("{key}: {value}"))
    };
    let header = above.map_while(|line| header::split(line.text, &[':'])).filter(is_plain);
    let mut keys: Vec<_> = header.map(|(key, value)| (key.to_owned(), printable(value))).collect();
    keys.reverse();
    keys
}

/// Reads the `rules: "hole"` of source code, which may stand on either side of its grid.
fn add_quoted_rules(
    text: &str,
    prose: &[Range<usize>],
    headers: &mut [Header],
) -> Result<(), ReadError> {
    const QUOTES: [char; 2] = ['"', '\''];
    let value_at = |offset: usize| {
        let after =
            text[offset + "rule".len()..].trim_start_matches('s').trim_start_matches(QUOTES);
        let value = after
            .trim_start_matches(is_blank)
            .strip_prefix([':', '='])?
            .trim_start_matches(is_blank);
        let is_key = !text[..offset].ends_with(char::is_alphanumeric);
        value
            .strip_prefix(QUOTES)
            .filter(|_| is_key)?
            .split(QUOTES)
            .next()
            .map(|value| (offset, value))
    };
    let in_span = |span: &Range<usize>| {
        Vec::from_iter(text[span.clone()].match_indices("rule").map(|(at, _)| span.start + at))
    };
    let values: Vec<_> =
        prose.iter().flat_map(in_span).filter_map(value_at).take(headers.len() + 1).collect();
    if let Some(&(offset, _)) = values.first().filter(|_| values.len() != headers.len()) {
        return Err(ReadError::on_line(
            text,
            offset,
            "it is not clear which maze these rules are for; give each maze its rules once",
        ));
    }
    for (header, (offset, value)) in headers.iter_mut().zip(values) {
        let added = header::rules(value).and_then(|rules| header.add(Field::Rules(rules)));
        added.map_err(|error| ReadError::on_line(text, offset, error.cause))?;
    }
    Ok(())
}
