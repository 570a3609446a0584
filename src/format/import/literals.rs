//! Rows as source code has them: lists in a list, and strings one after another.

use super::block::{Certainty, ONE_LONG_ROW, Sample, Search};
use super::labels::{is_among, leading, leads_to_output, words};
use super::line_row::split_at_semicolons;
use super::pairs::count_pairs;
use crate::format::error::ReadError;
use crate::format::limits::{MAX_ROWS, check_count};
use crate::format::lines::{BREAKS, head, pattern, span_of};
use crate::format::row::{Row, RowSyntax};
use crate::text::excerpt;

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];

/// What may stand between two rows. The mark before a row that is commented out is one of these.
const FILLER: &str = r"[\s,;，+\\>*]|/\*[^\r\n]*?\*/|(?://|#|%|--)[ \t]*(?:[^\[({\s][^\r\n]*)?";

/// How far from a list its positions and its shape are looked for.
const REACH: usize = 120;

/// What stands in the brackets at the head of a text, if no others do.
fn innermost(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(OPENERS)?;
    let close = |part: &str| memchr::memchr3(b']', b')', b'}', part.as_bytes());
    let open = |part: &str| memchr::memchr3(b'[', b'(', b'{', part.as_bytes());
    let until_open = &inside[..open(inside).unwrap_or(inside.len())];
    Some(&inside[..close(until_open)?])
}

/// The text from the next row on, past commas, comments and a type such as `vec!` or `new int[]`.
fn next_row(text: &str) -> &str {
    let plain = text.trim_start_matches([',', ' ', '\n']);
    if plain.starts_with(CLOSERS) || plain.starts_with(OPENERS) && !plain.starts_with("[]") {
        return plain;
    }
    let rest = &text[pattern!("^(?:", FILLER, ")*").find(text).map_or(0, |filler| filler.end())..];
    let typed =
        pattern!(r"^(?:\[\])*[A-Za-z][A-Za-z0-9_<>:. ]{0,40}(?:\[\] ?)*(?:![\[(]|[({])").find(rest);
    &rest[typed.map_or(0, |typed| typed.end() - 1)..]
}

/// The rows of the list at the head of a text, what follows it, and its first fault.
fn nested(list: &str) -> Option<(Vec<&str>, &str, Option<&str>)> {
    let (mut rows, mut rest, mut fault) = (Vec::new(), &list[1..], None);
    while rows.len() <= MAX_ROWS {
        let next = next_row(rest);
        let stray = next.split(|c: char| c.is_whitespace() || ",[](){}".contains(c)).next()?;
        if let Some(after) = next.strip_prefix(CLOSERS) {
            return Some((rows, after, fault));
        } else if let Some(row) = innermost(next) {
            rows.push(row);
            rest = &next[row.len() + 2..];
        } else if fault.is_some() || stray.is_empty() {
            // Prose has many brackets, but no list of rows has two strays in it.
            return Some((rows, rest, fault.or(Some(stray))));
        } else {
            fault = Some(stray);
            rest = &next[stray.len()..];
        }
    }
    Some((rows, rest, fault))
}

pub(super) fn find_lists<'a>(search: &mut Search<'a>, part: &'a str) -> Result<(), ReadError> {
    let (text, mut since, mut at) = (search.text, 0, 0);
    for tries in 0.. {
        check_count(tries, 4 * MAX_ROWS)?;
        let Some(skipped) = memchr::memchr3(b'[', b'(', b'{', &part.as_bytes()[at..]) else {
            break;
        };
        let (before, list) = (&part[since..at + skipped], &part[at + skipped..]);
        at += skipped + 1;
        let flat =
            innermost(list).map(|row| (split_at_semicolons(row), &list[row.len() + 2..], None));
        let is_flat = flat.as_ref().is_some_and(|(rows, ..)| rows.len() == 1);
        let Some((rows, after, stray)) = flat.or_else(|| nested(list)) else { continue };
        let rows =
            Vec::from_iter(rows.into_iter().map(|row| Row::new(text, row, RowSyntax::Separated)));
        let Some(certainty) = weigh(search, &rows, is_flat, stray.is_some(), [before, after])
        else {
            continue;
        };
        let span = span_of(text, list).start..span_of(text, after).start;
        // A flat list with a stated shape is no maze of one row.
        let has_shape =
            is_flat && words(head(text, REACH)).any(|word| is_among(word, "shape width cols"));
        let advice = "is the grid cut short? Each row must be written out";
        let no_row = |stray| {
            (span_of(text, stray).start, format!("`{}` is no row; {advice}", excerpt(stray)))
        };
        let fault = stray.map(no_row).or(has_shape.then(|| (span.start, ONE_LONG_ROW.to_owned())));
        let block = search.add(span, rows, certainty);
        block.fault = fault.or(block.fault.take());
        (since, at) = (span_of(part, after).start, span_of(part, after).start);
    }
    Ok(())
}

/// How certain a list is, given the text on both sides of it, if it may be a grid at all.
fn weigh(
    search: &Search,
    rows: &[Row],
    is_flat: bool,
    is_damaged: bool,
    [before, after]: [&str; 2],
) -> Option<Certainty> {
    let (all, mut name) = (Sample::of(rows, &search.table), words(leading(before)).peekable());
    let is_wide = Sample::of(rows.get(..1)?, &search.table).width > 2 || all.width > 2 * rows.len();
    if is_flat {
        return (is_wide && all.is_clean() && !rows[0].text.contains(BREAKS))
            .then_some(Certainty::Aside);
    }
    // As in `dirs = {{0,1},{1,0}}` and `{{0,0,1,-1},{1,-1,0,0}}`.
    let values =
        || Vec::from_iter(rows.iter().map(|row| row.text.replace([' ', ','], ""))).join("/");
    let is_steps = |values: &str| {
        ["01/10", "10/01"].contains(&values)
            || values.contains("-1") && values.replace("-1", "").chars().all(|c| "01/".contains(c))
    };
    if name.peek().is_some()
        && all.width <= 18
        && (rows.len() == 2 || !is_wide)
        && !search.table.is_given("-1")
        && is_steps(&values())
    {
        return Some(Certainty::Steps);
    } else if is_wide {
        return by_symbols(search, rows);
    }
    // Source code is full of short lists. A maze has no name, a maze's name, or positions.
    let is_next_nested = after
        .trim_start_matches(|c: char| c == ',' || c.is_whitespace())
        .get(1..)
        .is_some_and(|next| next.starts_with(OPENERS));
    let has_positions =
        count_pairs(head(after, REACH)) > 1 && !is_next_nested || count_pairs(leading(before)) > 1;
    let stands_alone =
        name.peek().is_none() && !after.trim_start().starts_with([',', ']', ')', '}']);
    let is_named = name.any(|word| is_among(word, "maze grid board map matrix level room input"));
    let may_be_positions = rows.len() == 2 && all.numbers == 4 && !has_positions;
    let is_maze =
        stands_alone && !may_be_positions || all.is_clean() && (is_named || has_positions);
    let is_sure = is_maze && !is_damaged && leads_to_output(before) != Some(true);
    let certainty = if is_sure { Certainty::Grid } else { Certainty::Aside };
    (all.is_mostly_known() && (!is_damaged || rows.len() > 1)).then_some(certainty)
}

/// Rows are a grid if we know most of their symbols, or if they are even and look drawn.
fn by_symbols(search: &Search, rows: &[Row]) -> Option<Certainty> {
    let (all, width) =
        (Sample::of(rows, &search.table), |row| Sample::of([row], &search.table).width);
    let is_even =
        rows.len() > 1 && rows.iter().all(|row| width(row) == width(&rows[0]) && width(row) > 2);
    let is_ours = all.ground > 0 || all.ends == [true; 2];
    let certainty = if is_ours { Certainty::Grid } else { Certainty::Unknown };
    (all.is_mostly_known() && is_ours || is_even && all.looks_drawn()).then_some(certainty)
}

pub(super) fn find_strings<'a>(search: &mut Search<'a>, part: &'a str) -> Result<(), ReadError> {
    const STRING: &str = r#""[^"\r\n]*"|'[^'\r\n]*'"#;
    const CONVERSION: &str = r"|\.(?:to_[a-z]+|into)\(\)";
    if !part.contains(['"', '\'']) {
        return Ok(());
    }
    let lists = pattern!(r"(?:^|[^A-Za-z])((?:(?:", STRING, ")(?:", FILLER, CONVERSION, ")*)+)");
    for list in lists.captures_iter(part).map(|list| list.extract::<1>().1[0]) {
        let strings =
            pattern!(STRING, r"|(?://|#)[^\r\n]*").find_iter(list).map(|found| found.as_str());
        let strings = strings
            .filter_map(|string| string.strip_prefix(['"', '\''])?.strip_suffix(['"', '\'']));
        let rows = strings.flat_map(|string| string.split_terminator("\\n")).take(MAX_ROWS);
        let mut rows = Vec::from_iter(rows.map(|row| Row::new(search.text, row, RowSyntax::Exact)));
        // Blanks are floor only where nothing else is.
        let all = Sample::of(&rows, &search.table);
        if all.floor > 0 && !search.table.is_given(" ") {
            rows.iter_mut().for_each(|row| row.syntax = RowSyntax::Packed);
        }
        let is_grid = rows.len() > 1 && all.width > rows.len()
            || all.is_clean() && all.ground > 0 && all.ends == [true; 2];
        if let Some(certainty) = by_symbols(search, &rows).filter(|_| is_grid) {
            let last = &rows[rows.len() - 1];
            let span = span_of(search.text, list).start..last.offset + last.text.len();
            search.add(span, rows, certainty);
        }
    }
    Ok(())
}
