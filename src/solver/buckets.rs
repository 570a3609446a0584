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
    let links = (first + 1..first + 128).chain([END]);
    nodes.extend(links.map(|next| Node { next, ..Node::default() }));
    (first.max(1), nodes)
}
