//! `maze-tui trace`

use std::io::Write;

use anyhow::{Result, bail};
use clap::Args;

use super::choice;
use super::input::Input;
use super::status::tell;
use crate::export::TraceForm;
use crate::solver::{Algorithm, Progress, Trace};

const EXAMPLES: &str = "\
Examples:
  maze-tui trace level.maze --algorithm astar
  maze-tui trace level.maze --step 14 --to svg > slide.svg
  maze-tui trace level.maze --to html > replay.html";

/// Print a search as a table, a graph, a figure or a page
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct TraceArgs {
    #[command(flatten)]
    input: Input,
    /// The search to record [default: dijkstra, or bfs where a level counts rolls]
    #[arg(long, value_parser = choice::any::<Algorithm>())]
    algorithm: Option<Algorithm>,
    /// The step of the replay to show [default: the last, but a page opens at 0]
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    /// The form to print
    #[arg(long, value_name = "FORM", default_value = "table", value_parser = choice::described(|form: TraceForm| Some(form.description())))]
    to: TraceForm,
}

impl TraceArgs {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let pack = self.input.pack()?;
        let [keyed] = &pack[..] else {
            bail!(
                "a trace is of one maze, and the file has {}; choose one with --level",
                pack.len()
            );
        };
        let maze = &keyed.level.maze;
        let algorithm = self.algorithm.unwrap_or(Algorithm::best_for(maze.measure()));
        let trace = Trace::record(maze, algorithm, &Progress::default())?;
        let last = trace.last_step();
        let step = self.step.unwrap_or(if self.to == TraceForm::Html { 0 } else { last });
        if step > last {
            tell(format!("there is no step {step}, so this is the last, {last}"));
        }
        Ok(out.write_all(self.to.write(&trace, step.min(last), &keyed.level.title)?.as_bytes())?)
    }
}
