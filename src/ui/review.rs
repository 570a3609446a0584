//! A failed check.

use ratatui::buffer::Buffer;

use super::maze::pair;
use super::screen::{Captions, Screen};
use super::theme::Role;
use crate::app::review::ReviewMode;

/// The program's side is already drawn.
pub fn draw(screen: Screen, mode: &ReviewMode, buffer: &mut Buffer) -> Captions {
    let (Screen { theme, panes, board, .. }, review) = (screen, &mode.review);
    let [_, right] = mode.scenes(board.window());
    let heading = |index: usize, role| theme.line([(role, &review.sides[index].heading)]);
    pair::draw(screen, &right, [heading(0, Role::Warning), heading(1, Role::Key)], buffer);
    let message = theme.sentences(&review.caption, panes.message.width);
    Captions {
        mode: "CHECK",
        details: Vec::new(),
        message,
        lasting: 0,
        shows_title: false,
        may_grow: true,
    }
}
