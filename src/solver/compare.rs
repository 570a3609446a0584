//! The four algorithms side by side on one maze.

use super::algorithms::Algorithm;
use super::progress::{Cancelled, Progress};
use super::result::SearchResult;
use super::search::{EveryRoll, Visit, Watcher};
use crate::maze::{Maze, Measure};

/// What one algorithm finds, and the work that its replay shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Whose score this is.
    pub algorithm: Algorithm,
    /// The distance and the number of rolls of its route.
    pub route: Option<(u32, usize)>,
    /// The stops taken and the rolls tried, unless they pass [`QUEUE_LIMIT`](super::QUEUE_LIMIT).
    pub work: Option<(u32, u32)>,
}

/// Runs each of [`Algorithm::ALL`].
pub fn compare(maze: &Maze, progress: &Progress) -> Result<Vec<Score>, Cancelled> {
    let route_of = |algorithm| {
        let route = SearchResult::new(maze, algorithm, progress)?.route(maze);
        Ok(route.map(|route| (route.distance(), route.roll_count())))
    };
    let (shortest, fewest) = (route_of(Algorithm::Dijkstra)?, route_of(Algorithm::FewestRolls)?);
    let score = |algorithm: Algorithm| {
        let mut tally = Tally { taken: 0, tried: 0, limit: algorithm.strategy().limit(), progress };
        algorithm.run(maze, &EveryRoll(maze.rule()), &mut tally);
        progress.check()?;
        let route = match algorithm.strategy().measure {
            Measure::Distance => shortest,
            Measure::Rolls => fewest,
        };
        Ok(Score {
            algorithm,
            route,
            work: (tally.taken <= tally.limit).then_some((tally.taken, tally.tried)),
        })
    };
    Algorithm::ALL.into_iter().map(score).collect()
}

struct Tally<'a> {
    taken: u32,
    tried: u32,
    limit: u32,
    progress: &'a Progress,
}

impl Watcher for Tally<'_> {
    fn taken(&mut self, visit: Visit) -> bool {
        self.taken += 1;
        self.taken <= self.limit && self.progress.taken(visit)
    }

    fn rolled(&mut self, _visit: Visit) {
        self.tried += 1;
    }
}
