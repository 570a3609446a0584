//! A scene and its parts.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::window::{Grain, Window};
use crate::maze::{Area, Maze, Pos, Roll};
use crate::solver::{Piece, Trail};

/// A maze with whatever is laid over it. It holds only what lies in its window, so its cost
/// depends on the picture and never on the maze.
pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub window: Window,
    /// Each with the first cell of its block, in reading order.
    pub marks: Vec<(Pos, Mark)>,
    pub labels: Vec<Label>,
    /// Later strokes lie over earlier ones.
    pub strokes: Vec<Stroke>,
    pub ball: Option<Pos>,
    pub cursor: Option<Pos>,
    /// The stop whose rolls are being tried.
    pub current: Option<Pos>,
    pub selection: Option<Area>,
    /// Walls that stand out from the others.
    pub new_walls: &'a [Pos],
    /// What it shows, in words, with a line for each thought.
    pub caption: String,
}

/// What is known of a stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Settled(u32),
    Waiting(u32),
    /// It waits at a cost that has just replaced a higher one.
    Shortened {
        was: u32,
        cost: u32,
    },
    Trap,
    /// A wall here would give the level this length.
    Suggested(u32),
}

/// Somebody's answer for a cell.
#[derive(Clone)]
pub struct Label {
    pub pos: Pos,
    pub text: String,
    pub is_wrong: bool,
}

impl Label {
    /// A wrong one stands in brackets, so that it shows without colour.
    pub fn spelt(&self) -> String {
        if self.is_wrong { format!("[{}]", self.text) } else { self.text.clone() }
    }
}

/// A line over the maze.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub area: Area,
    /// A cluster of rolls that are too small to tell apart has none.
    pub roll: Option<Roll>,
    pub ink: Ink,
}

/// What a line stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The route, or a roll that finds a stop or shortens one.
    Route,
    /// The part of the route that the ball has yet to roll.
    Ahead,
    /// A way that is shown for comparison: how a stop was reached, a hint, a better route.
    Way,
    /// A roll that ties, loses or has just been beaten.
    Losing,
    /// The roll that gave a stop its cost.
    Tree,
    /// Any roll from a stop, which is shown with its length.
    Edge,
}

impl<'a> Scene<'a> {
    /// The bare maze.
    pub fn new(maze: &'a Maze, window: Window) -> Scene<'a> {
        Scene {
            maze,
            window,
            marks: Vec::new(),
            labels: Vec::new(),
            strokes: Vec::new(),
            ball: None,
            cursor: None,
            current: None,
            selection: None,
            new_walls: &[],
            caption: String::new(),
        }
    }

    /// The mark of the block that begins at this cell.
    pub fn mark_at(&self, pos: Pos) -> Option<Mark> {
        let index = self.marks.binary_search_by_key(&pos, |&(pos, _)| pos).ok()?;
        Some(self.marks[index].1)
    }

    pub fn label_at(&self, pos: Pos) -> Option<&Label> {
        self.labels.iter().find(|label| label.pos == pos)
    }

    pub(super) fn mark_blocks(&mut self, mark: impl Fn(Area) -> Option<Mark>) {
        let marked = |block: Area| Some((block.first(), mark(block)?));
        self.window.blocks().filter_map(marked).for_each(|marked| self.marks.push(marked));
    }

    pub fn add_roll(&mut self, roll: Roll, ink: Ink) {
        self.strokes.push(Stroke { area: roll.area(), roll: Some(roll), ink });
    }

    pub fn add_trail(&mut self, trail: &Trail, ink: Ink) {
        self.add_rolls(trail, 0..trail.rolls().len(), ink);
    }

    /// Adds those of some of a trail's rolls that are in sight.
    pub fn add_rolls(&mut self, trail: &Trail, rolls: Range<usize>, ink: Ink) {
        trail.pieces(
            rolls,
            self.window.cells,
            self.window.grain.longest_side(),
            |piece| match piece {
                Piece::Roll(index) => self.add_roll(trail.rolls()[index], ink),
                Piece::Cluster(area) => self.strokes.push(Stroke { area, roll: None, ink }),
            },
        );
    }

    /// Adds the first so many cells of a trail, with the ball at their end.
    pub fn add_ball(&mut self, trail: &Trail, distance: u32) {
        self.ball = Some(self.maze.start());
        if let Some((index, pos)) = trail.at(distance) {
            self.add_rolls(trail, 0..index, Ink::Route);
            self.add_roll(Roll { to: pos, ..trail.rolls()[index] }, Ink::Route);
            self.ball = Some(pos);
        }
    }

    /// Takes the marks off stops that the route only rolls over, so that its numbers rise.
    pub(super) fn unmark_passed(&mut self) {
        if self.marks.is_empty() || self.window.grain > Grain::CELL {
            return;
        }
        let (cells, route) =
            (self.window.cells, || self.rolls_in(Ink::Route).chain(self.rolls_in(Ink::Ahead)));
        let shown = |roll: Roll| {
            let (first, last) = (roll.area().first(), roll.area().last());
            let (corner, far) = (cells.first(), cells.last());
            let inside = |pos: Pos| {
                Pos::new(pos.row.clamp(corner.row, far.row), pos.col.clamp(corner.col, far.col))
            };
            Area::between(inside(first), inside(last))
                .cells()
                .filter(move |&pos| roll.area().contains(pos))
        };
        let stops = FxHashSet::from_iter(route().flat_map(|roll| [roll.from, roll.to]));
        let passed = FxHashSet::from_iter(route().flat_map(shown));
        self.marks.retain(|(pos, _)| stops.contains(pos) || !passed.contains(pos));
    }

    /// The rolls in one ink.
    pub fn rolls_in(&self, ink: Ink) -> impl Iterator<Item = Roll> {
        self.strokes.iter().filter(move |stroke| stroke.ink == ink).filter_map(|stroke| stroke.roll)
    }
}
