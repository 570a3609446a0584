//! How large a cell is on the screen.

use ratatui::layout::Size as Room;

use crate::maze::Size;

/// The tallest that a cell gets, in lines.
const TALLEST: u16 = 11;

/// A character is about twice as tall as it is wide, so cells look square at every zoom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// A cell is so many lines tall, and twice as many columns wide.
    Cells(u16),
    /// Half a character shows a square of cells with a side of so many.
    Blocks(u16),
}

impl Zoom {
    /// The largest zoom that shows a whole maze.
    pub fn fitting(size: Size, room: Room) -> Zoom {
        match (room.height / size.rows()).min(room.width / 2 / size.cols()) {
            0 => Zoom::Blocks(
                size.rows()
                    .div_ceil(room.height.max(1).saturating_mul(2))
                    .max(size.cols().div_ceil(room.width.max(1))),
            ),
            lines => Zoom::Cells(lines.min(TALLEST)),
        }
    }

    /// Orders zooms from the overview to the largest cells.
    fn closeness(self) -> i32 {
        match self {
            Zoom::Cells(lines) => lines.into(),
            Zoom::Blocks(side) => -i32::from(side),
        }
    }

    /// The next zoom in or out. The fitting one is never skipped, and no overview is smaller.
    pub fn stepped(self, inwards: bool, fitting: Zoom, room: Room) -> Zoom {
        let blocks = (0..13)
            .map(|power| Zoom::Blocks(1 << power))
            .filter(|zoom| *zoom == Zoom::Blocks(1) || zoom.closeness() > fitting.closeness());
        let cells = [1, 2, 3, 5, 7, TALLEST]
            .into_iter()
            .filter(|&lines| lines <= room.height.min(room.width / 2))
            .map(Zoom::Cells);
        let ladder = blocks.chain(cells).chain([fitting]);
        let next = if inwards {
            ladder
                .filter(|zoom| zoom.closeness() > self.closeness())
                .min_by_key(|zoom| zoom.closeness())
        } else {
            ladder
                .filter(|zoom| zoom.closeness() < self.closeness())
                .max_by_key(|zoom| zoom.closeness())
        };
        next.unwrap_or(self)
    }

    /// The side of the squares of cells that are drawn as one.
    pub fn grain(self) -> u16 {
        match self {
            Zoom::Cells(_) => 1,
            Zoom::Blocks(side) => side,
        }
    }

    /// The rows and the columns of cells that a room can show.
    pub(super) fn capacity(self, room: Room) -> (u16, u16) {
        match self {
            Zoom::Cells(lines) => (room.height / lines, room.width / (2 * lines)),
            Zoom::Blocks(side) => {
                (room.height.saturating_mul(2 * side), room.width.saturating_mul(side))
            }
        }
    }

    /// The room that so many cells take.
    pub(super) fn extent(self, size: Size) -> Room {
        match self {
            Zoom::Cells(lines) => {
                Room::new(size.cols().saturating_mul(2 * lines), size.rows().saturating_mul(lines))
            }
            Zoom::Blocks(side) => {
                Room::new(size.cols().div_ceil(side), size.rows().div_ceil(2 * side))
            }
        }
    }
}
