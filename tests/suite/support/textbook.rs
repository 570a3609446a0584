//! The four algorithms, a step at a time, with a copy of everything after each step.

use std::collections::BTreeMap;

use maze_tui::maze::{Maze, Pos};
use maze_tui::solver::Algorithm;

use super::oracle;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Begin,
    Take { pos: Pos, cost: u32 },
    Try { from: Pos, to: Pos, length: u32, before: u32, after: u32, known: Option<u32> },
}

#[derive(Clone, Debug)]
pub struct Frame {
    pub made: Move,
    /// The waiting stops with their costs, in the order in which they will be taken.
    pub frontier: Vec<(Pos, u32)>,
    /// Each stop's best cost, and the stop that it came from.
    pub best: BTreeMap<Pos, (u32, Option<Pos>)>,
}

pub fn simulate(maze: &Maze, algorithm: Algorithm) -> Vec<Frame> {
    let priority = |&(pos, cost): &(Pos, u32)| match algorithm {
        Algorithm::Dijkstra => cost,
        Algorithm::AStar => {
            cost + u32::from(pos.row.abs_diff(maze.goal().row) + pos.col.abs_diff(maze.goal().col))
        }
        Algorithm::Queue | Algorithm::FewestRolls => 0,
    };
    let mut now = Frame {
        made: Move::Begin,
        frontier: vec![(maze.start(), 0)],
        best: BTreeMap::from([(maze.start(), (0, None))]),
    };
    let (mut frames, mut bound) = (vec![now.clone()], u32::MAX);
    while now.frontier.first().is_some_and(|first| priority(first) <= bound) {
        let (from, before) = now.frontier.remove(0);
        now.made = Move::Take { pos: from, cost: before };
        frames.push(now.clone());
        match algorithm {
            Algorithm::Dijkstra | Algorithm::FewestRolls if from == maze.goal() => break,
            Algorithm::AStar if from == maze.goal() => bound = before,
            _ => {}
        }
        for (_, to, length) in oracle::rolls(maze, from) {
            let after = before + if algorithm == Algorithm::FewestRolls { 1 } else { length };
            let known = now.best.get(&to).map(|&(cost, _)| cost);
            if known.is_none_or(|known| after < known) {
                now.best.insert(to, (after, Some(from)));
                now.frontier.retain(|&(pos, _)| pos != to || algorithm == Algorithm::Queue);
                now.frontier.push((to, after));
                now.frontier.sort_by_key(priority);
            }
            now.made = Move::Try { from, to, length, before, after, known };
            frames.push(now.clone());
        }
    }
    frames
}
