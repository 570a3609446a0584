//! The forms in which a maze is written.

use std::collections::BTreeSet;

use strum::{IntoStaticStr, VariantArray};

use super::case::Pack;
use super::error::ReadError;
use super::legend::{CellKind, Legend};
use super::write::terrain_of;
use crate::maze::{Maze, Measure, Rules};
use crate::variants;

/// A form in which a maze can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    /// Our own picture, with the title, the note and the rule.
    Maze,
    /// The three lines of a judge's test case.
    Leetcode,
    /// Rows of 0 and 1, then a line each for the start and the goal.
    Grid,
    /// An object with `maze`, `start`, `goal` and `rules`.
    Json,
    /// A figure with the route and the stops' distances.
    Svg,
    /// A page to print, with each level's answer and table.
    Html,
}

impl Form {
    /// All six.
    pub const ALL: [Form; 6] = variants::all();

    /// Its name after `--to`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What it is, in a few words.
    pub fn description(self) -> &'static str {
        match self {
            Form::Maze => "a picture of # . S G, with its title and rule",
            Form::Leetcode => "the judge's three lines, ready to paste",
            Form::Grid => "rows of 0 and 1, then the start and the goal",
            Form::Json => "an object with maze, start, goal and rules",
            Form::Svg => "a figure with the route and the distances",
            Form::Html => "a sheet to print, with the answers and tables",
        }
    }

    /// The usual ending of a file's name.
    pub fn extension(self) -> &'static str {
        if matches!(self, Form::Leetcode | Form::Grid) { "txt" } else { self.name() }
    }

    /// What to tell somebody who writes this maze in a form that cannot hold its rule or its measure.
    pub fn loss(self, maze: &Maze) -> Option<String> {
        let (what, flags) = match (maze.rules(), maze.measure()) {
            _ if !matches!(self, Form::Leetcode | Form::Grid) => return None,
            (Rules::Stop, Measure::Distance) => return None,
            (Rules::Hole, Measure::Distance) => ("the rule hole", "--rules hole"),
            (Rules::Stop, Measure::Rolls) => ("the measure rolls", "--minimize rolls"),
            (Rules::Hole, Measure::Rolls) => {
                ("the rule and the measure", "--rules hole --minimize rolls")
            }
        };
        Some(format!("the form {} cannot hold {what}; read it back with {flags}", self.name()))
    }

    /// Fails if a level has terrain for which neither this form nor the legend has a symbol.
    pub fn check_cells(self, pack: &Pack, legend: &Legend) -> Result<(), ReadError> {
        let has_no_symbol = |kind: &CellKind| match self {
            Form::Maze | Form::Svg | Form::Html => false,
            Form::Leetcode => true,
            Form::Grid | Form::Json => legend.symbols(*kind).next().is_none(),
        };
        let mut terrain = pack.iter().flat_map(|keyed| terrain_of(&keyed.level.maze));
        let Some(kind) = terrain.find(has_no_symbol) else { return Ok(()) };
        Err(ReadError::new(format!(
            "the form {} has no number for {}; give it one with convert --to grid or json and \
             --write-legend 'rough=2 pit=3'",
            self.name(),
            if kind == CellKind::Pit { "a pit" } else { "rough floor" }
        )))
    }

    /// All that this form leaves out of a pack, beyond its titles and notes.
    pub fn losses(self, pack: &Pack) -> Vec<String> {
        let rule = pack.iter().find_map(|keyed| self.loss(&keyed.level.maze));
        let keys = pack
            .iter()
            .flat_map(|keyed| &keyed.keys)
            .filter(|_| ![Form::Maze, Form::Svg, Form::Html].contains(&self));
        let keys = Vec::from_iter(BTreeSet::from_iter(keys.map(|(key, _)| key.as_str())));
        let keys = (!keys.is_empty())
            .then(|| format!("the form {} cannot hold the keys {}", self.name(), keys.join(", ")));
        rule.into_iter().chain(keys).collect()
    }
}
