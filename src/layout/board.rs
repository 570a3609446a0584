//! Which part of a maze is on the screen, and where.

use ratatui::layout::{Position, Rect, Size as Room};

use super::zoom::Zoom;
use crate::maze::{Area, Pos, Size};
use crate::scene::Window;

/// The columns that a cell needs for a number.
const NUMBER_WIDTH: u16 = 4;

/// What the user has chosen to look at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// `None` follows the largest zoom that fits.
    pub zoom: Option<Zoom>,
    /// The cell wished at the top left.
    pub corner: Pos,
    /// Whether cells that are too small for a number are drawn twice as wide, if all then fit.
    pub wants_numbers: bool,
}

/// A view of a maze, laid out in a pane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub zoom: Zoom,
    pub size: Size,
    /// The cells that show.
    pub cells: Area,
    /// Where they are drawn. The frame lies round this, and the rulers beyond that.
    pub area: Rect,
    /// The width of the row numbers, where there is room for rulers.
    pub ruler: Option<u16>,
    /// The columns that a cell takes, close up.
    pub cell_width: u16,
    room: Room,
}

impl Board {
    /// `None` where the pane has no room for a cell.
    pub fn new(pane: Rect, size: Size, view: View) -> Option<Board> {
        let ruler = (pane.height >= 12 && pane.width >= 30)
            .then(|| size.last().row.max(1).ilog10() as u16 + 1);
        // Rulers give way where they would cost a small maze its numbers.
        let fitted =
            |ruler| Board::with_ruler(pane, size, View::default(), ruler).map(|board| board.zoom);
        let is_dear = fitted(ruler) == Some(Zoom::Cells(1)) && fitted(None) == Some(Zoom::Cells(2));
        Board::with_ruler(pane, size, view, ruler.filter(|_| !is_dear))
    }

    /// The whole maze, without rulers.
    pub fn bare(pane: Rect, size: Size) -> Option<Board> {
        Board::with_ruler(pane, size, View::default(), None)
    }

    fn with_ruler(pane: Rect, size: Size, view: View, ruler: Option<u16>) -> Option<Board> {
        let (left, top) = ruler.map_or((1, 1), |digits| (digits + 2, 2));
        let room = Room::new(pane.width.checked_sub(left + 1)?, pane.height.checked_sub(top + 1)?);
        let zoom = match view.zoom {
            Some(Zoom::Cells(lines)) => {
                Zoom::Cells(lines.min(room.height).min(room.width / 2).max(1))
            }
            chosen => chosen.unwrap_or(Zoom::fitting(size, room)),
        };
        // The view begins with a whole block, so that scrolling does not make blocks flicker.
        let grain = zoom.grain();
        let span = |wish: u16, capacity: u16, side: u16| {
            let blocks = grain.block_of(side - 1) + 1;
            let first = grain.block_of(wish).min(blocks.saturating_sub(capacity));
            let last = first.saturating_add(capacity.checked_sub(1)?);
            Some(grain.lines_of(first..=last, side - 1))
        };
        let (rows, cols) = zoom.capacity(room);
        let (rows, cols) =
            (span(view.corner.row, rows, size.rows())?, span(view.corner.col, cols, size.cols())?);
        let cells = Area::between(Pos::new(rows.0, cols.0), Pos::new(rows.1, cols.1));
        let mut extent = zoom.extent(cells);
        if view.wants_numbers && zoom == Zoom::Cells(1) && size.cols() <= room.width / NUMBER_WIDTH
        {
            extent.width *= 2;
        }
        let (x, y) = (
            pane.x + left + (room.width - extent.width) / 2,
            pane.y + top + (room.height - extent.height) / 2,
        );
        Some(Board {
            zoom,
            size,
            cells,
            area: Rect::new(x, y, extent.width, extent.height),
            ruler,
            cell_width: extent.width / cells.size().cols(),
            room,
        })
    }

    /// Whether its cells have room for numbers.
    pub fn has_numbers(&self) -> bool {
        self.cell_width >= NUMBER_WIDTH
    }

    /// The same view, so many columns to the right.
    pub fn shifted(self, columns: u16) -> Board {
        Board { area: Rect { x: self.area.x + columns, ..self.area }, ..self }
    }

    /// What a scene must hold to be drawn here.
    pub(crate) fn window(&self) -> Window {
        Window { cells: self.cells, grain: self.zoom.grain() }
    }

    /// The characters that show a cell, or that hold it among others.
    pub fn place_of(&self, pos: Pos) -> Option<Rect> {
        let (row, col) =
            self.cells.contains(pos).then(|| self.zoom.offset(self.cells.first(), pos))?;
        let Rect { x, y, .. } = self.area;
        Some(match self.zoom {
            Zoom::Cells(lines) => {
                Rect::new(x + col * self.cell_width, y + row * lines, self.cell_width, lines)
            }
            Zoom::Blocks(_) => Rect::new(x + col, y + row / 2, 1, 1),
        })
    }

    /// The cell under a point, or the nearest one that shows.
    pub fn nearest_cell(&self, point: Position) -> Pos {
        let inside = |at: u16, first: u16, length: u16| at.saturating_sub(first).min(length - 1);
        let (x, y) = (
            inside(point.x, self.area.x, self.area.width),
            inside(point.y, self.area.y, self.area.height),
        );
        let (row, col) = match self.zoom {
            Zoom::Cells(lines) => (y / lines, x / self.cell_width),
            Zoom::Blocks(_) => (y * 2, x),
        };
        let (first, last, grain) = (self.cells.first(), self.cells.last(), self.zoom.grain());
        let line = |first: u16, offset: u16, last: u16| {
            let block = grain.block_of(first) + offset;
            grain.lines_of(block..=block, last).0
        };
        Pos::new(line(first.row, row, last.row), line(first.col, col, last.col))
    }

    /// The corner that brings a cell into sight: by a short scroll if it is near, or else to the middle.
    pub fn corner_showing(&self, pos: Pos) -> Pos {
        let (first, shown) = (self.cells.first(), self.cells.size());
        let along = |at: u16, first: u16, length: u16| {
            let margin = length / 6;
            if at + length / 2 < first || at > first + length + length / 2 {
                at.saturating_sub(length / 2)
            } else if at < first + margin {
                at.saturating_sub(margin)
            } else {
                first.max(
                    (at + margin + 1)
                        .saturating_sub(length)
                        .next_multiple_of(self.zoom.grain().longest_side()),
                )
            }
        };
        Pos::new(along(pos.row, first.row, shown.rows()), along(pos.col, first.col, shown.cols()))
    }

    /// The corner that puts a cell in the middle.
    pub fn corner_centring(&self, pos: Pos) -> Pos {
        let (rows, cols) = self.zoom.capacity(self.room);
        let half = |blocks: u16| (blocks / 2).saturating_mul(self.zoom.grain().longest_side());
        Pos::new(pos.row.saturating_sub(half(rows)), pos.col.saturating_sub(half(cols)))
    }

    /// The next zoom in or out, as a [`View`] holds it.
    pub fn zoomed(&self, inwards: bool) -> Option<Zoom> {
        let fitting = Zoom::fitting(self.size, self.room);
        Some(self.zoom.stepped(inwards, fitting, self.room)).filter(|&zoom| zoom != fitting)
    }
}
