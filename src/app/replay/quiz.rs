//! Predicting a search: a question, the verdict on its answer, and the next question.

use std::sync::Arc;

use crossterm::event::MouseEventKind;
use ratatui::layout::Size as Room;

use crate::app::action::{Action, QuizAction};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::keymap::Scope;
use crate::app::message::Outcome;
use crate::app::mode::{Click, Mode};
use crate::app::viewport::{Stage, Viewport};
use crate::layout::{Purpose, Side};
use crate::maze::{Pos, Roll};
use crate::scene::quiz::{Feedback, Question, Subject};
use crate::scene::{Ink, Scene, Window};
use crate::solver::Trace;

pub struct Quiz {
    pub trace: Arc<Trace>,
    /// `None` once the search has ended.
    pub question: Option<Question>,
    pub feedback: Option<Feedback>,
    right: u32,
    asked: u32,
    cursor: Pos,
    viewport: Viewport,
}

impl Quiz {
    /// It goes on from a step, or from the beginning if nothing is left to ask there.
    pub fn new(trace: Arc<Trace>, now: u32, viewport: Viewport) -> Quiz {
        let question = Question::after(&trace, now).or_else(|| Question::after(&trace, 0));
        let cursor = trace.maze().start();
        Quiz { trace, question, feedback: None, right: 0, asked: 0, cursor, viewport }
    }

    /// The step of the replay that shows.
    pub fn step(&self) -> u32 {
        let unanswered = u32::from(self.feedback.is_none());
        self.question.as_ref().map_or(self.trace.last_step(), |question| question.step - unanswered)
    }

    pub fn score(&self) -> String {
        format!("Score: {} of {}", self.right, self.asked)
    }

    /// Answers with a choice, counted from 1, or else with the cursor.
    fn answer(&mut self, choice: Option<u8>, context: &mut Context) {
        let Some(question) = self.question.as_ref().filter(|_| self.feedback.is_none()) else {
            return;
        };
        self.feedback = match choice {
            Some(number) => question.judge_choice(&self.trace, usize::from(number).wrapping_sub(1)),
            None => question.judge_cell(&self.trace, self.cursor),
        };
        match (&self.feedback, &question.subject, choice) {
            (Some(feedback), ..) => {
                self.asked += 1;
                self.right += u32::from(feedback.is_right);
            }
            (None, Subject::NextStop { .. }, None) => {
                context.say(format!("No stop waits at {}. {}", self.cursor, question.text()));
            }
            (None, ..) => {
                let last = question.choices().len();
                context.say(format!("{} Answer with a number from 1 to {last}.", question.text()));
            }
        }
    }

    fn confirm(&mut self, context: &mut Context) {
        match (self.feedback.take(), &self.question) {
            (Some(_), Some(question)) => {
                self.question = Question::after(&self.trace, question.step)
            }
            _ => self.answer(None, context),
        }
    }

    fn roll_in_question(&self) -> Option<Roll> {
        match self.question.as_ref()?.subject {
            Subject::Roll(roll, _) => Some(roll),
            Subject::NextStop { .. } => None,
        }
    }
}

impl Mode for Quiz {
    fn scopes(&self) -> &'static [Scope] {
        &[Scope::Quiz, Scope::Everywhere]
    }

    fn all_scopes(&self) -> &'static [Scope] {
        self.scopes()
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Outcome {
        match action {
            Action::Quiz(QuizAction::Confirm) if self.question.is_none() => return Outcome::Close,
            Action::Quiz(QuizAction::Confirm) => self.confirm(context),
            Action::Quiz(QuizAction::Choose(number)) => self.answer(Some(number), context),
            Action::Quiz(QuizAction::Move(way)) => {
                self.cursor = self.trace.maze().size().clamp(self.cursor.moved(way, 1));
            }
            Action::Back => return Outcome::Close,
            _ => return Outcome::Ignored,
        }
        Outcome::Handled
    }

    fn click(&mut self, click: Click, context: &mut Context) {
        if matches!(click.kind, MouseEventKind::Down(_)) && click.is_on_board() {
            self.cursor = click.cell();
            self.confirm(context);
            self.reveal(context.document, context.screen);
        }
    }

    fn stage(&self, document: &Document, screen: Room) -> Stage {
        let (size, steps) = (document.maze().size(), self.trace.last_step());
        Stage { screen, size, purpose: Purpose::Replay(Side::Wanted), steps }
    }

    fn viewport(&self) -> Viewport {
        self.viewport
    }

    fn viewport_mut(&mut self) -> &mut Viewport {
        &mut self.viewport
    }

    fn focus(&self, _document: &Document) -> Pos {
        self.roll_in_question().map_or(self.cursor, |roll| roll.to)
    }

    fn scene<'a>(&'a self, _document: &'a Document, window: Window) -> Scene<'a> {
        let mut scene = Scene::of_step(&self.trace, self.step(), None, window);
        if self.question.is_some() && self.feedback.is_none() {
            // The step before is done with, and would only distract.
            scene.strokes.clear();
            let roll = self.roll_in_question();
            roll.into_iter().for_each(|roll| scene.add_roll(roll, Ink::Way));
            scene.current = roll.map(|roll| roll.from);
            scene.cursor = roll.is_none().then_some(self.cursor);
        }
        scene
    }
}
