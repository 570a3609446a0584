//! `maze-tui generate`

use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use clap::Args;

use super::status::{FELL_SHORT, tell};
use super::{choice, meter};
use crate::design::{Request, fresh_seed, generate_pack};
use crate::format::Form;
use crate::maze::{Rules, Size};

const EXAMPLES: &str = "\
Examples:
  maze-tui generate --size 12x20 --rolls 16 --unique --no-traps > level.maze
  maze-tui generate --size 10x10 --walls 12 --rules hole --hardest
  maze-tui generate --size 6x6 --count 30 --shortenings 2 --bfs-wrong > homework.maze
  maze-tui generate | maze-tui -";

/// Print a new maze that has a route
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct GenerateArgs {
    /// Its rows and columns
    #[arg(long, value_name = "ROWSxCOLUMNS", default_value = "10x14")]
    size: Size,
    /// The same seed and flags give the same maze [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// Whether the ball must stop on the goal or falls into it
    #[arg(long, value_parser = choice::any::<Rules>(), default_value = "stop")]
    rules: Rules,
    /// Exactly this many walls
    #[arg(long, value_name = "N")]
    walls: Option<usize>,
    /// No route takes fewer rolls than this
    #[arg(long, value_name = "N")]
    rolls: Option<u32>,
    /// There is just one shortest route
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
    #[arg(long)]
    bfs_wrong: bool,
    /// Print a pack of this many different levels
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
}

impl GenerateArgs {
    pub fn run(self, out: &mut impl Write) -> Result<u8> {
        let request = Request {
            size: self.size,
            seed: self.seed.unwrap_or_else(fresh_seed),
            rules: self.rules,
            walls: self.walls,
            rolls: self.rolls,
            unique: self.unique,
            no_traps: self.no_traps,
            hardest: self.hardest,
            shortenings: self.shortenings,
            bfs_wrong: self.bfs_wrong,
        };
        let search = |progress: &_| generate_pack(&request, self.count.into(), progress);
        match meter::watch(["Searching", "Searching"], search)? {
            Err(status) => return Ok(status),
            Ok(Ok(levels)) => {
                let pack = levels.into_iter().map(|level| Arc::new(level.into())).collect();
                out.write_all(Form::Maze.write_pack(&pack).as_bytes())?;
            }
            Ok(Err(error)) => {
                tell(error);
                return Ok(FELL_SHORT);
            }
        }
        Ok(0)
    }
}
