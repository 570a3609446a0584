//! The search for a puzzle: random changes, kept unless they lose too much.
//!
//! It uses only whole numbers, and its budget is counted in stops searched, so a request gives
//! the same maze on every machine.

use rand::{RngExt, SeedableRng};

use super::goal_finder::{Exploration, GoalFinder};
use super::reachability::Reachability;
use super::request::Request;
use super::scatter::{Rng, Scatter};
use crate::maze::{Maze, Pos};
use crate::solver::{Algorithm, Cancelled, Progress, Trace, solve};

/// A change may lose one point with this chance in a hundred, two with its square, and so on.
/// A steady heat found harder mazes than cooling did.
const SETBACK_PERCENT: u32 = 17;

/// The most rolls that are sought where no number was asked for.
const MOST_ROLLS_UNASKED: u32 = 24;

/// What each missing shortening costs, so that more rolls do not soon make up for it.
const LESSON_POINTS: i64 = 2;

/// What making a change costs, in stops searched.
const EFFORT_OF_A_CHANGE: u64 = 8;

/// Progress is reported after so many steps, and after every step in a maze of more cells.
const REPORT_PERIOD: u64 = 64;
const SLOW_STEP_CELLS: usize = 256 * 256;

pub(super) struct Annealer<'a> {
    request: &'a Request,
    progress: &'a Progress,
    rng: Rng,
    candidate: Scatter,
    goal_finder: GoalFinder,
    /// The rolls at which the search is content.
    target_rolls: u32,
    spent: u64,
    /// The traps of the candidate as it was last kept.
    traps: Vec<Pos>,
    /// The maze with the most rolls of those that meet the other demands.
    best: Option<(Maze, u32)>,
}

impl<'a> Annealer<'a> {
    /// Searches with the same request differ by their `chain`.
    pub fn new(
        request: &'a Request,
        walls: usize,
        chain: u64,
        progress: &'a Progress,
    ) -> Annealer<'a> {
        let size = request.size;
        let mut rng = Rng::seed_from_u64(request.seed ^ chain.rotate_right(1));
        let candidate = Scatter::new(size, walls, request.walls.is_some(), &mut rng);
        let target_rolls = match request.rolls {
            _ if request.hardest => u32::MAX,
            Some(rolls) => rolls.max(1),
            None => u32::from((size.rows() + size.cols()) / 2).min(MOST_ROLLS_UNASKED),
        };
        Annealer {
            request,
            progress,
            rng,
            candidate,
            goal_finder: GoalFinder::new(size, request.rules),
            target_rolls,
            spent: 0,
            traps: Vec::new(),
            best: None,
        }
    }

    /// Returns the best maze that meets every demand but the rolls, and its rolls.
    pub fn run(mut self) -> Result<Option<(Maze, u32)>, Cancelled> {
        let mut score = self.score(i64::MIN)?.unwrap_or(i64::MIN);
        for step in 0_u64.. {
            if self.rolls_so_far() >= Some(self.target_rolls) || self.spent >= self.budget() {
                break;
            } else if step.is_multiple_of(REPORT_PERIOD)
                || self.request.size.cells() > SLOW_STEP_CELLS
            {
                self.progress.check()?;
                self.progress.report(self.spent, Some(self.budget()));
            }
            if !self.traps.is_empty() && self.rng.random() {
                self.candidate.loosen(&self.traps, &mut self.rng);
            } else {
                self.candidate.vary(&mut self.rng);
            }
            self.spent += EFFORT_OF_A_CHANGE;
            if !self.candidate.has_changed() {
                continue;
            }
            let mut least = score;
            while self.rng.random_ratio(SETBACK_PERCENT, 100) {
                least -= 1;
            }
            match self.score(least)? {
                Some(new) => {
                    score = new;
                    self.candidate.keep();
                }
                None => self.candidate.take_back(),
            }
        }
        Ok(self.best)
    }

    /// The work allowed, in stops searched. Rolls that nobody asked for get little of it.
    fn budget(&self) -> u64 {
        let cells = self.request.size.cells() as u64;
        let full = (cells * cells * 14_000).clamp(1_000_000, 140_000_000).max(cells * 40);
        let is_polishing =
            !self.request.hardest && self.request.rolls.is_none() && self.rolls_so_far() > Some(0);
        if is_polishing { full / 50 } else { full }
    }

    fn rolls_so_far(&self) -> Option<u32> {
        self.best.as_ref().map(|&(_, rolls)| rolls)
    }

    /// The candidate's rolls less its flaws, unless that is under `least`. Dear tests come last.
    fn score(&mut self, least: i64) -> Result<Option<i64>, Cancelled> {
        let Request { size, rules, unique, no_traps, .. } = *self.request;
        let Scatter { grid, start, .. } = &self.candidate;
        let Exploration { stops, most_rolls } = self.goal_finder.explore(grid, *start);
        let effort = (stops + size.cells() / 256) as u64;
        self.spent += effort;
        if i64::from(most_rolls) < least {
            return Ok(None);
        }
        // In a large maze a far goal never has just one shortest route.
        let (goal, rolls) =
            self.goal_finder.goal(grid, *start, if unique { self.target_rolls } else { u32::MAX });
        self.spent += self.goal_finder.passes_for_goal() * effort;
        let points = i64::from(rolls.min(self.target_rolls));
        if points < least {
            return Ok(None);
        }
        let maze = || Maze::new(grid.clone(), *start, goal, rules).ok();
        let mut flaws = 0;
        if let Some(maze) = (unique || no_traps).then(maze).flatten() {
            self.spent += 12 * effort + 100;
            let reach = Reachability::new(&maze, self.progress)?;
            let is_tied = reach.shortest.as_ref().is_none_or(|route| route.equals() > 1);
            flaws =
                i64::from(unique && is_tied) + if no_traps { reach.traps.len() as i64 } else { 0 };
            if no_traps && points - flaws >= least {
                self.traps = reach.traps;
            }
        }
        if let Some(maze) = self.request.has_lessons().then(maze).flatten() {
            self.spent += 12 * effort + 100;
            flaws += LESSON_POINTS * lessons_missing(self.request, &maze, self.progress);
        }
        if flaws == 0 && self.rolls_so_far() < Some(rolls) {
            self.best = maze().map(|maze| (maze, rolls));
        }
        Ok(Some(points - flaws).filter(|&score| score >= least))
    }
}

/// The shortenings that a maze lacks, and one more if breadth-first search should be wrong and is not.
fn lessons_missing(request: &Request, maze: &Maze, progress: &Progress) -> i64 {
    let trace = Trace::record(maze, Algorithm::Dijkstra, progress).ok();
    let (shortenings, shortest) =
        trace.map_or((0, None), |trace| (trace.shortenings(), trace.shortest()));
    let bfs_is_right =
        || solve(maze, Algorithm::FewestRolls).map(|route| route.distance()) <= shortest;
    let missing = request.shortenings.saturating_sub(shortenings).min(u32::MAX as usize);
    missing as i64 + i64::from(request.bfs_wrong && bfs_is_right())
}
