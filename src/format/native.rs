//! Our own form: levels parted by blank lines, each `key: value` lines directly above its rows.

use super::case::{Kind, Reading};
use super::error::ReadError;
use super::legend::Legend;
use super::limits::{MAX_CASES, MAX_ROWS, check_count};
use super::lines::{lines, span_of};
use super::row::{Row, RowSyntax};
use super::sheet::{Sheet, read_all};
use super::table::{NATIVE, Table};
use super::write::{append_cells, terrain_of};
use super::{conventions, header};
use crate::maze::{Cell, End, Level, Maze, Measure, Pos, Rules};
use crate::text::printable;

/// `None` if any line is not of this form. A fault in text that is of this form is an error.
pub(super) fn read(text: &str, legend: &Legend) -> Result<Option<Reading>, ReadError> {
    let new_level = || Sheet { usual: NATIVE, ..Sheet::default() };
    let (mut levels, mut level, mut table) =
        (Vec::new(), new_level(), Table::new(NATIVE, [legend]));
    // The ends that are given in numbers, and the levels that have a header.
    let (mut ends, mut headed, mut is_detached) = (Vec::new(), Vec::new(), false);
    for line in lines(text) {
        let offset = span_of(text, line).start;
        check_count(levels.len(), MAX_CASES).and(check_count(level.rows.len(), MAX_ROWS))?;
        if line.is_empty() && level.rows.is_empty() {
            is_detached |= headed.last() == Some(&levels.len());
        } else if line.is_empty() {
            levels.push(std::mem::replace(&mut level, new_level()));
            table = level.table(legend);
        } else if is_row(line, &table) {
            level.rows.push(Row::new(text, line, RowSyntax::Exact));
        } else {
            let field = header::split(line, &[':']).filter(|_| level.rows.is_empty());
            let Some((key, value)) =
                field.filter(|&(key, value)| !conventions::is_in_words(key, value))
            else {
                return Ok(None);
            };
            let end = End::BOTH.into_iter().find(|end| key.eq_ignore_ascii_case(&end.to_string()));
            match end.zip(value.parse::<Pos>().ok()) {
                Some((end, pos)) => ends.push((levels.len(), end, pos, offset)),
                None => level
                    .header
                    .add(key, value)
                    .map_err(|error| ReadError::on_line(text, offset, error))?,
            }
            headed.push(levels.len());
            table = level.table(legend);
        }
    }
    if !level.rows.is_empty() {
        levels.push(level);
    } else if !levels.is_empty() && headed.last() == Some(&levels.len()) {
        // Untitled lines behind a lone grid may be its own, such as its positions.
        if levels.len() == 1 && level.header.title.is_empty() {
            return Ok(None);
        }
        let cause = format!("{} has no rows", level.header.name(levels.len()));
        return Err(ReadError::on_line(text, text.trim_end().len(), cause));
    }
    // In a pack it is not plain whose header one is that stands apart from its rows.
    if levels.is_empty() || is_detached && levels.len() > 1 {
        return Ok(None);
    }
    let mut cases = read_all(text, &levels, legend)?;
    for (index, end, pos, offset) in ends {
        cases[index].set_end(end, [pos.row.into(), pos.col.into()], text, offset)?;
    }
    // Rows without a header or an end may be part of the level before, and a lone level's other
    // keys may name its ends. Both are the importer's to weigh.
    let is_in_doubt = |index: usize| match cases.len() {
        1 => !cases[0].header.keys.is_empty(),
        _ => headed.binary_search(&index).is_err(),
    };
    let is_sure = (0..cases.len()).all(|index| cases[index].is_complete() || !is_in_doubt(index));
    let kind = if legend.is_empty() { Kind::Native } else { Kind::Picture };
    Ok(is_sure.then(|| Reading::new(text, cases, kind)))
}

fn is_row(line: &str, table: &Table) -> bool {
    // Not stopping early lets the compiler test many bytes at once.
    let is_plain =
        |part: &[u8]| part.iter().fold(true, |all, &b| all & ((b == b'.') | (b == b'#')));
    line.as_bytes().chunks(256).all(is_plain)
        || line.chars().all(|c| c != ' ' && table.of_char(c).is_some())
}

/// Appends a level, with the other keys of its header.
pub(crate) fn write(level: &Level, keys: &[(String, String)], text: &mut String) {
    let maze = &level.maze;
    let others = keys.iter().map(|(key, value)| (key.as_str(), value.as_str()));
    let words = [("title", level.title.as_str()), ("note", &level.note)];
    for (key, value) in words.into_iter().chain(others) {
        let line = printable(&format!("{key}: {}", printable(value).trim()));
        if !line.ends_with(' ') || !header::is_ours(key, value) {
            text.extend([line.trim_end(), "\n"]);
        }
    }
    write_settings(maze, text);
    let (top, line) = (text.len(), usize::from(maze.size().cols()) + 1);
    append_cells(maze, text, Cell::ALL.map(Cell::symbol), "", "\n");
    let letters = if maze.start() == maze.goal() { ["*", "*"] } else { ["S", "G"] };
    for (pos, letter) in [maze.start(), maze.goal()].into_iter().zip(letters) {
        if maze.grid().cell(pos) == Cell::Floor {
            let at = top + usize::from(pos.row) * line + usize::from(pos.col);
            text.replace_range(at..=at, letter);
        }
    }
}

/// The lines that a plain maze has no need of.
fn write_settings(maze: &Maze, text: &mut String) {
    if maze.rules() != Rules::default() {
        *text += &format!("rules: {}\n", maze.rules().name());
    }
    if maze.measure() != Measure::default() {
        *text += &format!("minimize: {}\n", maze.measure().name());
    }
    if maze.grid().has_terrain() {
        let mut legend = Legend::default();
        terrain_of(maze).for_each(|kind| legend.set(kind.ground().symbol(), kind));
        *text += &format!("legend: {legend}\n");
    }
    for end in End::BOTH.into_iter().filter(|&end| maze.grid().cell(maze.end(end)) == Cell::Rough) {
        *text += &format!("{end}: {},{}\n", maze.end(end).row, maze.end(end).col);
    }
}
