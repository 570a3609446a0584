//! `maze-tui analyze`

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueHint};
use serde::Serialize;

use super::input::Flags;
use super::status::{BAD_INPUT, FELL_SHORT, tell};
use crate::design::{Analysis, Demands, Outlook};
use crate::maze::{Cell, Level, Maze, Measure, Rules};
use crate::solver::{Algorithm, Progress, Route, least_cost};
use crate::store;
use crate::text::count;

/// The most traps and letters that the report lists.
const TRAPS_LISTED: usize = 8;
const LETTERS_LISTED: usize = 40;

const EXAMPLES: &str = "\
With a demand, it names only the levels that fall short, and then exits with 1.

Examples:
  maze-tui analyze level.maze
  maze-tui analyze levels/*.maze --rolls 6 --unique --no-traps
  maze-tui generate --size 12x20 | maze-tui analyze - --json";

/// Report the stops, the traps and the best routes of each maze, or hold them to demands
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct AnalyzeArgs {
    /// The files with the mazes, or - for standard input
    #[arg(required = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    flags: Flags,
    /// Print an object for each level
    #[arg(long)]
    json: bool,
    /// Demand a route
    #[arg(long)]
    solvable: bool,
    /// Demand that no route takes fewer rolls than this
    #[arg(long, value_name = "N")]
    rolls: Option<u32>,
    /// Demand one best route by distance, one by rolls, and that they are the same
    #[arg(long)]
    unique: bool,
    /// Demand that the ball can never get stuck
    #[arg(long)]
    no_traps: bool,
}

impl AnalyzeArgs {
    pub fn run(self, out: &mut impl Write) -> Result<u8> {
        let (mut status, mut gap) = (0, "");
        for path in &self.files {
            let pack = self.flags.pack(path).unwrap_or_else(|error| {
                tell(format!("{error:#}"));
                status = BAD_INPUT;
                Vec::new()
            });
            let (file, first) =
                (store::describe(path), self.flags.level.map_or(1, NonZeroUsize::get));
            for (keyed, number) in pack.iter().zip(first..) {
                let level = &keyed.level;
                let analysis = Analysis::new(&level.maze, &Progress::default())?;
                if self.json {
                    let object = Object::new(&path.to_string_lossy(), level, &analysis);
                    let written = writeln!(out, "{}", serde_json::to_string(&object)?);
                    self.demands().map_or(written, |_| Ok(()))?;
                } else if self.demands().is_none() {
                    let file = if self.files.len() > 1 { &file } else { "" };
                    writeln!(
                        out,
                        "{}{}",
                        std::mem::replace(&mut gap, "\n"),
                        report(file, level, &analysis)
                    )?;
                }
                let shortfalls =
                    self.demands().map_or(Vec::new(), |demands| demands.shortfalls(&analysis));
                if !shortfalls.is_empty() {
                    let number = Some(number).filter(|_| pack.len() > 1 || first > 1);
                    self.complain(
                        &format!("{} {}", name(&file, number, level), shortfalls.join(", and ")),
                        out,
                    );
                    status = status.max(FELL_SHORT);
                }
            }
        }
        Ok(status)
    }

    fn demands(&self) -> Option<Demands> {
        let AnalyzeArgs { solvable, rolls, unique, no_traps, .. } = *self;
        let demands = Demands { rolls: rolls.unwrap_or(0), unique, no_traps };
        (solvable || rolls.is_some() || unique || no_traps).then_some(demands)
    }

    /// The status is the verdict, so a closed pipe must not turn it into success.
    fn complain(&self, line: &str, out: &mut impl Write) {
        if self.json {
            tell(line);
        } else {
            let _ = writeln!(out, "{line}");
        }
    }
}

fn name(file: &str, number: Option<usize>, level: &Level) -> String {
    let number = number.map_or(String::new(), |number| format!(", level {number}"));
    let title = if level.title.is_empty() { String::new() } else { format!(" ({})", level.title) };
    format!("{file}{number}{title}:")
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
    fewest_roll_routes: u64,
    choices: usize,
    short_rolls: usize,
    file: String,
    title: String,
}

impl Object {
    fn new(file: &str, level: &Level, analysis: &Analysis) -> Object {
        Object {
            distance: analysis.shortest().map_or(-1, |route| route.distance().into()),
            fewest_rolls: analysis.fewest().map_or(-1, |route| route.roll_count() as i64),
            shortest_routes: analysis.shortest_routes(),
            shortest_routes_saturated: analysis.shortest_routes() == u64::MAX,
            stops: analysis.stops(),
            traps: analysis.traps(),
            fewest_roll_routes: analysis.fewest_roll_routes(),
            choices: analysis.choices(),
            short_rolls: analysis.short_rolls(),
            file: file.to_owned(),
            title: level.title.clone(),
        }
    }
}

fn report(file: &str, level: &Level, analysis: &Analysis) -> String {
    let maze = &level.maze;
    let (cells, rule) = (cells(maze), maze.rules().name());
    let measure = if maze.measure() == Measure::Rolls { ", counts rolls" } else { "" };
    let (size, start, goal) = (maze.size(), maze.start(), maze.goal());
    let shortest = |route: &Route| {
        format!("{}, in {}{}", route.distance(), count(route.roll_count(), "roll"), letters(route))
    };
    let fewest = |route: &Route| {
        format!("{}, at distance {}{}", route.roll_count(), route.distance(), letters(route))
    };
    let routes = |routes| match routes {
        u64::MAX => format!("{routes} or more: the count is saturated"),
        _ => routes.to_string(),
    };
    let of_rolls = |part: usize, words: &str| {
        let rolls = analysis.fewest().map(|route| route.roll_count()).filter(|&rolls| rolls > 0);
        rolls.map_or(String::new(), |rolls| {
            format!("{part} of {rolls} {words} ({}%)", (200 * part + rolls) / (2 * rolls))
        })
    };
    let no_route =
        || hole_hint(maze).map_or("no route".to_owned(), |hint| format!("no route: {hint}"));
    let rows = [
        ("File", file.to_owned()),
        ("Title", level.title.clone()),
        ("Maze", format!("{size}, {cells}, start {start}, goal {goal}, rule {rule}{measure}")),
        ("Distance", analysis.shortest().map_or_else(no_route, shortest)),
        ("Fewest rolls", analysis.fewest().map_or("no route".to_owned(), fewest)),
        ("Shortest routes", routes(analysis.shortest_routes())),
        ("Fewest-roll ones", routes(analysis.fewest_roll_routes())),
        ("Stops", analysis.stops().to_string()),
        ("Traps", traps(analysis)),
        ("Choices", of_rolls(analysis.choices(), "stops offer a decoy")),
        ("Short rolls", of_rolls(analysis.short_rolls(), "rolls are of one cell")),
    ];
    let filled = rows.iter().filter(|(_, value)| !value.is_empty());
    filled.map(|(name, value)| format!("{name:<17}{value}")).collect::<Vec<_>>().join("\n")
}

fn cells(maze: &Maze) -> String {
    let kinds = [(Cell::Wall, "wall"), (Cell::Rough, "rough cell"), (Cell::Pit, "pit")];
    let counts = kinds.map(|(cell, noun)| (cell, maze.grid().count(cell), noun)).into_iter();
    let shown = counts.filter(|&(cell, number, _)| cell == Cell::Wall || number > 0);
    Vec::from_iter(shown.map(|(_, number, noun)| count(number, noun))).join(", ")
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
