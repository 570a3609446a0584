//! Text to mazes and back.
//!
//! ```
//! use maze_tui::format::{Overrides, read};
//!
//! let reading = read("maze = [[0,0,1],[0,0,0]], start = [0,0], destination = [1,2]")?;
//! let level = reading.cases[0].level(Overrides::default())?;
//! assert_eq!(maze_tui::format::Form::Maze.write(&level), "S.#\n..G\n");
//! # Ok::<(), anyhow::Error>(())
//! ```

mod bytes;
mod case;
mod decode;
mod error;
mod form;
mod header;
pub(crate) mod json;
mod limits;
mod lines;
mod moving_ai;
mod numbers;
mod picture;
mod reading;
pub(crate) mod write;

pub use case::{Case, Overrides};
pub use decode::decode;
pub use error::ReadError;
pub use form::Form;
use header::Header;
pub use limits::MAX_INPUT;
use picture::{Candidates, RowSyntax};
pub use reading::{Kind, Reading};

/// Finds the mazes in a text of any supported form, in time linear in its length.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    if let Some(map) = moving_ai::read(text) {
        return map;
    }
    limits::check_bulk(text)?;
    let header = Header::read(text)?;
    let mut reading = read_cases(text)?;
    header.apply(text, &mut reading.cases)?;
    if reading.kind != Kind::Native {
        header::apply_quoted_rules(text, &mut reading.cases)?;
    }
    Ok(reading)
}

/// A clear picture wins over numbers, and numbers win over a line that only might be a picture.
fn read_cases(text: &str) -> Result<Reading, ReadError> {
    let plain = Candidates::find(text, RowSyntax::Plain)?;
    if plain.are_convincing() {
        return plain.read();
    }
    let numbers = match numbers::read(text) {
        Ok(Some(reading)) => return Ok(reading),
        Err(error) if !text.contains('.') => return Err(error),
        other => other,
    };
    match Candidates::find(text, RowSyntax::Quoted) {
        Ok(quoted) if quoted.are_convincing() => quoted.read(),
        _ => numbers.and_then(|_| plain.read()),
    }
}
