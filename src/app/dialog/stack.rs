//! The dialogs that are open, and since when the top one has been in sight.

use std::time::Instant;

use super::component::Dialog;

#[derive(Default)]
pub struct Dialogs {
    open: Vec<Box<dyn Dialog>>,
    /// When the top one was first drawn.
    drawn_at: Option<Instant>,
}

impl Dialogs {
    pub fn top(&self) -> Option<&dyn Dialog> {
        self.open.last().map(|dialog| &**dialog)
    }

    pub fn top_mut(&mut self) -> Option<&mut Box<dyn Dialog>> {
        self.open.last_mut()
    }

    pub fn push(&mut self, dialog: Box<dyn Dialog>) {
        self.open.push(dialog);
        self.drawn_at = None;
    }

    pub fn pop(&mut self) {
        self.open.pop();
        self.drawn_at = None;
    }

    pub fn clear(&mut self) {
        self.open.clear();
    }

    pub fn mark_drawn(&mut self, now: Instant) {
        self.drawn_at.get_or_insert(now);
    }

    /// Whether input that came at this time is too early for a question on top.
    pub fn is_too_early(&self, arrived: Instant) -> bool {
        self.top().is_some_and(Dialog::is_question)
            && self.drawn_at.is_none_or(|drawn| arrived < drawn)
    }
}
