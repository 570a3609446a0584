//! The arguments of every command that reads a maze.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::slice;
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};

use super::choice;
use super::status::tell;
use crate::format::{Case, Legend, Overrides, Pack, ReadError};
use crate::maze::{Measure, Pos, Rules};
use crate::store;

#[derive(Args)]
pub struct Input {
    /// The file with the maze, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: PathBuf,
    #[command(flatten)]
    flags: Flags,
}

#[derive(Args)]
pub struct Flags {
    /// Start here, whatever a file says
    #[arg(long, value_name = "R,C")]
    start: Option<Pos>,
    /// Finish here, whatever a file says
    #[arg(long, value_name = "R,C")]
    goal: Option<Pos>,
    /// Whether the ball must stop on the goal or falls into it, whatever a file says
    #[arg(long, value_parser = choice::any::<Rules>())]
    rules: Option<Rules>,
    /// What makes a route the best, whatever a file says
    #[arg(long, value_parser = choice::any::<Measure>())]
    minimize: Option<Measure>,
    /// What the file's own symbols are, as in 'wall=X,12 floor=space start=P goal=E'
    #[arg(long, default_value = "", hide_default_value = true)]
    pub legend: Legend,
    /// Take only this level of a pack, counting from 1
    #[arg(long, value_name = "N")]
    pub level: Option<NonZeroUsize>,
}

impl Flags {
    pub fn overrides(&self) -> Overrides {
        Overrides { start: self.start, goal: self.goal, rules: self.rules, measure: self.minimize }
    }

    /// The chosen level of a file, or else every level in it, if all are sound.
    pub fn pack(&self, file: &Path) -> Result<Pack> {
        let (reading, name) = (store::open(file, &self.legend)?, store::describe(file));
        for remark in &reading.remarks {
            tell(format!("{name}: {remark}"));
        }
        let cases = match self.level {
            Some(number) => slice::from_ref(
                &reading.cases[store::level_index(&reading, number).context(name.clone())?],
            ),
            None => &reading.cases,
        };
        let level = |case: &Case| Ok(Arc::new(case.keyed(case.level(self.overrides())?)));
        cases.iter().map(level).collect::<Result<_, ReadError>>().context(name)
    }
}

impl Input {
    pub fn pack(&self) -> Result<Pack> {
        self.flags.pack(&self.file)
    }
}
