//! Writing a trace while the search runs.

use rustc_hash::FxHashMap;

use super::log::{BLOCK, Entry, Link, Log, NEVER};
use super::recorded::Trace;
use crate::maze::{CellIndex, CellSet, Maze, Measure, Pyramid, Roll};
use crate::solver::algorithms::{Algorithm, QUEUE_LIMIT};
use crate::solver::answer::answer;
use crate::solver::pick::SettledStop;
use crate::solver::progress::{Cancelled, Progress};
use crate::solver::result::SearchResult;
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
        let log = Recorder::run(maze, algorithm, progress)?;
        let own = match strategy.takes {
            Takes::Once => settled_in(&log, maze, strategy).answer(maze, progress)?,
            // Taking stops again finds Dijkstra's route.
            Takes::Repeatedly { .. } => answer(maze, Algorithm::Dijkstra, progress)?,
        };
        let distance = own.as_ref().ok().map(Trail::distance);
        let shorter_trail = match strategy.measure {
            Measure::Distance => None,
            Measure::Rolls => answer(maze, Algorithm::Dijkstra, progress)?.ok(),
        };
        let shorter_trail = shorter_trail.filter(|trail| Some(trail.distance()) < distance);
        let shortest = shorter_trail.as_ref().map(Trail::distance).or(distance);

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

/// What a search that takes each stop once has settled.
fn settled_in(log: &Log, maze: &Maze, strategy: &Strategy) -> SearchResult {
    let taken = log.takes.iter().map(|&index| log.entries[index as usize]);
    let stops = Vec::from_iter(taken.map(|Entry { cell, cost, .. }| SettledStop { cell, cost }));
    let goal = CellIndex::new(maze.size(), maze.goal());
    let cost = stops.iter().rev().find(|stop| stop.cell == goal).map(|stop| stop.cost);
    SearchResult::of(strategy, cost, stops)
}

struct Recorder<'a> {
    entries: Vec<Entry>,
    takes: Vec<u32>,
    shortenings: Vec<u32>,
    steps: u32,
    widest: usize,
    /// The last entry and the cost of each stop that may yet be shortened. Where stops are taken
    /// once those are few, and stay in the processor's cache as a table of all cells would not.
    open: FxHashMap<CellIndex, (u32, u32)>,
    closed: CellSet,
    strategy: &'static Strategy,
    progress: &'a Progress,
}

impl Recorder<'_> {
    fn run(maze: &Maze, algorithm: Algorithm, progress: &Progress) -> Result<Log, RecordError> {
        let mut recorder = Recorder {
            entries: Vec::new(),
            takes: Vec::new(),
            shortenings: Vec::new(),
            steps: 0,
            widest: 0,
            open: FxHashMap::default(),
            closed: CellSet::new(maze.size()),
            strategy: algorithm.strategy(),
            progress,
        };
        recorder.offer(Visit { cursor: maze.grid().cursor(maze.start()), cost: 0 });
        algorithm.run(maze, &EveryRoll(maze.rule()), &mut recorder);
        progress.check()?;
        if !recorder.within_limit() {
            return Err(RecordError::TooLong);
        }
        let Recorder { mut entries, mut takes, shortenings, steps, widest, .. } = recorder;
        entries.shrink_to_fit();
        takes.shrink_to_fit();
        let latest = Pyramid::new(maze.size(), entries.iter().map(|entry| entry.cell).zip(0..));
        Ok(Log { entries, takes, latest, shortenings, steps, widest })
    }

    fn within_limit(&self) -> bool {
        self.entries.len() <= self.strategy.limit() as usize
    }

    /// Makes an entry if the stop is new or the cost is less.
    fn offer(&mut self, visit: Visit) {
        let (cell, now) = (visit.cell(), (self.entries.len() as u32, visit.cost));
        let known = self.open.entry(cell).or_insert(now);
        let earlier = (*known != now).then_some(*known);
        if !Verdict::of(visit.cost, earlier.map(|(_, cost)| cost)).improves() {
            return;
        }
        *known = now;
        let is_once = self.strategy.takes == Takes::Once;
        if let Some((index, _)) = earlier {
            self.shortenings.push(self.steps);
            if is_once {
                self.entries[index as usize].left = self.steps;
            }
        }
        let earlier = Link::new(earlier.map(|(index, _)| index));
        self.entries.push(Entry {
            cell,
            cost: visit.cost,
            joined: self.steps,
            left: NEVER,
            earlier,
        });
        let waiting = if is_once { self.open.len() } else { self.entries.len() - self.takes.len() };
        self.widest = self.widest.max(waiting);
    }
}

impl Watcher for Recorder<'_> {
    fn taken(&mut self, visit: Visit) -> bool {
        self.steps += 1;
        let index = match self.strategy.takes {
            Takes::Once => {
                self.closed.insert(visit.cell());
                self.open.remove(&visit.cell()).map(|(index, _)| index)
            }
            // The queue takes its entries in the order in which they were made.
            Takes::Repeatedly { .. } => Some(self.takes.len() as u32),
        };
        if let Some(index) = index {
            self.entries[index as usize].left = self.steps;
            self.takes.push(index);
        }
        self.progress.report(self.steps.into(), None);
        self.within_limit() && self.progress.taken(visit)
    }

    #[inline(always)]
    fn rolled(&mut self, visit: Visit) {
        self.steps += 1;
        if !self.closed.contains(visit.cell()) {
            self.offer(visit);
        }
    }
}
