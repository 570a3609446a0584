//! `maze-tui check`

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use clap::{ArgGroup, Args, ValueHint};

use super::status::FELL_SHORT;
use super::{choice, meter};
use crate::app::{App, Loaded, LoadedPack};
use crate::design::fresh_seed;
use crate::format::{Case, Form, Legend, Overrides};
use crate::judge::{AnswerKind, Check, Failure, LARGEST_SIDE, Problem, Source, Submission};
use crate::maze::{Maze, Measure, Rules};
use crate::store::{self, Contents, FileRef, SaveResult};
use crate::terminal;
use crate::ui::Theme;

/// One process answers all of a file's cases, and a command is started for each.
const CASES_FOR_A_FILE: u32 = 2000;
const CASES_FOR_A_COMMAND: u32 = 100;

const EXAMPLES: &str = "\
FILE is a solution as it was typed on the judge's site, in Python, Java, C++, JavaScript, Go or
Rust. Its method's name gives the problem: hasPath, shortestDistance or findShortestWay.

COMMAND is run once a case. It gets three lines of JSON (the grid, the start, the goal) on
standard input. The last line that it prints is its answer: a distance, or true or false.

Examples:
  maze-tui check solution.py
  maze-tui check Solution.java --maze failing.txt --open
  maze-tui check --rules hole --route -- ./maze3";

/// Find the smallest maze on which a solution is wrong
#[derive(Args)]
#[command(after_help = EXAMPLES, group = ArgGroup::new("submission").required(true))]
pub struct CheckArgs {
    /// The solution
    #[arg(group = "submission", value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    /// Try the mazes in this file first
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    maze: Vec<PathBuf>,
    /// Show a failure in the app
    #[arg(long, conflicts_with = "json")]
    open: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Write the failing maze to this file, which must be new or hold one maze
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    save: Option<PathBuf>,
    /// Repeat the cases of an earlier run [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// How many mazes to try [default: 2000 for a file, 100 for a command]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    cases: Option<u32>,
    /// How long one case may take
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,
    /// Which problem to judge, where a file solves several
    #[arg(long, value_parser = choice::any::<AnswerKind>(), conflicts_with = "route")]
    problem: Option<AnswerKind>,
    /// Whether the ball must stop on the goal or falls into it [default: as the problem has it]
    #[arg(long, value_parser = choice::any::<Rules>())]
    rules: Option<Rules>,
    /// Expect the letters of the route, or `impossible`
    #[arg(long)]
    route: bool,
    /// A program that reads standard input, and its arguments
    #[arg(last = true, group = "submission", value_hint = ValueHint::CommandWithArguments)]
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
        ensure!(!self.open || io::stdout().is_terminal(), "--open needs a terminal");
        let check = self.check()?;
        let labels = ["Checking", "Found a failure. Shrinking it, try"];
        let result = meter::watch(labels, |progress| check.run(progress))??;
        let failure = result.failure.as_ref();
        let save = |(path, failure): (&PathBuf, &Failure)| {
            save_maze(path, &Form::Maze.write(&failure.level()))
        };
        let saved = self.save.as_ref().zip(failure).map(save);
        let text = match self.json {
            true => serde_json::to_string(&result.json(check.seed))? + "\n",
            false => result
                .report(&check, &self.advice(saved.as_ref().and_then(|own| own.as_ref().ok()))),
        };
        // The status is the verdict, so a closed pipe must not turn it into success.
        let _ = out.write_all(text.as_bytes()).and_then(|()| out.flush());
        saved.transpose()?;
        let Some(failure) = failure else { return Ok(0) };
        if self.open
            && let status @ 1.. = open(failure)?
        {
            return Ok(status);
        }
        Ok(FELL_SHORT)
    }

    fn check(&self) -> Result<Check> {
        let wanted = self.problem.or(self.route.then_some(AnswerKind::Route));
        let (submission, problem, cases) = match (&self.file, self.command.split_first()) {
            (Some(path), _) => {
                let source = Source::new(path, &store::read_text(path)?, wanted)?;
                let problem = source.question().into();
                (Submission::File(source), problem, CASES_FOR_A_FILE)
            }
            (None, command) => {
                let (program, arguments) = command.context("no command was given")?;
                let usual = Problem {
                    question: wanted.unwrap_or(AnswerKind::Distance),
                    rules: Rules::Stop,
                };
                let submission = Submission::Command(program.clone(), arguments.to_vec());
                (submission, self.problem.map_or(usual, Problem::from), CASES_FOR_A_COMMAND)
            }
        };
        let problem = Problem { rules: self.rules.unwrap_or(problem.rules), ..problem };
        let mut given = Vec::new();
        for path in &self.maze {
            given.extend(given_mazes(path, problem.rules)?);
        }
        let (seed, cases) =
            (self.seed.unwrap_or_else(fresh_seed), self.cases.unwrap_or(cases) as usize);
        let is_problem_open = self.file.is_none() && wanted.is_none();
        Ok(Check {
            submission,
            problem,
            is_problem_open,
            given,
            seed,
            cases,
            timeout: self.timeout,
        })
    }

    fn advice(&self, saved: Option<&FileRef>) -> String {
        match saved.map(|file| shell_word(&store::describe(&file.path))) {
            Some(path) => format!("Saved. To try a fix on it, add --maze {path}"),
            None if self.open => String::new(),
            None => "Add --open to see it in the app, or --save FILE to keep the maze.".to_owned(),
        }
    }
}

/// The mazes of a file, under the problem's rule.
fn given_mazes(path: &Path, rules: Rules) -> Result<Vec<Maze>> {
    let maze = |case: &Case| {
        let maze = case
            .level(Overrides {
                rules: Some(rules),
                measure: Some(Measure::Distance),
                ..Overrides::default()
            })?
            .maze;
        let size = maze.size();
        ensure!(!maze.grid().has_terrain(), "the judges' mazes have no rough floor and no pits");
        ensure!(
            size.longer_side() <= LARGEST_SIDE,
            "a {size} maze is past the judges' limit of {LARGEST_SIDE} cells a side"
        );
        Ok(maze)
    };
    let cases = store::open(path, &Legend::default())?.cases;
    cases.iter().map(maze).collect::<Result<_>>().with_context(|| store::describe(path))
}

fn open(failure: &Failure) -> Result<u8> {
    let loaded = Loaded::Pack(LoadedPack::named("failing", failure.level()));
    let mut app = App::new(loaded, store::draft_folder(), Instant::now());
    app.open_review(failure.review());
    terminal::run(app, Theme::for_terminal(|name| std::env::var(name).ok()))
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
