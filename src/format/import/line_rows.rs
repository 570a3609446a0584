//! Rows that are lines of the text: pictures, spreadsheets and plain grids of numbers.

use std::ops::Range;

use super::blanks;
use super::block::{Block, Certainty, ONE_LONG_ROW, Parting};
use super::line_row::LineRow;
use super::sample::Sample;
use crate::format::error::ReadError;
use crate::format::header;
use crate::format::labels::labels;
use crate::format::limits::{MAX_ROWS, too_many};
use crate::format::lines::{line_after, line_at, line_before, lines_in};
use crate::format::row::{Class, Row, RowSyntax, class};
use crate::format::table::Table;
use crate::maze::End;

pub(super) fn find<'a>(
    text: &'a str,
    span: Range<usize>,
    table: &Table,
) -> Result<Vec<Block<'a>>, ReadError> {
    // What shares a line with something that is taken is no row.
    let is_whole = |offset: usize, end: usize| {
        (offset == 0 || text[..offset].ends_with(['\r', '\n']))
            && (end == text.len() || text[end..].starts_with(['\r', '\n']))
    };
    let (mut blocks, mut run, mut is_parted) = (Vec::new(), Vec::new(), false);
    for line in lines_in(text, span).filter(|line| !LineRow::is_rule_of_a_table(line.text)) {
        if line.is_blank() {
            is_parted = true;
            continue;
        }
        match is_whole(line.offset, line.end())
            .then(|| LineRow::new(text, line, is_parted, table))
            .flatten()
        {
            _ if run.len() > MAX_ROWS => return Err(too_many()),
            Some(row) => run.push(row),
            None => add_blocks(text, &std::mem::take(&mut run), table, &mut blocks),
        }
        is_parted = false;
    }
    add_blocks(text, &run, table, &mut blocks);
    Ok(blocks)
}

/// Finds the grids in a run of lines that may be rows.
fn add_blocks<'a>(text: &'a str, run: &[LineRow<'a>], table: &Table, blocks: &mut Vec<Block<'a>>) {
    let is_row = rows_among(run);
    let mut first = 0;
    for end in 1..=run.len() {
        if end == run.len()
            || is_row[end] != is_row[first]
            || run[end].begins_another_after(&run[end - 1])
        {
            let grids = Some(&run[first..end])
                .filter(|_| is_row[first])
                .into_iter()
                .flat_map(|group| grids_in(text, group));
            // A lone row such as `maze = [0, 0, 0]` has been found as a list.
            let is_list = |rows: &&[LineRow]| matches!(rows, [row] if row.margins.is_named && row.margins.is_bracketed);
            let levels =
                grids.filter(|rows| !is_list(rows)).flat_map(|rows| levels_in(rows, table));
            blocks.extend(levels.map(|rows| block(text, rows, table)));
            first = end;
        }
    }
}

/// A line is a row by itself, or because it touches one that it resembles. So a damaged row is
/// never taken for a title.
fn rows_among(run: &[LineRow]) -> Vec<bool> {
    let mut is_row: Vec<bool> = run.iter().map(LineRow::is_row_by_itself).collect();
    let touching =
        || (1..run.len()).filter(|&below| !run[below].is_parted).map(|below| (below - 1, below));
    for (above, below) in touching() {
        let are_twins = run[above].is_drawn_like(&run[below]);
        is_row[above] |= are_twins;
        is_row[below] |= are_twins || is_row[above] && run[below].resembles(&run[above]);
    }
    for (above, below) in touching().rev() {
        let is_sandwiched = above > 0
            && is_row[above - 1]
            && !run[above].is_parted
            && run[above].is_as_wide_as(&run[below])
            && run[above].sample.width > 2;
        is_row[above] |= is_row[below] && (run[above].resembles(&run[below]) || is_sandwiched);
    }
    is_row
}

/// The stretches of a group of rows that are not sizes, positions or banners.
fn grids_in<'r, 'a>(text: &str, group: &'r [LineRow<'a>]) -> Vec<&'r [LineRow<'a>]> {
    let Some(model) = group.iter().filter(|line| line.sample.width > 2).max_by_key(|line| {
        (line.sample.is_clean(), line.is_spaced_numbers(), line.sample.width > 4)
    }) else {
        return narrow_grid(text, group).into_iter().collect();
    };
    let is_aside = |index: usize| group[index].is_aside_to(model);
    // One short line between rows is a damaged row: a new case would need two positions.
    let is_short_row = |index: usize| {
        let is_inside = index > 0
            && index + 1 < group.len()
            && !group[index].is_parted
            && !group[index + 1].is_parted;
        is_inside
            && group[index].sample.numbers == 2
            && !is_aside(index - 1)
            && !is_aside(index + 1)
    };
    let is_kept: Vec<bool> =
        (0..group.len()).map(|index| !is_aside(index) || is_short_row(index)).collect();
    let (mut rest, mut grids) = (group, Vec::new());
    for flags in is_kept.chunk_by(|a, b| a == b) {
        let stretch;
        (stretch, rest) = rest.split_at(flags.len());
        grids.extend(flags[0].then_some(stretch));
    }
    grids
}

/// Rows of one or two cells: all of them, or as many as a size above them announces.
fn narrow_grid<'r, 'a>(text: &str, group: &'r [LineRow<'a>]) -> Option<&'r [LineRow<'a>]> {
    let above = line_before(text, group[0].line).map_or("", |line| line.text);
    let rows = match Vec::from_iter(above.split_whitespace().take(3).map(str::parse::<usize>))[..] {
        [Ok(rows @ 2..), Ok(1 | 2)] => &group[..rows.min(group.len())],
        _ => group,
    };
    let is_code = |line: &LineRow| {
        line.margins.is_bracketed || line.margins.has_comment || line.margins.is_named
    };
    // A list with a value a line is a position or a row.
    let is_listed = rows[0].sample.width == 1
        && text[..rows[0].line.offset].trim_end().ends_with(['[', '(', '{']);
    (!is_listed && !rows.iter().any(is_code)).then_some(rows)
}

/// Blank lines part levels where each part has its ends, or where together they would have too many.
fn levels_in<'r, 'a>(rows: &'r [LineRow<'a>], table: &Table) -> Vec<&'r [LineRow<'a>]> {
    let parts: Vec<&[LineRow]> = rows.chunk_by(|_, next| !next.is_parted).collect();
    let has = |part: &[LineRow], end: End| {
        part.iter().any(|line| {
            let mut is_there = false;
            line.row.each(false, |_, symbol| {
                is_there = table.get(symbol).is_some_and(|meaning| meaning.marks(end));
                !is_there
            });
            is_there
        })
    };
    let is_repeated = |end| parts.iter().filter(|part| has(part, end)).nth(1).is_some();
    if parts.len() > 1 && End::BOTH.into_iter().any(is_repeated) { parts } else { vec![rows] }
}

fn block<'a>(text: &'a str, lines: &[LineRow<'a>], table: &Table) -> Block<'a> {
    let samples: Vec<Sample> = lines.iter().map(|line| line.sample.clone()).collect();
    let (all, first, last) = (Sample::sum(&samples), &lines[0], &lines[lines.len() - 1]);
    let rows = lines.iter().map(|line| line.row.clone()).collect();
    let mut block = Block::new(
        first.line.offset..last.line.end(),
        rows,
        &samples,
        certainty(text, lines, &all),
    );
    let has_blank_floor = !all.has_floor && all.numbers == 0 || table.is_given(" ");
    if has_blank_floor && lines.iter().all(LineRow::may_have_blank_floor) && blanks::are_in(lines) {
        blanks::read(text, lines, table, &mut block);
        return block;
    }
    uncomment(text, lines, &mut block);
    block.parting = parting(lines);
    block.fault = block.fault.or_else(|| row_among_other_text(text, lines, table));
    let rows_in = LineRow::rows_between_semicolons;
    if lines.len() == 1 && rows_in(first).nth(1).is_some() {
        block.rows = rows_in(first).map(|row| Row::new(text, row, RowSyntax::Separated)).collect();
        block.certainty = Certainty::Grid;
    } else if let Some(mixed) = lines.iter().find(|line| rows_in(line).nth(1).is_some()) {
        block.fault = Some((
            mixed.row.offset,
            "the separator changes here; use one kind, and no decimal commas".to_owned(),
        ));
    } else if lines.len() == 1
        && all.numbers > 2
        && !all.has_dot
        && !first.margins.is_bracketed
        && !all.has_both_ends()
    {
        block.fault = Some((first.row.offset, ONE_LONG_ROW.to_owned()));
    }
    block
}

fn certainty(text: &str, lines: &[LineRow], all: &Sample) -> Certainty {
    let (first, last) = (&lines[0], &lines[lines.len() - 1]);
    let is_marked = (all.has_both_ends() || all.ends != [false; 2] && all.ground > 1)
        && all.width > 1
        && (all.has_floor || !first.margins.body.contains('*'));
    let is_followed_by_label = || {
        line_after(text, line_at(text, last.line.end()))
            .is_some_and(|line| !labels(line.text).is_empty())
    };
    if !all.is_mostly_known() && !is_marked && all.ground < lines.len() {
        let is_large = lines.len() > 2
            && first.sample.width > 3
            && lines.iter().all(|line| !line.margins.body.contains(' '));
        if is_large { Certainty::Grid } else { Certainty::Unknown }
    } else if lines.len() == 2 && all.numbers == 4 && all.width == 4 && !is_followed_by_label() {
        // Two lines of two numbers are more often positions.
        Certainty::Aside
    } else if is_marked
        || lines.len() > 1 && (all.has_floor || all.numbers > 0)
        || lines.len() > 2 && blanks::are_in(lines)
    {
        Certainty::Grid
    } else if (all.has_floor || all.numbers > 0)
        && !first.margins.is_named
        && first.sample.width > 2
    {
        Certainty::Stray
    } else {
        Certainty::Aside
    }
}

/// Takes off a `# ` that stands before every row of a picture, and refuses a row that alone is
/// commented out.
fn uncomment<'a>(text: &'a str, lines: &[LineRow<'a>], block: &mut Block<'a>) {
    let bare = |line: &LineRow<'a>| {
        let rest = line
            .margins
            .body
            .strip_prefix("# ")
            .filter(|rest| rest.len() > 1 && !rest.contains(char::is_whitespace))?;
        Some(Row::new(text, rest, RowSyntax::Packed))
    };
    if let Some(rows) = lines.iter().map(bare).collect() {
        block.rows = rows;
    }
    // Only the first line of a block comment has its mark.
    let compared = &lines[usize::from(lines.len() > 1 && lines[0].line.text.contains("/*"))..];
    let commented = compared.iter().find(|line| line.margins.is_commented);
    if let Some(line) = commented.filter(|_| compared.iter().any(|line| !line.margins.is_commented))
    {
        block.fault = Some((
            line.row.offset,
            "this row is commented out and others are not; remove it, or its comment mark"
                .to_owned(),
        ));
    }
}

/// A whole row with something else in its line, just above or below, is not passed over.
fn row_among_other_text(text: &str, lines: &[LineRow], table: &Table) -> Option<(usize, String)> {
    const LONGEST: usize = 400;
    let (first, last) = (&lines[0], &lines[lines.len() - 1]);
    let is_other =
        |c: char| class(c) == Class::Value && table.get(c.encode_utf8(&mut [0; 4])).is_none();
    let is_row = |row: &Row| {
        let sample = Sample::of(row, table);
        let is_number =
            row.syntax == RowSyntax::Packed && sample.numbers == sample.width && sample.width < 5;
        sample.is_clean()
            && sample.width == first.sample.width
            && sample.width > 2
            && sample.ground > 1
            && !is_number
    };
    let touching =
        [line_before(text, first.line), line_after(text, last.line)].into_iter().flatten();
    let others = touching.filter(|line| {
        line.text.len() < LONGEST
            && line.text.contains(char::is_alphabetic)
            && !line.text.contains("[[")
    });
    let parts = others
        .filter(|line| header::split(line.text, &[':']).is_none())
        .flat_map(|line| line.text.split(is_other));
    let row = parts
        .map(|part| {
            Row::new(text, part.trim_matches(|c| class(c) != Class::Value), first.row.syntax)
        })
        .find(is_row)?;
    Some((
        row.offset,
        "this row has other text in its line; give it a line of its own, or remove it".to_owned(),
    ))
}

/// The blank lines between some of the rows. Those between all of them say nothing.
fn parting(lines: &[LineRow]) -> Option<Parting> {
    let parts: Vec<&[LineRow]> = lines.chunk_by(|_, next| !next.is_parted).collect();
    let offset = parts.get(1).filter(|_| parts.len() < lines.len())?[0].row.offset;
    let are_equal = parts.iter().all(|part| part.len() == parts[0].len());
    Some(Parting { offset, equal_parts: are_equal.then_some(parts.len()) })
}
