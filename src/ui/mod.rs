//! Widgets that read the state and change nothing.

mod card;
mod chrome;
mod dialog;
mod editor;
mod maze;
mod play;
mod replay;
mod text;
mod theme;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use crate::app::{App, Mode};
use crate::layout::{Board, MIN_SCREEN, Panes};
pub use theme::{Role, Theme};

/// What every part of a frame is drawn from.
#[derive(Clone, Copy)]
struct Screen<'a> {
    app: &'a App,
    theme: Theme,
    panes: Panes,
    board: Board,
}

/// What a mode has to say outside its own panes.
struct Captions {
    /// The mode's name, and what follows it in the top line.
    mode: &'static str,
    details: Vec<String>,
    /// The lines under the maze. The first `lasting` of them stay when a notice is shown.
    message: Vec<Line<'static>>,
    lasting: usize,
}

pub fn draw(frame: &mut Frame, app: &App, theme: Theme) {
    let area = frame.area();
    let buffer = frame.buffer_mut();
    let fits = area.width >= app.screen.width && area.height >= app.screen.height;
    let cursor = match app.panes().zip(app.board()).filter(|_| fits) {
        Some((panes, board)) => Screen { app, theme, panes, board }.draw(buffer),
        None => {
            too_small(area, theme, buffer);
            None
        }
    };
    theme.finish(buffer);
    if let Some(cursor) = cursor {
        frame.set_cursor_position(cursor);
    }
}

impl Screen<'_> {
    /// Returns the place of the text cursor, if a line of input shows.
    fn draw(self, buffer: &mut Buffer) -> Option<Position> {
        let captions = match &self.app.mode {
            Mode::Edit(state) => editor::draw(self, state, buffer),
            Mode::Replay(state) => replay::draw(self, state, buffer),
            Mode::Play(state) => play::draw(self, state, buffer),
        };
        chrome::draw(self, captions, buffer);
        dialog::draw(self, self.app.dialog.as_ref()?, buffer)
    }
}

fn too_small(area: Rect, theme: Theme, buffer: &mut Buffer) {
    let text = format!(
        "Too small: maze-tui needs {} columns and {} lines, and has {} and {}.",
        MIN_SCREEN.width, MIN_SCREEN.height, area.width, area.height
    );
    Paragraph::new(theme.paragraph(Role::Text, &text, area.width)).render(area, buffer);
}
