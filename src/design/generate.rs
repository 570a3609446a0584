//! Asking for a puzzle.
//!
//! Classic maze generators are no use here, because a rolling ball misses their side turnings.
//! A puzzle is searched for instead, with the solver as judge.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use super::annealer::Annealer;
use super::request::Request;
use crate::maze::{Level, Size};
use crate::solver::{Cancelled, Progress};
use crate::text::count;

/// The seeds that are tried for each level of a pack, before it is given up.
const SEEDS_A_LEVEL: u64 = 10;

/// Why no maze was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// Somebody asked the search to stop.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// The walls leave no floor.
    #[error("{0} walls leave no floor in a {1} grid; ask for fewer walls or a larger size")]
    TooManyWalls(usize, Size),
    /// The budget ran out. The text names what was not met.
    #[error("found no maze with {0}; try a larger size, another seed or fewer demands")]
    Unmet(String),
    /// Further seeds gave only mazes that had been made already.
    #[error("found only {0} different mazes; try a larger size or a smaller count")]
    TooFew(usize),
}

/// A seed that differs from run to run and is short enough to type.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// Makes a maze that has a route and meets the request. Its note records the request.
///
/// ```
/// use maze_tui::design::{Request, generate};
/// use maze_tui::solver::{Algorithm, Progress, least_cost};
///
/// let request = Request { rolls: Some(8), ..Request::new("8x8".parse()?, 1) };
/// let level = generate(&request, &Progress::default())?;
/// assert!(least_cost(&level.maze, Algorithm::FewestRolls) >= Some(8));
/// # Ok::<(), anyhow::Error>(())
/// ```
pub fn generate(request: &Request, progress: &Progress) -> Result<Level, GenerateError> {
    let walls = request.walls.unwrap_or(request.size.cells() * 3 / 20);
    if walls >= request.size.cells() {
        return Err(GenerateError::TooManyWalls(walls, request.size));
    }
    let search = |chain| Annealer::new(request, walls, chain, progress).run();
    // The hardest mazes are found by luck as much as by patience, so two searches try theirs.
    let best = if request.hardest {
        std::thread::scope(|scope| {
            let second = scope.spawn(|| search(1));
            let (first, second) =
                (search(0), second.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            Ok::<_, Cancelled>(
                [second?, first?].into_iter().flatten().max_by_key(|&(_, rolls)| rolls),
            )
        })?
    } else {
        search(0)?
    };
    match best {
        Some((maze, rolls)) if rolls >= request.rolls.unwrap_or(0) => Ok(Level {
            maze,
            title: String::new(),
            note: format!("Made by maze-tui generate {request}"),
        }),
        _ => Err(GenerateError::Unmet(shortfall(request, best.map(|(_, rolls)| rolls)))),
    }
}

/// Makes so many different mazes, from the request's seed and those after it.
pub fn generate_pack(
    request: &Request,
    wanted: usize,
    progress: &Progress,
) -> Result<Vec<Level>, GenerateError> {
    let (mut levels, mut seen) = (Vec::new(), HashSet::new());
    for later in 0..SEEDS_A_LEVEL * wanted as u64 {
        let level =
            generate(&Request { seed: request.seed.wrapping_add(later), ..*request }, progress)?;
        let (maze, grid) = (&level.maze, level.maze.grid());
        let walls = Vec::from_iter((0..maze.size().rows()).flat_map(|row| grid.barred().row(row)));
        if seen.insert((walls, maze.start(), maze.goal())) {
            levels.push(level);
        }
        if levels.len() == wanted {
            return Ok(levels);
        }
    }
    Err(GenerateError::TooFew(levels.len()))
}

fn shortfall(request: &Request, most_rolls: Option<u32>) -> String {
    let demands = [
        request.rolls.map(|rolls| format!("at least {rolls} rolls")),
        request.walls.map(|walls| format!("{walls} walls")),
        request.unique.then(|| "one shortest route".to_owned()),
        request.no_traps.then(|| "no traps".to_owned()),
        (request.shortenings > 0)
            .then(|| format!("at least {}", count(request.shortenings, "shortening"))),
        request.bfs_wrong.then(|| "breadth-first search wrong".to_owned()),
    ];
    let demands = demands.into_iter().flatten().collect::<Vec<_>>().join(" and ");
    most_rolls
        .map_or(demands.clone(), |most| format!("{demands}: the most rolls reached were {most}"))
}
