//! Walls that are strewn over the whole grid.

use rand::RngExt;

use super::candidate::{Candidate, Hints, Rng, random_cell};
use super::request::Request;
use crate::maze::{Axis, Direction, Grid, Pos};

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
    grid: Grid,
    start: Pos,
    /// The start and the goal, where they are not the search's to choose.
    fixed: [Option<Pos>; 2],
    walls: usize,
    /// Whether the number of walls must stay as it is.
    exact: bool,
    /// How to take back the changes since the last `keep`.
    toggled: Vec<Pos>,
    kept_start: Pos,
}

impl Candidate for Scatter {
    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn start(&self) -> Pos {
        self.start
    }

    fn vary(&mut self, hints: &Hints, rng: &mut Rng) -> bool {
        if !hints.traps.is_empty() && rng.random() {
            self.loosen(&hints.traps, rng);
        } else {
            self.shuffle(rng);
        }
        !self.toggled.is_empty() || self.start != self.kept_start
    }

    fn keep(&mut self) {
        self.toggled.clear();
        self.kept_start = self.start;
    }

    fn take_back(&mut self) {
        while let Some(pos) = self.toggled.pop() {
            self.flip(pos);
        }
        self.start = self.kept_start;
    }
}

impl Scatter {
    /// Scatters walls, which must leave floor for the ends. Where they leave two cells and the goal
    /// is free, the start has a roll.
    pub fn new(request: &Request, walls: usize, rng: &mut Rng) -> Scatter {
        let (size, fixed) = (request.size, [request.start, request.goal]);
        let start = request.start.unwrap_or_else(|| random_cell(size, rng));
        let beside = Direction::ALL.map(|direction| size.clamp(start.moved(direction, 1)));
        let exit = request
            .goal
            .into_iter()
            .chain(beside)
            .find(|&pos| pos != start && walls + 1 < size.cells());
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
        let exact = request.walls.is_some();
        Scatter { grid, start, fixed, walls, exact, toggled: Vec::new(), kept_start: start }
    }

    /// Makes one random change.
    fn shuffle(&mut self, rng: &mut Rng) {
        let size = self.grid.size();
        let axis = if rng.random() { Axis::Horizontal } else { Axis::Vertical };
        let target = random_cell(size, rng);
        match Variation::pick(rng) {
            Variation::MoveStart if self.fixed[0].is_none() && !self.grid.is_wall(target) => {
                self.start = target
            }
            Variation::MoveStart => {}
            // Moving a whole line keeps the walls in line with one another, and so most rolls.
            Variation::MoveLine if size.longer_side() <= SMALL && self.fixed == [None; 2] => {
                self.move_line(axis, target.on(axis).0, rng.random_range(0..size.lines(axis)))
            }
            Variation::Toggle if !self.exact && !self.is_end(target) => self.toggle(target),
            _ if self.walls == 0 => {}
            kind => {
                let wall = self.random_wall(rng);
                // A wall that keeps its row or its column often keeps half its use.
                let in_line = Pos::along(axis, wall.on(axis).0, target.on(axis).1);
                self.relocate(wall, if kind == Variation::MoveWall { target } else { in_line });
            }
        }
    }

    /// There must be one. Where they are few, it takes the first that follows a random cell.
    fn random_wall(&self, rng: &mut Rng) -> Pos {
        const DRAWS: usize = 100;
        let size = self.grid.size();
        let mut draws = std::iter::repeat_with(|| random_cell(size, rng)).take(DRAWS);
        if let Some(wall) = draws.find(|&pos| self.grid.is_wall(pos)) {
            return wall;
        }
        let mut pos = random_cell(size, rng);
        while !self.grid.is_wall(pos) {
            pos = pos.moved(Direction::Right, self.grid.open_ahead(pos, Direction::Right) + 1);
            if pos.col == size.cols() {
                pos = Pos::new((pos.row + 1) % size.rows(), 0);
            }
        }
        pos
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
    fn loosen(&mut self, stops: &[Pos], rng: &mut Rng) {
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

    fn relocate(&mut self, wall: Pos, target: Pos) {
        if !self.grid.is_wall(target) && !self.is_end(target) {
            self.toggle(wall);
            self.toggle(target);
        }
    }

    fn is_end(&self, pos: Pos) -> bool {
        pos == self.start || Some(pos) == self.fixed[1]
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
