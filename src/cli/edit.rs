//! `maze-tui [FILE]`

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::{Args, ValueHint};

use super::choice;
use super::input::Flags;
use crate::app::{App, Loaded, OpenOptions};
use crate::solver::Algorithm;
use crate::ui::Theme;
use crate::{store, terminal};

#[derive(Args)]
pub struct EditArgs {
    /// A file or a built-in maze to edit, a name for a new one, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
    /// Open the replay at this step
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    /// Open the replay of this search
    #[arg(long, value_parser = choice::any::<Algorithm>())]
    algorithm: Option<Algorithm>,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
}

impl EditArgs {
    pub fn run(self) -> Result<u8> {
        ensure!(
            io::stdout().is_terminal(),
            "the editor needs a terminal; for an answer without one, use `maze-tui solve FILE`"
        );
        let options = OpenOptions {
            overrides: self.flags.overrides(),
            legend: self.flags.legend,
            level: self.flags.level,
        };
        let loaded = Loaded::at_launch(self.file.as_deref(), options)?;
        let theme = Theme::for_terminal(|name| std::env::var(name).ok());
        let mut app = App::new(loaded, store::draft_folder(), Instant::now());
        if self.step.is_some() || self.algorithm.is_some() {
            let usual = Algorithm::best_for(app.level().maze.measure());
            app.open_replay(self.algorithm.unwrap_or(usual), self.step.unwrap_or(0));
        }
        terminal::run(app, Theme { ascii: theme.ascii || self.ascii, ..theme })
    }
}
