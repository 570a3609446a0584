//! The command line: its definitions, and a small file a command.

mod analyze;
mod check;
mod choice;
mod convert;
mod edit;
mod generate;
mod input;
mod meter;
mod solve;
mod status;
mod trace;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use clap_mangen::roff::{Roff, roman};

use status::{BAD_INPUT, tell};

const EXAMPLES: &str = "\
Examples:
  maze-tui                                 draw, solve and replay, starting from an example
  maze-tui level.maze                      edit a file, or start a new one
  maze-tui solve level.maze                print the least distance
  maze-tui generate --size 12x20 --unique  make a puzzle
  maze-tui check solution.py               find a maze on which a solution is wrong

Exit status: 0 for an answer (-1 is one), 1 when check finds a mistake or when generate or
analyze finds a demand unmet, 2 for bad input or usage.";

/// Draw rolling-ball mazes, solve them, and step through the search.
///
/// A ball rolls until it hits a wall. What is the least distance at which it stops on the goal?
/// Without a command, this opens the editor. Mazes are read from pictures, grids of 0 and 1,
/// problem statements, spreadsheets and Moving AI maps, with no flag for the form.
#[derive(Parser)]
#[command(name = "maze-tui", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    edit: edit::EditArgs,
}

#[derive(Subcommand)]
enum Command {
    Solve(solve::SolveArgs),
    Analyze(analyze::AnalyzeArgs),
    Trace(trace::TraceArgs),
    Generate(generate::GenerateArgs),
    Convert(convert::ConvertArgs),
    Check(check::CheckArgs),
    /// Print a shell's completions
    #[command(
        after_help = "Example:\n  maze-tui completions bash > ~/.local/share/bash-completion/completions/maze-tui"
    )]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  maze-tui man | man -l -")]
    Man,
}

/// Runs the command that the arguments name.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    // Standard output is not locked: the editor's threads may need it to put the terminal back.
    let mut out = BufWriter::new(io::stdout());
    // A status that is a verdict stands, even where nobody reads the output.
    let status = run(cli, &mut out).and_then(|status| match out.flush() {
        Err(error) if status == 0 => Err(error.into()),
        _ => Ok(status),
    });
    ExitCode::from(status.unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
        {
            return 0;
        }
        tell(format!("{error:#}"));
        BAD_INPUT
    }))
}

fn run(cli: Cli, out: &mut impl Write) -> Result<u8> {
    match cli.command {
        None => return cli.edit.run(),
        Some(Command::Generate(command)) => return command.run(out),
        Some(Command::Check(command)) => return command.run(out),
        Some(Command::Solve(command)) => command.run(out)?,
        Some(Command::Analyze(command)) => return command.run(out),
        Some(Command::Trace(command)) => command.run(out)?,
        Some(Command::Convert(command)) => command.run(out)?,
        Some(Command::Completions { shell }) => {
            // Written to memory first, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "maze-tui", &mut script);
            out.write_all(&script)?;
        }
        Some(Command::Man) => manual(out)?,
    }
    Ok(0)
}

/// One page, with the options of each command after the general ones.
fn manual(out: &mut impl Write) -> io::Result<()> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let page = clap_mangen::Man::new(cli.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    for command in cli.get_subcommands() {
        let (page, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
        page.render_synopsis_section(&mut text)?;
        page.render_description_section(&mut text)?;
        page.render_options_section(&mut text)?;
        let text = String::from_utf8_lossy(&text)
            .replace(".SH SYNOPSIS", &format!(".SH {}", command.get_name().to_uppercase()));
        out.write_all(
            text.replace(".SH DESCRIPTION", ".PP").replace(".SH OPTIONS\n", "").as_bytes(),
        )?;
        examples(command, out)?;
    }
    out.write_all(b".SH EXAMPLES\n")?;
    examples(&cli, out)
}

/// What a command's help ends with, line for line.
fn examples(command: &clap::Command, out: &mut impl Write) -> io::Result<()> {
    let text = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let mut roff = Roff::new();
    roff.control("PP", []).control("nf", []).text([roman(text)]).control("fi", []);
    roff.to_writer(out)
}
