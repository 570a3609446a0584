//! The one widget that draws a scene. Its cost depends on the screen, never on the maze.

mod blocks;
mod canvas;
mod cells;
mod frame;
mod lines;
pub mod pair;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::layout::Zoom;
pub(super) use canvas::SceneView;

impl Widget for SceneView<'_> {
    fn render(self, _area: Rect, buffer: &mut Buffer) {
        frame::draw(&self, buffer);
        match self.board.zoom {
            Zoom::Cells(lines) => cells::draw(&self, lines, buffer),
            Zoom::Blocks(_) => blocks::draw(&self, buffer),
        }
    }
}
