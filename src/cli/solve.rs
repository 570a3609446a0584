//! `maze-tui solve`

use std::io::Write;

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::input::Input;
use crate::solver::{Algorithm, Route, least_cost, solve};

const EXAMPLES: &str = "\
Examples:
  maze-tui solve level.maze
  maze-tui solve grid.csv --start 0,4 --goal 4,4 --route
  echo '[[0,0,0],[0,1,0]] [0,0] [1,2]' | maze-tui solve - --json";

/// Print the least distance, or -1, a line for each maze in the file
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
    /// What to make least
    #[arg(long, value_enum, default_value_t = Measure::Distance)]
    minimize: Measure,
    /// How to find the least distance; all three give the same answer
    #[arg(long, value_enum, default_value_t = Search::Dijkstra)]
    algorithm: Search,
}

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    Distance,
    Rolls,
}

#[derive(Clone, Copy, ValueEnum)]
enum Search {
    Dijkstra,
    Astar,
    Queue,
}

impl SolveArgs {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let algorithm = match (self.minimize, self.algorithm) {
            (Measure::Rolls, _) => Algorithm::FewestRolls,
            (_, Search::Dijkstra) => Algorithm::Dijkstra,
            (_, Search::Astar) => Algorithm::AStar,
            (_, Search::Queue) => Algorithm::Queue,
        };
        for level in self.input.levels()? {
            let line = if self.json {
                json(solve(&level.maze, algorithm))
            } else if self.route {
                solve(&level.maze, algorithm)
                    .map_or("impossible".to_owned(), |route| route.letters())
            } else {
                least_cost(&level.maze, algorithm).map_or(-1, i64::from).to_string()
            };
            writeln!(out, "{line}")?;
        }
        Ok(())
    }
}

fn json(route: Option<Route>) -> String {
    let Some(route) = route else {
        return r#"{"distance":-1,"rolls":-1,"route":null,"stops":[]}"#.to_owned();
    };
    let stops: Vec<String> =
        route.stops().map(|pos| format!("[{},{}]", pos.row, pos.col)).collect();
    format!(
        r#"{{"distance":{},"rolls":{},"route":"{}","stops":[{}]}}"#,
        route.distance(),
        route.rolls().len(),
        route.letters(),
        stops.join(",")
    )
}
