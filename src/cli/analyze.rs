//! `maze-tui analyze`

use std::io::Write;

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::input::Input;
use crate::design::{Analysis, Outlook};
use crate::maze::{Level, Maze, Rules};
use crate::solver::{Algorithm, Progress, Route, least_cost};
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
        for (index, keyed) in self.input.pack()?.iter().enumerate() {
            let level = &keyed.level;
            let analysis = Analysis::new(&level.maze, &Progress::default())?;
            if self.json {
                writeln!(out, "{}", serde_json::to_string(&Object::new(&analysis))?)?;
            } else {
                writeln!(out, "{}{}", if index > 0 { "\n" } else { "" }, report(level, &analysis))?;
            }
        }
        Ok(())
    }
}

/// What `--json` prints. Without a route the distance and the rolls are -1.
#[derive(Serialize)]
struct Object {
    distance: i64,
    fewest_rolls: i64,
    shortest_routes: u64,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    shortest_routes_saturated: bool,
    stops: usize,
    traps: usize,
}

impl Object {
    fn new(analysis: &Analysis) -> Object {
        Object {
            distance: analysis.shortest().map_or(-1, |route| route.distance().into()),
            fewest_rolls: analysis.fewest().map_or(-1, |route| route.rolls().len() as i64),
            shortest_routes: analysis.shortest_routes(),
            shortest_routes_saturated: analysis.shortest_routes() == u64::MAX,
            stops: analysis.stops(),
            traps: analysis.traps(),
        }
    }
}

fn report(level: &Level, analysis: &Analysis) -> String {
    let maze = &level.maze;
    let (walls, rule) = (count(maze.grid().walls(), "wall"), maze.rules().name());
    let (size, start, goal) = (maze.size(), maze.start(), maze.goal());
    let shortest = |route: &Route| {
        format!("{}, in {}{}", route.distance(), count(route.rolls().len(), "roll"), letters(route))
    };
    let fewest = |route: &Route| {
        format!("{}, at distance {}{}", route.rolls().len(), route.distance(), letters(route))
    };
    let routes = match analysis.shortest_routes() {
        routes @ u64::MAX => format!("{routes} or more: the count is saturated"),
        routes => routes.to_string(),
    };
    let no_route =
        || hole_hint(maze).map_or("no route".to_owned(), |hint| format!("no route: {hint}"));
    let rows = [
        ("Title", level.title.clone()),
        ("Maze", format!("{size}, {walls}, start {start}, goal {goal}, rule {rule}")),
        ("Distance", analysis.shortest().map_or_else(no_route, shortest)),
        ("Fewest rolls", analysis.fewest().map_or("no route".to_owned(), fewest)),
        ("Shortest routes", routes),
        ("Stops", analysis.stops().to_string()),
        ("Traps", traps(analysis)),
    ];
    let filled = rows.iter().filter(|(_, value)| !value.is_empty());
    filled.map(|(name, value)| format!("{name:<17}{value}")).collect::<Vec<_>>().join("\n")
}

/// For a maze without a route: what the other rule would give, if that has one.
pub fn hole_hint(maze: &Maze) -> Option<String> {
    let mut holed = Some(maze.clone()).filter(|maze| maze.rules() != Rules::Hole)?;
    holed.set_rules(Rules::Hole);
    let distance = least_cost(&holed, Algorithm::Dijkstra)?;
    Some(format!("the ball only rolls over the goal; with --rules hole the distance is {distance}"))
}

fn letters(route: &Route) -> String {
    match route.letters() {
        letters if letters.len() > LETTERS_LISTED => format!(": {}...", &letters[..LETTERS_LISTED]),
        letters if letters.is_empty() => letters,
        letters => format!(": {letters}"),
    }
}

fn traps(analysis: &Analysis) -> String {
    let traps = analysis.outlooks().filter(|&(_, outlook)| outlook == Outlook::Trap);
    let listed: String = traps.take(TRAPS_LISTED).map(|(pos, _)| format!(" {pos}")).collect();
    match analysis.traps() {
        0 => "0".to_owned(),
        all if all > TRAPS_LISTED => format!("{all}:{listed} ..."),
        all => format!("{all}:{listed}"),
    }
}
