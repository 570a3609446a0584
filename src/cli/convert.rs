//! `maze-tui convert`

use std::io::Write;

use anyhow::{Result, ensure};
use clap::Args;

use super::choice;
use super::input::Input;
use super::status::tell;
use crate::format::Form;

/// Print each maze of the file in another form
#[derive(Args)]
#[command(
    after_help = "Examples:\n  maze-tui convert level.maze --to leetcode\n  maze-tui convert level.maze --to svg > figure.svg"
)]
pub struct ConvertArgs {
    #[command(flatten)]
    input: Input,
    /// The form to print
    #[arg(long, value_name = "FORM", value_parser = choice::described(|form: Form| Some(form.description())))]
    to: Form,
}

impl ConvertArgs {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let levels = self.input.levels()?;
        ensure!(
            self.to != Form::Svg || levels.len() == 1,
            "a figure shows one maze, and the file has {}; open it in the editor, choose one and export that",
            levels.len()
        );
        if let Some(loss) = levels.iter().find_map(|level| self.to.loss(&level.maze)) {
            tell(loss);
        }
        for (index, level) in levels.iter().enumerate() {
            let parting =
                if index > 0 && matches!(self.to, Form::Maze | Form::Grid) { "\n" } else { "" };
            write!(out, "{parting}{}", self.to.write(level))?;
        }
        Ok(())
    }
}
