//! Mazes as rows of numbers.

use serde::{Serialize, Serializer};

use super::error::ReadError;
use super::legend::{CellKind, Legend};
use crate::maze::{Cell, End, Maze, Measure, Pos};

/// The symbols in which cells are written.
pub(crate) struct Spelling<'a> {
    /// In the order of [`Cell::ALL`].
    cells: [&'a str; 4],
    /// Without a symbol of its own, an end is written as floor.
    ends: [Option<&'a str>; 2],
    has_blank: bool,
}

impl<'a> Spelling<'a> {
    /// The usual symbols, unless the legend has others.
    pub fn new(legend: &'a Legend) -> Result<Spelling<'a>, ReadError> {
        let own = |kind| legend.symbols(kind).next();
        let mut cells = Spelling::USUAL.cells;
        for kind in [CellKind::Floor, CellKind::Wall, CellKind::Rough, CellKind::Pit] {
            let usual = cells[kind.ground() as usize];
            let is_needed = matches!(kind, CellKind::Floor | CellKind::Wall);
            if let (None, Some(other), true) = (own(kind), legend.get(usual), is_needed) {
                let cause =
                    format!("{usual} is {other} in this legend, so give {kind} a symbol too");
                return Err(ReadError::new(cause));
            }
            cells[kind.ground() as usize] = own(kind).unwrap_or(usual);
        }
        let ends = [CellKind::Start, CellKind::Goal].map(own);
        Ok(Spelling { cells, ends, has_blank: legend.get(" ").is_some() })
    }

    /// Terrain has no usual number. Its symbols here are ones that no reader takes for floor or wall.
    pub const USUAL: Spelling<'static> =
        Spelling { cells: ["0", "1", "~", "!"], ends: [None; 2], has_blank: false };

    /// An end on rough floor is written as that, since its position is written too.
    pub fn of(&self, maze: &Maze, pos: Pos) -> &'a str {
        let cell = maze.grid().cell(pos);
        let marked =
            End::BOTH.into_iter().filter(|&end| maze.end(end) == pos && cell == Cell::Floor);
        marked
            .into_iter()
            .find_map(|end| self.ends[end as usize])
            .unwrap_or(self.cells[cell as usize])
    }
}

/// The kinds of terrain that a maze has.
pub(super) fn terrain_of(maze: &Maze) -> impl Iterator<Item = CellKind> {
    let has = |kind: &CellKind| maze.grid().has(kind.ground());
    [CellKind::Rough, CellKind::Pit].into_iter().filter(has)
}

/// The judge's three lines.
pub(crate) fn leetcode(maze: &Maze, text: &mut String) {
    *text += "[[";
    append_cells(maze, text, Spelling::USUAL.cells, ",", "],[");
    text.truncate(text.len() - ",[".len());
    let [start, goal] = [maze.start(), maze.goal()].map(|pos| format!("[{},{}]", pos.row, pos.col));
    *text += &format!("]\n{start}\n{goal}\n");
}

pub(crate) fn grid(maze: &Maze, spelling: &Spelling, text: &mut String) {
    // A lone row needs its brackets, or it would look like a grid that lost its line breaks.
    // So does a lone column of unusual symbols, which could be anything.
    let is_unusual =
        spelling.cells[..2] != Spelling::USUAL.cells[..2] || spelling.ends != [None; 2];
    let has_brackets = maze.size().rows() == 1 || maze.size().cols() == 1 && is_unusual;
    let (opening, ending) = if has_brackets { ("[[", "],[") } else { ("", "\n") };
    // Where a blank is a cell, it cannot also part cells.
    let separator = if spelling.has_blank { "," } else { " " };
    *text += opening;
    if spelling.ends == [None; 2] {
        let values = spelling.cells.map(value);
        append_cells(maze, text, values.each_ref().map(|value| &**value), separator, ending);
    } else {
        for pos in maze.size().area().cells() {
            *text += &value(spelling.of(maze, pos));
            *text += if pos.col == maze.size().last().col { ending } else { separator };
        }
    }
    if has_brackets {
        text.replace_range(text.len() - ",[".len().., "]\n");
    }
    *text += &format!("start = {}\ngoal = {}\n", maze.start(), maze.goal());
}

/// A symbol, in quotes if it would be taken for punctuation.
fn value(symbol: &str) -> std::borrow::Cow<'_, str> {
    if [" ", ",", ";", "|"].contains(&symbol) {
        format!("'{symbol}'").into()
    } else {
        symbol.into()
    }
}

/// Appends the rows, given the symbols of [`Cell::ALL`]. Floor and wall go eight cells at a time.
pub(super) fn append_cells(
    maze: &Maze,
    text: &mut String,
    symbols: [&str; 4],
    separator: &str,
    ending: &str,
) {
    let (size, cols) = (maze.size(), usize::from(maze.size().cols()));
    if maze.grid().has_terrain() {
        for pos in size.area().cells() {
            *text += symbols[maze.grid().cell(pos) as usize];
            *text += if pos.col == size.last().col { ending } else { separator };
        }
        return;
    }
    let spell = |byte: u8, cells: usize| -> String {
        (0..cells).flat_map(|bit| [symbols[usize::from(byte >> bit & 1)], separator]).collect()
    };
    // A table of every eight cells pays only for a large grid.
    let eights: Vec<String> =
        (0..=u8::MAX).filter(|_| size.cells() > 8 * 256).map(|byte| spell(byte, 8)).collect();
    text.reserve(
        size.cells() * (symbols[0].len() + separator.len())
            + usize::from(size.rows()) * ending.len(),
    );
    for row in 0..size.rows() {
        for (byte, first) in
            maze.grid().barred().row(row).flat_map(u64::to_le_bytes).zip((0..cols).step_by(8))
        {
            match eights.get(usize::from(byte)).filter(|_| first + 8 <= cols) {
                Some(eight) => *text += eight,
                None => *text += &spell(byte, (cols - first).min(8)),
            }
        }
        text.truncate(text.len() - separator.len());
        *text += ending;
    }
}

/// An object on one line.
pub(crate) fn json(maze: &Maze, spelling: &Spelling, text: &mut String) {
    #[derive(Serialize)]
    struct Object<'a> {
        maze: Vec<JsonRow<'a>>,
        start: [u16; 2],
        goal: [u16; 2],
        rules: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        minimize: Option<&'static str>,
    }
    let object = Object {
        maze: (0..maze.size().rows()).map(|row| JsonRow { maze, spelling, row }).collect(),
        start: maze.start().into(),
        goal: maze.goal().into(),
        rules: maze.rules().name(),
        minimize: (maze.measure() != Measure::default()).then(|| maze.measure().name()),
    };
    *text += &serde_json::to_string(&object).expect("lists of numbers and strings are always JSON");
    text.push('\n');
}

struct JsonRow<'a> {
    maze: &'a Maze,
    spelling: &'a Spelling<'a>,
    row: u16,
}

#[derive(Serialize)]
#[serde(untagged)]
enum JsonCell<'a> {
    Number(i64),
    Text(&'a str),
}

impl Serialize for JsonRow<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let symbols = (0..self.maze.size().cols())
            .map(|col| self.spelling.of(self.maze, Pos::new(self.row, col)));
        let is_plain = |symbol: &str| symbol.len() == 1 || !symbol.starts_with(['0', '+']);
        serializer.collect_seq(symbols.map(|symbol| match symbol.parse() {
            Ok(number) if is_plain(symbol) => JsonCell::Number(number),
            _ => JsonCell::Text(symbol),
        }))
    }
}
