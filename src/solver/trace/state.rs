//! What the search knows once a step is done.

use std::collections::BinaryHeap;

use super::log::{BLOCK, Entry, NEVER};
use super::recorded::Trace;
use crate::maze::{Area, Pos, Roll};

/// A stop as the search knows it at some step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    /// Where it is.
    pub pos: Pos,
    /// Its distance so far, or its rolls under breadth-first search.
    pub cost: u32,
    /// The step that gave it this cost.
    pub since: u32,
    /// Whether it had a higher cost before.
    pub shortened: bool,
    /// Whether it has been taken at this cost. If not, it waits.
    pub taken: bool,
}

/// The frontier at some step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waiting {
    /// How many wait.
    pub count: usize,
    /// The first of them, in the order in which they stand to be taken.
    pub first: Vec<Stop>,
}

/// When things happen to a stop, over the whole search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Biography {
    /// The step that first reaches it.
    pub found: u32,
    /// The step that takes it for the last time, if any does.
    pub settled: Option<u32>,
}

impl Trace {
    /// The stop on a cell, if the search has found one there by this step.
    pub fn stop(&self, pos: Pos, step: u32) -> Option<Stop> {
        self.maze.size().contains(pos).then(|| self.stop_from(self.log.latest.get(pos), step))?
    }

    /// A stop that stands for a block of cells: one of the first to be found there.
    pub(crate) fn stop_in(&self, block: Area, step: u32) -> Option<Stop> {
        self.stop_from(self.log.latest.least(block), step)
    }

    fn stop_from(&self, latest: Option<u32>, step: u32) -> Option<Stop> {
        let (_, entry) = self.log.history(latest).find(|(_, entry)| entry.joined <= step)?;
        Some(self.describe(entry, step))
    }

    fn describe(&self, entry: Entry, step: u32) -> Stop {
        let (pos, taken) = (entry.cell.pos(self.maze.size()), entry.left <= step);
        Stop {
            pos,
            cost: entry.cost,
            since: entry.joined,
            shortened: entry.earlier.index().is_some(),
            taken,
        }
    }

    /// The roll that gave a stop its cost. The start has none.
    pub fn arrival(&self, stop: Stop) -> Option<Roll> {
        self.roll_at(stop.since).map(|(roll, _)| roll)
    }

    /// The roll that is tried at a step, and the cost before it.
    pub(super) fn roll_at(&self, step: u32) -> Option<(Roll, u32)> {
        let from = self.log.current(step).filter(|_| step <= self.log.steps)?;
        let nth = (step - from.left).checked_sub(1)?;
        Some((self.maze.rolls(from.cell.pos(self.maze.size())).nth(nth as usize)?, from.cost))
    }

    /// The rolls by which the search has reached a cell by some step, the last first.
    pub fn way_to(&self, pos: Pos, step: u32) -> impl Iterator<Item = Roll> {
        let arrival = move |pos| self.arrival(self.stop(pos, step)?);
        std::iter::successors(arrival(pos), move |roll| arrival(roll.from))
    }

    /// When the stop on a cell is found and settled, if the search ever finds one there.
    pub fn biography(&self, pos: Pos) -> Option<Biography> {
        let latest = self.maze.size().contains(pos).then(|| self.log.latest.get(pos))?;
        let (_, last) = self.log.history(latest).next()?;
        let (_, first) = self.log.history(latest).last()?;
        Some(Biography { found: first.joined, settled: (last.left != NEVER).then_some(last.left) })
    }

    /// What A* adds to a stop's distance to rank it. The other algorithms add nothing.
    pub fn estimate(&self, pos: Pos) -> u32 {
        self.algorithm.strategy().estimate(pos, self.maze.goal())
    }

    /// The frontier, with at most `most` of its stops.
    pub fn frontier(&self, step: u32, most: usize) -> Waiting {
        let entries =
            &self.log.entries[..self.log.entries.partition_point(|entry| entry.joined <= step)];
        let (strategy, size) = (self.algorithm.strategy(), self.maze.size());
        let rank =
            |entry: &Entry| strategy.rank(entry.cost, || self.estimate(entry.cell.pos(size)));
        let (mut count, mut first) = (0, BinaryHeap::with_capacity(most + 1));
        let blocks = entries.chunks(BLOCK).zip(&self.emptied).enumerate();
        for (number, (block, _)) in blocks.filter(|&(_, (_, &emptied))| emptied > step) {
            for (entry, index) in
                block.iter().zip(number * BLOCK..).filter(|(entry, _)| entry.left > step)
            {
                count += 1;
                let key = (rank(entry), index);
                if first.len() < most {
                    first.push(key);
                } else if let Some(mut last) = first.peek_mut().filter(|last| key < **last) {
                    *last = key;
                }
            }
        }
        let first = first
            .into_sorted_vec()
            .into_iter()
            .map(|(_, index)| self.describe(entries[index], step));
        Waiting { count, first: first.collect() }
    }

    /// The stop that heads the frontier. That is the next to be taken, unless that has yet to join.
    pub(crate) fn next_in_line(&self, step: u32) -> Option<Stop> {
        let next = self.log.takes.get(self.log.taken_by(step));
        match next.map(|&index| self.log.entries[index as usize]) {
            Some(entry) if entry.joined <= step => Some(self.describe(entry, step)),
            _ => self.frontier(step, 1).first.pop(),
        }
    }

    /// The step that takes each stop, with the stop as it then is, in that order.
    pub fn takes(&self) -> impl ExactSizeIterator<Item = (u32, Stop)> {
        (0..self.log.takes.len()).map(|nth| self.take(nth))
    }

    /// One of [`Trace::takes`], at once. `nth` must be less than their number.
    pub(crate) fn take(&self, nth: usize) -> (u32, Stop) {
        let entry = self.log.entries[self.log.takes[nth] as usize];
        (entry.left, self.describe(entry, entry.left))
    }

    /// The stops taken and the rolls tried by a step.
    pub fn work(&self, step: u32) -> (u32, u32) {
        let taken = self.log.taken_by(step) as u32;
        (taken, step.min(self.log.steps) - taken)
    }
}
