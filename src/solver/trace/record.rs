//! Writing a trace while the search runs.

use super::log::{BLOCK, Entry, Log, NEVER};
use super::recorded::Trace;
use crate::maze::{Maze, Pyramid, Roll, Size};
use crate::solver::algorithms::Algorithm;
use crate::solver::algorithms::QUEUE_LIMIT;
use crate::solver::answer::answer;
use crate::solver::progress::{Cancelled, Progress};
use crate::solver::result::least_cost;
use crate::solver::search::{EveryRoll, Visit, Watcher};

/// Why there is no trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordError {
    /// Somebody asked the recording to stop.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// The search passed [`QUEUE_LIMIT`].
    #[error("the queue makes over {} million visits in this maze, too many to record", QUEUE_LIMIT / 1_000_000)]
    TooLong,
}

impl Trace {
    /// Runs the search and records it. `progress` counts the steps.
    pub fn record(
        maze: &Maze,
        algorithm: Algorithm,
        progress: &Progress,
    ) -> Result<Trace, RecordError> {
        // The queue finds Dijkstra's route, and may take very long over it.
        let finder = if algorithm == Algorithm::Queue { Algorithm::Dijkstra } else { algorithm };
        let answer = answer(maze, finder, progress)?;
        let shortest = match algorithm {
            Algorithm::FewestRolls => least_cost(maze, Algorithm::Dijkstra),
            _ => answer.as_ref().ok().map(|trail| trail.distance()),
        };

        let size = maze.size();
        let latest = Pyramid::new(size);
        let log = Log {
            entries: Vec::new(),
            takes: Vec::new(),
            latest,
            shortenings: Vec::new(),
            steps: 0,
        };
        let mut recorder = Recorder { log, size, algorithm, progress };
        recorder.offer(Visit { cursor: maze.grid().cursor(maze.start()), cost: 0 });
        algorithm.run(maze, &EveryRoll(maze.rule()), &mut recorder);
        progress.check()?;
        if !recorder.within_limit() {
            return Err(RecordError::TooLong);
        }

        let log = recorder.log;
        let last_to_leave = |block: &[Entry]| block.iter().map(|entry| entry.left).max();
        let emptied = log.entries.chunks(BLOCK).filter_map(last_to_leave).collect();
        let mut trace = Trace {
            maze: maze.clone(),
            algorithm,
            log,
            emptied,
            answer,
            shortest,
            first_found: None,
        };
        if algorithm == Algorithm::FewestRolls && trace.answer.is_ok() {
            trace.first_found =
                Some(trace.way_to(maze.goal(), trace.ending()).map(Roll::length).sum());
        }
        Ok(trace)
    }
}

struct Recorder<'a> {
    log: Log,
    size: Size,
    algorithm: Algorithm,
    progress: &'a Progress,
}

impl Recorder<'_> {
    fn within_limit(&self) -> bool {
        self.log.entries.len() <= self.algorithm.limit() as usize
    }

    /// Makes an entry if the stop is new or the cost is less.
    fn offer(&mut self, visit: Visit) {
        let (log, cell) = (&mut self.log, visit.cell());
        let pos = cell.pos(self.size);
        let earlier = log.latest.get(pos);
        if let Some(known) = earlier.checked_sub(1).map(|index| &mut log.entries[index as usize]) {
            if known.cost <= visit.cost {
                return;
            }
            log.shortenings.push(log.steps);
            // In the plain queue the longer entry keeps its place, and is taken all the same.
            if self.algorithm != Algorithm::Queue {
                known.left = log.steps;
            }
        }
        log.entries.push(Entry { cell, cost: visit.cost, joined: log.steps, left: NEVER, earlier });
        log.latest.set(pos, log.entries.len() as u32);
    }
}

impl Watcher for Recorder<'_> {
    fn taken(&mut self, visit: Visit) -> bool {
        let log = &mut self.log;
        log.steps += 1;
        let latest = log.latest.get(visit.cell().pos(self.size));
        let found = log.history(latest).find(|(_, entry)| entry.cost == visit.cost);
        if let Some((index, _)) = found {
            log.entries[index].left = log.steps;
            log.takes.push(index as u32);
        }
        self.progress.report(log.steps.into(), None);
        self.within_limit() && self.progress.taken(visit)
    }

    fn rolled(&mut self, visit: Visit) {
        self.log.steps += 1;
        self.offer(visit);
    }
}
