//! What a program answers when the goal is moved to each cell of the maze that it fails.

use std::time::{Duration, Instant};

use super::examiner::{Examiner, SMALL_MAZE};
use super::program::CheckError;
use super::reply::Reply;
use crate::maze::{End, Maze, Pos};
use crate::solver::{Algorithm, SearchResult, least_cost};

const PROBE_TIME: Duration = Duration::from_secs(20);

/// The answers for cells: those that have a route, nearest first, and then the others.
#[derive(Default)]
pub struct Evidence {
    pub probes: Vec<Probe>,
}

pub struct Probe {
    /// With the goal on the cell in question.
    pub maze: Maze,
    pub distance: Option<u32>,
    pub expected: Reply,
    /// `None` if the program gave no answer.
    pub printed: Option<Reply>,
}

impl Probe {
    pub fn pos(&self) -> Pos {
        self.maze.goal()
    }

    pub fn is_wrong(&self) -> bool {
        self.printed.as_ref() != Some(&self.expected)
    }
}

impl Evidence {
    /// Asks about all the floor of a small maze, and about a large one's stops up to the first
    /// that is wrong.
    pub(super) fn gather(examiner: &mut Examiner, maze: &Maze) -> Result<Evidence, CheckError> {
        let (size, began) = (maze.size(), Instant::now());
        let is_small = size.cells() <= SMALL_MAZE;
        let with_goal = |pos| {
            let mut moved = maze.clone();
            (pos != maze.start() && moved.place(End::Goal, pos).is_ok()).then_some(moved)
        };
        let distance = |maze: &Maze| least_cost(maze, Algorithm::Dijkstra);
        let mazes: Vec<Maze> = if is_small {
            let mut mazes = Vec::from_iter(size.area().cells().filter_map(with_goal));
            mazes.sort_by_cached_key(|maze| distance(maze).unwrap_or(u32::MAX));
            mazes
        } else {
            let stops = SearchResult::new(maze, Algorithm::Dijkstra, examiner.progress)?.stops;
            let cells = stops.iter().map(|stop| stop.cell.pos(size)).chain([maze.goal()]);
            cells.filter_map(with_goal).collect()
        };
        let mut probes: Vec<Probe> = Vec::new();
        for maze in mazes {
            let is_enough = !is_small && probes.last().is_some_and(Probe::is_wrong);
            if is_enough || began.elapsed() > PROBE_TIME {
                break;
            }
            let (printed, expected) =
                (examiner.reply(&maze)?, examiner.problem.question.right_reply(&maze));
            probes.push(Probe { distance: distance(&maze), maze, expected, printed });
        }
        Ok(Evidence { probes })
    }

    /// The nearest cell that has a route and gets a wrong answer.
    pub fn first_wrong(&self) -> Option<&Probe> {
        self.probes.iter().find(|probe| probe.distance.is_some() && probe.is_wrong())
    }

    /// The cell nearest to the start for which the program has a route that does not exist.
    pub fn first_false_stop(&self) -> Option<&Probe> {
        let is_false = |probe: &&Probe| {
            probe.distance.is_none() && probe.printed.as_ref().is_some_and(Reply::claims_a_route)
        };
        let all = self.probes.iter().filter(is_false);
        all.min_by_key(|probe| probe.pos().manhattan(probe.maze.start()))
    }
}
