//! Each algorithm in eight lines, with the line that a step belongs to.

use crate::solver::{Algorithm, Step, Trace};
use crate::ui::card::Card;
use crate::ui::text::count;
use crate::ui::theme::{self, Role, Theme};

/// The lines in which the algorithms differ: which stop, what at the goal, and which rolls count.
fn differences(algorithm: Algorithm) -> [&'static str; 3] {
    match algorithm {
        Algorithm::Dijkstra => {
            ["take the nearest stop", "if it is the goal: done", "if new or shorter: keep it"]
        }
        Algorithm::AStar => [
            "take least distance + estimate",
            "if the goal: done after its ties",
            "if new or shorter: keep it",
        ],
        Algorithm::Queue => {
            ["take the oldest stop", "if it is the goal: carry on", "if new or shorter: queue it"]
        }
        Algorithm::FewestRolls => {
            ["take the oldest stop", "if it is the goal: done", "if never seen: queue it"]
        }
    }
}

pub fn card(trace: &Trace, now: u32, step: Step, theme: Theme) -> Card {
    let [take, goal, keep] = differences(trace.algorithm());
    let code = [
        (0, "put the start on the frontier"),
        (0, "while the frontier has stops:"),
        (2, take),
        (2, goal),
        (2, "for each direction:"),
        (4, "roll until a wall"),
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
    let foot = format!(
        "{taken} {} · {} tried",
        if trace.algorithm() == Algorithm::Queue { "taken" } else { "settled" },
        count(tried, "roll")
    );
    let title = if trace.algorithm() == Algorithm::FewestRolls {
        "Breadth-first search"
    } else {
        trace.algorithm().name()
    };
    Card { foot, ..Card::new(title, code.into_iter().enumerate().map(line).collect()) }
}
