//! Our own form: levels parted by blank lines, each `key: value` lines directly above its rows.

use super::bytes::all;
use super::case::{Case, Kind, Reading};
use super::conventions;
use super::error::ReadError;
use super::header::{self, Field, Header};
use super::legend::Legend;
use super::limits::{MAX_CASES, MAX_ROWS, too_many};
use super::lines::{Line, lines_in};
use super::row::{Row, RowSyntax};
use super::sheet::{Sheet, read_all};
use super::table::{NATIVE, Table};
use super::write::append_cells;
use crate::maze::{End, Level, Pos, Rules};
use crate::text::printable;

/// A level as it is being read.
#[derive(Default)]
struct Parsed<'a> {
    header: Header,
    /// The number of its header's first line.
    first_line: Option<usize>,
    /// Ends that are given as `start: R,C`, with their lines.
    ends: Vec<(End, Pos, usize)>,
    rows: Vec<Row<'a>>,
}

/// `None` if any line is not of this form. A fault in text that is of this form is an error.
pub(super) fn read(text: &str, legend: &Legend) -> Result<Option<Reading>, ReadError> {
    let Some(parsed_levels) = levels(text, legend)? else { return Ok(None) };
    let is_announced: Vec<bool> =
        parsed_levels.iter().map(|level| level.first_line.is_some()).collect();
    let (mut sheets, mut ends) = (Vec::new(), Vec::new());
    for (index, level) in parsed_levels.into_iter().enumerate() {
        if level.rows.is_empty() {
            let cause = format!("{} has no rows", level.header.name(index));
            return Err(ReadError { line: level.first_line, ..ReadError::new(cause) });
        }
        sheets.push(Sheet { rows: level.rows, usual: NATIVE, header: level.header });
        ends.push(level.ends);
    }
    let mut cases = read_all(text, &sheets, legend)?;
    for (case, ends) in cases.iter_mut().zip(ends) {
        for (end, pos, line) in ends {
            case.set_end(end, [pos.row.into(), pos.col.into()], line)?;
        }
    }
    // Rows without a header or an end may be part of the level before, and a lone level's other
    // keys may name its ends. Both are the importer's to weigh.
    let is_in_doubt = |(index, case): (usize, &Case)| match cases.len() {
        _ if case.is_complete() => false,
        1 => !sheets[0].header.keys.is_empty(),
        _ => !is_announced[index],
    };
    if cases.iter().enumerate().any(is_in_doubt) {
        return Ok(None);
    }
    let kind = if legend.is_empty() { Kind::Native } else { Kind::Picture };
    Ok(Some(Reading::new(cases, kind, Vec::new())))
}

fn levels<'a>(text: &'a str, legend: &Legend) -> Result<Option<Vec<Parsed<'a>>>, ReadError> {
    let (mut levels, mut level, mut is_detached) = (Vec::new(), Parsed::default(), false);
    let (mut table, mut first_fault) = (Table::new(NATIVE, [legend]), None);
    for (line, number) in lines_in(text, 0..text.len()).zip(1..) {
        if levels.len() > MAX_CASES || level.rows.len() > MAX_ROWS {
            return Err(too_many());
        } else if line.text.is_empty() && level.rows.is_empty() {
            is_detached |= level.first_line.is_some();
        } else if line.text.is_empty() {
            levels.push(std::mem::take(&mut level));
            table = Table::new(NATIVE, [legend]);
        } else if is_row(line, &table) {
            level.rows.push(Row::new(text, line.text, RowSyntax::Exact));
        } else if let Some((key, value)) =
            header::split(line.text, &[':']).filter(|_| level.rows.is_empty())
        {
            level.first_line.get_or_insert(number);
            match level.add(key, value, number) {
                Ok(true) => table = Table::new(NATIVE, [&level.header.legend, legend]),
                Ok(false) => return Ok(None),
                Err(error) => {
                    first_fault = first_fault.or(Some(ReadError { line: Some(number), ..error }))
                }
            }
        } else {
            return Ok(None);
        }
    }
    levels.extend((level.first_line.is_some() || !level.rows.is_empty()).then_some(level));
    // In a pack it is not plain whose header one is that stands apart from its rows.
    if levels.iter().all(|level| level.rows.is_empty()) || is_detached && levels.len() > 1 {
        return Ok(None);
    }
    first_fault.map_or(Ok(Some(levels)), Err)
}

fn is_row(line: Line, table: &Table) -> bool {
    let is_cell = |c: char| !c.is_whitespace() && table.get(c.encode_utf8(&mut [0; 4])).is_some();
    all(line.text.as_bytes(), |byte| (byte == b'.') | (byte == b'#'))
        || line.text.chars().all(is_cell)
}

impl Parsed<'_> {
    /// Says whether the line is one of ours. One that explains the grid in words is not.
    fn add(&mut self, key: &str, value: &str, line: usize) -> Result<bool, ReadError> {
        let end = End::BOTH.into_iter().find(|end| key.eq_ignore_ascii_case(&end.to_string()));
        match (end.zip(value.parse().ok()), Field::new(key, value)) {
            (Some((end, pos)), _) => self.ends.push((end, pos, line)),
            (None, Ok(Field::Other(..))) if conventions::is_stated(&format!("{key}: {value}")) => {
                return Ok(false);
            }
            (None, Err(_)) if conventions::rules_in_words(key, value).is_some() => {
                return Ok(false);
            }
            (None, field) => self.header.add(field?)?,
        }
        Ok(true)
    }
}

/// Appends a level, with the other keys of its header.
pub(crate) fn write(level: &Level, keys: &[(String, String)], text: &mut String) {
    let maze = &level.maze;
    let rules = if maze.rules() == Rules::default() { "" } else { maze.rules().name() };
    let words = [("title", level.title.as_str()), ("note", &level.note)];
    let filled = |&(_, value): &(&str, &str)| !printable(value).trim().is_empty();
    let others = keys.iter().map(|(key, value)| (key.as_str(), value.as_str()));
    for (key, value) in
        words.into_iter().filter(filled).chain(others).chain(Some(("rules", rules)).filter(filled))
    {
        *text += printable(&format!("{key}: {}", printable(value).trim())).trim_end();
        text.push('\n');
    }
    let (top, line) = (text.len(), usize::from(maze.size().cols()) + 1);
    append_cells(maze, text, [".", "#"], "", "\n");
    let letters = if maze.start() == maze.goal() { ["*", "*"] } else { ["S", "G"] };
    for (pos, letter) in [maze.start(), maze.goal()].into_iter().zip(letters) {
        let at = top + usize::from(pos.row) * line + usize::from(pos.col);
        text.replace_range(at..=at, letter);
    }
}
