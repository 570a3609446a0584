//! A route in words.

use ratatui::text::Line;

use super::text::{count, fit};
use super::theme::{Role, Theme};
use crate::app::keymap::keys::arrow;
use crate::solver::{Answer, Trail};

/// `Distance 12` or `No route`, with what there is to add.
pub fn verdict(answer: &Answer, width: u16, theme: Theme) -> Vec<Line<'static>> {
    let line = match answer {
        Ok(trail) if trail.rolls().is_empty() => {
            theme.line([(Role::Route, "Distance 0"), (Role::Text, ": the start is the goal")])
        }
        Ok(trail) => {
            let letters: String = trail
                .rolls()
                .iter()
                .take(width.into())
                .map(|roll| roll.direction.letter())
                .collect();
            let mut line = theme.line([
                (Role::Route, &format!("Distance {}", trail.distance())),
                (Role::Text, &format!(" in {}  ", count(trail.rolls().len(), "roll"))),
            ]);
            line.push_span(theme.span(
                Role::Faint,
                fit(&letters, width.saturating_sub(line.width() as u16).min(40)),
            ));
            line
        }
        Err(reason) if reason.to_string().len() + 10 > width.into() => {
            return vec![
                theme.line([(Role::Warning, "No route"), (Role::Text, ":")]),
                theme.span(Role::Text, reason).into(),
            ];
        }
        Err(reason) => {
            theme.line([(Role::Warning, "No route"), (Role::Text, &format!(": {reason}"))])
        }
    };
    vec![line]
}

/// The rolls of a trail, as many as there is room for, each with the distance so far.
pub fn roll_lines(
    trail: &Trail,
    rolls: std::ops::Range<usize>,
    width: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    let line = |index: usize| {
        let roll = trail.rolls()[index];
        let words = format!("{:<5} {} to {}", roll.direction.name(), roll.length(), roll.to);
        let mut line =
            theme.entry(&words, trail.distance_before(index + 1), width.saturating_sub(2));
        line.spans.insert(0, theme.span(Role::Route, format!("{} ", arrow(roll.direction))));
        line
    };
    rolls.map(line).collect()
}
