//! Mazes on which a mistake shows.
//!
//! Few random mazes tell a wrong program from a right one, so these are picked with the solver.

use rand::{RngExt, SeedableRng};

use super::mistakes::{Mistake, ProgramStyle};
use super::problem::{AnswerKind, Problem};
use crate::design::{Rng, random_cell};
use crate::maze::{End, Grid, Maze, Pos, Size};
use crate::solver::{Algorithm, Progress, SearchResult, least_cost, misleads_by_rolls, solve};

/// The judges' largest side.
pub const LARGEST_SIDE: u16 = 100;

/// The largest side of the cases that are sure to expose the known mistakes.
pub(super) const LESSON_SIDE: u16 = 7;

/// One case in so many is larger than small, and at least so many are.
const ONE_LARGER_IN: usize = 40;
const FEWEST_LARGER: usize = 12;

#[derive(Clone, Copy)]
enum CaseKind {
    /// A grid of this shape, with or without a route.
    Shape(u16, u16, bool),
    /// A small maze on which the mistake shows, however else the program is written.
    Exposes(Mistake),
    /// A small maze of any shape. The number picks what it is likely to expose.
    Small(usize),
    /// A grid of this shape with so many walls in a hundred, and the goal on its farthest stop.
    /// Few walls make long rolls, and so many shortenings.
    Farthest(u16, u16, u32),
    /// One corridor through half of all cells, with its bends at the sides or at top and bottom.
    Serpentine { upright: bool },
}

/// So many cases: the fixed kinds, many small mazes, some that grow, and the largest there are.
pub(super) fn cases(seed: u64, count: usize, problem: Problem) -> impl Iterator<Item = Maze> {
    use CaseKind::{Exposes, Farthest, Serpentine, Shape, Small};
    const FULL: u16 = LARGEST_SIDE;
    let mut generator = CaseGenerator::new(seed, problem);
    let exposing = || generator.mistakes.iter().copied().map(Exposes);
    let mut first = vec![Shape(1, 4, true), Shape(3, 2, true)];
    first.extend(exposing());
    first.extend([Shape(2, 5, false), Shape(5, 1, true), Shape(1, 5, false), Shape(1, 2, true)]);
    first.extend([Shape(2, 1, true), Shape(4, 6, true), Shape(6, 4, false)]);
    first.extend(exposing().chain(exposing()));
    let last = [
        Shape(1, FULL, true),
        Shape(FULL, 1, true),
        Serpentine { upright: false },
        Serpentine { upright: true },
        Farthest(FULL, FULL / 3, 20),
        Farthest(FULL / 3, FULL, 20),
        Shape(FULL, FULL, false),
        Farthest(FULL, FULL, 30),
        Farthest(FULL, FULL, 8),
        Farthest(FULL, FULL, 18),
    ];
    let between = count.saturating_sub(first.len() + last.len());
    let larger = (between / ONE_LARGER_IN).max(FEWEST_LARGER).min(between);
    let growing = (1..=larger).map(move |nth| {
        let side = 10 + (60 * nth * nth / (larger * larger)) as u16;
        let (rows, cols) = if nth % 2 == 0 { (side, side * 3 / 4) } else { (side * 3 / 4, side) };
        Farthest(rows, cols, [10, 20, 30][nth % 3])
    });
    let kinds =
        first.into_iter().chain((0..between - larger).map(Small)).chain(growing).chain(last);
    kinds.take(count).map(move |kind| generator.make(kind))
}

/// Small mazes without end, on many of which a known mistake shows.
pub(super) fn small_cases(seed: u64, problem: Problem) -> impl Iterator<Item = Maze> {
    let mut generator = CaseGenerator::new(seed, problem);
    (0..).map(move |number| generator.make(CaseKind::Small(number)))
}

struct CaseGenerator {
    rng: Rng,
    problem: Problem,
    /// Those that only some mazes expose.
    mistakes: Vec<Mistake>,
}

impl CaseGenerator {
    fn new(seed: u64, problem: Problem) -> CaseGenerator {
        use Mistake::*;
        let mut mistakes = vec![BreadthFirst, OtherRule, FirstReach, MarkWhenQueued];
        if problem.question == AnswerKind::Route {
            mistakes.extend([DropsTiesAtGoal, DropsTiesOnTheWay]);
        }
        CaseGenerator { rng: Rng::seed_from_u64(seed), problem, mistakes }
    }

    fn make(&mut self, kind: CaseKind) -> Maze {
        match kind {
            CaseKind::Shape(rows, cols, solvable) => {
                self.until(|_| Size::clamped(rows, cols), |maze| has_route(maze) == solvable)
            }
            CaseKind::Exposes(mistake) => self.exposing(mistake),
            CaseKind::Small(number) => self.small(number),
            CaseKind::Farthest(rows, cols, walls) => {
                self.farthest(Size::clamped(rows, cols), walls)
            }
            CaseKind::Serpentine { upright } => self.serpentine(upright),
        }
    }

    /// Tries several goals in each of as many random grids as it takes.
    fn until(
        &mut self,
        size: impl Fn(&mut Rng) -> Size,
        mut is_wanted: impl FnMut(&Maze) -> bool,
    ) -> Maze {
        loop {
            let (size, walls) = (size(&mut self.rng), self.rng.random_range(10..30));
            let grid = Grid::from_fn(size, |_| self.rng.random_ratio(walls, 100));
            let start = random_cell(size, &mut self.rng);
            let Ok(mut maze) = Maze::new(grid, start, start, self.problem.rules) else { continue };
            for _ in 0..8 {
                let goal = random_cell(size, &mut self.rng);
                if goal != start && maze.place(End::Goal, goal).is_ok() && is_wanted(&maze) {
                    return maze;
                }
            }
        }
    }

    fn exposing(&mut self, mistake: Mistake) -> Maze {
        let route = self.problem.question == AnswerKind::Route;
        let size = |rng: &mut Rng| {
            Size::clamped(rng.random_range(4..=LESSON_SIDE), rng.random_range(4..=LESSON_SIDE))
        };
        self.until(size, |maze| exposes(maze, mistake, route, ProgramStyle::all()))
    }

    /// By turns: one that is likely to expose each mistake, any maze, and two with a route.
    fn small(&mut self, number: usize) -> Maze {
        const TRIES: u32 = 60;
        let (route, mut tries) = (self.problem.question == AnswerKind::Route, 0);
        let turn = number % (self.mistakes.len() + 3);
        let (mistake, may_lack_a_route) =
            (self.mistakes.get(turn).copied(), turn == self.mistakes.len());
        let sides = if mistake.is_some() { 4..=9 } else { 1..=9 };
        let size = |rng: &mut Rng| {
            Size::clamped(rng.random_range(sides.clone()), rng.random_range(sides.clone()))
        };
        self.until(size, |maze| {
            tries += 1;
            match mistake.filter(|_| tries < TRIES) {
                Some(mistake) => exposes(maze, mistake, route, [ProgramStyle::PLAIN].into_iter()),
                None => may_lack_a_route || has_route(maze),
            }
        })
    }

    fn farthest(&mut self, size: Size, walls: u32) -> Maze {
        const STARTS: usize = 4;
        loop {
            let grid = Grid::from_fn(size, |_| self.rng.random_ratio(walls, 100));
            let goal = random_cell(size, &mut self.rng);
            let explore = |start| {
                let maze = Maze::new(grid.clone(), start, goal, self.problem.rules).ok()?;
                let search = |progress: &_| SearchResult::new(&maze, Algorithm::Dijkstra, progress);
                Some((Progress::unwatched(search).stops, maze))
            };
            let starts = [(); STARTS].map(|()| random_cell(size, &mut self.rng));
            let widest =
                starts.into_iter().filter_map(explore).max_by_key(|(stops, _)| stops.len());
            if let Some((stops, mut maze)) = widest
                && let [_, .., last] = stops[..]
                && maze.place(End::Goal, last.cell.pos(size)).is_ok()
            {
                return maze;
            }
        }
    }

    fn serpentine(&self, upright: bool) -> Maze {
        let size = Size::clamped(LARGEST_SIDE - 1, LARGEST_SIDE);
        let gap = |row: u16| if row % 4 == 1 { size.cols() - 1 } else { 0 };
        let grid = Grid::from_fn(size, |pos| pos.row % 2 == 1 && pos.col != gap(pos.row));
        let (grid, goal) = match upright {
            true => (grid.transposed(), Pos::new(0, size.last().row)),
            false => (grid, Pos::new(size.last().row, 0)),
        };
        let rules = self.problem.rules;
        Maze::new(grid, Pos::new(0, 0), goal, rules).unwrap_or_else(|_| Maze::empty(size, rules))
    }
}

fn has_route(maze: &Maze) -> bool {
    least_cost(maze, Algorithm::Dijkstra).is_some()
}

fn exposes(
    maze: &Maze,
    mistake: Mistake,
    route: bool,
    mut styles: impl Iterator<Item = ProgramStyle>,
) -> bool {
    let right = solve(maze, Algorithm::Dijkstra);
    let is_tie = matches!(mistake, Mistake::DropsTiesAtGoal | Mistake::DropsTiesOnTheWay);
    // Quick tests first. A goal that one rule reaches and the other does not shows in any reply.
    let may_show = right.as_ref().map_or(mistake == Mistake::OtherRule, |right| match mistake {
        Mistake::BreadthFirst => misleads_by_rolls(maze),
        _ => !is_tie || right.equals() > 1,
    });
    may_show
        && styles.all(|style| match (&right, mistake.result(maze, style)) {
            (Some(_), Some(_)) if mistake == Mistake::OtherRule => false,
            (Some(right), Some((distance, letters))) => {
                distance != right.distance() || route && is_tie && letters != right.letters()
            }
            (right, wrong) => right.is_some() != wrong.is_some(),
        })
}
