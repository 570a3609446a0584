//! Two pictures of one maze, side by side.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::canvas::SceneView;
use crate::scene::Scene;
use crate::ui::screen::Screen;

/// Draws the second scene beside the first, and a heading above each.
pub fn draw(screen: Screen, second: &Scene, headings: [Line; 2], buffer: &mut Buffer) {
    let Screen { theme, panes, board, .. } = screen;
    let right = panes.side.unwrap_or(panes.maze);
    SceneView { scene: second, board: board.shifted(right.x - panes.maze.x), theme }
        .render(right, buffer);
    for (heading, pane) in headings.into_iter().zip([panes.maze, right]) {
        heading.centered().render(Rect { y: pane.y - 1, height: 1, ..pane }, buffer);
    }
}
