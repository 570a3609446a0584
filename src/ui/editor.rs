//! The editor's screen.

use ratatui::buffer::Buffer;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::card::Card;
use super::maze::SceneView;
use super::text::{count, fit};
use super::theme::{self, Role, Theme};
use super::{Captions, Screen};
use crate::app::action::{Action, EditAction, FileAction};
use crate::app::keymap::key_for;
use crate::app::keymap::keys::arrow;
use crate::app::{App, Editor};
use crate::design::Analysis;
use crate::layout::Zoom;
use crate::maze::{Level, Rules};
use crate::scene::{Ink, Scene};
use crate::solver::{Algorithm, Answer, Trail};

pub fn draw(screen: Screen, editor: &Editor, buffer: &mut Buffer) -> Captions {
    let Screen { app, theme, panes, board } = screen;
    let (insight, selection) = (&app.insight, editor.selection(app.cursor));
    let trail = insight.answer().and_then(|answer| answer.as_ref().ok());
    let mut scene = Scene::new(&app.level().maze, board.window());
    (scene.cursor, scene.selection) = (Some(app.cursor), selection);
    insight.report().inspect(|report| scene.add_outlooks(&report.outlook_map));
    trail.inspect(|trail| scene.add_trail(trail, Ink::Route));
    SceneView { scene: &scene, board, theme }.render(panes.maze, buffer);

    if let Some(side) = panes.side {
        let width = Card::text_width(side);
        let about = about(app.level(), width, theme);
        let cards = match (insight.report(), trail) {
            _ if insight.analyzing => [
                analysis_card(
                    insight.report().map(|report| &report.analysis),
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

    let details =
        [
            Some(selection.map_or(app.cursor.to_string(), |area| {
                format!("{} at {}", area.size(), area.first())
            })),
            editor.erases.then(|| "eraser".to_owned()),
            insight.solving.then(|| Algorithm::Dijkstra.name().to_owned()),
        ];
    let message = message(screen);
    Captions {
        mode: if selection.is_some() { "SELECT" } else { "EDIT" },
        details: details.into_iter().flatten().collect(),
        message,
        lasting: insight.solving.into(),
    }
}

fn message(Screen { app, theme, panes, .. }: Screen) -> Vec<Line<'static>> {
    let (insight, width) = (&app.insight, panes.message.width);
    let mut lines = Vec::new();
    match insight.answer() {
        Some(answer) => lines.extend(verdict(answer, width, theme)),
        None if insight.solving => {
            lines.push(theme.span(Role::Faint, format!("Solving{}", theme::ELLIPSIS)).into())
        }
        None => {}
    }
    if insight.analyzing {
        let counts = insight.report().filter(|_| panes.side.is_none()).map(|report| {
            let analysis = &report.analysis;
            format!(
                "{} · {} · {} shortest",
                count(analysis.stops(), "stop"),
                count(analysis.traps(), "trap"),
                route_count(analysis)
            )
        });
        lines.extend(what_if(app, theme));
        lines.extend(counts.map(|counts| theme.span(Role::Faint, counts).into()));
    } else if panes.side.is_none() && lines.len() < panes.message.height.into() {
        lines.extend(theme.paragraph(
            Role::Faint,
            &fit(
                &app.level().note,
                (width - 6) * panes.message.height.saturating_sub(lines.len() as u16),
            ),
            width,
        ));
    }
    lines
}

/// `Distance 12` or `No route`, with what there is to add.
pub(super) fn verdict(answer: &Answer, width: u16, theme: Theme) -> Vec<Line<'static>> {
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

/// What toggling the cell under the cursor would do to the distance.
fn what_if(app: &App, theme: Theme) -> Option<Line<'static>> {
    let (maze, cursor) = (&app.level().maze, app.cursor);
    if let Some(end) = maze.end_at(cursor) {
        return Some(theme.span(Role::Faint, format!("Move off the {end} to try a wall.")).into());
    }
    let words = |distance: Option<u32>| {
        distance.map_or("no route".to_owned(), |distance| distance.to_string())
    };
    let (now, then) =
        (app.insight.answer()?.as_ref().ok().map(Trail::distance), app.insight.preview()?);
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

/// The rolls of a trail, as many as there is room for, each with the distance so far.
pub(super) fn roll_lines(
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
            format!("{} in {}", shortest.distance(), count(shortest.rolls().len(), "roll")),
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
            (Role::Faint, " a stop; z shows numbers"),
        ]),
    });
    lines.push(theme.line([
        (Role::Trap, &format!(" {} ", theme::TRAP)),
        (Role::Faint, " a trap: no way on to G"),
    ]));
    Card::new("Analysis", lines)
}
