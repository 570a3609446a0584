//! `maze-tui check`

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::{Args, ValueHint};

use super::status::FELL_SHORT;
use super::{choice, meter};
use crate::design::fresh_seed;
use crate::format::Form;
use crate::judge::{Check, Fault, Mistake};
use crate::maze::Rules;
use crate::store::{self, Contents, FileRef, SaveResult};
use crate::text::count;

const EXAMPLES: &str = "\
The command is run once a case. It gets three lines of JSON (the grid, the start, the goal) on
standard input. The last line that it prints is its answer: a distance, or true or false.

Examples:
  maze-tui check -- python3 solution.py
  maze-tui check --save failing.maze -- java Main
  maze-tui check --rules hole --route -- ./maze3";

/// Find the smallest maze on which a program is wrong
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct CheckArgs {
    /// Repeat the cases of an earlier run [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// How many mazes to try
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..))]
    cases: u32,
    /// Whether the ball must stop on the goal or falls into it
    #[arg(long, value_parser = choice::any::<Rules>(), default_value = "stop")]
    rules: Rules,
    /// Expect the letters of the route, or `impossible`
    #[arg(long)]
    route: bool,
    /// How long one run may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Write the failing maze to this file, which must be new or hold one maze
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,
    /// The program and its arguments
    #[arg(last = true, required = true, value_hint = ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text
        .trim_end_matches('s')
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("give a number of seconds above 0, such as 2 or 0.5")
}

impl CheckArgs {
    pub fn run(self, out: &mut impl Write) -> Result<u8> {
        let CheckArgs { seed, cases, rules, route, timeout, save, command } = self;
        let mut arguments = command.into_iter();
        let (program, seed) =
            (arguments.next().context("no command was given")?, seed.unwrap_or_else(fresh_seed));
        let check = Check {
            program,
            arguments: arguments.collect(),
            seed,
            cases: cases as usize,
            rules,
            route,
            timeout,
        };
        let failure =
            match meter::watch(["Checking", "Found a failure. Shrinking it, try"], |progress| {
                check.run(progress)
            })? {
                Err(status) => return Ok(status),
                Ok(verdict) => verdict?,
            };
        let Some(failure) = failure else {
            writeln!(out, "Passed {} (--seed {seed}).", count(cases, "case"))?;
            return Ok(0);
        };
        let saved = save.map(|path| save_maze(&path, &Form::Maze.write(&failure.level())));
        let keys = if failure.suspects.contains(&Mistake::BreadthFirst) {
            "r, then B for breadth-first"
        } else {
            "r"
        };
        let advice = match (&saved, &failure.fault) {
            (Some(Ok(file)), _) => format!(
                "Saved. To see the search, run this and press {keys}:\n  maze-tui {}\n",
                shell_word(&store::describe(&file.path))
            ),
            (None, Fault::Wrong { .. }) => format!(
                "To see the search, paste those lines into maze-tui and press {keys}.\nTo keep the maze, add --save FILE.\n"
            ),
            _ => String::new(),
        };
        // The status is the verdict, so a closed pipe must not turn it into success.
        let _ = write!(out, "{}\n{advice}", failure.report(&check)).and_then(|()| out.flush());
        saved.transpose()?;
        Ok(FELL_SHORT)
    }
}

/// Replaces an earlier maze, and nothing else.
fn save_maze(path: &Path, text: &str) -> Result<FileRef> {
    let mut target = FileRef::vacant(path.to_owned());
    loop {
        match store::save(&target, text)? {
            SaveResult::Written(file) => return Ok(file),
            SaveResult::Occupied(found, Contents::Maze { .. }) => target = found,
            SaveResult::Occupied(_, contents) => bail!(
                "not saved: {} holds {contents}; give --save a name such as failing.maze",
                store::describe(path)
            ),
        }
    }
}

/// A path as it can be typed after a command.
fn shell_word(path: &str) -> String {
    let path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    if path.chars().all(|c| c.is_alphanumeric() || "./_-".contains(c)) {
        path
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
