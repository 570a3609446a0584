//! The rolling rule. It is written here and nowhere else.

use std::hint::select_unpredictable;

use super::geometry::{Area, Direction, Pos};
use super::grid::Grid;
use super::level::Maze;
use super::planes::{AxisCursor, CellIndex, Planes};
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

/// Where a roll ends, as a search sees it. One that is blocked at once or lost has length 0.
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

/// How far the ball gets in one direction.
#[derive(Clone, Copy)]
struct Reach {
    cells: u32,
    /// Whether the next cell is a pit, into which it then falls.
    is_lost: bool,
}

/// What [`RollingRule::both_ways`] and [`RollingRule::sources`] give.
pub(crate) struct Line {
    pub ends: [(AxisCursor, u32); 2],
    pub sources: (u32, u32),
}

/// What a ball rolls on: walls, and perhaps terrain and a hole.
#[derive(Clone, Copy)]
pub(crate) struct RollingRule<'a> {
    barred: &'a Planes,
    /// Only where there is terrain.
    stopping: Option<&'a Planes>,
    hole: Option<AxisCursor>,
}

impl<'a> RollingRule<'a> {
    pub fn new(grid: &'a Grid, hole: Option<Pos>) -> RollingRule<'a> {
        RollingRule {
            barred: &grid.barred.planes,
            stopping: grid.stopping.as_ref().map(|layer| &layer.planes),
            hole: hole.map(|hole| grid.cursor(hole)),
        }
    }

    pub fn has_terrain(self) -> bool {
        self.stopping.is_some()
    }

    /// The same rule, for a grid without terrain. It tells the compiler so, which then leaves
    /// terrain out of a loop.
    #[inline(always)]
    pub fn known_to_be_plain(self) -> RollingRule<'a> {
        RollingRule { stopping: None, ..self }
    }

    /// Whether an open cell is rough.
    #[inline(always)]
    pub fn is_rough(self, cursor: AxisCursor) -> bool {
        self.stopping.is_some_and(|stopping| stopping.get(cursor))
    }

    /// How far the ball gets each way along a cursor's axis: up or left, and down or right.
    #[inline(always)]
    fn reach(self, from: AxisCursor) -> [Reach; 2] {
        let safely = |cells| Reach { cells, is_lost: false };
        let [before, after] = match self.stopping {
            None => {
                let (before, after) = self.barred.clear_around(from);
                [safely(before), safely(after)]
            }
            Some(stopping) => {
                let (before, after) = self.barred.clear_in_both(stopping, from);
                // The floor ends at a wall, at rough floor, which is entered, or at a pit.
                let up_to = |floor: u32, offset: i32| Reach {
                    cells: floor + u32::from(!self.barred.get_along(from, offset)),
                    is_lost: !stopping.get_along(from, offset),
                };
                [up_to(before, -1 - before as i32), up_to(after, 1 + after as i32)]
            }
        };
        let is_on_the_way = |hole: i32| {
            hole != 0
                && hole.wrapping_add_unsigned(before.cells) as u32 <= before.cells + after.cells
        };
        match self.hole.map(|hole| from.offset_of(hole)) {
            Some(hole) if is_on_the_way(hole) => {
                let caught = safely(hole.unsigned_abs());
                if hole < 0 { [caught, after] } else { [before, caught] }
            }
            _ => [before, after],
        }
    }

    fn reach_towards(self, from: Pos, direction: Direction) -> Reach {
        let is_forwards = matches!(direction, Direction::Down | Direction::Right);
        self.reach(self.barred.cursor(from, direction.axis()))[usize::from(is_forwards)]
    }

    /// How many open cells the ball enters in a direction, whether or not a pit follows.
    pub fn cells_ahead(self, from: Pos, direction: Direction) -> u32 {
        self.reach_towards(from, direction).cells
    }

    /// The two rolls along a cursor's axis: where each ends, turned for the next roll, and its
    /// length. A roll that is blocked at once or lost in a pit ends where it began.
    #[inline(always)]
    pub fn both_ways(self, from: AxisCursor) -> [(AxisCursor, u32); 2] {
        self.ends(from, self.reach(from))
    }

    #[inline(always)]
    fn ends(self, from: AxisCursor, [before, after]: [Reach; 2]) -> [(AxisCursor, u32); 2] {
        let length = |reach: Reach| select_unpredictable(reach.is_lost, 0, reach.cells);
        let (before, after) = (length(before), length(after));
        let end = |offset| self.barred.moved(from, offset).turned();
        [(end(-(before as i32)), before), (end(after as i32), after)]
    }

    /// The open cells that the ball enters in those two directions, with the cursor's own.
    #[inline]
    pub fn crossed(self, from: AxisCursor) -> impl Iterator<Item = CellIndex> {
        let [before, after] = self.reach(from);
        self.cells_around(from, (before.cells, after.cells))
    }

    /// The rule read backwards: from how many cells before a cursor, and from how many after it,
    /// a roll along its axis ends on it.
    #[inline(always)]
    pub fn sources(self, to: AxisCursor) -> (u32, u32) {
        self.line(to).sources
    }

    /// The rule both forwards and backwards, from one look along a cursor's axis.
    #[inline(always)]
    pub fn line(self, to: AxisCursor) -> Line {
        let [before, after] = self.reach(to);
        let catches = self.is_rough(to) || self.hole.is_some_and(|hole| hole.cell() == to.cell());
        let is_wall = |beyond: Reach| beyond.cells == 0 && !beyond.is_lost;
        let from = |side: Reach, beyond| if catches || is_wall(beyond) { side.cells } else { 0 };
        Line {
            ends: self.ends(to, [before, after]),
            sources: (from(before, after), from(after, before)),
        }
    }

    /// So many cells before and after a cursor, with its own.
    #[inline]
    pub fn cells_around(
        self,
        at: AxisCursor,
        (before, after): (u32, u32),
    ) -> impl Iterator<Item = CellIndex> {
        (-(before as i32)..after as i32 + 1).map(move |offset| self.barred.moved(at, offset).cell())
    }

    /// Both axes at once, in the order `d l r u`.
    #[inline(always)]
    pub fn four_ways(self, from: AxisCursor) -> [RollEnd; 4] {
        let ([left, right], [up, down]) =
            (self.both_ways(from.horizontal()), self.both_ways(from.horizontal().turned()));
        let ways = [down, left, right, up];
        Direction::ALL.map(|direction| {
            let (end, length) = ways[direction as usize];
            RollEnd { direction, end, length }
        })
    }
}

impl Maze {
    pub(crate) fn rule(&self) -> RollingRule<'_> {
        RollingRule::new(self.grid(), self.rules().catches_in_passing().then_some(self.goal()))
    }

    /// The rolls from a cell, in the order `d l r u`. There are none from a wall or a pit, and
    /// none into a pit.
    pub fn rolls(&self, from: Pos) -> impl Iterator<Item = Roll> + use<> {
        let ways = self
            .grid()
            .cell(from)
            .is_open()
            .then(|| self.rule().four_ways(self.grid().cursor(from)));
        let open = ways.into_iter().flatten().filter(|way| way.length > 0);
        open.map(move |RollEnd { direction, length, .. }| Roll {
            from,
            direction,
            to: from.moved(direction, length as u16),
        })
    }

    /// The roll from a cell in one direction, unless a wall blocks it at once or it is lost in a pit.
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

    /// The way of the ball from an open cell into a pit, if that is where this direction leads.
    pub fn fall(&self, from: Pos, direction: Direction) -> Option<Roll> {
        let from = Some(from).filter(|&from| self.grid().cell(from).is_open())?;
        let Reach { cells, is_lost } = self.rule().reach_towards(from, direction);
        is_lost.then(|| Roll { from, direction, to: from.moved(direction, cells as u16 + 1) })
    }
}
