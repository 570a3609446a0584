//! Writing a trace while the search runs.

use super::log::{BLOCK, Entry, Link, Log, NEVER};
use super::recorded::Trace;
use crate::maze::{Maze, Measure, Pyramid, Roll, Size};
use crate::solver::algorithms::{Algorithm, QUEUE_LIMIT};
use crate::solver::answer::answer;
use crate::solver::progress::{Cancelled, Progress};
use crate::solver::search::{EveryRoll, Visit, Watcher};
use crate::solver::strategy::{Strategy, Takes};
use crate::solver::trail::Trail;
use crate::solver::verdict::Verdict;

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
        let strategy = algorithm.strategy();
        // Taking stops again finds Dijkstra's route, and may take very long over it.
        let finder = if strategy.takes == Takes::Once { algorithm } else { Algorithm::Dijkstra };
        let own = answer(maze, finder, progress)?;
        let distance = own.as_ref().ok().map(Trail::distance);
        let shorter_trail = match strategy.measure {
            Measure::Distance => None,
            Measure::Rolls => answer(maze, Algorithm::Dijkstra, progress)?.ok(),
        };
        let shorter_trail = shorter_trail.filter(|trail| Some(trail.distance()) < distance);
        let shortest = shorter_trail.as_ref().map(Trail::distance).or(distance);

        let size = maze.size();
        let latest = Pyramid::new(size);
        let log = Log {
            entries: Vec::new(),
            takes: Vec::new(),
            latest,
            shortenings: Vec::new(),
            steps: 0,
            widest: 0,
        };
        let mut recorder = Recorder { log, size, strategy, progress };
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
            answer: own,
            shortest,
            shorter_trail,
            first_found: None,
        };
        if trace.counts_rolls() && trace.answer.is_ok() {
            trace.first_found =
                Some(trace.way_to(maze.goal(), trace.ending()).map(Roll::length).sum());
        }
        Ok(trace)
    }
}

struct Recorder<'a> {
    log: Log,
    size: Size,
    strategy: &'static Strategy,
    progress: &'a Progress,
}

impl Recorder<'_> {
    fn within_limit(&self) -> bool {
        self.log.entries.len() <= self.strategy.limit() as usize
    }

    /// Makes an entry if the stop is new or the cost is less.
    fn offer(&mut self, visit: Visit) {
        let (log, cell) = (&mut self.log, visit.cell());
        let pos = cell.pos(self.size);
        let earlier = log.latest.get(pos);
        let known = earlier.map(|index| &mut log.entries[index as usize]);
        if !Verdict::of(visit.cost, known.as_ref().map(|known| known.cost)).improves() {
            return;
        }
        if let Some(known) = known {
            log.shortenings.push(log.steps);
            if self.strategy.takes == Takes::Once {
                known.left = log.steps;
            }
        }
        let earlier = Link::new(earlier);
        log.latest.set(pos, log.entries.len() as u32);
        log.entries.push(Entry { cell, cost: visit.cost, joined: log.steps, left: NEVER, earlier });
        let replaced = if self.strategy.takes == Takes::Once { log.shortenings.len() } else { 0 };
        log.widest = log.widest.max(log.entries.len() - log.takes.len() - replaced);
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
