//! Saying what the unknown symbols of a text are.

use ratatui::layout::Size as Room;

use super::component::Dialog;
use super::view::{DialogView, LegendView};
use crate::app::action::{Action, DialogAction, Motion};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::keymap::Scope;
use crate::app::loaded::Unread;
use crate::app::message::{FileMessage, Message, Outcome};
use crate::format::Legend;

pub struct LegendBox {
    unread: Box<Unread>,
    chosen: usize,
    problem: Option<String>,
}

impl LegendBox {
    pub fn new(unread: Box<Unread>) -> LegendBox {
        let mut dialog = LegendBox { unread, chosen: 0, problem: None };
        // With every symbol explained, it is back because that made no maze.
        dialog.problem = dialog
            .first_unexplained()
            .is_none()
            .then(|| format!("That makes no maze: {}.", dialog.unread.error));
        dialog
    }

    fn first_unexplained(&self) -> Option<usize> {
        let Unread { symbols, options, .. } = &*self.unread;
        symbols.counts.iter().position(|(symbol, _)| options.legend.get(symbol).is_none())
    }
}

impl Dialog for LegendBox {
    fn scopes(&self) -> Vec<Scope> {
        vec![Scope::Legend, Scope::Choices, Scope::List, Scope::Picker]
    }

    fn handle(&mut self, action: Action, _context: &mut Context) -> Outcome {
        let last = self.unread.symbols.counts.len().saturating_sub(1);
        match (action, self.first_unexplained()) {
            (Action::GiveKind(kind), _) => {
                let Unread { symbols, options, .. } = &mut *self.unread;
                symbols
                    .counts
                    .get(self.chosen)
                    .inspect(|(symbol, _)| options.legend.set(symbol, kind));
                (self.chosen, self.problem) = (Motion::Next.from(self.chosen, last), None);
            }
            (Action::Dialog(DialogAction::Move(motion)), _) => {
                self.chosen = motion.from(self.chosen, last)
            }
            (Action::Dialog(DialogAction::Confirm), Some(index)) => {
                let symbol = Legend::spell(&self.unread.symbols.counts[index].0);
                (self.problem, self.chosen) = (Some(format!("Say what {symbol} is first.")), index);
            }
            (Action::Dialog(DialogAction::Confirm), None) => {
                return Outcome::CloseAndSend(Message::File(FileMessage::Reread(
                    self.unread.clone(),
                )));
            }
            (Action::Back, _) => {
                return Outcome::CloseAndSend(Message::warn(self.unread.refusal()));
            }
            _ => return Outcome::Ignored,
        }
        Outcome::Handled
    }

    fn view(&self, _screen: Room, _document: &Document) -> DialogView<'_> {
        let Unread { symbols, options, line, .. } = &*self.unread;
        let (legend, problem) = (&options.legend, self.problem.as_deref());
        DialogView::Legend(LegendView {
            symbols,
            legend,
            chosen: self.chosen,
            line: *line,
            problem,
        })
    }
}
