//! What the editor says of a level's figures, and of what a change would do to them.

use ratatui::text::Line;

use super::card::Card;
use super::text::count;
use super::theme::{self, Role, Theme};
use crate::app::action::Action;
use crate::app::editor::Editor;
use crate::app::keymap::key_for;
use crate::app::solver_cache::Figures;
use crate::app::view::DocumentView;
use crate::design::{Analysis, Suggestion};
use crate::layout::Zoom;
use crate::maze::{Cell, Measure};
use crate::text::route_length;

/// What toggling the cell under the cursor would do.
pub fn what_if(
    editor: &Editor,
    document: DocumentView,
    width: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    let (maze, cursor) = (&document.level.maze, document.cursor);
    let cell = editor.toggled(maze, cursor);
    if let Some(end) = maze.end_at(cursor).filter(|_| !cell.is_open()) {
        return vec![
            theme.span(Role::Faint, format!("Move off the {end} to try a {cell}.")).into(),
        ];
    }
    let Some((report, then)) = editor.solver.report().zip(editor.solver.preview()) else {
        return Vec::new();
    };
    let name = match cell {
        Cell::Floor => "Floor",
        Cell::Wall => "A wall",
        Cell::Rough => "Rough floor",
        Cell::Pit => "A pit",
    };
    let changes = changes(Figures::of(&report.analysis), then, maze.measure(), theme);
    let (role, text) = match changes.is_empty() {
        true => (Role::Faint, "no change in distance, rolls, routes or traps".to_owned()),
        false => (Role::Key, changes.join(", ")),
    };
    theme.paragraph(role, &format!("{name} at {cursor}: {text}"), width)
}

/// Each figure that differs, the level's measure first.
fn changes(now: Figures, then: Figures, measure: Measure, theme: Theme) -> Vec<String> {
    let spelt = |Figures { lengths, routes, traps }: Figures| {
        let (distance, rolls) =
            lengths.map(|(distance, rolls)| (distance.to_string(), rolls.to_string())).unzip();
        let [distance, rolls] =
            [distance, rolls].map(|length| length.unwrap_or("no route".to_owned()));
        let [shortest, fewest] = routes.map(route_count);
        let (by_distance, by_rolls) = (
            [("distance", distance), ("shortest routes", shortest)],
            [("rolls", rolls), ("fewest-roll routes", fewest)],
        );
        let ([first, second], [third, fourth]) = if measure == Measure::Rolls {
            (by_rolls, by_distance)
        } else {
            (by_distance, by_rolls)
        };
        [first, third, second, fourth, ("traps", traps.to_string())]
    };
    // Where the route goes, that says it all.
    let shown = if now.lengths.is_some() && then.lengths.is_none() { 1 } else { usize::MAX };
    let differing =
        spelt(now).into_iter().zip(spelt(then)).filter(|(old, new)| old != new).take(shown);
    differing
        .map(|((name, old), (_, new))| format!("{name} {old} {} {new}", theme.becomes()))
        .collect()
}

pub fn suggestions(
    found: &[Suggestion],
    measure: Measure,
    width: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    let Some(best) = found.first() else {
        return theme.paragraph(
            Role::Faint,
            "No one wall gives a longer route without a new trap or tie.",
            width,
        );
    };
    let length = match measure {
        Measure::Distance => format!("distance {}", best.length),
        Measure::Rolls => count(best.length, "roll"),
    };
    let text =
        format!("Marked walls add no trap and no tie. The best, at {}, gives {length}.", best.wall);
    theme.paragraph(Role::Text, &text, width)
}

/// The figures in one line, for a screen without room for the card.
pub fn summary(analysis: &Analysis, measure: Measure) -> String {
    let routes = match measure {
        Measure::Distance => format!("{} shortest", route_count(analysis.shortest_routes())),
        Measure::Rolls => {
            format!("{} with fewest rolls", route_count(analysis.fewest_roll_routes()))
        }
    };
    format!("{} · {} · {routes}", count(analysis.stops(), "stop"), count(analysis.traps(), "trap"))
}

fn route_count(routes: u64) -> String {
    match routes {
        u64::MAX => "over 10^19".to_owned(),
        routes @ 10_000_000_000.. => format!("over 10^{}", (routes - 1).ilog10()),
        routes => routes.to_string(),
    }
}

pub fn card(analysis: Option<&Analysis>, zoom: Zoom, width: u16, theme: Theme) -> Card {
    let Some(analysis) = analysis else {
        return Card::new(
            "Analysis",
            vec![theme.span(Role::Faint, format!("Analyzing{}", theme::ELLIPSIS)).into()],
        );
    };
    let mut lines = vec![
        theme.entry("Stops", analysis.stops(), width),
        theme.entry("Traps", analysis.traps(), width),
        theme.entry("Shortest routes", route_count(analysis.shortest_routes()), width),
        theme.entry("Fewest-roll routes", route_count(analysis.fewest_roll_routes()), width),
    ];
    if let Some((shortest, fewest)) = analysis.shortest().zip(analysis.fewest()) {
        lines.push(theme.entry(
            "Shortest",
            route_length(shortest.distance(), shortest.roll_count()),
            width,
        ));
        lines.push(theme.entry(
            "Fewest rolls",
            format!("{}, distance {}", fewest.roll_count(), fewest.distance()),
            width,
        ));
        let of_rolls = |part: usize| format!("{part} of {}", fewest.roll_count());
        lines.push(theme.entry("Stops with a decoy", of_rolls(analysis.choices()), width));
        lines.push(theme.entry("Rolls of one cell", of_rolls(analysis.short_rolls()), width));
    }
    lines.push(Line::default());
    lines.push(match zoom {
        Zoom::Cells(2..) => {
            theme.line([(Role::Settled, " 7 "), (Role::Faint, " a stop, 7 from the goal")])
        }
        _ => theme.line([
            (Role::Settled, &format!(" {} ", theme::SETTLED)),
            (
                Role::Faint,
                &format!(" a stop; {} shows numbers", key_for(Action::Zoom { inwards: true })),
            ),
        ]),
    });
    lines.push(theme.line([
        (Role::Trap, &format!(" {} ", theme::TRAP)),
        (Role::Faint, " a trap: no way on to G"),
    ]));
    Card::new("Analysis", lines)
}
