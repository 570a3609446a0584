//! Walls that are put into a room one by one, where the ball will hit them.

use std::sync::Arc;

use rand::RngExt;

use super::candidate::{Candidate, Hints, Rng, random_cell, random_index};
use crate::maze::{Area, Cell, Direction, Grid, Pos, RollingRule};

/// The stops of the most rolls, from which a route is likely to grow.
const TIPS: usize = 4;

pub(super) struct Placement {
    grid: Arc<Grid>,
    /// Where walls may go.
    area: Area,
    /// The start and the goal, where they are not the search's to choose.
    fixed: [Option<Pos>; 2],
    now: State,
    kept: State,
    /// The cells that have changed since the last `keep`.
    toggled: Vec<Pos>,
}

#[derive(Clone)]
struct State {
    start: Pos,
    added: Vec<Pos>,
}

impl Candidate for Placement {
    const FOLLOWS_STOPS: bool = true;

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn shared_grid(&self) -> Arc<Grid> {
        self.grid.clone()
    }

    fn start(&self) -> Pos {
        self.now.start
    }

    fn added(&self) -> &[Pos] {
        &self.now.added
    }

    fn vary(&mut self, hints: &Hints, rng: &mut Rng) -> bool {
        match rng.random_range(0..16_u8) {
            0..5 => self.add(hints, rng),
            5..8 => _ = self.remove(rng),
            8..12 => {
                self.remove(rng);
                self.add(hints, rng);
            }
            12 if self.fixed[0].is_none() => self.move_start(hints, rng),
            _ => self.slide(rng),
        }
        while hints.most_added.is_some_and(|most| self.now.added.len() > most) {
            self.remove(rng);
        }
        !self.toggled.is_empty() || self.now.start != self.kept.start
    }

    fn keep(&mut self) {
        self.toggled.clear();
        self.kept.start = self.now.start;
        self.kept.added.clone_from(&self.now.added);
    }

    fn take_back(&mut self) {
        let grid = Arc::make_mut(&mut self.grid);
        self.toggled.drain(..).for_each(|pos| grid.toggle(pos));
        self.now.start = self.kept.start;
        self.now.added.clone_from(&self.kept.added);
    }
}

impl Placement {
    /// A start that is not fixed may be any cell, so the grid must then be empty.
    pub fn new(grid: Grid, area: Area, fixed: [Option<Pos>; 2], rng: &mut Rng) -> Placement {
        let start = fixed[0].unwrap_or_else(|| random_cell(grid.size(), rng));
        let now = State { start, added: Vec::new() };
        Placement { grid: grid.into(), area, fixed, kept: now.clone(), now, toggled: Vec::new() }
    }

    /// Ends some roll early. Now and then it does the same to a roll from the new stop, and so on.
    fn add(&mut self, hints: &Hints, rng: &mut Rng) {
        let size = self.grid.size();
        let mut from = match rng.random_range(0..8_u8) {
            0 => random_cell(size, rng),
            1..3 if !hints.traps.is_empty() => hints.traps[random_index(hints.traps.len(), rng)],
            3..5 => {
                let back = random_index(TIPS.min(hints.stops.len()), rng);
                hints.stops[hints.stops.len() - 1 - back].pos(size)
            }
            _ => hints.stops[random_index(hints.stops.len(), rng)].pos(size),
        };
        while let Some(stop) = self.cut_short(from, rng)
            && rng.random_ratio(1, 3)
        {
            from = stop;
        }
    }

    /// Puts a wall in the way of a roll, and returns where that now ends.
    fn cut_short(&mut self, from: Pos, rng: &mut Rng) -> Option<Pos> {
        let rule = RollingRule::new(&self.grid, None);
        let first = random_index(4, rng);
        let ways = (first..first + 4).map(|index| Direction::ALL[index % 4]);
        let mut ways = ways.map(|way| (way, rule.cells_ahead(from, way) as u16));
        let (way, length) = ways.find(|&(_, length)| length > 1)?;
        // A fixed goal is reached from a stop in line with it.
        let in_line =
            self.fixed[1].map(|goal| goal.on(way.axis()).1.abs_diff(from.on(way.axis()).1));
        let steps = match in_line.filter(|&steps| steps < length) {
            Some(steps) if rng.random_ratio(1, 4) => steps,
            _ => rng.random_range(0..length),
        };
        self.put(from.moved(way, steps + 1)).then(|| from.moved(way, steps))
    }

    fn put(&mut self, pos: Pos) -> bool {
        let is_end = pos == self.now.start || Some(pos) == self.fixed[1];
        let fits = self.area.contains(pos) && self.grid.cell(pos) == Cell::Floor && !is_end;
        if fits {
            self.now.added.push(pos);
            self.toggle(pos);
        }
        fits
    }

    fn remove(&mut self, rng: &mut Rng) -> Option<Pos> {
        let walls = Some(self.now.added.len()).filter(|&walls| walls > 0)?;
        let wall = self.now.added.swap_remove(random_index(walls, rng));
        self.toggle(wall);
        Some(wall)
    }

    fn slide(&mut self, rng: &mut Rng) {
        if let Some(wall) = self.remove(rng) {
            self.put(wall.moved(Direction::ALL[random_index(4, rng)], rng.random_range(1..=3)));
        }
    }

    /// Another stop as the start keeps most rolls, and any other cell may add one.
    fn move_start(&mut self, hints: &Hints, rng: &mut Rng) {
        let (size, stop) = (self.grid.size(), hints.stops[random_index(hints.stops.len(), rng)]);
        let target = if rng.random() { stop.pos(size) } else { random_cell(size, rng) };
        if self.grid.cell(target).is_open() {
            self.now.start = target;
        }
    }

    fn toggle(&mut self, pos: Pos) {
        Arc::make_mut(&mut self.grid).toggle(pos);
        self.toggled.push(pos);
    }
}
