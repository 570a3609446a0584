//! `maze-tui convert`

use std::io::Write;

use anyhow::{Result, ensure};
use clap::Args;

use super::choice;
use super::input::Input;
use super::status::tell;
use crate::export;
use crate::format::{Form, Legend};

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
    /// The symbols to write with --to grid or json, as in 'floor=-1 wall=12'
    #[arg(long, value_name = "LEGEND", default_value = "", hide_default_value = true)]
    write_legend: Legend,
    /// With --to html, leave the answers out
    #[arg(long)]
    blank: bool,
}

impl ConvertArgs {
    pub fn run(self, out: &mut impl Write) -> Result<()> {
        let has_own_symbols = matches!(self.to, Form::Grid | Form::Json);
        ensure!(
            has_own_symbols || self.write_legend.is_empty(),
            "--write-legend goes with --to grid or --to json"
        );
        ensure!(self.to == Form::Html || !self.blank, "--blank goes with --to html");
        let pack = self.input.pack()?;
        ensure!(
            self.to != Form::Svg || pack.len() == 1,
            "a figure shows one maze, and the file has {}; choose one with --level",
            pack.len()
        );
        let text = match self.blank {
            true => export::sheet(&pack, true),
            false => self.to.write_pack_with(&pack, &self.write_legend)?,
        };
        self.to.losses(&pack).into_iter().for_each(tell);
        Ok(out.write_all(text.as_bytes())?)
    }
}
