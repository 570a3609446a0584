//! The order in which waiting stops are taken: all that sets one algorithm apart from another.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::buckets::Buckets;
pub(crate) use super::buckets::Ties;
use crate::maze::{AxisCursor, CellIndex, CellMap, CellSet, Pos, Size};

/// The ball at rest somewhere after some cost: a distance, or a number of rolls.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Visit {
    pub cursor: AxisCursor,
    pub cost: u32,
}

impl Visit {
    #[inline(always)]
    pub fn cell(self) -> CellIndex {
        self.cursor.cell()
    }
}

/// The visits that wait to be taken.
pub(crate) trait Frontier {
    /// What a roll over so many cells adds to the cost.
    #[inline]
    fn price(length: u32) -> u32 {
        length
    }

    fn push(&mut self, visit: Visit);

    /// The visit that is due next, passing over any that bring no news.
    fn pop(&mut self) -> Option<Visit>;

    /// Says whether the search is over, now that the goal has been taken.
    fn goal_taken(&mut self) -> ControlFlow<()> {
        ControlFlow::Break(())
    }
}

/// Dijkstra: the nearest stop first, so each is taken once and one bit a cell is all to remember.
pub(crate) struct DijkstraFrontier {
    waiting: Buckets,
    settled: CellSet,
}

impl DijkstraFrontier {
    pub fn new(size: Size, ties: Ties) -> DijkstraFrontier {
        DijkstraFrontier {
            waiting: Buckets::new(size.longer_side().into(), ties),
            settled: CellSet::new(size),
        }
    }

    #[inline(always)]
    fn push_at(&mut self, priority: u32, visit: Visit) {
        self.waiting.push_if(!self.settled.contains(visit.cell()), priority, visit.cursor);
    }
}

impl Frontier for DijkstraFrontier {
    #[inline(always)]
    fn push(&mut self, visit: Visit) {
        self.push_at(visit.cost, visit);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Visit> {
        loop {
            let (cost, cursor) = self.waiting.pop()?;
            if self.settled.insert(cursor.cell()) {
                return Some(Visit { cursor, cost });
            }
        }
    }
}

/// A*: the least sum of the distance so far and an estimate of what is left.
pub(crate) struct AStarFrontier {
    stops: DijkstraFrontier,
    size: Size,
    start: Pos,
    goal: Pos,
}

impl AStarFrontier {
    pub fn new(size: Size, start: Pos, goal: Pos, ties: Ties) -> AStarFrontier {
        // A roll straight away from the goal adds its length twice.
        let waiting = Buckets::new(2 * usize::from(size.longer_side()), ties);
        AStarFrontier {
            stops: DijkstraFrontier { waiting, settled: CellSet::new(size) },
            size,
            start,
            goal,
        }
    }

    /// What is added to a visit's cost to rank it: its estimate less the start's, so that ranks
    /// begin at 0.
    #[inline(always)]
    fn surcharge(&self, visit: Visit) -> i32 {
        let estimate = |pos| AStarFrontier::estimate(pos, self.goal) as i32;
        estimate(visit.cell().pos(self.size)) - estimate(self.start)
    }

    /// What is left is at least the rows and columns between here and the goal.
    #[inline]
    pub fn estimate(pos: Pos, goal: Pos) -> u32 {
        pos.manhattan(goal)
    }
}

impl Frontier for AStarFrontier {
    #[inline(always)]
    fn push(&mut self, visit: Visit) {
        self.stops.push_at(visit.cost.wrapping_add_signed(self.surcharge(visit)), visit);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Visit> {
        let visit = self.stops.pop()?;
        Some(Visit { cost: visit.cost.wrapping_add_signed(-self.surcharge(visit)), ..visit })
    }

    /// Stops that tie with the goal may lie on an equally short route, so they are still taken.
    fn goal_taken(&mut self) -> ControlFlow<()> {
        self.stops.waiting.close();
        ControlFlow::Continue(())
    }
}

/// First in, first out. A stop is queued again whenever a shorter way to it turns up.
pub(crate) struct FifoFrontier {
    waiting: VecDeque<Visit>,
    /// The complement of each stop's least distance so far, so that 0 stands for none.
    best: CellMap,
}

impl FifoFrontier {
    pub fn new(size: Size) -> FifoFrontier {
        FifoFrontier { waiting: VecDeque::new(), best: CellMap::new(size) }
    }

    pub fn best(&self, cell: CellIndex) -> Option<u32> {
        Some(!self.best[cell]).filter(|&best| best != u32::MAX)
    }
}

impl Frontier for FifoFrontier {
    #[inline]
    fn push(&mut self, visit: Visit) {
        if visit.cost < !self.best[visit.cell()] {
            self.best[visit.cell()] = !visit.cost;
            self.waiting.push_back(visit);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<Visit> {
        self.waiting.pop_front()
    }

    /// A shorter way to the goal may turn up for as long as anything waits.
    fn goal_taken(&mut self) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// Breadth-first: first in, first out, each stop once, and every roll costs 1.
pub(crate) struct BfsFrontier {
    /// The visits that wait, behind some that are taken and are cleared away now and then.
    queued: Vec<Visit>,
    taken: usize,
    seen: CellSet,
}

impl BfsFrontier {
    pub fn new(size: Size) -> BfsFrontier {
        BfsFrontier { queued: Vec::new(), taken: 0, seen: CellSet::new(size) }
    }

    /// Makes it ready for another search of the same size.
    pub fn clear(&mut self) {
        self.queued.clear();
        self.taken = 0;
        self.seen.clear();
    }
}

impl Frontier for BfsFrontier {
    #[inline]
    fn price(_length: u32) -> u32 {
        1
    }

    #[inline(always)]
    fn push(&mut self, visit: Visit) {
        // Pushing and taking back is quicker than a branch that cannot be predicted.
        let length = self.queued.len() + usize::from(self.seen.insert(visit.cell()));
        self.queued.push(visit);
        self.queued.truncate(length);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Visit> {
        if self.taken >= 1 << 16 && 2 * self.taken >= self.queued.len() {
            self.queued.drain(..std::mem::take(&mut self.taken));
        }
        let visit = *self.queued.get(self.taken)?;
        self.taken += 1;
        Some(visit)
    }
}
