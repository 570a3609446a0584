//! A question about the next step, and the verdict on its answer.

use ratatui::buffer::Buffer;

use super::timeline;
use crate::app::action::{Action, QuizAction};
use crate::app::keymap::key_for;
use crate::app::replay::Quiz;
use crate::scene::quiz::Subject;
use crate::ui::card::Card;
use crate::ui::screen::{Captions, Screen};
use crate::ui::theme::Role;

pub fn draw(screen: Screen, quiz: &Quiz, buffer: &mut Buffer) -> Captions {
    let (Screen { theme, panes, .. }, trace) = (screen, &quiz.trace);
    timeline::draw(screen, "Step", [quiz.step(), trace.ending(), trace.last_step()], buffer);
    let choices = quiz.question.iter().flat_map(|question| question.choices()).zip(1..);
    let (role, headline, mut text) = match (&quiz.question, &quiz.feedback) {
        (None, _) => (Role::Key, format!("The search is done. {}.", quiz.score()), String::new()),
        (Some(question), None) => (Role::Key, question.text(), String::new()),
        (_, Some(feedback)) if feedback.is_right => {
            (Role::Key, "Right.".to_owned(), feedback.text.clone())
        }
        (_, Some(feedback)) => (Role::Warning, "Not quite.".to_owned(), feedback.text.clone()),
    };
    if let Some(side) = panes.side {
        let mut lines = Vec::from_iter(choices.map(|(choice, number): (String, u8)| {
            theme.line([(Role::Key, &format!("{number}  ")), (Role::Text, &choice)])
        }));
        if let Some(Subject::NextStop { waiting, .. }) =
            quiz.question.as_ref().map(|own| &own.subject)
            && *waiting > lines.len()
        {
            lines.push(
                theme.span(Role::Faint, format!("and {} more", waiting - lines.len())).into(),
            );
        }
        let score = Card::new("So far", vec![theme.span(Role::Strong, quiz.score()).into()]);
        let cards = (!lines.is_empty()).then(|| Card::new("Answer by number", lines));
        Card::stack(cards.into_iter().chain([score]), side, theme, buffer);
    } else if quiz.feedback.is_none() {
        text = Vec::from_iter(choices.map(|(choice, number)| format!("{number}: {choice}")))
            .join(", ");
    }
    let mut message = theme.paragraph(role, &headline, panes.message.width);
    if quiz.feedback.is_some() {
        let advice = format!("  {} goes on.", key_for(Action::Quiz(QuizAction::Confirm)));
        message.iter_mut().for_each(|line| line.push_span(theme.span(Role::Faint, &advice)));
    }
    message.extend(theme.sentences(&text, panes.message.width));
    let details = vec![trace.algorithm().name().to_owned()];
    Captions { mode: "PREDICT", details, message, lasting: 0, shows_title: false, may_grow: true }
}
