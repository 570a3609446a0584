//! `maze-tui generate`

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, bail};
use clap::{Args, ValueHint};

use super::input::Flags;
use super::meter;
use super::status::{FELL_SHORT, tell};
use crate::design::{
    GenerateError, Request, different_levels, finish, fresh_seed, generate, is_claim,
};
use crate::format::{Form, KeyedLevel};
use crate::maze::{Level, Size};
use crate::solver::{Algorithm, Progress, least_cost};

const MOST_LEVELS: u16 = 10_000;

const EXAMPLES: &str = "\
Examples:
  maze-tui generate --size 12x20 --rolls 16 --unique --no-traps > level.maze
  maze-tui generate --from room.maze --rolls 12 --unique --no-traps
  maze-tui generate --count 20 --rolls 4..23 --minimize rolls > pack.maze
  maze-tui generate --size 10x10 --walls 12 --rules hole --hardest
  maze-tui generate --size 6x6 --count 30 --shortenings 2 --bfs-wrong > homework.maze
  maze-tui generate | maze-tui -";

/// Print a new maze that has a route, or finish a room
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct GenerateArgs {
    /// Its rows and columns
    #[arg(long, value_name = "ROWSxCOLUMNS", default_value = "10x14")]
    size: Size,
    /// Add as few walls as can be found to the level in this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "walls"], value_hint = ValueHint::FilePath)]
    from: Option<PathBuf>,
    /// The same seed and flags give the same maze [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// Exactly this many walls
    #[arg(long, value_name = "N")]
    walls: Option<usize>,
    /// No route takes fewer rolls than this. A range such as 4..23 rises through a pack
    #[arg(long, value_name = "N", value_parser = range)]
    rolls: Option<RangeInclusive<u32>>,
    /// There is one best route by distance, one by rolls, and they are the same
    #[arg(long)]
    unique: bool,
    /// The ball can never get stuck
    #[arg(long)]
    no_traps: bool,
    /// Make the fewest rolls as many as the search can
    #[arg(long)]
    hardest: bool,
    /// Dijkstra shortens at least this many distances before it takes the goal
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    shortenings: usize,
    /// Every route with the fewest rolls is longer than the shortest
    #[arg(long, conflicts_with = "unique")]
    bfs_wrong: bool,
    /// Print a pack of this many different levels [default: one for each number of rolls]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=i64::from(MOST_LEVELS)))]
    count: Option<u16>,
    #[command(flatten)]
    flags: Flags,
}

fn range(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (first.parse(), last.trim_start_matches('=').parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("give a number, or a rising range such as 4..23"),
    }
}

impl GenerateArgs {
    pub fn run(self, out: &mut impl Write) -> Result<u8> {
        let room =
            match self.from.as_ref().map(|path| self.flags.pack(path)).transpose()?.as_deref() {
                None => None,
                Some([room]) => Some(room.clone()),
                Some(pack) => bail!(
                    "--from takes one level, and the file has {}; choose one with --level",
                    pack.len()
                ),
            };
        let search = |progress: &_| {
            different_levels(&self.requests(), |request| make(room.as_deref(), request, progress))
        };
        let mut levels = match meter::watch(["Searching", "Searching"], search)? {
            Ok(levels) => levels,
            Err(GenerateError::End(error)) => bail!(error),
            Err(error) => {
                tell(error);
                return Ok(FELL_SHORT);
            }
        };
        // With a fixed goal, a level may turn out longer than was asked.
        if self.rolls.is_some_and(|rolls| rolls.start() < rolls.end()) {
            levels.sort_by_cached_key(|level| least_cost(&level.maze, Algorithm::FewestRolls));
        }
        let keys = room.map_or(Vec::new(), |room| room.keys.clone());
        let keyed = |level| Arc::new(KeyedLevel { level, keys: keys.clone() });
        out.write_all(Form::Maze.write_pack(&levels.into_iter().map(keyed).collect()).as_bytes())?;
        Ok(0)
    }

    /// One for each level, with rolls that rise evenly through their range.
    fn requests(&self) -> Vec<Request> {
        let given = self.flags.overrides();
        let request = Request {
            size: self.size,
            seed: self.seed.unwrap_or_else(fresh_seed),
            rules: given.rules.unwrap_or_default(),
            measure: given.measure.unwrap_or_default(),
            start: given.start,
            goal: given.goal,
            walls: self.walls,
            rolls: None,
            unique: self.unique,
            no_traps: self.no_traps,
            hardest: self.hardest,
            shortenings: self.shortenings,
            bfs_wrong: self.bfs_wrong,
        };
        let rise = self.rolls.as_ref().map_or(0, |rolls| u64::from(rolls.end() - rolls.start()));
        let count = self.count.map_or((rise + 1).min(MOST_LEVELS.into()), u64::from);
        let nth = |index: u64| {
            let more = (index * rise / (count - 1).max(1)) as u32;
            Request { rolls: self.rolls.as_ref().map(|rolls| rolls.start() + more), ..request }
        };
        (0..count).map(nth).collect()
    }
}

fn make(
    room: Option<&KeyedLevel>,
    request: &Request,
    progress: &Progress,
) -> Result<Level, GenerateError> {
    let Some(KeyedLevel { level: Level { maze, title, note }, .. }) = room else {
        return generate(request, progress);
    };
    let maze = finish(maze, maze.size().area(), request, progress)?;
    Ok(Level {
        maze,
        title: title.clone(),
        note: if is_claim(note) { String::new() } else { note.clone() },
    })
}
