//! Scenes as figures, and levels in any form.

mod svg;
pub mod text;

use crate::format::{Form, json, write};
use crate::maze::Level;
use crate::scene::Scene;

impl Form {
    /// The maze in this form, ending in a line break.
    pub fn write(self, level: &Level) -> String {
        match self {
            Form::Maze => write::picture(level),
            Form::Leetcode => write::leetcode(&level.maze),
            Form::Grid => write::grid(&level.maze),
            Form::Json => json::write(&level.maze),
            Form::Svg => svg::figure(&Scene::solved(&level.maze), &level.title),
        }
    }
}
