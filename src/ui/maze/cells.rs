//! The maze close up, where each cell has characters of its own.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{SceneView, centre, glyph_of_mark, put, role_of_mark};
use super::frame::outline;
use super::lines::Lines;
use crate::maze::{Cell, Pos};
use crate::scene::{Label, Mark};
use crate::ui::theme::{self, Role, Theme};

/// Cells this tall have room for labels as tall as they are wide.
const ROOMY: u16 = 5;

pub fn draw(view: &SceneView, height: u16, buffer: &mut Buffer) {
    let places =
        || view.board.cells.cells().filter_map(|pos| Some((pos, view.board.place_of(pos)?)));
    for (pos, cell) in places() {
        ground(view, pos, cell, buffer);
    }
    let ringed = [(view.scene.current, Role::Route), (view.scene.cursor, Role::Key)]
        .map(|(pos, role)| Some((pos?, view.board.place_of(pos?)?, role)));
    for (pos, cell, role) in ringed.into_iter().flatten().filter(|_| height > 2) {
        outline(cell, [false; 4], role == Role::Key, ring_style(view, pos, role), buffer);
    }
    let mut lines = Lines::draw(view, height, buffer);
    for (pos, cell) in places().filter(|&(pos, _)| !view.scene.maze.grid().is_wall(pos)) {
        labels(view, pos, cell, &mut lines, buffer);
    }
    lines.write_lengths(buffer);
    lines.point_the_way(buffer);
    for (_, cell) in places().filter(|&(pos, _)| view.scene.maze.grid().cell(pos) == Cell::Rough) {
        underline_if_covered(cell, buffer);
    }
    // Small cells have no room for a ring, so they are lit up instead.
    for (_, cell, role) in ringed.into_iter().flatten().filter(|_| height <= 2) {
        for position in cell.positions() {
            let under =
                buffer.cell(position).and_then(|cell| cell.symbol().chars().next()).unwrap_or(' ');
            let glyph = if under == theme::WALL { theme::MARKED_WALL } else { under };
            put(
                buffer,
                position.into(),
                glyph,
                view.theme.style(if role == Role::Key { Role::Cursor } else { Role::Ball }),
            );
        }
    }
}

fn ground(view: &SceneView, pos: Pos, cell: Rect, buffer: &mut Buffer) {
    let is_selected = view.scene.selection.is_some_and(|area| area.contains(pos));
    let (glyph, role) = match (view.scene.maze.grid().cell(pos), is_selected) {
        (Cell::Floor, false) => {
            return put(buffer, centre(cell), theme::FLOOR, view.theme.style(Role::Faint));
        }
        (Cell::Floor, true) => (theme::MARKED_FLOOR, Role::Selection),
        (Cell::Wall, _) if view.scene.new_walls.contains(&pos) => (theme::MARKED_WALL, Role::Route),
        (Cell::Wall, false) => (theme::WALL, Role::Wall),
        (Cell::Wall, true) => (theme::MARKED_WALL, Role::Selection),
        (Cell::Rough, _) => (theme::ROUGH, if is_selected { Role::Selection } else { Role::Rough }),
        (Cell::Pit, _) => (theme::PIT, if is_selected { Role::Selection } else { Role::Pit }),
    };
    let style = view.theme.style(role);
    cell.positions().for_each(|position| put(buffer, position.into(), glyph, style));
}

/// Rough floor stays in sight where a label or a line takes all of a small cell.
fn underline_if_covered(cell: Rect, buffer: &mut Buffer) {
    let shows = |at| buffer.cell(at).is_some_and(|own| own.symbol().starts_with(theme::ROUGH));
    if !cell.positions().any(shows) {
        buffer.set_style(cell, Style::new().underlined());
    }
}

/// Writes a cell's sign (the ball, the start or the goal) and its number.
fn labels(view: &SceneView, pos: Pos, cell: Rect, lines: &mut Lines, buffer: &mut Buffer) {
    let ((x, y), is_roomy) = (centre(cell), cell.height >= ROOMY);
    let ball = (view.scene.ball == Some(pos)).then_some((theme::BALL, Role::Ball));
    let sign = ball.or_else(|| view.end_in(|end| end == pos));
    // A sign takes the middle of its cell. The goal's number goes beneath, where there is room.
    let below = y + if is_roomy && view.theme.has_pixels() { 2 } else { 1 };
    let number_at = sign.map_or(Some(y), |(_, role)| {
        (role == Role::Goal && below < cell.bottom()).then_some(below)
    });
    let marked = view
        .scene
        .mark_at(pos)
        .map(|mark| (number(mark, cell.width, view.theme), role_of_mark(mark)));
    let labelled = view.scene.label_at(pos).map(|label| answer(label, cell.width));
    if let Some(((text, role), y)) = marked.or(labelled).zip(number_at) {
        let role = if role == Role::Settled && is_roomy { Role::SettledTile } else { role };
        lines.cover(write_label(view, &text, role, (x, y), is_roomy && sign.is_none(), buffer));
    }
    if let Some((glyph, role)) = sign {
        let text = match cell.height {
            1 => format!("{glyph} "),
            2..ROOMY => format!(" {glyph} "),
            _ => format!("  {glyph}  "),
        };
        lines.cover(write_label(view, &text, role, (x, y), is_roomy, buffer));
    }
}

/// On a wall the ring keeps the wall's colour behind it.
fn ring_style(view: &SceneView, pos: Pos, role: Role) -> Style {
    let theme = view.theme;
    match view.scene.maze.grid().is_wall(pos) {
        true => {
            theme.style(Role::Strong).fg(theme.colour(Role::Cursor)).bg(theme.colour(Role::Wall))
        }
        false => theme.style(role),
    }
}

/// The fullest spelling of a mark that fits its cell.
fn number(mark: Mark, width: u16, theme: Theme) -> String {
    let text = match mark {
        Mark::Settled(cost) => cost.to_string(),
        Mark::Waiting(cost) => format!("({cost})"),
        Mark::Shortened { was, cost } => match format!("{was}{}{cost}", theme.becomes()) {
            both if both.chars().count() < width.into() => both,
            _ => format!("({cost})"),
        },
        Mark::Trap => glyph_of_mark(mark).to_string(),
        Mark::Suggested(length) => format!("[{length}]"),
    };
    fitted(&text, width).unwrap_or(glyph_of_mark(mark).to_string())
}

fn answer(label: &Label, width: u16) -> (String, Role) {
    let (glyph, role) =
        if label.is_wrong { (theme::TRAP, Role::Trap) } else { (theme::SETTLED, Role::Settled) };
    (fitted(&label.spelt(), width).unwrap_or(glyph.to_string()), role)
}

/// A text with as many blanks round it as suit a cell, if it fits at all.
fn fitted(text: &str, width: u16) -> Option<String> {
    // Brackets part a number from its neighbour as well as a blank does.
    let room = usize::from(width) - usize::from(!text.ends_with([')', ']']));
    let padded = [2, 1, 0].into_iter().map(|blanks| format!("{0:blanks$}{text}{0:blanks$}", ""));
    let fits = |label: &String| {
        width > 2
            && label.chars().count() <= room
            && (label.len() <= text.len() + 2 || label.len() <= 5 && width >= 2 * ROOMY)
    };
    padded.into_iter().find(fits)
}

/// Writes a label round a point, half a line taller each way if it is `tall` and has a colour
/// behind it. Returns the characters that it takes.
fn write_label(
    view: &SceneView,
    text: &str,
    role: Role,
    (x, y): (u16, u16),
    tall: bool,
    buffer: &mut Buffer,
) -> Rect {
    let (width, style) = (text.chars().count() as u16, view.theme.style(role));
    let label = Rect::new(x - (width - 1) / 2, y, width, 1);
    let ground = style.bg.filter(|_| tall && view.theme.has_pixels());
    for (glyph, x) in text.chars().zip(label.x..) {
        put(buffer, (x, y), glyph, style);
        if let Some(colour) = ground {
            put(buffer, (x, y - 1), theme::LOWER_HALF, Style::new().fg(colour));
            put(buffer, (x, y + 1), theme::UPPER_HALF, Style::new().fg(colour));
        }
    }
    if ground.is_some() { Rect { y: y - 1, height: 3, ..label } } else { label }
}
