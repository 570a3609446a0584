//! The edge of the maze, and the rulers.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::canvas::{SceneView, centre, put};
use crate::layout::Zoom;
use crate::maze::Direction::{Down, Left, Right, Up};
use crate::maze::{Axis, Direction, Pos};
use crate::ui::theme::{self, OPEN_EDGE, Role};

pub fn draw(view: &SceneView, buffer: &mut Buffer) {
    let board = view.board;
    let (first, last, end) = (board.cells.first(), board.cells.last(), board.size.last());
    let goes_on = [last.row < end.row, first.col > 0, last.col < end.col, first.row > 0];
    outline(
        board.area.outer(Margin::new(1, 1)),
        goes_on,
        false,
        view.theme.style(Role::Border),
        buffer,
    );
    if let Some(digits) = board.ruler {
        ruler(view, Axis::Horizontal, digits, buffer);
        ruler(view, Axis::Vertical, digits, buffer);
    }
}

/// Draws a box. The sides that are `open`, in the order `d l r u`, are dashed.
pub fn outline(area: Rect, open: [bool; 4], heavy: bool, style: Style, buffer: &mut Buffer) {
    let (left, top, right, bottom) = (area.x, area.y, area.right() - 1, area.bottom() - 1);
    let edge = |side: Direction| match (open[side as usize], side.axis()) {
        (true, axis) => OPEN_EDGE[axis.across() as usize],
        (false, Axis::Vertical) => theme::line(theme::arms(&[Left, Right]), heavy),
        (false, Axis::Horizontal) => theme::line(theme::arms(&[Down, Up]), heavy),
    };
    for x in left..right {
        put(buffer, (x, top), edge(Up), style);
        put(buffer, (x, bottom), edge(Down), style);
    }
    for y in top..bottom {
        put(buffer, (left, y), edge(Left), style);
        put(buffer, (right, y), edge(Right), style);
    }
    for (corner, arms) in [
        ((left, top), [Down, Right]),
        ((right, top), [Down, Left]),
        ((left, bottom), [Up, Right]),
        ((right, bottom), [Up, Left]),
    ] {
        put(buffer, corner, theme::line(theme::arms(&arms), heavy), style);
    }
}

/// Numbers the lines that run along an axis, at round numbers as close as they have room to be.
fn ruler(view: &SceneView, axis: Axis, row_digits: u16, buffer: &mut Buffer) {
    let board = view.board;
    let ((first, place), (last, _)) = (board.cells.first().on(axis), board.cells.last().on(axis));
    let (length, needed) = match axis {
        Axis::Horizontal => {
            (board.area.height, if matches!(board.zoom, Zoom::Cells(_)) { 1 } else { 2 })
        }
        Axis::Vertical => (board.area.width, last.max(1).ilog10() + 2),
    };
    let mut rounds = [1, 10, 100, 1000].into_iter().flat_map(|power| [power, 2 * power, 5 * power]);
    let step = rounds
        .find(|&step| u32::from(step) * u32::from(length) >= needed * u32::from(last - first + 1));
    for line in step
        .into_iter()
        .flat_map(|step: u16| (first.next_multiple_of(step)..=last).step_by(step.into()))
    {
        let Some(cell) = board.place_of(Pos::along(axis, line, place)) else { continue };
        let (label, (x, y)) = (line.to_string(), centre(cell));
        let (x, y) = match axis {
            Axis::Horizontal => (board.area.x - 2 - row_digits.min(label.len() as u16), y),
            Axis::Vertical => (x.saturating_sub((label.len() as u16 - 1) / 2), board.area.y - 2),
        };
        let is_current =
            view.scene.cursor.or(view.scene.current).is_some_and(|pos| pos.on(axis).0 == line);
        if x + label.len() as u16 <= board.area.right() + 1 {
            let style = view.theme.style(if is_current { Role::Key } else { Role::Faint });
            label.chars().zip(x..).for_each(|(digit, x)| put(buffer, (x, y), digit, style));
        }
    }
}
