//! Three other ways to find the least distance under the rule `stop`.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use maze_tui::maze::{Cell, Maze, Pos};

/// A maze as a flat array of cells inside a border of wall. Building it is not timed.
pub struct Flat {
    wall: Vec<bool>,
    /// Only where there is terrain, so that plain mazes pay nothing for it.
    cells: Option<Vec<Cell>>,
    steps: [isize; 4],
    width: usize,
    start: usize,
    goal: usize,
}

impl Flat {
    pub fn new(maze: &Maze) -> Flat {
        let width = usize::from(maze.size().cols()) + 2;
        let index = |pos: Pos| (usize::from(pos.row) + 1) * width + usize::from(pos.col) + 1;
        let mut wall = vec![true; width * (usize::from(maze.size().rows()) + 2)];
        for pos in maze.size().area().cells() {
            wall[index(pos)] = maze.grid().is_wall(pos);
        }
        let cells = maze.grid().has_terrain().then(|| {
            let mut cells = vec![Cell::Wall; wall.len()];
            maze.size().area().cells().for_each(|pos| cells[index(pos)] = maze.grid().cell(pos));
            cells
        });
        let steps = [width as isize, -1, 1, -(width as isize)];
        Flat { wall, cells, steps, width, start: index(maze.start()), goal: index(maze.goal()) }
    }

    fn roll(&self, mut cell: usize, step: isize) -> (usize, u32) {
        if let Some(cells) = &self.cells {
            return roll_over_terrain(cells, cell, step);
        }
        let mut length = 0;
        while !self.wall[cell.wrapping_add_signed(step)] {
            cell = cell.wrapping_add_signed(step);
            length += 1;
        }
        (cell, length)
    }

    /// Dijkstra with a binary heap of packed keys, which tells `settle` of each stop.
    /// Distances are kept inverted, so that their array needs no filling.
    fn heap_search(&self, goal: usize, mut settle: impl FnMut(usize)) -> Option<u32> {
        let mut inverted = vec![0_u32; self.wall.len()];
        inverted[self.start] = !0;
        let mut heap = BinaryHeap::from([Reverse(self.start as u64)]);
        while let Some(Reverse(key)) = heap.pop() {
            let (distance, cell) = ((key >> 32) as u32, key as u32 as usize);
            if distance > !inverted[cell] {
                continue;
            }
            settle(cell);
            if cell == goal {
                return Some(distance);
            }
            for step in self.steps {
                let (end, length) = self.roll(cell, step);
                if length > 0 && distance + length < !inverted[end] {
                    inverted[end] = !(distance + length);
                    heap.push(Reverse(u64::from(distance + length) << 32 | end as u64));
                }
            }
        }
        None
    }

    pub fn binary_heap(&self) -> Option<u32> {
        self.heap_search(self.goal, |_| {})
    }

    /// All the stops that the ball can reach, nearest first.
    pub fn stops(&self) -> Vec<Pos> {
        let mut stops = Vec::new();
        self.heap_search(0, |cell| {
            stops.push(Pos::new((cell / self.width - 1) as u16, (cell % self.width - 1) as u16));
        });
        stops
    }

    pub fn pathfinding(&self) -> Option<u32> {
        let rolls = |&cell: &u32| {
            let ends = self.steps.map(|step| self.roll(cell as usize, step));
            ends.into_iter()
                .filter(|&(_, length)| length > 0)
                .map(|(end, length)| (end as u32, length))
        };
        let is_goal = |&cell: &u32| cell as usize == self.goal;
        pathfinding::prelude::dijkstra(&(self.start as u32), rolls, is_goal)
            .map(|(_, distance)| distance)
    }

    /// The usual published solution: a plain queue that visits a stop again at a shorter distance.
    pub fn queue(&self) -> Option<u32> {
        let mut inverted = vec![0_u32; self.wall.len()];
        let mut queue = VecDeque::from([(self.start as u32, 0)]);
        while let Some((cell, distance)) = queue.pop_front() {
            if distance < !inverted[cell as usize] {
                inverted[cell as usize] = !distance;
                for step in self.steps {
                    let (end, length) = self.roll(cell as usize, step);
                    queue.push_back((end as u32, distance + length));
                }
            }
        }
        Some(!inverted[self.goal]).filter(|&distance| distance != u32::MAX)
    }
}

fn roll_over_terrain(cells: &[Cell], from: usize, step: isize) -> (usize, u32) {
    let (mut cell, mut length) = (from, 0);
    loop {
        let next = cell.wrapping_add_signed(step);
        match cells[next] {
            Cell::Floor => (cell, length) = (next, length + 1),
            Cell::Wall => return (cell, length),
            Cell::Rough => return (next, length + 1),
            Cell::Pit => return (from, 0),
        }
    }
}
