//! Maps of the Moving AI grid benchmarks. Their `S` and `G` are terrain, not a start and a goal.

use super::bytes::{all, pack};
use super::case::{Case, size_at};
use super::error::ReadError;
use super::lines::{Line, filled_line_after, is_blank, line_at};
use super::reading::{Kind, Reading};
use crate::maze::Grid;

/// The lines that may stand above the header, such as a title.
const PREAMBLE: usize = 8;

/// Reads the text if it has the header of a map.
pub(super) fn read(text: &str) -> Option<Result<Reading, ReadError>> {
    let lines =
        std::iter::successors(Some(line_at(text, 0)), |&line| filled_line_after(text, line));
    let mut header =
        lines.clone().take(PREAMBLE + 4).skip_while(|&line| value(line, "type").is_none()).skip(1);
    let [first, second, map] = [header.next()?, header.next()?, header.next()?];
    let side = |key| [first, second].into_iter().find_map(|line| Some((line, value(line, key)?)));
    let sides = [side("height")?, side("width")?];
    value(map, "map")?;
    Some(read_map(text, sides, lines.skip_while(|line| line.offset <= map.offset)))
}

fn value<'a>(line: Line<'a>, key: &str) -> Option<&'a str> {
    let (word, value) = line.text.trim_start_matches(is_blank).split_at_checked(key.len())?;
    (word.eq_ignore_ascii_case(key) && !value.starts_with(char::is_alphanumeric))
        .then(|| value.trim_matches(is_blank))
}

fn read_map<'a>(
    text: &str,
    sides: [(Line, &str); 2],
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<Reading, ReadError> {
    let offset = sides[0].0.offset;
    let [height, width] = sides.map(|(line, value)| {
        value.parse().map_err(|_| {
            ReadError::on_line(text, line.offset, "the height and the width must be whole numbers")
        })
    });
    let (height, width) = (height?, width?);
    let size = size_at(text, offset, height, width)?;
    let is_floor = |cell| matches!(cell, b'.' | b'G' | b'S');
    let is_terrain = |cell| is_floor(cell) | matches!(cell, b'@' | b'O' | b'T' | b'W');
    let mut rows = Vec::new();
    for line in lines {
        let row = line.text.trim_matches(is_blank);
        if rows.len() == height
            && 2 * row.bytes().filter(|&cell| is_terrain(cell)).count() <= row.len()
        {
            break;
        } else if rows.len() == height {
            return Err(ReadError::on_line(
                text,
                line.offset,
                format!("the map goes on past its height of {height}; correct the header"),
            ));
        } else if !all(row.as_bytes(), is_terrain) {
            let odd = line
                .text
                .char_indices()
                .find(|&(_, c)| !is_blank(c) && !u8::try_from(c).is_ok_and(is_terrain));
            let (column, c) = odd.unwrap_or((0, ' '));
            return Err(ReadError::at(
                text,
                line.offset + column,
                format!("`{c}` is no terrain; a map has . G S for floor and @ O T W for wall"),
            ));
        } else if row.len() != width {
            return Err(ReadError::on_line(
                text,
                line.offset,
                format!(
                    "this row has {} cells, but the header gives a width of {width}",
                    row.len()
                ),
            ));
        }
        rows.push(row.as_bytes());
    }
    if rows.len() < height {
        return Err(ReadError::on_line(
            text,
            offset,
            format!(
                "the header gives a height of {height}, but {} rows follow; is the file cut short?",
                rows.len()
            ),
        ));
    }
    let grid = Grid::from_words(size, |row, words| {
        pack(rows[usize::from(row)], words, |cell| !is_floor(cell))
    });
    Ok(Reading {
        cases: vec![Case::new(text, offset, grid, &[])?],
        kind: Kind::MovingAi,
        remarks: Vec::new(),
    })
}
