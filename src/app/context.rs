//! What a mode may see and change while it handles an action.

use std::time::Instant;

use ratatui::layout::Size as Room;

use super::document::Document;
use super::jobs::{Jobs, Weight};
use super::notice::Notice;

pub struct Context<'a> {
    pub document: &'a mut Document,
    /// What the top line calls the document.
    pub name: &'a str,
    pub jobs: &'a mut Jobs,
    pub notice: &'a mut Notice,
    pub screen: Room,
    pub now: Instant,
}

impl Context<'_> {
    pub fn say(&mut self, text: impl ToString) {
        *self.notice = Notice::news(text);
    }

    pub fn warn(&mut self, text: impl ToString) {
        *self.notice = Notice::warning(text);
    }

    /// The weight of searching the maze.
    pub fn weight(&self) -> Weight {
        Weight::of(self.document.maze().size())
    }
}
