//! How the screen is shared out. The maze gets the room, and the other panes give way.

use ratatui::layout::{Margin, Rect, Size as Room};

use super::board::{Board, View};
use crate::maze::Size;

/// The smallest terminal in which the app is of use.
pub const MIN_SCREEN: Room = Room::new(40, 12);

/// What the panes are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The side pane shows only if it costs the maze nothing.
    Maze,
    /// The side pane shows wherever it fits.
    Report,
    /// As for a report, with a timeline and room for sentences.
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panes {
    pub header: Rect,
    pub maze: Rect,
    pub side: Option<Rect>,
    pub message: Rect,
    /// The bar of the timeline, and the step count beside it. Both are empty outside a replay.
    pub timeline: Rect,
    pub counter: Rect,
    pub footer: Rect,
}

impl Panes {
    /// `None` below [`MIN_SCREEN`]. `steps` is the last step of a replay.
    pub fn new(
        screen: Room,
        purpose: Purpose,
        size: Size,
        view: View,
        steps: u32,
    ) -> Option<Panes> {
        if screen.width < MIN_SCREEN.width || screen.height < MIN_SCREEN.height {
            return None;
        }
        let whole = Rect::new(0, 0, screen.width, screen.height).inner(Margin::new(1, 0));
        let is_replay = purpose == Purpose::Replay;
        let (timeline_lines, air) = (u16::from(is_replay), u16::from(screen.height >= 30));
        let message_lines =
            if is_replay && screen.width < 120 || screen.width < 60 && screen.height > 15 {
                3
            } else {
                2
            };
        let strip = |y, height| Rect { y, height, ..whole };
        let footer = strip(screen.height - 1, 1);
        let line = strip(footer.y - timeline_lines, timeline_lines);
        let message = strip(line.y - message_lines, message_lines);
        let body = strip(1 + air, message.y - 1 - 2 * air);

        let counter_width = 8 + 2 * (steps.max(1).ilog10() as u16 + 1);
        let timeline = Rect { width: line.width - counter_width, ..line };
        let counter = Rect { x: timeline.right(), width: counter_width, ..line };

        let side_width = match (is_replay, screen.width) {
            // Too narrow for the pseudocode, but enough for the frontier.
            (true, ..72) => 27,
            (true, width) => (width / 3).clamp(41, 58),
            (false, width) => (width / 4).clamp(34, 46),
        };
        let narrowed = Rect { width: body.width.saturating_sub(side_width + 1), ..body };
        let shown =
            |pane, view| Board::new(pane, size, view).map(|board| (board.zoom, board.cells.size()));
        let is_free = [View::default(), view]
            .into_iter()
            .all(|view| shown(narrowed, view) == shown(body, view));
        let has_side =
            narrowed.width >= 28 && body.height >= 10 && (purpose != Purpose::Maze || is_free);
        let side = has_side.then_some(Rect { x: narrowed.right() + 1, width: side_width, ..body });
        Some(Panes {
            header: strip(0, 1),
            maze: if has_side { narrowed } else { body },
            side,
            message,
            timeline,
            counter,
            footer,
        })
    }
}

/// The column of a timeline on which a step lies.
pub fn tick_of(timeline: Rect, step: u32, last: u32) -> u16 {
    timeline.x + rescale(step, last, timeline.width.saturating_sub(1).into()) as u16
}

/// The step that a column of a timeline stands for.
pub fn step_at(timeline: Rect, column: u16, last: u32) -> u32 {
    rescale(column.saturating_sub(timeline.x).into(), timeline.width.saturating_sub(1).into(), last)
}

fn rescale(value: u32, from: u32, to: u32) -> u32 {
    ((u64::from(value.min(from)) * u64::from(to) + u64::from(from / 2)) / u64::from(from.max(1)))
        as u32
}
