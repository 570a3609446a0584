//! Asking for a puzzle.
//!
//! Classic maze generators are no use here, because a rolling ball misses their side turnings.
//! A puzzle is searched for instead, with the solver as judge.

use std::hash::{BuildHasher, RandomState};

use super::annealer::Annealer;
use super::request::Request;
use crate::maze::{Level, Size};
use crate::solver::{Cancelled, Progress};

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

fn shortfall(request: &Request, most_rolls: Option<u32>) -> String {
    let demands = [
        request.rolls.map(|rolls| format!("at least {rolls} rolls")),
        request.walls.map(|walls| format!("{walls} walls")),
        request.unique.then(|| "one shortest route".to_owned()),
        request.no_traps.then(|| "no traps".to_owned()),
    ];
    let demands = demands.into_iter().flatten().collect::<Vec<_>>().join(" and ");
    most_rolls
        .map_or(demands.clone(), |most| format!("{demands}: the most rolls reached were {most}"))
}
