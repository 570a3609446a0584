//! Each algorithm in eight lines, with the line that a step belongs to.

use crate::solver::strategy::Pseudocode;
use crate::solver::{Step, Trace};
use crate::ui::card::Card;
use crate::ui::text::count;
use crate::ui::theme::{self, Role, Theme};

pub fn card(trace: &Trace, now: u32, step: Step, theme: Theme) -> Card {
    let strategy = trace.algorithm().strategy();
    let Pseudocode { take, at_goal, keep } = strategy.pseudocode;
    let code = [
        (0, "put the start on the frontier"),
        (0, "while the frontier has stops:"),
        (2, take),
        (2, at_goal),
        (2, "for each direction:"),
        (
            4,
            if trace.maze().grid().has_terrain() {
                "roll to a stop; skip a pit"
            } else {
                "roll until a wall"
            },
        ),
        (4, keep),
        (0, "trace the route back, if any"),
    ];
    let current = match step {
        Step::Begin => 0,
        Step::Finished => 1,
        Step::Take { pos, .. } => 2 + usize::from(pos == trace.maze().goal()),
        Step::Try { .. } => 6,
        Step::TraceBack { .. } | Step::Travel { .. } | Step::Answer => 7,
    };
    let line = |(index, (indent, words)): (usize, (usize, &str))| {
        let (role, pointer) =
            if index == current { (Role::Route, theme::POINTER) } else { (Role::Faint, ' ') };
        theme.span(role, format!("{pointer} {:indent$}{words}", "")).into()
    };
    let (taken, tried) = trace.work(now);
    let foot = format!("{taken} {} · {} tried", strategy.word_for_taken(), count(tried, "roll"));
    Card { foot, ..Card::new(strategy.title, code.into_iter().enumerate().map(line).collect()) }
}
