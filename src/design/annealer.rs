//! The search for a puzzle: random changes, kept unless they lose too much.
//!
//! It uses only whole numbers, and its budget is counted in stops searched, so a request gives
//! the same maze on every machine.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::appraisal::Appraisal;
use super::candidate::{Candidate, Hints, Rng, random_index};
use super::goal_finder::{Exploration, GoalFinder};
use super::request::Request;
use crate::maze::{Maze, Pos, Size};
use crate::solver::{Cancelled, Progress};

/// What a roll is worth, and what a flaw, a blemish of style and an added wall each cost.
const ROLL: i64 = 16;
const FLAW: i64 = 16;
const BLEMISH: i64 = 5;
const WALL: i64 = 3;

/// The points that a change may lose are drawn from these. Each further point is 0.895 times as
/// likely, which makes 0.17 for a roll. A steady heat found harder mazes than cooling did.
static SETBACKS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let shares = std::iter::successors(Some(1024_usize), |share| Some(share * 895 / 1000));
    let points = shares.take_while(|&share| share > 0).zip(0..);
    points.flat_map(|(share, points)| std::iter::repeat_n(points, share)).collect()
});

/// The most rolls that are sought where no number was asked for.
const MOST_ROLLS_UNASKED: u32 = 24;

/// What making a change costs, in stops searched.
const EFFORT_OF_A_CHANGE: u64 = 8;

/// Clearing the sets for so many cells costs as much as searching a stop.
const CELLS_A_STOP: usize = 256;

/// Rolls that nobody asked for get one part in so many of the budget, and style one in so many.
const UNASKED_ROLLS_PART: u64 = 50;
const STYLE_PART: u64 = 2;

/// Progress is reported after so many steps, and after every step in a maze of more cells.
const REPORT_PERIOD: u64 = 64;
const SLOW_STEP_CELLS: usize = 256 * 256;

/// What the search strives for once the request is met.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Polish {
    /// Nothing, or rolls where nobody asked for a number of them.
    Rolls,
    Style,
    /// Adding fewer walls, for so many stops searched.
    Thrift(u64),
}

/// A maze that meets every demand but perhaps the rolls.
pub(super) struct Find {
    pub maze: Maze,
    pub rolls: u32,
    pub added: Vec<Pos>,
    blemishes: usize,
}

pub(super) struct Annealer<'a, C> {
    request: &'a Request,
    polish: Polish,
    progress: &'a Progress,
    rng: Rng,
    candidate: C,
    goal_finder: GoalFinder,
    hints: Hints,
    /// The rolls at which the search is content.
    target_rolls: u32,
    /// The stops searched so far, and how many are allowed.
    spent: u64,
    budget: u64,
    best: Option<Find>,
}

impl<'a, C: Candidate> Annealer<'a, C> {
    pub fn new(
        request: &'a Request,
        candidate: C,
        polish: Polish,
        rng: Rng,
        progress: &'a Progress,
    ) -> Self {
        let size = request.size;
        let target_rolls = match (request.rolls, polish) {
            _ if request.hardest => u32::MAX,
            (None, Polish::Thrift(_)) => 0,
            (None, _) => u32::from((size.rows() + size.cols()) / 2).min(MOST_ROLLS_UNASKED),
            (Some(rolls), _) => rolls.max(1),
        };
        Annealer {
            request,
            polish,
            progress,
            rng,
            candidate,
            goal_finder: GoalFinder::new(size, request.rules, request.goal),
            hints: Hints::default(),
            target_rolls,
            spent: 0,
            budget: budget(size, polish),
            best: None,
        }
    }

    pub fn run(mut self) -> Result<Option<Find>, Cancelled> {
        let mut score = self.score(i64::MIN)?.unwrap_or(i64::MIN);
        for step in 0_u64.. {
            if self.spent >= self.budget {
                break;
            } else if step.is_multiple_of(REPORT_PERIOD)
                || self.request.size.cells() > SLOW_STEP_CELLS
            {
                self.progress.check()?;
                self.progress.report(self.spent, Some(self.budget));
            }
            // A maze with as many walls as the best has must give way to any with fewer.
            let is_outdated =
                self.hints.most_added.is_some_and(|most| self.candidate.added().len() > most);
            self.spent += EFFORT_OF_A_CHANGE;
            if !self.candidate.vary(&self.hints, &mut self.rng) {
                continue;
            }
            let setback = i64::from(SETBACKS[random_index(SETBACKS.len(), &mut self.rng)]);
            let least = if is_outdated { i64::MIN } else { score.saturating_sub(setback) };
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

    /// The candidate's points, unless they are under `least`. Dear tests come last.
    fn score(&mut self, least: i64) -> Result<Option<i64>, Cancelled> {
        let (request, grid, start) = (self.request, self.candidate.grid(), self.candidate.start());
        let Exploration { stops, most_rolls } = self.goal_finder.explore(grid, start);
        let effort = (stops + request.size.cells() / CELLS_A_STOP) as u64;
        self.spent += effort;
        let walls = WALL * self.candidate.added().len() as i64;
        let points = |rolls: u32| ROLL * i64::from(rolls.min(self.target_rolls)) - walls;
        if points(most_rolls) < least {
            return Ok(None);
        }
        // In a large maze a far goal never has just one shortest route.
        let is_exact = request.unique || request.rolls.is_some();
        let goal =
            self.goal_finder.goal(grid, start, if is_exact { self.target_rolls } else { u32::MAX });
        self.spent += self.goal_finder.passes_for_goal() * effort;
        let mut score = goal.map_or(points(0) - FLAW, |(_, rolls)| points(rolls));
        let (mut appraisal, with_style) = (Appraisal::default(), self.polish == Polish::Style);
        if let Some((goal, rolls)) = goal.filter(|_| score >= least)
            && self.is_worth_a_look(rolls)
            && let Ok(mut maze) =
                Maze::new(self.candidate.shared_grid(), start, goal, request.rules)
        {
            appraisal = Appraisal::of(&maze, request, with_style, self.progress)?;
            self.spent += appraisal.passes * (effort + 10);
            score -= FLAW * appraisal.flaws as i64 + BLEMISH * appraisal.blemishes as i64;
            if appraisal.flaws == 0 {
                maze.set_measure(request.measure);
                self.offer(maze, rolls, &appraisal);
            }
        }
        if score < least {
            return Ok(None);
        }
        self.hints.traps = appraisal.traps;
        if C::FOLLOWS_STOPS {
            self.hints.stops.clear();
            self.hints.stops.extend(self.goal_finder.stops());
        }
        Ok(Some(score))
    }

    /// Whether a maze with so many rolls may have flaws, or else be the best so far.
    fn is_worth_a_look(&self, rolls: u32) -> bool {
        let Request { unique, no_traps, shortenings, bfs_wrong, .. } = *self.request;
        let has_demands = unique || no_traps || shortenings > 0 || bfs_wrong;
        has_demands
            || self.polish != Polish::Rolls
            || self.best.as_ref().is_none_or(|best| rolls > best.rolls)
    }

    /// Keeps a maze without flaws if it is the best so far, and decides how long to go on.
    fn offer(
        &mut self,
        maze: Maze,
        rolls: u32,
        &Appraisal { blemishes, is_stylish, .. }: &Appraisal,
    ) {
        let added = self.candidate.added();
        let rank = |rolls: u32, added: &[Pos], blemishes| {
            let walls = if self.polish == Polish::Style { 0 } else { added.len() };
            (rolls.min(self.target_rolls), Reverse(walls), Reverse(blemishes))
        };
        let best = self.best.as_ref().map(|best| rank(best.rolls, &best.added, best.blemishes));
        if best >= Some(rank(rolls, added, blemishes)) {
            return;
        }
        let is_met = rolls >= self.target_rolls;
        if let Some(effort) = self.further_effort(rolls, is_stylish) {
            self.budget = self.budget.min(self.spent + effort);
        }
        if is_met && matches!(self.polish, Polish::Thrift(_)) {
            self.hints.most_added = added.len().checked_sub(1);
        }
        self.best = Some(Find { maze, rolls, added: added.to_vec(), blemishes });
    }

    /// How much longer to search after a better find with so many rolls, if that settles it.
    fn further_effort(&self, rolls: u32, is_stylish: bool) -> Option<u64> {
        let is_unasked = self.request.rolls.is_none() && !self.request.hardest;
        let is_first_route = rolls > 0 && self.best.as_ref().is_none_or(|best| best.rolls == 0);
        if rolls < self.target_rolls {
            return (is_unasked && is_first_route).then_some(self.budget / UNASKED_ROLLS_PART);
        }
        Some(match self.polish {
            Polish::Style if !is_stylish => self.budget / STYLE_PART,
            Polish::Thrift(effort) if self.candidate.added().len() > 1 => effort,
            _ => 0,
        })
    }
}

/// The stops that may be searched. Small grids are soon exhausted, the most takes a few seconds,
/// and a large grid is allowed some dozens of searches. Where style stands in the way of the rolls,
/// it is given up early.
fn budget(size: Size, polish: Polish) -> u64 {
    const LEAST: u64 = 1_000_000;
    const MOST: u64 = 140_000_000;
    let cells = size.cells() as u64;
    let full = (cells * cells).saturating_mul(14_000).min(MOST);
    (if polish == Polish::Style { full / 10 } else { full }).max(LEAST).max(40 * cells)
}
