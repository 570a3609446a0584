//! A priority queue for small whole numbers that only grow.

use std::hint::select_unpredictable;

use crate::maze::AxisCursor;

/// The order in which cursors of one priority are taken. No answer depends on it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ties {
    OldestFirst,
    AnyOrder,
}

/// A ring of linked lists, one a priority. No roll is longer than the maze, so all that waits
/// fits within one turn of the ring, and neither a push nor a pop compares anything.
pub(super) struct Buckets {
    nodes: Vec<Node>,
    /// The newest node of each list.
    ring: Vec<u32>,
    /// The list of unused nodes.
    free: u32,
    /// What is left of the list that is being taken, and its priority.
    due: u32,
    least: u32,
    ties: Ties,
    closed: bool,
}

#[derive(Clone, Copy, Default)]
struct Node {
    cursor: AxisCursor,
    next: u32,
}

/// Ends a list. Node 0 is never used.
const END: u32 = 0;

/// The nodes that are added when none is free.
const GROWTH: u32 = 128;

impl Buckets {
    /// Buckets for priorities from 0 that are at most `spread` above the last one taken.
    #[inline]
    pub fn new(spread: usize, ties: Ties) -> Buckets {
        let ring = vec![END; (spread + 1).next_power_of_two()];
        Buckets { nodes: Vec::new(), ring, free: END, due: END, least: 0, ties, closed: false }
    }

    /// Adds a cursor if it is `wanted`. The work is the same either way: whether a roll is wanted
    /// is a coin toss to the processor, and a wrong guess at a branch costs more than a push.
    #[inline(always)]
    pub fn push_if(&mut self, wanted: bool, priority: u32, cursor: AxisCursor) {
        if self.free == END {
            (self.free, self.nodes) = grown(std::mem::take(&mut self.nodes));
        }
        let list = priority as usize & (self.ring.len() - 1);
        let (node, list) = (self.free, &mut self.ring[list]);
        let slot = &mut self.nodes[node as usize];
        let (next_free, head) = (slot.next, *list);
        // Swapping the two links moves the node from the one list to the other.
        let swap = (next_free ^ head) & u32::from(wanted).wrapping_neg();
        *slot = Node { cursor, next: next_free ^ swap };
        self.free = select_unpredictable(wanted, next_free, node);
        *list = select_unpredictable(wanted, node, head);
    }

    /// The least priority, and a cursor that has it.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(u32, AxisCursor)> {
        if self.due == END {
            self.due = self.next_list()?;
        }
        let (node, slot) = (self.due, &mut self.nodes[self.due as usize]);
        (self.due, slot.next, self.free) = (slot.next, self.free, node);
        Some((self.least, slot.cursor))
    }

    /// From now on nothing is handed out above the priority last taken.
    pub fn close(&mut self) {
        self.closed = true;
    }

    /// Takes the next list that holds anything out of the ring.
    #[inline(always)]
    fn next_list(&mut self) -> Option<u32> {
        let lists = self.ring.len();
        let slot = |priority: u32| priority as usize & (lists - 1);
        let mut ahead = self.least..self.least + if self.closed { 1 } else { lists as u32 };
        self.least = ahead.find(|&priority| self.ring[slot(priority)] != END)?;
        let mut list = std::mem::replace(&mut self.ring[slot(self.least)], END);
        if self.ties == Ties::AnyOrder {
            return Some(list);
        }
        let mut reversed = END;
        while list != END {
            let slot = &mut self.nodes[list as usize];
            (list, slot.next, reversed) = (slot.next, reversed, list);
        }
        Some(reversed)
    }
}

/// Adds a list of unused nodes and returns its first. Taking the nodes by value lets the
/// compiler keep the rest of the queue in registers.
#[cold]
fn grown(mut nodes: Vec<Node>) -> (u32, Vec<Node>) {
    let first = nodes.len() as u32;
    let links = (first + 1..first + GROWTH).chain([END]);
    nodes.extend(links.map(|next| Node { next, ..Node::default() }));
    (first.max(1), nodes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Grid, Pos, Size};

    const SIZE: Size = Size::clamped(1, 1000);

    /// Pushes these priorities, each with its index as a column, and pops all.
    fn sorted(pushes: impl Iterator<Item = (bool, u32)>) -> Vec<(u32, u16)> {
        let (grid, mut buckets) = (Grid::new(SIZE), Buckets::new(7, Ties::OldestFirst));
        for ((wanted, priority), col) in pushes.zip(0..) {
            buckets.push_if(wanted, priority, grid.cursor(Pos::new(0, col)));
        }
        let popped = std::iter::from_fn(|| buckets.pop());
        popped.map(|(priority, cursor)| (priority, cursor.cell().pos(SIZE).col)).collect()
    }

    #[test]
    fn what_is_wanted_comes_out_by_priority_and_then_by_age() {
        let pushes = || (0..1000).map(|index| (index % 3 > 0, index * 5 % 8));
        let wanted = pushes().zip(0..).filter(|&((wanted, _), _)| wanted);
        let mut expected: Vec<_> = wanted.map(|((_, priority), col)| (priority, col)).collect();
        expected.sort();
        assert_eq!(sorted(pushes()), expected);
    }
}
