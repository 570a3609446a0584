//! The editor's screen.

use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::analysis;
use super::card::Card;
use super::route::{roll_lines, verdict};
use super::screen::{Captions, Screen};
use super::text::fit;
use super::theme::{self, Role, Theme};
use crate::app::action::{Action, EditAction, FileAction};
use crate::app::editor::Editor;
use crate::app::keymap::key_for;
use crate::app::solver_cache::Wanted;
use crate::app::view::DocumentView;
use crate::maze::{Cell, Level, Measure, Rules};
use crate::solver::{Algorithm, Trail};

pub fn draw(
    screen: Screen,
    editor: &Editor,
    document: DocumentView,
    buffer: &mut Buffer,
) -> Captions {
    let Screen { theme, panes, board, .. } = screen;
    let (solver, selection) = (&editor.solver, editor.selection(document.cursor));
    let measure = document.level.maze.measure();
    let trail = solver.answer().and_then(|answer| answer.as_ref().ok());
    if let Some(side) = panes.side {
        let width = Card::text_width(side);
        let about = about(document.level, width, theme);
        let cards = match (solver.report(), trail) {
            _ if solver.wanted == Wanted::Analysis && solver.refusal().is_none() => [
                analysis::card(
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
                [about, route_card(trail, measure, width, room, theme)]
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
        match editor.pen.stroke() {
            Cell::Wall => None,
            Cell::Floor => Some("eraser".to_owned()),
            cell => Some(format!("pen: {cell}")),
        },
        is_solving.then(|| Algorithm::best_for(measure).name().to_owned()),
    ];
    let message = message(screen, editor, document);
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
    editor: &Editor,
    document: DocumentView,
) -> Vec<Line<'static>> {
    let (width, solver, measure) =
        (panes.message.width, &editor.solver, document.level.maze.measure());
    let mut lines = Vec::new();
    match solver.answer() {
        Some(answer) => lines.extend(verdict(answer, measure, width, theme)),
        None if solver.refusal().is_some() => {}
        None if solver.wanted >= Wanted::Answer => {
            lines.push(theme.span(Role::Faint, format!("Solving{}", theme::ELLIPSIS)).into())
        }
        None => {}
    }
    if let Some(refusal) = solver.refusal() {
        lines.extend(theme.paragraph(Role::Warning, &format!("Not searched: {refusal}."), width));
    }
    lines.extend(
        solver
            .suggestions()
            .into_iter()
            .flat_map(|found| analysis::suggestions(found, measure, width, theme)),
    );
    if solver.wanted == Wanted::Analysis {
        lines.extend(analysis::what_if(editor, document, width, theme));
        let report = solver.report().filter(|_| panes.side.is_none());
        lines.extend(report.map(|report| {
            theme.span(Role::Faint, analysis::summary(&report.analysis, measure)).into()
        }));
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

fn about(level: &Level, width: u16, theme: Theme) -> Card {
    let rule = match level.maze.rules() {
        Rules::Stop => "The ball rolls until it hits a wall. It must stop on G.",
        Rules::Hole => "The ball rolls until it hits a wall, or falls into G.",
    };
    let mut lines = theme.paragraph(Role::Text, rule, width);
    for (cell, role, glyph, words) in [
        (Cell::Rough, Role::Rough, theme::ROUGH, " rough floor stops the ball"),
        (Cell::Pit, Role::Pit, theme::PIT, " a roll into a pit is lost"),
    ] {
        if level.maze.grid().has(cell) {
            lines.push(theme.line([(role, &glyph.to_string().repeat(2)), (Role::Text, words)]));
        }
    }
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
        (Action::Edit(EditAction::Finish), "finish my room"),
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

fn route_card(trail: &Trail, measure: Measure, width: u16, room: u16, theme: Theme) -> Card {
    let (all, shown) = (trail.rolls().len(), trail.rolls().len().min(room.into()));
    let foot = if shown < all { format!("and {} more", all - shown) } else { String::new() };
    Card { foot, ..Card::new("Route", roll_lines(trail, 0..shown, measure, width, theme)) }
}
