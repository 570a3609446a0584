//! A question with a few answers in a row.

use ratatui::layout::Size as Room;

use super::component::Dialog;
use super::view::{DialogView, QuestionView};
use crate::app::action::{Action, DialogAction, Motion};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::keymap::{self, Command, Scope};
use crate::app::message::{FileMessage, Message, Outcome, QuestionText};

pub struct QuestionBox {
    question: QuestionText,
    answers: Vec<&'static Command>,
    chosen: usize,
}

impl QuestionBox {
    pub fn new(question: QuestionText) -> QuestionBox {
        QuestionBox { answers: keymap::commands(question.answers).collect(), question, chosen: 0 }
    }
}

impl Dialog for QuestionBox {
    fn scopes(&self) -> Vec<Scope> {
        vec![self.question.answers, Scope::Question]
    }

    fn handle(&mut self, action: Action, _context: &mut Context) -> Outcome {
        let count = self.answers.len();
        let action = match action {
            Action::Dialog(DialogAction::Confirm) => self.answers[self.chosen].bindings()[0].action,
            other => other,
        };
        match action {
            Action::Answer(choice) => {
                Outcome::CloseAndSend(Message::File(FileMessage::Answer(choice)))
            }
            Action::Dialog(DialogAction::Move(motion)) => {
                let onwards = if motion == Motion::Next { 1 } else { count - 1 };
                self.chosen = (self.chosen + onwards) % count;
                Outcome::Handled
            }
            _ => Outcome::Ignored,
        }
    }

    /// No paste answers it, or goes past it.
    fn paste(&mut self, _text: &str) -> bool {
        true
    }

    fn is_question(&self) -> bool {
        true
    }

    fn view(&self, _screen: Room, _document: &Document) -> DialogView<'_> {
        let QuestionText { title, text, .. } = &self.question;
        DialogView::Question(QuestionView {
            title,
            text,
            answers: &self.answers,
            chosen: self.chosen,
        })
    }
}
