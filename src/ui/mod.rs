//! Widgets that read the state and change nothing.

mod analysis;
mod card;
mod chrome;
mod dialog;
mod editor;
mod maze;
mod play;
mod replay;
mod review;
mod route;
mod screen;
mod text;
mod theme;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::{Paragraph, Widget};

use crate::app::App;
use crate::app::view::{AppView, ModeView};
use crate::layout::MIN_SCREEN;
use maze::SceneView;
use screen::Screen;
pub use theme::{Role, Theme};

pub fn draw(frame: &mut Frame, app: &App, theme: Theme) {
    let (area, buffer) = (frame.area(), frame.buffer_mut());
    let fits =
        |view: &AppView| area.width >= view.screen.width && area.height >= view.screen.height;
    let cursor = match app.view().filter(fits) {
        Some(view) => draw_view(view, theme, buffer),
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

/// Returns the place of the text cursor, if a line of input shows.
fn draw_view(view: AppView, theme: Theme, buffer: &mut Buffer) -> Option<Position> {
    let AppView { panes, board, document, scene, .. } = view;
    let screen = Screen { size: view.screen, theme, panes, board };
    SceneView { scene: &scene, board, theme }.render(panes.maze, buffer);
    let captions = match view.mode {
        ModeView::Editor(editor) => editor::draw(screen, editor, document, buffer),
        ModeView::Replay(replay) => replay::draw(screen, replay, &scene.caption, buffer),
        ModeView::Race(race) => replay::race::draw(screen, race, buffer),
        ModeView::Quiz(quiz) => replay::quiz::draw(screen, quiz, buffer),
        ModeView::Play(play) => play::draw(screen, play, document, buffer),
        ModeView::Review(review) => review::draw(screen, review, buffer),
    };
    chrome::header(screen, document, &captions, buffer);
    chrome::message(screen, captions, view.waiting, view.notice, buffer);
    chrome::footer(screen, view.hints, buffer);
    dialog::draw(screen, view.dialog?, view.mode, buffer)
}

fn too_small(area: Rect, theme: Theme, buffer: &mut Buffer) {
    let text = format!(
        "Too small: maze-tui needs {} columns and {} lines, and has {} and {}.",
        MIN_SCREEN.width, MIN_SCREEN.height, area.width, area.height
    );
    Paragraph::new(theme.paragraph(Role::Text, &text, area.width)).render(area, buffer);
}
