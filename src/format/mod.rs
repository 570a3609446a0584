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
mod cell_kind;
mod conventions;
mod decode;
mod error;
mod form;
mod header;
mod import;
mod json;
mod labels;
mod legend;
mod limits;
mod lines;
pub(crate) mod native;
mod pack;
mod row;
mod sheet;
mod table;
pub(crate) mod write;

pub use case::{Case, Kind, Overrides, Reading};
pub use cell_kind::CellKind;
pub use decode::decode;
pub use error::ReadError;
pub(crate) use error::UnknownSymbols;
pub use form::Form;
pub use legend::Legend;
pub use limits::MAX_INPUT;
pub use pack::{KeyedLevel, Pack};

/// Finds the mazes in a text of any supported form, in time linear in its length.
pub fn read(text: &str) -> Result<Reading, ReadError> {
    read_with(text, &Legend::default())
}

/// As [`read`], for a text with symbols of its own. The legend wins over any in the text.
///
/// ```
/// use maze_tui::format::{Overrides, read_with};
///
/// let reading = read_with("P..W.\n.....\nW.E..", &"wall=W start=P goal=E".parse()?)?;
/// assert_eq!(reading.cases[0].level(Overrides::default())?.maze.grid().walls(), 2);
/// # Ok::<(), anyhow::Error>(())
/// ```
pub fn read_with(text: &str, legend: &Legend) -> Result<Reading, ReadError> {
    let text = text.trim_start_matches('\u{feff}');
    limits::check_length(text)?;
    if let Some(reading) = native::read(text, legend)? {
        return Ok(reading);
    }
    json::read(text, legend)?.map_or_else(|| import::read(text, legend), Ok)
}
