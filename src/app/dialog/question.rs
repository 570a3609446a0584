//! A question with a few answers in a row.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::{Deed, Dialog};
use crate::app::App;

pub(crate) struct Question {
    pub title: &'static str,
    pub text: String,
    /// The first is chosen at the outset and `Esc` gives the last, so both must be harmless.
    pub answers: Vec<Answer>,
    pub chosen: usize,
}

pub(crate) struct Answer {
    /// The letters that give this answer. The first is shown.
    pub keys: &'static str,
    pub label: &'static str,
    deed: Deed,
}

impl Question {
    pub fn new(title: &'static str, text: String, answers: Vec<Answer>) -> Question {
        Question { title, text, answers, chosen: 0 }
    }
}

impl Answer {
    pub fn new(keys: &'static str, label: &'static str, deed: Deed) -> Answer {
        Answer { keys, label, deed }
    }
}

impl App {
    pub(super) fn question_key(&mut self, mut question: Question, key: KeyEvent) {
        let count = question.answers.len();
        let given = match key.code {
            KeyCode::Enter => Some(question.chosen),
            KeyCode::Esc => Some(count - 1),
            KeyCode::Char(letter) if !key.modifiers.contains(KeyModifiers::CONTROL) => {
                question.answers.iter().position(|answer| answer.keys.contains(letter))
            }
            _ => None,
        };
        if let Some(index) = given {
            return self.carry_out(question.answers.swap_remove(index).deed);
        }
        match key.code {
            KeyCode::Right | KeyCode::Down | KeyCode::Tab => {
                question.chosen = (question.chosen + 1) % count
            }
            KeyCode::Left | KeyCode::Up | KeyCode::BackTab => {
                question.chosen = (question.chosen + count - 1) % count
            }
            _ => {}
        }
        self.dialog = Some(Dialog::Question(question));
    }
}
