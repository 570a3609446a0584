//! The arguments of every command that reads a maze.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueHint};

use super::choice;
use super::status::tell;
use crate::format::Overrides;
use crate::maze::{Level, Pos, Rules};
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
    /// Start here, whatever the file says
    #[arg(long, value_name = "R,C")]
    start: Option<Pos>,
    /// Finish here, whatever the file says
    #[arg(long, value_name = "R,C")]
    goal: Option<Pos>,
    /// Whether the ball must stop on the goal or falls into it, whatever the file says
    #[arg(long, value_parser = choice::any::<Rules>())]
    rules: Option<Rules>,
}

impl Flags {
    pub fn overrides(&self) -> Overrides {
        Overrides { start: self.start, goal: self.goal, rules: self.rules }
    }
}

impl Input {
    /// Every maze in the file, if all are sound.
    pub fn levels(&self) -> Result<Vec<Level>> {
        let (reading, name) = (store::open(&self.file)?, store::describe(&self.file));
        for remark in &reading.remarks {
            tell(format!("{name}: {remark}"));
        }
        let place = |number: usize| {
            if reading.cases.len() > 1 { format!("{name}, case {number}") } else { name.clone() }
        };
        reading
            .cases
            .iter()
            .zip(1..)
            .map(|(case, number)| case.level(self.flags.overrides()).with_context(|| place(number)))
            .collect()
    }
}
