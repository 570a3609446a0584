//! How the screen is shared out. The maze gets the room, and the other panes give way.

use ratatui::layout::{Margin, Rect, Size as Room};

use super::board::{Board, View};
use super::zoom::Zoom;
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
    /// With a timeline and room for sentences.
    Replay(Side),
    /// As for a replay, but the side pane is a second maze, and each has a heading above it.
    Race,
}

/// What becomes of a replay's side pane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// It narrows or goes, if that gives the maze room for its numbers.
    Yielding,
    /// It narrows for that, but stays.
    Wanted,
    Hidden,
}

impl Purpose {
    pub fn shows_a_search(self) -> bool {
        matches!(self, Purpose::Replay(_) | Purpose::Race)
    }
}

/// Too narrow for the pseudocode, but enough for the frontier.
const NARROW_SIDE: u16 = 29;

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
        let is_replay = purpose.shows_a_search();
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

        let (maze, side) = share(body, purpose, size, view);
        Some(Panes { header: strip(0, 1), maze, side, message, timeline, counter, footer })
    }
}

/// Parts the body into the maze's pane and the side pane.
fn share(body: Rect, purpose: Purpose, size: Size, view: View) -> (Rect, Option<Rect>) {
    let with_side = |width: u16| {
        let maze = Rect { width: body.width.saturating_sub(width + 1), ..body };
        let side = Rect { x: maze.right() + 1, width, ..body };
        (maze.width >= 28 && body.height >= 10).then_some((maze, Some(side)))
    };
    let (alone, screen_width) = ((body, None), body.width + 2);
    match purpose {
        Purpose::Maze | Purpose::Report => {
            let shown = |pane, view| {
                Board::new(pane, size, view).map(|board| (board.zoom, board.cells.size()))
            };
            let is_free = |maze| {
                [View::default(), view].iter().all(|&view| shown(maze, view) == shown(body, view))
            };
            let both = with_side((screen_width / 4).clamp(34, 46));
            both.filter(|&(maze, _)| purpose == Purpose::Report || is_free(maze)).unwrap_or(alone)
        }
        Purpose::Replay(Side::Hidden) => alone,
        Purpose::Replay(side) => {
            let widths = [(screen_width / 3).clamp(41, 58), NARROW_SIDE];
            let mut choices = Vec::from_iter(widths.into_iter().filter_map(with_side));
            choices.extend((side == Side::Yielding).then_some(alone));
            let board = |pane| Board::new(pane, size, View { zoom: None, ..view });
            let has_numbers =
                |&&(maze, _): &&(Rect, _)| board(maze).is_some_and(|board| board.has_numbers());
            let is_close_up = |&&(maze, side): &&(Rect, Option<Rect>)| {
                side.is_some()
                    && board(maze).is_some_and(|board| matches!(board.zoom, Zoom::Cells(_)))
            };
            let best = choices.iter().find(has_numbers).or(choices.iter().find(is_close_up));
            *best.or(choices.first()).unwrap_or(&alone)
        }
        Purpose::Race => {
            let left = Rect::new(body.x, body.y + 1, body.width / 2, body.height - 1);
            (left, Some(Rect { x: left.right(), ..left }))
        }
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
