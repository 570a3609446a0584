//! `maze-tui generate`

use std::io::Write;

use anyhow::Result;
use clap::Args;

use super::status::{FELL_SHORT, tell};
use super::{choice, meter};
use crate::design::{Request, fresh_seed, generate};
use crate::format::Form;
use crate::maze::{Rules, Size};

const EXAMPLES: &str = "\
Examples:
  maze-tui generate --size 12x20 --rolls 16 --unique --no-traps > level.maze
  maze-tui generate --size 10x10 --walls 12 --rules hole --hardest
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
}

impl GenerateArgs {
    pub fn run(self, out: &mut impl Write) -> Result<u8> {
        let GenerateArgs { size, seed, rules, walls, rolls, unique, no_traps, hardest } = self;
        let request = Request {
            size,
            seed: seed.unwrap_or_else(fresh_seed),
            rules,
            walls,
            rolls,
            unique,
            no_traps,
            hardest,
        };
        match meter::watch(["Searching", "Searching"], |progress| generate(&request, progress))? {
            Err(status) => return Ok(status),
            Ok(Ok(level)) => out.write_all(Form::Maze.write(&level).as_bytes())?,
            Ok(Err(error)) => {
                tell(error);
                return Ok(FELL_SHORT);
            }
        }
        Ok(0)
    }
}
