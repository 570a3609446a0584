//! Walls and a start, with small random changes that can be taken back.

use rand::RngExt;

use crate::maze::{Axis, Direction, Grid, Pos, Size};

/// Gives the same numbers for a seed on every machine.
pub(crate) type Rng = rand::rngs::Xoshiro256PlusPlus;

pub(crate) fn random_cell(size: Size, rng: &mut Rng) -> Pos {
    Pos::new(rng.random_range(0..size.rows()), rng.random_range(0..size.cols()))
}

/// The longest side at which moving a line still leaves enough of a route to be worth a try.
const SMALL: u16 = 16;

/// A kind of change. One that does not suit the candidate slides a wall instead.
#[derive(Clone, Copy, PartialEq)]
enum Variation {
    MoveStart,
    MoveLine,
    Toggle,
    SlideWall,
    MoveWall,
}

impl Variation {
    fn pick(rng: &mut Rng) -> Variation {
        match rng.random_range(0..18_u8) {
            0..2 => Variation::MoveStart,
            2..8 => Variation::MoveLine,
            8..12 => Variation::Toggle,
            12..17 => Variation::SlideWall,
            _ => Variation::MoveWall,
        }
    }
}

pub(super) struct Scatter {
    pub grid: Grid,
    pub start: Pos,
    walls: usize,
    /// Whether the number of walls must stay as it is.
    exact: bool,
    /// How to take back the changes since the last `keep`.
    toggled: Vec<Pos>,
    kept_start: Pos,
}

impl Scatter {
    /// Scatters walls, which must leave at least one cell of floor. Where they leave two, the
    /// start has a roll.
    pub fn new(size: Size, walls: usize, exact: bool, rng: &mut Rng) -> Scatter {
        let start = random_cell(size, rng);
        let mut beside =
            Direction::ALL.map(|direction| size.clamp(start.moved(direction, 1))).into_iter();
        let exit = beside.find(|&pos| pos != start && walls + 1 < size.cells());
        let (mut to_place, mut cells_left) =
            (walls as u32, size.cells() as u32 - 1 - u32::from(exit.is_some()));
        let grid = Grid::from_fn(size, |pos| {
            if pos == start || Some(pos) == exit {
                return false;
            }
            let is_wall = rng.random_range(0..cells_left) < to_place;
            to_place -= u32::from(is_wall);
            cells_left -= 1;
            is_wall
        });
        Scatter { grid, start, walls, exact, toggled: Vec::new(), kept_start: start }
    }

    /// Makes one random change.
    pub fn vary(&mut self, rng: &mut Rng) {
        let size = self.grid.size();
        let axis = if rng.random() { Axis::Horizontal } else { Axis::Vertical };
        let target = random_cell(size, rng);
        match Variation::pick(rng) {
            Variation::MoveStart if !self.grid.is_wall(target) => self.start = target,
            Variation::MoveStart => {}
            // Moving a whole line keeps the walls in line with one another, and so most rolls.
            Variation::MoveLine if size.longer_side() <= SMALL => {
                self.move_line(axis, target.on(axis).0, rng.random_range(0..size.lines(axis)))
            }
            Variation::Toggle if !self.exact && target != self.start => self.toggle(target),
            _ if self.walls == 0 => {}
            kind => {
                let mut wall = random_cell(size, rng);
                while !self.grid.is_wall(wall) {
                    wall = random_cell(size, rng);
                }
                // A wall that keeps its row or its column often keeps half its use.
                let in_line = Pos::along(axis, wall.on(axis).0, target.on(axis).1);
                self.relocate(wall, if kind == Variation::MoveWall { target } else { in_line });
            }
        }
    }

    /// Takes a row or a column out of a small grid, and puts it back in another place.
    fn move_line(&mut self, axis: Axis, from: u16, to: u16) {
        let moved = |line: u16| match line {
            _ if line == from => to,
            _ => line - u16::from(line > from && line <= to) + u16::from(line < from && line >= to),
        };
        let (length, lines) = (self.grid.size().lines(axis.across()), from.min(to)..=from.max(to));
        let mut changes = [0; SMALL as usize];
        for line in lines.clone() {
            let walls = self.grid.barred().line_head(axis, line) & ((1 << length) - 1);
            changes[usize::from(line)] ^= walls;
            changes[usize::from(moved(line))] ^= walls;
        }
        for line in lines {
            let mut cells = changes[usize::from(line)];
            while cells != 0 {
                self.toggle(Pos::along(axis, line, cells.trailing_zeros() as u16));
                cells &= cells - 1;
            }
        }
        let (line, place) = self.start.on(axis);
        self.start = Pos::along(axis, moved(line), place);
    }

    /// Takes away a wall beside each of these stops, so that the ball may leave or never rest there.
    pub fn loosen(&mut self, stops: &[Pos], rng: &mut Rng) {
        let size = self.grid.size();
        for stop in stops {
            let wall =
                size.clamp(stop.moved(Direction::ALL[usize::from(rng.random_range(0..4_u8))], 1));
            if self.grid.is_wall(wall) && self.exact {
                self.relocate(wall, random_cell(size, rng));
            } else if self.grid.is_wall(wall) {
                self.toggle(wall);
            }
        }
    }

    pub fn has_changed(&self) -> bool {
        !self.toggled.is_empty() || self.start != self.kept_start
    }

    pub fn keep(&mut self) {
        self.toggled.clear();
        self.kept_start = self.start;
    }

    pub fn take_back(&mut self) {
        while let Some(pos) = self.toggled.pop() {
            self.flip(pos);
        }
        self.start = self.kept_start;
    }

    fn relocate(&mut self, wall: Pos, target: Pos) {
        if !self.grid.is_wall(target) && target != self.start {
            self.toggle(wall);
            self.toggle(target);
        }
    }

    fn toggle(&mut self, pos: Pos) {
        self.flip(pos);
        self.toggled.push(pos);
    }

    fn flip(&mut self, pos: Pos) {
        self.walls = if self.grid.is_wall(pos) { self.walls - 1 } else { self.walls + 1 };
        self.grid.toggle(pos);
    }
}
