//! Text to mazes and back.
//!
//! ```
//! use maze_tui::format::{Overrides, read_with};
//!
//! let text = "maze = [[0,0,2],[0,0,0]], start = [0,0], destination = [1,2]";
//! let reading = read_with(text, &"wall=2".parse()?)?;
//! let level = reading.cases[0].level(Overrides::default())?;
//! assert_eq!(maze_tui::format::Form::Maze.write(&level), "S.#\n..G\n");
//! # Ok::<(), anyhow::Error>(())
//! ```

mod case;
mod conventions;
mod error;
mod form;
mod header;
mod import;
mod json;
mod legend;
mod limits;
mod lines;
pub(crate) mod native;
mod row;
mod sheet;
mod table;
mod unknown;
pub(crate) mod write;

pub use case::{Case, KeyedLevel, Kind, Overrides, Pack, Reading};
pub use error::ReadError;
pub use form::Form;
pub use legend::{CellKind, Legend};
pub use limits::{MAX_INPUT, decode};
pub(crate) use unknown::UnknownSymbols;

/// Finds the mazes in a text of any supported form, in time linear in its length.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    read_with(text, &Legend::default())
}

/// As [`read`], for a text with symbols of its own. The legend wins over any in the text.
pub fn read_with(text: &str, legend: &Legend) -> Result<Reading, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    limits::check_length(text)?;
    if let Some(reading) = native::read(text, legend)? {
        return Ok(reading);
    }
    json::read(text, legend)?.map_or_else(|| import::read(text, legend), Ok)
}
