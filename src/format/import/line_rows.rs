//! Rows that are lines of the text: pictures, spreadsheets and plain grids of numbers.

use super::blanks;
use super::block::{Certainty, Doubt, ONE_LONG_ROW, Sample, Search};
use super::labels::labels;
use super::line_row::{LineRow, split_at_semicolons};
use crate::format::error::ReadError;
use crate::format::limits::{MAX_ROWS, check_count};
use crate::format::lines::{BREAKS, head, is_blank, line_above, lines, span_of};
use crate::format::row::{Class, Row, RowSyntax, class};

pub(super) fn find<'a>(search: &mut Search<'a>, part: &'a str) -> Result<(), ReadError> {
    let (text, mut run, mut is_parted) = (search.text, Vec::new(), false);
    let is_rule_of_a_table =
        |line: &&str| line.contains("|--") && line.chars().all(|c| "|-: ".contains(c));
    for line in lines(part).filter(|line| !is_rule_of_a_table(line)) {
        // A spreadsheet saves an empty row as its commas.
        let is_comma = |c| {
            matches!(c, ',' | ';')
                && !search.table.is_given(" ")
                && search.table.of_char(c).is_none()
        };
        let (span, is_empty) =
            (span_of(text, line), line.chars().all(|c| is_blank(c) || is_comma(c)));
        // What shares its line with something that is taken is no row.
        let mut beside = text[..span.start]
            .chars()
            .next_back()
            .into_iter()
            .chain(text[span.end..].chars().next());
        let is_whole = !is_empty && beside.all(|c| BREAKS.contains(&c));
        match is_whole.then(|| LineRow::new(text, line, is_parted, &search.table)).flatten() {
            Some(row) => run.push(row),
            None if is_empty => {}
            None => add_grids(search, std::mem::take(&mut run)),
        }
        check_count(run.len(), MAX_ROWS)?;
        is_parted = is_empty;
    }
    add_grids(search, run);
    Ok(())
}

/// Finds the grids in a run of lines that may be rows.
fn add_grids<'a>(search: &mut Search<'a>, run: Vec<LineRow<'a>>) {
    let is_row = rows_among(&run);
    let goes_on = |&above: &usize, &below: &usize| {
        let is_other_form = run[below].is_parted
            && run[above].is_spaced_numbers() != run[below].is_spaced_numbers();
        is_row[above] == is_row[below] && !run[below].is_named && !is_other_form
    };
    for group in Vec::from_iter(0..run.len()).chunk_by(goes_on).filter(|group| is_row[group[0]]) {
        let Some(rows) = without_positions(search.text, &run[group[0]..][..group.len()]) else {
            continue;
        };
        // Blank lines part levels where together they would have too many starts or goals.
        let parts = Vec::from_iter(rows.chunk_by(|_, next| !next.is_parted));
        let is_repeated = |end| parts.iter().filter(|part| has_end(search, part, end)).count() > 1;
        let levels = if parts.len() > 1 && (0..2).any(is_repeated) { parts } else { vec![rows] };
        levels.into_iter().for_each(|level| add_block(search, level));
    }
}

/// A line is a row by itself, or because it touches one that it resembles. So a damaged row is
/// never taken for a title.
fn rows_among(run: &[LineRow]) -> Vec<bool> {
    let mut is_row: Vec<bool> = run.iter().map(LineRow::is_row_by_itself).collect();
    let touching =
        (1..run.len()).filter(|&below| !run[below].is_parted).map(|below| (below - 1, below));
    for (own, other) in touching.clone().map(|(above, below)| (below, above)).chain(touching.rev())
    {
        let are_twins = run[own].is_as_wide_as(&run[other])
            && run[own].looks_drawn()
            && run[other].looks_drawn();
        is_row[own] |= are_twins || is_row[other] && run[own].resembles(&run[other]);
    }
    let wide = run.iter().zip(&is_row).filter(|&(line, &is_row)| is_row && line.sample.width > 2);
    let model = wide.map(|(line, _)| line).max_by_key(|line| {
        (line.sample.is_clean(), line.is_spaced_numbers(), line.sample.width > 4)
    });
    let is_kept =
        |index: usize| is_row[index] && !model.is_some_and(|model| run[index].is_aside_to(model));
    // One line between rows is a damaged row: a new case would need two positions.
    let is_inside = |index: usize| {
        (index..index + 2)
            .all(|below| run.get(below).is_some_and(|line| below > 0 && !line.is_parted))
    };
    let is_damaged = |index: usize| {
        is_inside(index)
            && is_kept(index - 1)
            && is_kept(index + 1)
            && (run[index].sample.ground > 0 && run[index].sample.numbers > 0
                || !is_row[index]
                    && run[index].is_as_wide_as(&run[index + 1])
                    && run[index].sample.width > 2)
    };
    (0..run.len()).map(|index| is_kept(index) || is_damaged(index)).collect()
}

/// Rows of one or two cells look like positions. They are a grid only if they are bare, and then
/// as many of them as a size above announces.
fn without_positions<'r, 'a>(text: &str, rows: &'r [LineRow<'a>]) -> Option<&'r [LineRow<'a>]> {
    let (first, before) = (&rows[0], &text[..span_of(text, rows[0].line).start]);
    if rows.iter().any(|line| line.sample.width > 2) {
        // A lone row such as `maze = [0, 0, 0]` has been found as a list.
        return Some(rows).filter(|_| rows.len() > 1 || !first.is_named || !first.is_bracketed);
    }
    let size = line_above(text, before.len()).unwrap_or_default().split_whitespace().take(3);
    let rows = match Vec::from_iter(size.map(str::parse::<usize>))[..] {
        [Ok(height @ 2..), Ok(1 | 2)] => &rows[..height.min(rows.len())],
        _ => rows,
    };
    let is_listed = first.sample.width == 1 && before.trim_end().ends_with(['[', '(', '{']);
    Some(rows).filter(|_| !is_listed && !rows.iter().any(|line| line.is_bracketed || line.is_named))
}

fn has_end(search: &Search, lines: &[LineRow], end: usize) -> bool {
    let mut is_there = false;
    for line in lines {
        line.row.each(false, |_, symbol| {
            is_there |= search.table.ends(symbol)[end];
            !is_there
        });
    }
    is_there
}

fn add_block<'a>(search: &mut Search<'a>, lines: &[LineRow<'a>]) {
    let (text, first, last) = (search.text, &lines[0], &lines[lines.len() - 1]);
    let span = span_of(text, first.line).start..span_of(text, last.line).end;
    let all = Sample::of(lines.iter().map(|line| &line.row), &search.table);
    let certainty = certainty(lines, all, &text[span.end..]);
    if blanks::are_floor(lines, all, &search.table) {
        return blanks::add_block(search, span, lines, certainty);
    }
    // Before cells that are not spaced, a `# ` in every line is a comment mark.
    let uncommented = |line: &LineRow<'a>| {
        line.body.strip_prefix("# ").filter(|rest| rest.len() > 1 && !rest.contains(is_blank))
    };
    let rows_in = |line: &LineRow<'a>| {
        split_at_semicolons(if line.is_spaced_numbers() { line.body } else { "" })
    };
    let rows: Vec<Row> = match lines.iter().map(uncommented).collect::<Option<Vec<_>>>() {
        Some(rows) => rows.into_iter().map(|row| Row::new(text, row, RowSyntax::Packed)).collect(),
        None if lines.len() == 1 && rows_in(first).len() > 1 => rows_in(first)
            .into_iter()
            .map(|row| Row::new(text, row, RowSyntax::Separated))
            .collect(),
        None => lines.iter().map(|line| line.row.clone()).collect(),
    };
    let is_lone = rows.len() == 1
        && all.numbers > 2
        && all.dots == 0
        && !first.is_bracketed
        && all.ends != [true; 2];
    let fault = match lines.iter().find(|line| lines.len() > 1 && rows_in(line).len() > 1) {
        Some(line) => Some((line.row.offset, "the separator changes here; use no decimal commas")),
        None if is_lone => Some((first.row.offset, ONE_LONG_ROW)),
        None => {
            let touching = line_above(text, span.start)
                .into_iter()
                .chain(self::lines(&text[span.end..]).nth(1));
            let row = touching.into_iter().find_map(|line| row_among_words(search, line, first));
            row.map(|offset| {
                (offset, "this row has other text in its line; give it a line of its own")
            })
        }
    };
    let parts = Vec::from_iter(lines.chunk_by(|_, next| !next.is_parted));
    let equal_parts = parts.iter().all(|part| part.len() == parts[0].len()).then_some(parts.len());
    let block = search.add(span, rows, certainty);
    block.fault = fault.map(|(offset, cause)| (offset, cause.to_owned())).or(block.fault.take());
    // Blank lines between all the rows say nothing.
    block.doubt = parts
        .get(1)
        .filter(|_| parts.len() < lines.len())
        .map(|part| Doubt::Parting(part[0].row.offset, equal_parts));
}

fn certainty(rows: &[LineRow], all: Sample, after: &str) -> Certainty {
    let (first, has_cells) = (&rows[0], all.floor + all.numbers > 0);
    let is_marked =
        all.ends == [true; 2] && all.width > 1 && (all.floor > 0 || !first.body.contains('*'))
            || all.ends != [false; 2] && all.ground > 1;
    let has_blanks = rows.iter().any(|line| line.body.contains(' '));
    let is_labelled =
        || lines(after).nth(1).is_some_and(|line| !labels(head(line, 100)).is_empty());
    match rows.len() {
        _ if is_marked => Certainty::Grid,
        count if !all.is_mostly_known() && all.ground < count && (count < 3 || has_blanks) => {
            Certainty::Unknown
        }
        // Four numbers are more often two positions.
        2 if all.numbers == 4 && all.width == 4 && !is_labelled() => Certainty::Aside,
        1 if all.numbers == 4 && all.width == 4 && !all.is_clean() => Certainty::Aside,
        2.. if has_cells => Certainty::Grid,
        3.. if has_blanks || !all.is_mostly_known() => Certainty::Grid,
        _ if has_cells && !first.is_named && first.sample.width > 2 => Certainty::Stray,
        _ => Certainty::Aside,
    }
}

/// Where a line of words also holds a whole row like `model`.
fn row_among_words(search: &Search, line: &str, model: &LineRow) -> Option<usize> {
    let is_other = |c: char| class(c) == Class::Value && search.table.of_char(c).is_none();
    let is_row = |row: &Row| {
        let own = Sample::of([row], &search.table);
        let is_number = row.text.len() < 5 && row.text.parse::<u32>().is_ok();
        own.is_clean() && own.width == model.sample.width && own.ground > 2 && !is_number
    };
    let is_prose =
        line.len() < 400 && line.contains(char::is_alphabetic) && !line.contains([':', '[']);
    let parts = line
        .split(is_other)
        .filter(|_| is_prose)
        .map(|part| part.trim_matches(|c| class(c) != Class::Value));
    parts
        .map(|part| Row::new(search.text, part, model.row.syntax))
        .find(is_row)
        .map(|row| row.offset)
}
