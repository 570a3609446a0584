//! What every widget is told about the screen, and what a mode hands back to the frame.

use ratatui::layout::{Rect, Size as Room};
use ratatui::text::Line;

use super::theme::Theme;
use crate::layout::{Board, Panes};

#[derive(Clone, Copy)]
pub struct Screen {
    pub size: Room,
    pub theme: Theme,
    pub panes: Panes,
    pub board: Board,
}

/// What a mode has to say outside its own panes.
pub struct Captions {
    /// The mode's name, and what follows it in the top line.
    pub mode: &'static str,
    pub details: Vec<String>,
    /// Whether the level's title is in a pane, and so not needed in the top line.
    pub shows_title: bool,
    /// The lines under the maze. The first `lasting` of them stay when a notice is shown.
    pub message: Vec<Line<'static>>,
    pub lasting: usize,
    /// Whether lines that find no room cover some of the maze, or are cut.
    pub may_grow: bool,
}

impl Screen {
    /// A box of at most this size, between the top line and the footer.
    pub fn centred(self, width: u16, height: u16) -> Rect {
        let size = self.size;
        let (width, height) = (width.min(size.width), height.min(size.height - 2));
        Rect::new((size.width - width) / 2, 1 + (size.height - 2 - height) / 2, width, height)
    }
}
