//! What a text was found to hold: mazes that may still lack a start or a goal.

use std::num::NonZeroUsize;
use std::sync::Arc;

use super::error::ReadError;
use super::header::{Header, level_name};
use super::pack::KeyedLevel;
use crate::maze::{End, Grid, Level, Maze, MazeError, Pos, Rules, Size};
use crate::text::count;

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

impl Reading {
    /// The index among the cases of the level with this number, which counts from 1.
    pub fn index_of(&self, number: NonZeroUsize) -> Result<usize, ReadError> {
        let levels = count(self.cases.len(), "level");
        let index = Some(number.get() - 1).filter(|&index| index < self.cases.len());
        index.ok_or_else(|| ReadError::new(format!("there is no level {number}; it has {levels}")))
    }

    pub(super) fn new(mut cases: Vec<Case>, kind: Kind, remarks: Vec<String>) -> Reading {
        if cases.len() > 1 {
            cases.iter_mut().enumerate().for_each(|(index, case)| case.index = Some(index));
        }
        Reading { cases, kind, remarks }
    }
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

/// One maze of a text.
#[derive(Clone, Debug)]
pub struct Case {
    pub(super) grid: Arc<Grid>,
    /// The start and the goal, where the text gives them.
    pub(super) ends: [Option<Given>; 2],
    /// The rule that its header states, and the one that its symbols or labels imply.
    stated_rules: Option<Rules>,
    pub(super) implied_rules: Option<Rules>,
    title: String,
    note: String,
    keys: Vec<(String, String)>,
    /// Its place among several.
    index: Option<usize>,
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

impl Case {
    pub(super) fn new(grid: Arc<Grid>, header: &Header, implied_rules: Option<Rules>) -> Case {
        let Header { title, note, rules, keys, .. } = header.clone();
        Case {
            grid,
            ends: [None; 2],
            stated_rules: rules,
            implied_rules,
            title,
            note,
            keys,
            index: None,
        }
    }

    pub(super) fn is_complete(&self) -> bool {
        self.ends.iter().all(Option::is_some)
    }

    /// Gives it an end that is written in numbers on some line, unless it has another.
    pub(super) fn set_end(
        &mut self,
        end: End,
        [row, col]: [i64; 2],
        line: usize,
    ) -> Result<(), ReadError> {
        let fault = |cause| Err(ReadError { line: Some(line), ..ReadError::new(cause) });
        let (Ok(row), Ok(col)) = (row.try_into(), col.try_into()) else {
            return fault(format!(
                "the {end} ({row},{col}) is outside the {} grid; positions count from 0",
                self.size()
            ));
        };
        let pos = Pos::new(row, col);
        match self.ends[end as usize].replace(Given { pos, line: Some(line) }) {
            Some(other) if other.pos != pos => {
                fault(format!("two {end}s, {} and {pos}; keep one", other.pos))
            }
            _ => Ok(()),
        }
    }

    /// The size of its grid.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// A level that was made from this case, with the other keys of its header.
    pub fn keyed(&self, level: Level) -> KeyedLevel {
        KeyedLevel { level, keys: self.keys.clone() }
    }

    /// The maze, unless its start or goal is missing or off the floor.
    pub fn level(&self, overrides: Overrides) -> Result<Level, ReadError> {
        let name = || self.index.map(|index| level_name(&self.title, index));
        let lacks = |what: &str, advice: &str| {
            Err(ReadError::new(match name() {
                Some(name) => format!(
                    "{name} has no {what}; give it one, or if these grids are one maze, remove what stands between its rows"
                ),
                None => format!("no {what}: give {advice}"),
            }))
        };
        let [start, goal] = match self.given(overrides) {
            [Some(start), Some(goal)] => [start, goal],
            [None, None] => return lacks("start or goal", "--start and --goal, as ROW,COLUMN"),
            [None, _] => return lacks("start", "--start ROW,COLUMN"),
            [_, None] => return lacks("goal", "--goal ROW,COLUMN"),
        };
        let rules =
            overrides.rules.or(self.stated_rules).or(self.implied_rules).unwrap_or_default();
        let maze = Maze::new(self.grid.clone(), start.pos, goal.pos, rules).map_err(|error| {
            let at_fault = if self.grid.is_wall(start.pos) { start } else { goal };
            let error = ReadError { line: at_fault.line, ..ReadError::new(error) };
            name().into_iter().fold(error, |error, name| error.in_level(&name))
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
