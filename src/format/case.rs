//! A maze as it was read, which may still lack a start or a goal.

use std::sync::Arc;

use super::error::ReadError;
use super::limits::{MAX_CASES, too_many};
use super::lines::{column_number, line_number};
use crate::maze::{End, Grid, Level, Maze, MazeError, Pos, Rules, Size};

/// One maze of a text.
#[derive(Clone, Debug)]
pub struct Case {
    pub(super) grid: Arc<Grid>,
    /// The start and the goal, where the text gives them.
    pub(super) ends: [Option<Given>; 2],
    pub(super) rules: Rules,
    pub(super) title: String,
    pub(super) note: String,
    /// Where in the text its grid begins.
    pub(super) offset: usize,
}

/// A position, with its line if it was written in numbers.
#[derive(Clone, Copy, Debug)]
pub(super) struct Given {
    pub pos: Pos,
    pub line: Option<usize>,
}

/// Settings that win over the text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    /// Another start.
    pub start: Option<Pos>,
    /// Another goal.
    pub goal: Option<Pos>,
    /// Another rule.
    pub rules: Option<Rules>,
}

impl Overrides {
    /// Changes a maze that was not read from a text.
    pub fn apply(self, maze: &mut Maze) -> Result<(), MazeError> {
        maze.set_rules(self.rules.unwrap_or(maze.rules()));
        maze.place(End::Start, self.start.unwrap_or(maze.start()))?;
        maze.place(End::Goal, self.goal.unwrap_or(maze.goal()))
    }
}

/// A letter in a grid that stands for the start, the goal or both.
#[derive(Clone, Copy)]
pub(super) struct EndMarker {
    pub letter: u8,
    pub pos: Pos,
    pub offset: usize,
}

impl EndMarker {
    pub fn is_letter(byte: u8) -> bool {
        EndMarker::stands_for(byte, End::Start) | EndMarker::stands_for(byte, End::Goal)
    }

    pub fn stands_for(letter: u8, end: End) -> bool {
        let (either_case, [one, other]) = (letter | 0x20, [*b"ss", *b"gf"][end as usize]);
        (letter == b'*') | (either_case == one) | (either_case == other)
    }
}

impl Case {
    /// A case with the start and the goal that its letters give.
    pub(super) fn new(
        text: &str,
        offset: usize,
        grid: Grid,
        marks: &[EndMarker],
    ) -> Result<Case, ReadError> {
        let mut ends = [None; 2];
        for end in End::BOTH {
            let mut found = marks.iter().filter(|mark| EndMarker::stands_for(mark.letter, end));
            let first = found.next();
            if let Some((first, second)) = first.zip(found.next()) {
                let (line, column) =
                    (line_number(text, first.offset), column_number(text, first.offset));
                let cause = format!(
                    "two {end}s, at {} here and at {} in line {line}, column {column}; keep one",
                    second.pos, first.pos
                );
                return Err(ReadError::at(text, second.offset, cause));
            }
            ends[end as usize] = first.map(|mark| Given { pos: mark.pos, line: None });
        }
        let catches = marks.iter().any(|mark| mark.letter | 0x20 == b'f');
        let rules = if catches { Rules::Hole } else { Rules::Stop };
        Ok(Case {
            grid: Arc::new(grid),
            ends,
            rules,
            title: String::new(),
            note: String::new(),
            offset,
        })
    }

    pub(super) fn is_complete(&self) -> bool {
        self.ends.iter().all(Option::is_some)
    }

    /// The size of its grid.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// The maze, unless its start or goal is missing or off the floor.
    pub fn level(&self, overrides: Overrides) -> Result<Level, ReadError> {
        let [start, goal] = match self.given(overrides) {
            [Some(start), Some(goal)] => [start, goal],
            [None, None] => {
                return Err(ReadError::new(
                    "no start or goal: give --start and --goal, as ROW,COLUMN",
                ));
            }
            [None, _] => return Err(ReadError::new("no start: give --start ROW,COLUMN")),
            [_, None] => return Err(ReadError::new("no goal: give --goal ROW,COLUMN")),
        };
        let maze = Maze::new(
            self.grid.clone(),
            start.pos,
            goal.pos,
            overrides.rules.unwrap_or(self.rules),
        );
        let maze = maze.map_err(|error| {
            let at_fault = if self.grid.is_wall(start.pos) { start } else { goal };
            ReadError { line: at_fault.line, ..ReadError::new(error) }
        })?;
        Ok(Level { maze, title: self.title.clone(), note: self.note.clone() })
    }

    /// The maze, with a missing start put near the top left and a missing goal near the bottom
    /// right. Also returns which were missing.
    pub fn completed(&self, overrides: Overrides) -> Result<(Level, Vec<End>), ReadError> {
        let given = self.given(overrides).map(|end| end.map(|end| end.pos));
        let near = |corner, taken| {
            let floor = self.grid.nearest_floor(corner, taken).or(taken);
            floor.ok_or_else(|| ReadError::new("the grid is all wall; 0 is floor and 1 is wall"))
        };
        let start = given[0].map_or_else(|| near(Pos::new(0, 0), given[1]), Ok)?;
        let goal = given[1].map_or_else(|| near(self.size().last(), Some(start)), Ok)?;
        let [start, goal] = [(start, given[0], overrides.start), (goal, given[1], overrides.goal)]
            .map(|(placed, given, flag)| if given.is_some() { flag } else { Some(placed) });
        let missing = End::BOTH.into_iter().filter(|&end| given[end as usize].is_none());
        Ok((self.level(Overrides { start, goal, ..overrides })?, missing.collect()))
    }

    fn given(&self, overrides: Overrides) -> [Option<Given>; 2] {
        let flag = |pos| Given { pos, line: None };
        [overrides.start.map(flag).or(self.ends[0]), overrides.goal.map(flag).or(self.ends[1])]
    }
}

/// The size of a grid that begins at `offset`, if it is within the limits.
pub(super) fn size_at(
    text: &str,
    offset: usize,
    rows: usize,
    cols: usize,
) -> Result<Size, ReadError> {
    Size::new(rows, cols).map_err(|error| ReadError::on_line(text, offset, error))
}

/// Among several mazes each must be whole, or they might be one maze with a damaged row.
pub(super) fn check_all_complete(text: &str, cases: &[Case]) -> Result<(), ReadError> {
    match cases.iter().find(|case| cases.len() > 1 && !case.is_complete()) {
        Some(case) => Err(ReadError::on_line(
            text,
            case.offset,
            format!(
                "the text holds {} grids, and this one lacks a start or a goal; if they are one maze, remove what stands between its rows",
                cases.len()
            ),
        )),
        None if cases.len() > MAX_CASES => Err(too_many()),
        None => Ok(()),
    }
}

/// Decides about blank lines between the rows of a grid, given each row's offset and whether a
/// blank line precedes it. Returns a remark where they were passed over and might have meant more.
pub(super) fn blank_lines(
    text: &str,
    case: &Case,
    rows: &[(usize, bool)],
) -> Result<Option<String>, ReadError> {
    let parts: Vec<_> = rows.chunk_by(|_, &(_, parted)| !parted).collect();
    let Some(&(offset, _)) =
        parts.get(1).and_then(|part| part.first()).filter(|_| parts.len() < rows.len())
    else {
        return Ok(None);
    };
    if !case.is_complete() && parts.iter().all(|part| part.len() == parts[0].len()) {
        let cause = format!(
            "this may be one grid or {}; remove the blank lines, or give each grid a start and a goal",
            parts.len()
        );
        return Err(ReadError::on_line(text, offset, cause));
    }
    Ok(Some(format!(
        "the rows from line {} on follow a blank line, and were read as part of the same grid",
        line_number(text, offset)
    )))
}
