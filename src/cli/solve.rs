//! `maze-tui solve`

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::analyze::hole_hint;
use super::choice;
use super::input::Input;
use super::status::tell;
use crate::maze::Measure;
use crate::solver::{Algorithm, Route, least_cost, solve};

const EXAMPLES: &str = "\
Examples:
  maze-tui solve level.maze
  maze-tui solve grid.csv --start 0,4 --goal 4,4 --route
  echo '[[0,0,0],[0,1,0]] [0,0] [1,2]' | maze-tui solve - --json";

/// Print the least distance (or rolls, where a level counts those), or -1, a line for each maze in the file
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct SolveArgs {
    #[command(flatten)]
    input: Input,
    /// Print the rolls as the letters d l r u, or `impossible`
    #[arg(long)]
    route: bool,
    /// Print an object with distance, rolls, route and stops
    #[arg(long)]
    json: bool,
    /// How to find the least distance; all three give the same answer
    #[arg(long, value_parser = choice::described(finds_least_distance), default_value = "dijkstra")]
    algorithm: Algorithm,
}

/// What `--json` prints. Without a route the numbers are -1, as the judges have it.
#[derive(Serialize)]
struct Object {
    distance: i64,
    rolls: i64,
    route: Option<String>,
    stops: Vec<[u16; 2]>,
}

impl Object {
    fn new(route: Option<&Route>) -> Object {
        Object {
            distance: route.map_or(-1, |route| route.distance().into()),
            rolls: route.map_or(-1, |route| route.roll_count() as i64),
            route: route.map(Route::letters),
            stops: route.into_iter().flat_map(Route::stops).map(Into::into).collect(),
        }
    }
}

fn finds_least_distance(algorithm: Algorithm) -> Option<&'static str> {
    (algorithm.strategy().measure == Measure::Distance).then_some("")
}

impl SolveArgs {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        for keyed in self.input.pack()? {
            let level = &keyed.level;
            let algorithm = match level.maze.measure() {
                Measure::Distance => self.algorithm,
                Measure::Rolls => Algorithm::FewestRolls,
            };
            let line = if self.json {
                serde_json::to_string(&Object::new(solve(&level.maze, algorithm).as_ref()))?
            } else if self.route {
                solve(&level.maze, algorithm)
                    .map_or("impossible".to_owned(), |route| route.letters())
            } else {
                least_cost(&level.maze, algorithm).map_or(-1, i64::from).to_string()
            };
            writeln!(out, "{line}")?;
            // Only a person is told, and only when there is no route, so a script pays nothing.
            let has_no_route = line == "-1" || line == "impossible";
            if has_no_route
                && io::stdout().is_terminal()
                && let Some(hint) = hole_hint(&level.maze)
            {
                out.flush()?;
                tell(hint);
            }
        }
        Ok(())
    }
}
