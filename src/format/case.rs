//! What a text was found to hold: mazes that may still lack a start or a goal.

use std::sync::Arc;

use super::error::ReadError;
use super::header::Header;
use super::lines::count_line_breaks;
use super::table::{NUMBERS, TERRAIN, Usual};
use crate::maze::{End, Grid, Level, Maze, MazeError, Measure, Pos, Rules, Size};

/// What a text was found to hold.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The mazes, at least one.
    pub cases: Vec<Case>,
    /// How they were written.
    pub kind: Kind,
    /// What was read in one of two possible ways.
    pub remarks: Vec<String>,
}

/// The ways in which people write mazes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Kind {
    /// Our own form and nothing else, so saving over it loses nothing.
    #[strum(to_string = "picture")]
    Native,
    /// Some other picture, or ours among other text.
    #[strum(to_string = "picture")]
    Picture,
    /// Rows of numbers.
    #[strum(to_string = "grid of 0 and 1")]
    Numbers,
    /// A map of the Moving AI benchmarks.
    #[strum(to_string = "Moving AI map")]
    MovingAi,
}

impl Kind {
    pub(super) fn of(usual: Usual) -> Kind {
        match usual {
            TERRAIN => Kind::MovingAi,
            NUMBERS => Kind::Numbers,
            _ => Kind::Picture,
        }
    }
}

/// A level with the lines of its header that mean nothing to us, such as `author`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyedLevel {
    /// The maze, its title and its note.
    pub level: Level,
    /// Each other key with its value, in order.
    pub keys: Vec<(String, String)>,
}

/// The levels of one file. Clones share them.
pub type Pack = Vec<Arc<KeyedLevel>>;

/// One maze of a text.
#[derive(Clone, Debug)]
pub struct Case {
    pub(super) grid: Arc<Grid>,
    pub(super) header: Header,
    pub(super) ends: [Option<Pos>; 2],
    /// Whether a symbol or a label makes its goal a hole.
    pub(super) has_hole: bool,
    /// What messages call it, if it is one of several.
    pub(super) name: Option<String>,
    /// The line of each end that is written in numbers.
    pub(super) lines: [Option<usize>; 2],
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
    /// Another measure.
    pub measure: Option<Measure>,
}

impl Overrides {
    /// Changes a maze that was not read from a text.
    pub fn apply(self, maze: &mut Maze) -> Result<(), MazeError> {
        maze.set_rules(self.rules.unwrap_or(maze.rules()));
        maze.set_measure(self.measure.unwrap_or(maze.measure()));
        maze.place(End::Start, self.start.unwrap_or(maze.start()))?;
        maze.place(End::Goal, self.goal.unwrap_or(maze.goal()))
    }
}

impl Reading {
    /// So far the cases have offsets for lines, which are counted here in one pass.
    pub(super) fn new(text: &str, mut cases: Vec<Case>, kind: Kind) -> Reading {
        let mut offsets =
            Vec::from_iter(cases.iter_mut().flat_map(|case| &mut case.lines).flatten());
        offsets.sort();
        let (mut counted, mut line) = (0, 1);
        for offset in offsets {
            line += count_line_breaks(&text[counted..*offset]);
            counted = std::mem::replace(offset, line);
        }
        let are_several = cases.len() > 1;
        for (index, case) in cases.iter_mut().enumerate() {
            case.name = are_several.then(|| case.header.name(index));
        }
        Reading { cases, kind, remarks: Vec::new() }
    }
}

impl From<Level> for KeyedLevel {
    fn from(level: Level) -> KeyedLevel {
        KeyedLevel { level, keys: Vec::new() }
    }
}

impl Case {
    pub(super) fn is_complete(&self) -> bool {
        self.ends.iter().all(Option::is_some)
    }

    /// Gives it an end that is written in numbers at an offset, unless it has another.
    pub(super) fn set_end(
        &mut self,
        end: End,
        [row, col]: [i64; 2],
        text: &str,
        offset: usize,
    ) -> Result<(), ReadError> {
        let fault = |cause| Err(ReadError::on_line(text, offset, cause));
        let (Ok(row), Ok(col)) = (row.try_into(), col.try_into()) else {
            return fault(format!("the {end} ({row},{col}) is outside the {} grid", self.size()));
        };
        let pos = Pos::new(row, col);
        self.lines[end as usize] = Some(offset);
        let other = self.ends[end as usize].replace(pos).unwrap_or(pos);
        if other == pos {
            Ok(())
        } else {
            fault(format!("two {end}s, {other} and {pos}; keep one"))
        }
    }

    /// The size of its grid.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// A level that was made from this case, with the other keys of its header.
    pub fn keyed(&self, level: Level) -> KeyedLevel {
        KeyedLevel { level, keys: self.header.keys.clone() }
    }

    /// The maze, unless its start or goal is missing or off the floor.
    pub fn level(&self, overrides: Overrides) -> Result<Level, ReadError> {
        let (start, goal) =
            match (overrides.start.or(self.ends[0]), overrides.goal.or(self.ends[1])) {
                (Some(start), Some(goal)) => (start, goal),
                (None, None) => return Err(self.lacks("start or goal", "--start and --goal")),
                (None, _) => return Err(self.lacks("start", "--start")),
                (_, None) => return Err(self.lacks("goal", "--goal")),
            };
        let implied = if self.has_hole { Rules::Hole } else { Rules::Stop };
        let rules = overrides.rules.or(self.header.rules).unwrap_or(implied);
        let mut maze = Maze::new(self.grid.clone(), start, goal, rules).map_err(|error| {
            let (MazeError::OnWall(end, pos)
            | MazeError::InPit(end, pos)
            | MazeError::Outside(end, pos, _)) = error;
            let line = self.lines[end as usize].filter(|_| self.ends[end as usize] == Some(pos));
            ReadError { line, ..ReadError::new(error) }.in_level(self.name.clone())
        })?;
        maze.set_measure(overrides.measure.or(self.header.measure).unwrap_or_default());
        Ok(Level { maze, title: self.header.title.clone(), note: self.header.note.clone() })
    }

    fn lacks(&self, what: &str, flags: &str) -> ReadError {
        let advice = "if these grids are one maze, remove what stands between its rows";
        ReadError::new(match &self.name {
            Some(name) => format!("{name} has no {what}; give it one or, {advice}"),
            None => format!("no {what}: give {flags}, as ROW,COLUMN"),
        })
    }

    /// The maze, with a missing start put near the top left and a missing goal near the bottom
    /// right. Also returns which were missing.
    pub fn completed(&self, overrides: Overrides) -> Result<(Level, Vec<End>), ReadError> {
        let given = [overrides.start.or(self.ends[0]), overrides.goal.or(self.ends[1])];
        let near = |corner, taken| self.grid.nearest_open(corner, taken).or(taken);
        let start = given[0].or_else(|| near(Pos::new(0, 0), given[1]));
        let goal = given[1].or_else(|| near(self.size().last(), start));
        start.ok_or_else(|| ReadError::new("the grid is all wall; 0 is floor and 1 is wall"))?;
        let missing = End::BOTH.into_iter().filter(|&end| given[end as usize].is_none());
        Ok((self.level(Overrides { start, goal, ..overrides })?, missing.collect()))
    }
}
