//! The rolling rule. It is written here and nowhere else.

use super::geometry::{Area, Direction, Pos};
use super::grid::Grid;
use super::level::Maze;
use super::planes::{AxisCursor, CellIndex};
use super::rules::Rules;

/// One move of the ball, over at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    /// Where the ball was at rest.
    pub from: Pos,
    /// Which way it went.
    pub direction: Direction,
    /// Where it comes to rest.
    pub to: Pos,
}

impl Roll {
    /// The number of cells entered.
    pub fn length(self) -> u32 {
        self.from.manhattan(self.to)
    }

    /// The cells from one end to the other.
    pub fn area(self) -> Area {
        Area::between(self.from, self.to)
    }

    /// Whether the ball enters this cell and leaves it again.
    pub fn passes(self, pos: Pos) -> bool {
        self.area().contains(pos) && pos != self.from && pos != self.to
    }

    /// The cells entered, in order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (1..=self.length() as u16).map(move |steps| self.from.moved(self.direction, steps))
    }
}

/// Where a roll ends, as a search sees it. One that is blocked at once has length 0.
#[derive(Clone, Copy)]
pub(crate) struct RollEnd {
    pub direction: Direction,
    pub end: AxisCursor,
    pub length: u32,
}

impl Rules {
    /// Whether a goal ends a roll that would otherwise pass over it.
    pub(crate) fn catches_in_passing(self) -> bool {
        self == Rules::Hole
    }
}

/// What a ball rolls on: walls, and perhaps a hole.
#[derive(Clone, Copy)]
pub(crate) struct RollingRule<'a> {
    grid: &'a Grid,
    hole: Option<AxisCursor>,
}

impl<'a> RollingRule<'a> {
    pub fn new(grid: &'a Grid, hole: Option<Pos>) -> RollingRule<'a> {
        RollingRule { grid, hole: hole.map(|hole| grid.cursor(hole)) }
    }

    /// How many cells the ball rolls each way along a cursor's axis: up or left, and down or right.
    #[inline(always)]
    pub fn reach(self, from: AxisCursor) -> (u32, u32) {
        let (before, after) = self.grid.planes.clear_around(from);
        match self.hole.map(|hole| from.offset_of(hole)) {
            Some(hole)
                if hole != 0 && hole.wrapping_add_unsigned(before) as u32 <= before + after =>
            {
                if hole < 0 {
                    (hole.unsigned_abs(), after)
                } else {
                    (before, hole.unsigned_abs())
                }
            }
            _ => (before, after),
        }
    }

    /// The two rolls along a cursor's axis: where each ends, turned for the next roll, and its
    /// length. A roll that is blocked at once ends where it began.
    #[inline(always)]
    pub fn both_ways(self, from: AxisCursor) -> [(AxisCursor, u32); 2] {
        let (before, after) = self.reach(from);
        let end = |offset| self.grid.planes.moved(from, offset).turned();
        [(end(-(before as i32)), before), (end(after as i32), after)]
    }

    /// The cells that those two rolls cover, with the cursor's own.
    #[inline]
    pub fn crossed(self, from: AxisCursor) -> impl Iterator<Item = CellIndex> {
        let (before, after) = self.reach(from);
        (-(before as i32)..after as i32 + 1)
            .map(move |offset| self.grid.planes.moved(from, offset).cell())
    }

    /// Both axes at once, in the order `d l r u`.
    #[inline(always)]
    pub fn four_ways(self, from: AxisCursor) -> [RollEnd; 4] {
        let ([left, right], [up, down]) =
            (self.both_ways(from.level()), self.both_ways(from.level().turned()));
        let ways = [down, left, right, up];
        Direction::ALL.map(|direction| {
            let (end, length) = ways[direction as usize];
            RollEnd { direction, end, length }
        })
    }

    /// The rule read backwards: whether a roll along a cursor's axis can end on it. If so, it does
    /// from every cell that is [`crossed`](RollingRule::crossed) by rolling away from there.
    #[inline]
    pub fn can_end_on(self, cursor: AxisCursor) -> bool {
        let (before, after) = self.reach(cursor);
        before.min(after) == 0 || self.hole.is_some_and(|hole| hole.cell() == cursor.cell())
    }
}

impl Maze {
    pub(crate) fn rule(&self) -> RollingRule<'_> {
        RollingRule::new(self.grid(), self.rules().catches_in_passing().then_some(self.goal()))
    }

    /// The rolls from a cell, in the order `d l r u`. There are none from a wall.
    pub fn rolls(&self, from: Pos) -> impl Iterator<Item = Roll> + use<> {
        let ways =
            (!self.grid().is_wall(from)).then(|| self.rule().four_ways(self.grid().cursor(from)));
        let open = ways.into_iter().flatten().filter(|way| way.length > 0);
        open.map(move |RollEnd { direction, length, .. }| Roll {
            from,
            direction,
            to: from.moved(direction, length as u16),
        })
    }

    /// The roll from a cell in one direction, unless a wall blocks it at once.
    ///
    /// ```
    /// use maze_tui::maze::{Direction, Maze, Pos, Rules};
    ///
    /// let maze = Maze::empty("3x5".parse()?, Rules::Stop);
    /// let roll = maze.roll(maze.start(), Direction::Right);
    /// assert_eq!(roll.map(|roll| roll.to), Some(Pos::new(0, 4)));
    /// assert_eq!(maze.roll(maze.start(), Direction::Up), None);
    /// # Ok::<(), anyhow::Error>(())
    /// ```
    pub fn roll(&self, from: Pos, direction: Direction) -> Option<Roll> {
        self.rolls(from).find(|roll| roll.direction == direction)
    }
}
