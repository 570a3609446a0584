//! The editor's screen.

use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::card::Card;
use super::route::{roll_lines, verdict};
use super::screen::{Captions, Screen};
use super::text::{count, fit};
use super::theme::{self, Role, Theme};
use crate::app::action::{Action, EditAction, FileAction};
use crate::app::editor::{Editor, Pen};
use crate::app::keymap::key_for;
use crate::app::solver_cache::{SolverCache, Wanted};
use crate::app::view::DocumentView;
use crate::design::Analysis;
use crate::layout::Zoom;
use crate::maze::{Level, Rules};
use crate::solver::{Algorithm, Trail};
use crate::text::route_length;

pub fn draw(
    screen: Screen,
    editor: &Editor,
    document: DocumentView,
    buffer: &mut Buffer,
) -> Captions {
    let Screen { theme, panes, board, .. } = screen;
    let (solver, selection) = (&editor.solver, editor.selection(document.cursor));
    let trail = solver.answer().and_then(|answer| answer.as_ref().ok());
    if let Some(side) = panes.side {
        let width = Card::text_width(side);
        let about = about(document.level, width, theme);
        let cards = match (solver.report(), trail) {
            _ if solver.wanted == Wanted::Analysis => [
                analysis_card(
                    solver.report().map(|report| &report.analysis),
                    board.zoom,
                    width,
                    theme,
                ),
                about,
            ],
            (_, Some(trail)) if !trail.rolls().is_empty() => {
                let about = if about.height() + 6 > side.height {
                    Card::new("", Vec::new())
                } else {
                    about
                };
                let room = side.height.saturating_sub(about.height() + Card::MARGIN.1);
                [about, route_card(trail, width, room, theme)]
            }
            _ => [about, first_steps(theme)],
        };
        Card::stack(cards, side, theme, buffer);
    }

    let is_solving = solver.wanted >= Wanted::Answer;
    let details = [
        Some(selection.map_or(document.cursor.to_string(), |area| {
            format!("{} at {}", area.size(), area.first())
        })),
        (editor.pen == Pen::Eraser).then(|| "eraser".to_owned()),
        is_solving.then(|| Algorithm::Dijkstra.name().to_owned()),
    ];
    let message = message(screen, solver, document);
    Captions {
        mode: if selection.is_some() { "SELECT" } else { "EDIT" },
        details: details.into_iter().flatten().collect(),
        message,
        lasting: is_solving.into(),
        shows_title: panes.side.is_some(),
        may_grow: true,
    }
}

fn message(
    Screen { theme, panes, .. }: Screen,
    solver: &SolverCache,
    document: DocumentView,
) -> Vec<Line<'static>> {
    let width = panes.message.width;
    let mut lines = Vec::new();
    match solver.answer() {
        Some(answer) => lines.extend(verdict(answer, width, theme)),
        None if solver.wanted >= Wanted::Answer => {
            lines.push(theme.span(Role::Faint, format!("Solving{}", theme::ELLIPSIS)).into())
        }
        None => {}
    }
    if solver.wanted == Wanted::Analysis {
        let counts = solver.report().filter(|_| panes.side.is_none()).map(|report| {
            let analysis = &report.analysis;
            format!(
                "{} · {} · {} shortest",
                count(analysis.stops(), "stop"),
                count(analysis.traps(), "trap"),
                route_count(analysis)
            )
        });
        lines.extend(what_if(solver, document, theme));
        lines.extend(counts.map(|counts| theme.span(Role::Faint, counts).into()));
    } else if panes.side.is_none() && lines.len() < panes.message.height.into() {
        lines.extend(theme.paragraph(
            Role::Faint,
            &fit(
                &document.level.note,
                (width - 6) * panes.message.height.saturating_sub(lines.len() as u16),
            ),
            width,
        ));
    }
    lines
}

/// What toggling the cell under the cursor would do to the distance.
fn what_if(solver: &SolverCache, document: DocumentView, theme: Theme) -> Option<Line<'static>> {
    let (maze, cursor) = (&document.level.maze, document.cursor);
    if let Some(end) = maze.end_at(cursor) {
        return Some(theme.span(Role::Faint, format!("Move off the {end} to try a wall.")).into());
    }
    let words = |distance: Option<u32>| {
        distance.map_or("no route".to_owned(), |distance| distance.to_string())
    };
    let (now, then) = (solver.answer()?.as_ref().ok().map(Trail::distance), solver.preview()?);
    let change =
        format!("{} at {cursor}: ", if maze.grid().is_wall(cursor) { "Floor" } else { "A wall" });
    Some(theme.line([
        (Role::Text, &change),
        (
            if now == then { Role::Faint } else { Role::Key },
            &format!("{} {} {}", words(now), theme.becomes(), words(then)),
        ),
    ]))
}

fn about(level: &Level, width: u16, theme: Theme) -> Card {
    let rule = match level.maze.rules() {
        Rules::Stop => "The ball rolls until it hits a wall. It must stop on G.",
        Rules::Hole => "The ball rolls until it hits a wall, or falls into G.",
    };
    let mut lines = theme.paragraph(Role::Text, rule, width);
    if !level.note.is_empty() {
        lines.push(Line::default());
        lines.extend(theme.paragraph(Role::Faint, &fit(&level.note, 8 * width), width));
    }
    Card::new(if level.title.is_empty() { "Maze" } else { &level.title }, lines)
}

fn first_steps(theme: Theme) -> Card {
    let steps = [
        (Action::Edit(EditAction::Toggle), "add or remove a wall"),
        (Action::Edit(EditAction::Solve), "solve"),
        (Action::Edit(EditAction::Replay), "step through the search"),
        (Action::Edit(EditAction::Play), "roll the ball yourself"),
        (Action::Edit(EditAction::Analyze), "find the traps"),
        (Action::File(FileAction::Open), "open another maze"),
        (Action::File(FileAction::New), "new grid or puzzle"),
        (Action::Edit(EditAction::Resize), "resize the grid"),
        (Action::File(FileAction::Save), "save"),
        (Action::Quit, "quit"),
    ];
    Card::new(
        "Try",
        steps
            .map(|(action, words)| {
                theme.line([(Role::Key, &format!("{:>6} ", key_for(action))), (Role::Text, words)])
            })
            .into(),
    )
}

fn route_card(trail: &Trail, width: u16, room: u16, theme: Theme) -> Card {
    let (all, shown) = (trail.rolls().len(), trail.rolls().len().min(room.into()));
    let foot = if shown < all { format!("and {} more", all - shown) } else { String::new() };
    Card { foot, ..Card::new("Route", roll_lines(trail, 0..shown, width, theme)) }
}

fn route_count(analysis: &Analysis) -> String {
    match analysis.shortest_routes() {
        u64::MAX => "over 10^19".to_owned(),
        routes @ 10_000_000_000.. => format!("over 10^{}", (routes - 1).ilog10()),
        routes => routes.to_string(),
    }
}

fn analysis_card(analysis: Option<&Analysis>, zoom: Zoom, width: u16, theme: Theme) -> Card {
    let Some(analysis) = analysis else {
        return Card::new(
            "Analysis",
            vec![theme.span(Role::Faint, format!("Analyzing{}", theme::ELLIPSIS)).into()],
        );
    };
    let mut lines = vec![
        theme.entry("Stops", analysis.stops(), width),
        theme.entry("Traps", analysis.traps(), width),
        theme.entry("Shortest routes", route_count(analysis), width),
    ];
    if let Some((shortest, fewest)) = analysis.shortest().zip(analysis.fewest()) {
        lines.push(theme.entry(
            "Shortest",
            route_length(shortest.distance(), shortest.rolls().len()),
            width,
        ));
        lines.push(theme.entry(
            "Fewest rolls",
            format!("{}, distance {}", fewest.rolls().len(), fewest.distance()),
            width,
        ));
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
