//! Mazes on which a mistake shows.
//!
//! Few random mazes tell a wrong program from a right one, so these are picked with the solver.

use rand::{RngExt, SeedableRng};

use super::mistakes::{Mistake, ProgramStyle};
use crate::design::{Rng, random_cell};
use crate::maze::{End, Grid, Maze, Rules, Size};
use crate::solver::{Algorithm, solve};

/// The judges' largest side.
const LARGEST: u16 = 100;

/// The largest side of the cases that are sure to expose the known mistakes.
pub(super) const SMALL: u16 = 7;

#[derive(Clone, Copy)]
enum CaseKind {
    /// A grid of this shape, with or without a route.
    Shape(u16, u16, bool),
    /// A small maze on which the mistake shows, however else the program is written.
    Exposes(Mistake),
}

/// So many cases: the fixed kinds, and then mazes that grow to the largest size.
pub(super) fn cases(
    seed: u64,
    count: usize,
    rules: Rules,
    route: bool,
) -> impl Iterator<Item = Maze> {
    let mut mistakes = vec![
        Mistake::BreadthFirst,
        Mistake::OtherRule,
        Mistake::FirstReach,
        Mistake::MarkWhenQueued,
    ];
    mistakes.extend(
        [Mistake::DropsTiesAtGoal, Mistake::DropsTiesOnTheWay].into_iter().filter(|_| route),
    );
    let mut kinds = vec![CaseKind::Shape(1, 4, true), CaseKind::Shape(3, 2, true)];
    kinds.extend(mistakes.iter().copied().map(CaseKind::Exposes));
    kinds.extend(
        [(2, 5, false), (5, 1, true), (1, 5, false), (1, 2, true), (4, 6, true), (6, 4, false)]
            .map(|(rows, cols, solvable)| CaseKind::Shape(rows, cols, solvable)),
    );
    kinds.extend(mistakes.iter().chain(&mistakes).copied().map(CaseKind::Exposes));

    let mut generator = CaseGenerator { rng: Rng::seed_from_u64(seed), rules, route };
    (0..count).map(move |index| match kinds.get(index) {
        Some(&CaseKind::Shape(rows, cols, solvable)) => generator.until(
            |_| Size::clamped(rows, cols),
            |maze| solve(maze, Algorithm::Dijkstra).is_some() == solvable,
        ),
        Some(&CaseKind::Exposes(mistake)) => generator.exposing(mistake),
        None => {
            let share = (index + 1 - kinds.len()) as f32 / (count - kinds.len()) as f32;
            let side = SMALL + (f32::from(LARGEST - SMALL) * share * share) as u16;
            generator.large(side, mistakes.get(index % (mistakes.len() + 1)).copied())
        }
    })
}

struct CaseGenerator {
    rng: Rng,
    rules: Rules,
    route: bool,
}

impl CaseGenerator {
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
            let Ok(mut maze) = Maze::new(grid, start, start, self.rules) else { continue };
            for _ in 0..8 {
                let goal = random_cell(size, &mut self.rng);
                if goal != start && maze.place(End::Goal, goal).is_ok() && is_wanted(&maze) {
                    return maze;
                }
            }
        }
    }

    fn exposing(&mut self, mistake: Mistake) -> Maze {
        let route = self.route;
        let size =
            |rng: &mut Rng| Size::clamped(rng.random_range(4..=SMALL), rng.random_range(4..=SMALL));
        self.until(size, |maze| exposes(maze, mistake, route, ProgramStyle::all()))
    }

    /// A maze with a side of this length on which the mistake is likely to show, or any maze.
    fn large(&mut self, side: u16, mistake: Option<Mistake>) -> Maze {
        let (route, mut tries) = (self.route, 0);
        let other = if side == LARGEST { side } else { self.rng.random_range(side / 2 + 1..=side) };
        let size =
            if self.rng.random() { Size::clamped(side, other) } else { Size::clamped(other, side) };
        self.until(
            |_| size,
            |maze| {
                tries += 1;
                mistake.is_none_or(|mistake| {
                    tries > 20 || exposes(maze, mistake, route, ProgramStyle::all().take(1))
                })
            },
        )
    }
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

/// Whether every route with the fewest rolls is longer than the shortest.
pub(super) fn misleads_by_rolls(maze: &Maze) -> bool {
    let distance = |algorithm| solve(maze, algorithm).map(|route| route.distance());
    distance(Algorithm::FewestRolls) > distance(Algorithm::Dijkstra)
}
