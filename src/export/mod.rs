//! Scenes as figures, and levels and searches in any form.

mod dot;
mod html;
mod overlay;
mod svg;
mod tables;
pub mod text;
mod trace_form;

use crate::format::write::{self, Spelling};
use crate::format::{Form, Legend, Pack, ReadError, native};
use crate::maze::Level;
use crate::scene::Scene;
pub use html::sheet;
use std::sync::Arc;
pub use trace_form::TraceForm;

impl Form {
    /// The maze in this form, ending in a line break. Where the form has no number for terrain,
    /// it gets `~` and `!`: [`Form::check_cells`] tells beforehand.
    pub fn write(self, level: &Level) -> String {
        let mut text = String::new();
        self.append(level, &[], &Spelling::USUAL, &mut text);
        text
    }

    /// Every level in this form, one after another.
    pub fn write_pack(self, pack: &Pack) -> String {
        self.write_spelt(pack, &Spelling::USUAL)
    }

    /// As [`Form::write_pack`], but [`Form::Grid`] and [`Form::Json`] have the legend's symbols for
    /// their cells. It fails if the legend leaves a kind of cell without a symbol.
    pub fn write_pack_with(self, pack: &Pack, legend: &Legend) -> Result<String, ReadError> {
        self.check_cells(pack, legend)?;
        Ok(self.write_spelt(pack, &Spelling::new(legend)?))
    }

    fn write_spelt(self, pack: &Pack, spelling: &Spelling) -> String {
        if self == Form::Html {
            return sheet(pack, false);
        }
        let mut text = String::new();
        for (index, keyed) in pack.iter().enumerate() {
            if index > 0 && matches!(self, Form::Maze | Form::Grid) {
                text.push('\n');
            }
            self.append(&keyed.level, &keyed.keys, spelling, &mut text);
        }
        text
    }

    fn append(
        self,
        level: &Level,
        keys: &[(String, String)],
        spelling: &Spelling,
        text: &mut String,
    ) {
        match self {
            Form::Maze => native::write(level, keys, text),
            Form::Leetcode => write::leetcode(&level.maze, text),
            Form::Grid => write::grid(&level.maze, spelling, text),
            Form::Json => write::json(&level.maze, spelling, text),
            Form::Html => *text += &sheet(&vec![Arc::new(level.clone().into())], false),
            Form::Svg => *text += &svg::figure(&Scene::solved(&level.maze), &level.title),
        }
    }
}
