//! `maze-tui analyze`

use std::io::Write;

use anyhow::Result;
use clap::Args;
use serde_json::json;

use super::input::Input;
use crate::design::{Analysis, Outlook};
use crate::maze::Level;
use crate::solver::{Progress, Route};
use crate::text::count;

/// The most traps and letters that the report lists.
const TRAPS_LISTED: usize = 8;
const LETTERS_LISTED: usize = 40;

/// Report the stops, the traps and the best routes of each maze in the file
#[derive(Args)]
#[command(
    after_help = "Examples:\n  maze-tui analyze level.maze\n  maze-tui generate --size 12x20 | maze-tui analyze - --json"
)]
pub struct AnalyzeArgs {
    #[command(flatten)]
    input: Input,
    /// Print an object with distance, fewest_rolls, shortest_routes, stops and traps
    #[arg(long)]
    json: bool,
}

impl AnalyzeArgs {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        for (index, level) in self.input.levels()?.iter().enumerate() {
            let analysis = Analysis::new(&level.maze, &Progress::default())?;
            if self.json {
                writeln!(out, "{}", object(&analysis))?;
            } else {
                writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, report(level, &analysis))?;
            }
        }
        Ok(())
    }
}

fn object(analysis: &Analysis) -> serde_json::Value {
    let mut object = json!({
        "distance": analysis.shortest().map_or(-1, |route| i64::from(route.distance())),
        "fewest_rolls": analysis.fewest().map_or(-1, |route| route.rolls().len() as i64),
        "shortest_routes": analysis.shortest_routes(),
        "stops": analysis.stops(),
        "traps": analysis.traps(),
    });
    if analysis.shortest_routes() == u64::MAX {
        object["shortest_routes_saturated"] = true.into();
    }
    object
}

fn report(level: &Level, analysis: &Analysis) -> String {
    let maze = &level.maze;
    let letters = |route: &Route| match route.letters() {
        letters if letters.len() > LETTERS_LISTED => format!(": {}...", &letters[..LETTERS_LISTED]),
        letters if letters.is_empty() => letters,
        letters => format!(": {letters}"),
    };
    let traps = analysis.outlooks().filter(|&(_, outlook)| outlook == Outlook::Trap);
    let listed: Vec<String> = traps.take(TRAPS_LISTED).map(|(pos, _)| format!(" {pos}")).collect();
    let more = if analysis.traps() > listed.len() { " ..." } else { "" };
    let rows = [
        ("Title", level.title.clone()),
        (
            "Maze",
            format!(
                "{}, {}, start {}, goal {}, rule {}",
                maze.size(),
                count(maze.grid().walls(), "wall"),
                maze.start(),
                maze.goal(),
                maze.rules().name()
            ),
        ),
        (
            "Distance",
            analysis.shortest().map_or("no route".to_owned(), |route| {
                format!(
                    "{}, in {}{}",
                    route.distance(),
                    count(route.rolls().len(), "roll"),
                    letters(route)
                )
            }),
        ),
        (
            "Fewest rolls",
            analysis.fewest().map_or("no route".to_owned(), |route| {
                format!(
                    "{}, at distance {}{}",
                    route.rolls().len(),
                    route.distance(),
                    letters(route)
                )
            }),
        ),
        (
            "Shortest routes",
            format!(
                "{}{}",
                analysis.shortest_routes(),
                if analysis.shortest_routes() == u64::MAX {
                    " or more: the count is saturated"
                } else {
                    ""
                }
            ),
        ),
        ("Stops", analysis.stops().to_string()),
        (
            "Traps",
            format!(
                "{}{}{}{more}",
                analysis.traps(),
                if listed.is_empty() { "" } else { ":" },
                listed.concat()
            ),
        ),
    ];
    let lines: Vec<String> = rows
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .map(|(name, value)| format!("{name:<17}{value}"))
        .collect();
    lines.join("\n")
}
