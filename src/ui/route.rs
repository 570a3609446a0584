//! A route in words.

use ratatui::text::Line;

use super::text::{count, fit};
use super::theme::{Role, Theme};
use crate::app::keymap::keys::arrow;
use crate::maze::Measure;
use crate::solver::{Answer, Trail};

/// `Distance 12` or `No route`, with what there is to add.
pub fn verdict(answer: &Answer, measure: Measure, width: u16, theme: Theme) -> Vec<Line<'static>> {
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
            let (distance, rolls) = (trail.distance(), count(trail.rolls().len(), "roll"));
            let (first, rest) = match measure {
                Measure::Distance => (format!("Distance {distance}"), format!(" in {rolls}  ")),
                Measure::Rolls => (rolls, format!(", distance {distance}  ")),
            };
            let mut line = theme.line([(Role::Route, &first), (Role::Text, &rest)]);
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

/// The rolls of a trail, as many as there is room for, each with the cost so far.
pub fn roll_lines(
    trail: &Trail,
    rolls: std::ops::Range<usize>,
    measure: Measure,
    width: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    let line = |index: usize| {
        let roll = trail.rolls()[index];
        let words = format!("{:<5} {} to {}", roll.direction.name(), roll.length(), roll.to);
        let so_far = match measure {
            Measure::Distance => trail.distance_before(index + 1),
            Measure::Rolls => index as u32 + 1,
        };
        let mut line = theme.entry(&words, so_far, width.saturating_sub(2));
        line.spans.insert(0, theme.span(Role::Route, format!("{} ", arrow(roll.direction))));
        line
    };
    rolls.map(line).collect()
}
