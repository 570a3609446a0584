//! The frontier, the inspector and the comparison.

use ratatui::text::Line;

use crate::app::replay::Replay;
use crate::maze::Pos;
use crate::scene::narration::life_of;
use crate::solver::strategy::Order;
use crate::solver::{Algorithm, QUEUE_LIMIT, Score, Stop, Trace, Waiting};
use crate::ui::card::Card;
use crate::ui::theme::{self, Role, Theme};

/// The waiting stops in the order in which they will be taken, in a card with so much room.
pub fn frontier(
    trace: &Trace,
    now: u32,
    waiting: &Waiting,
    (width, room): (u16, u16),
    theme: Theme,
) -> Card {
    let shown = &waiting.first[..waiting.first.len().min(room.into())];
    let rank = |stop: &Stop| match trace.estimate(stop.pos) {
        estimate if trace.algorithm().strategy().order == Order::CostPlusEstimate => {
            format!("{}+{estimate}={}", stop.cost, stop.cost + estimate)
        }
        _ => stop.cost.to_string(),
    };
    let rank_width = shown.iter().map(|stop| rank(stop).len()).max().unwrap_or(0);
    let pos_width = shown.iter().map(|stop| stop.pos.to_string().len()).max().unwrap_or(0);
    let row = |stop: &Stop| {
        let is_goal = stop.pos == trace.maze().goal();
        let (role, tag) = match stop.since == now && now > 0 {
            true => (Role::Route, if stop.shortened { " shorter" } else { " new" }),
            false => (Role::Faint, if is_goal { " goal" } else { "" }),
        };
        let mut line = theme.line([
            (Role::Waiting, &format!(" {:>rank_width$} ", rank(stop))),
            (Role::Strong, &format!(" {:pos_width$} ", stop.pos.to_string())),
        ]);
        let origins = trace.arrival(*stop).map_or(vec!["the start".to_owned()], |roll| {
            vec![
                format!("{} from {}", roll.direction.name(), roll.from),
                format!("from {}", roll.from),
                roll.direction.name().to_owned(),
            ]
        });
        let origin = origins
            .into_iter()
            .find(|origin| line.width() + origin.len() + tag.len() <= width.into());
        line.extend([theme.span(Role::Faint, origin.unwrap_or_default()), theme.span(role, tag)]);
        line
    };
    let mut lines: Vec<Line> = shown.iter().map(row).collect();
    lines.resize(room.into(), Line::default());
    let foot = match waiting.count - shown.len() {
        0 => String::new(),
        more => format!("and {more} more"),
    };
    Card { foot, ..Card::new(format!("Frontier · {} waiting", waiting.count), lines) }
}

pub fn inspector(trace: &Trace, now: u32, pos: Pos, width: u16, theme: Theme) -> Card {
    let mut lines: Vec<Line> = life_of(trace, now, pos)
        .iter()
        .flat_map(|sentence| theme.sentences(sentence, width))
        .collect();
    lines.resize(8, Line::default());
    Card::new(format!("Inspect {pos}"), lines)
}

/// The four algorithms on this maze, with as many columns as fit a width.
pub fn comparison(replay: &Replay, width: u16, theme: Theme) -> Card {
    let Some(Ok(scores)) = replay.scores.result() else {
        let words = match replay.scores.result() {
            None => format!("Running all four{}", theme::ELLIPSIS),
            Some(_) => "Too little memory is left.".to_owned(),
        };
        let mut lines = vec![theme.span(Role::Faint, words).into()];
        lines.resize(1 + Algorithm::ALL.len(), Line::default());
        return Card::new("Compared", lines);
    };
    let figures = |score: &Score| {
        let (distance, rolls) =
            score.route.map_or(("-1".to_owned(), "-1".to_owned()), |(distance, rolls)| {
                (distance.to_string(), rolls.to_string())
            });
        let (taken, tried) = score.work.map_or(
            (format!(">{}M", QUEUE_LIMIT / 1_000_000), "-".to_owned()),
            |(taken, tried)| (taken.to_string(), tried.to_string()),
        );
        [distance, rolls, taken, tried]
    };
    let is_narrow = width < 44;
    let heading = [if is_narrow { "dist." } else { "distance" }, "rolls", "taken", "tried"]
        .map(str::to_owned);
    let table: Vec<_> = scores.iter().map(figures).chain([heading.clone()]).collect();
    let row = |role, name: &str, figures: [String; 4]| {
        let mut line = format!("{name:<13}");
        for (column, figure) in figures.iter().enumerate() {
            let room = table.iter().map(|row| row[column].len()).max().unwrap_or(0)
                + if is_narrow { 1 } else { 2 };
            if line.chars().count() + room > width.into() {
                break;
            }
            line += &format!("{figure:>room$}");
        }
        Line::from(theme.span(role, line))
    };
    let rows = scores.iter().map(|score| match score.algorithm == replay.trace.algorithm() {
        true => {
            row(Role::Key, &format!("{}{}", theme::POINTER, score.algorithm.name()), figures(score))
        }
        false => row(Role::Text, &format!(" {}", score.algorithm.name()), figures(score)),
    });
    Card {
        foot: "work: stops taken, rolls tried".to_owned(),
        ..Card::new(
            "Compared",
            std::iter::once(row(Role::Faint, "", heading)).chain(rows).collect(),
        )
    }
}
