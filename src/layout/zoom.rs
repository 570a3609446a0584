//! How large a cell is on the screen.

use std::cmp::Reverse;

use ratatui::layout::Size as Room;

use crate::maze::{Area, Pos, Size};
use crate::scene::Grain;

/// The tallest that a cell gets, in lines.
const TALLEST: u16 = 11;

/// A character is about twice as tall as it is wide, so cells look square at every zoom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// A cell is so many lines tall, and twice as many columns wide.
    Cells(u16),
    /// Half a character shows a block of cells.
    Blocks(Grain),
}

impl Zoom {
    /// The largest zoom that shows a whole maze.
    pub fn fitting(size: Size, room: Room) -> Zoom {
        match (room.height / size.rows()).min(room.width / 2 / size.cols()) {
            0 => Zoom::Blocks(
                Grain::fitting(size.rows(), room.height.saturating_mul(2))
                    .max(Grain::fitting(size.cols(), room.width)),
            ),
            lines => Zoom::Cells(lines.min(TALLEST)),
        }
    }

    /// Orders zooms from the overview to the largest cells.
    fn closeness(self) -> (Reverse<Grain>, u16) {
        match self {
            Zoom::Cells(lines) => (Reverse(Grain::CELL), lines),
            Zoom::Blocks(grain) => (Reverse(grain), 0),
        }
    }

    /// The next zoom in or out. The fitting one is never skipped, and no overview is smaller.
    pub fn stepped(self, inwards: bool, fitting: Zoom, room: Room) -> Zoom {
        let blocks = (0..13).map(|power| Zoom::Blocks(Grain::whole(1 << power))).filter(|zoom| {
            *zoom == Zoom::Blocks(Grain::CELL) || zoom.closeness() > fitting.closeness()
        });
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

    pub fn grain(self) -> Grain {
        match self {
            Zoom::Cells(_) => Grain::CELL,
            Zoom::Blocks(grain) => grain,
        }
    }

    /// Whether some cells are drawn as one.
    pub fn merges_cells(self) -> bool {
        self.grain() > Grain::CELL
    }

    /// The rows and the columns of blocks that a room can show.
    pub(super) fn capacity(self, room: Room) -> (u16, u16) {
        match self {
            Zoom::Cells(lines) => (room.height / lines, room.width / (2 * lines)),
            Zoom::Blocks(_) => (room.height.saturating_mul(2), room.width),
        }
    }

    /// The room that some cells take.
    pub(super) fn extent(self, cells: Area) -> Room {
        let (rows, cols) = self.offset(cells.first(), cells.last());
        match self {
            Zoom::Cells(lines) => Room::new((cols + 1) * 2 * lines, (rows + 1) * lines),
            Zoom::Blocks(_) => Room::new(cols + 1, rows / 2 + 1),
        }
    }

    /// The rows and the columns of blocks by which a cell lies below and right of a corner.
    pub fn offset(self, corner: Pos, pos: Pos) -> (u16, u16) {
        let block = |line| self.grain().block_of(line);
        (block(pos.row) - block(corner.row), block(pos.col) - block(corner.col))
    }
}
