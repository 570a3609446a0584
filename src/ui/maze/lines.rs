//! Rolls as connected lines with arrowheads.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::canvas::{SceneView, centre, put, role_of_ink};
use crate::maze::{Direction, Pos, Roll};
use crate::scene::Ink;
use crate::ui::theme::{self, Role};

/// The arms of line in each character of the board.
pub struct Lines<'a> {
    view: &'a SceneView<'a>,
    /// The lines that a cell is tall.
    height: u16,
    arms: Vec<(u8, Role)>,
}

impl<'a> Lines<'a> {
    pub fn draw(view: &'a SceneView, height: u16, buffer: &mut Buffer) -> Lines<'a> {
        let area = view.board.area;
        let mut lines = Lines { view, height, arms: vec![(0, Role::Text); area.area() as usize] };
        for (roll, role) in view
            .scene
            .strokes
            .iter()
            .filter_map(|stroke| Some((stroke.roll?, role_of_ink(stroke.ink))))
        {
            let ends = [roll.from, roll.to].map(|pos| lines.point(pos));
            for point in lines.points(roll) {
                let own = [(ends[1], roll.direction), (ends[0], roll.direction.opposite())];
                let own = own
                    .into_iter()
                    .filter(|&(end, _)| end != point)
                    .fold(0, |arms, (_, way)| arms | theme::arms(&[way]));
                let index = lines.index(point);
                let (arms, below) = lines.arms[index];
                lines.arms[index] = (if below == role { arms | own } else { own }, role);
            }
        }
        for (position, &(arms, role)) in
            area.positions().zip(&lines.arms).filter(|(_, (arms, _))| *arms != 0)
        {
            put(
                buffer,
                position.into(),
                theme::line(arms, role == Role::Route),
                view.theme.style(role),
            );
        }
        lines
    }

    /// Notes that a label now hides these characters.
    pub fn cover(&mut self, label: Rect) {
        let area = self.view.board.area;
        for position in label.intersection(area).positions() {
            let index =
                self.index((i32::from(position.x - area.x), i32::from(position.y - area.y)));
            self.arms[index].0 = 0;
        }
    }

    /// Writes the length of each roll of the graph where its line sets out.
    pub fn write_lengths(&mut self, buffer: &mut Buffer) {
        let (view, area) = (self.view, self.view.board.area);
        for roll in view.scene.rolls_in(Ink::Edge).filter(|_| view.board.has_numbers()) {
            let (label, (x, y)) = (roll.length().to_string(), self.point(roll.from));
            let is_free =
                |&point: &(i32, i32)| matches!(self.arms[self.index(point)], (1.., Role::Faint));
            let remoteness = |point: &(i32, i32)| (point.0 - x).abs() + (point.1 - y).abs();
            let Some((x, y)) = self.points(roll).filter(is_free).min_by_key(remoteness) else {
                continue;
            };
            let width = label.len() as u16;
            let back = if roll.direction == Direction::Left { width - 1 } else { 0 };
            let place =
                Rect::new((area.x + x as u16).saturating_sub(back), area.y + y as u16, width, 1);
            // Beside another number it would read as part of that.
            let is_digit = |x| {
                buffer
                    .cell((x, place.y))
                    .is_some_and(|cell| cell.symbol().contains(|c: char| c.is_ascii_digit()))
            };
            if (place.x.saturating_sub(1)..=place.right()).any(is_digit) {
                continue;
            }
            buffer.set_string(place.x, place.y, label, view.theme.style(Role::Faint));
            self.cover(place);
        }
    }

    /// Puts an arrowhead on the last plain stretch of each roll that still shows.
    pub fn point_the_way(&self, buffer: &mut Buffer) {
        let area = self.view.board.area;
        for (roll, role) in self
            .view
            .scene
            .strokes
            .iter()
            .filter_map(|stroke| Some((stroke.roll?, role_of_ink(stroke.ink))))
        {
            let plain = (theme::arms(&[roll.direction, roll.direction.opposite()]), role);
            let tip = (theme::arms(&[roll.direction.opposite()]), role);
            let mut stretch = self
                .points(roll)
                .filter(|&point| [plain, tip].contains(&self.arms[self.index(point)]));
            let last = if matches!(roll.direction, Direction::Down | Direction::Right) {
                stretch.last()
            } else {
                stretch.next()
            };
            if let Some((x, y)) = last {
                put(
                    buffer,
                    (area.x + x as u16, area.y + y as u16),
                    theme::arrowhead(roll.direction),
                    self.view.theme.style(role),
                );
            }
        }
    }

    /// The middle of a cell, counted from the board's corner. It may be off the board.
    fn point(&self, pos: Pos) -> (i32, i32) {
        let (first, width) = (self.view.board.cells.first(), self.view.board.cell_width);
        let (x, y) = centre(Rect::new(0, 0, width, self.height));
        let along = |at: u16, first: u16, size: u16, middle: u16| {
            (i32::from(at) - i32::from(first)) * i32::from(size) + i32::from(middle)
        };
        (along(pos.col, first.col, width, x), along(pos.row, first.row, self.height, y))
    }

    /// The points of a roll that are on the board, from the top left.
    fn points(&self, roll: Roll) -> impl Iterator<Item = (i32, i32)> + use<> {
        let (area, (left, top), (right, bottom)) =
            (self.view.board.area, self.point(roll.area().first()), self.point(roll.area().last()));
        let across = left.max(0)..=right.min(i32::from(area.width) - 1);
        (top.max(0)..=bottom.min(i32::from(area.height) - 1))
            .flat_map(move |y| across.clone().map(move |x| (x, y)))
    }

    fn index(&self, (x, y): (i32, i32)) -> usize {
        y as usize * usize::from(self.view.board.area.width) + x as usize
    }
}
