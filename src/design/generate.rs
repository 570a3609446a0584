//! Asking for a puzzle.
//!
//! Classic maze generators are no use here, because a rolling ball misses their side turnings.
//! A puzzle is searched for instead, with the solver as judge.

use std::hash::{BuildHasher, RandomState};

use super::annealer::Annealer;
use crate::maze::{Level, Rules, Size};
use crate::solver::{Cancelled, Progress};

/// What a generated maze must be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// Its rows and columns.
    pub size: Size,
    /// Picks one of the mazes that fit.
    pub seed: u64,
    /// How its goal ends the game.
    pub rules: Rules,
    /// Exactly this many walls.
    pub walls: Option<usize>,
    /// No route may take fewer rolls than this.
    pub rolls: Option<u32>,
    /// There is just one shortest route.
    pub unique: bool,
    /// The goal can be reached from every stop that the ball can reach.
    pub no_traps: bool,
    /// The fewest rolls are as many as the search can make them.
    pub hardest: bool,
}

impl Request {
    /// Asks only for a maze with a route.
    pub fn new(size: Size, seed: u64) -> Request {
        Request {
            size,
            seed,
            rules: Rules::Stop,
            walls: None,
            rolls: None,
            unique: false,
            no_traps: false,
            hardest: false,
        }
    }
}

/// The flags of `maze-tui generate` that make this request.
impl std::fmt::Display for Request {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "--size {} --seed {}", self.size, self.seed)?;
        let flags = [
            (self.rules == Rules::Hole).then(|| "--rules hole".to_owned()),
            self.walls.map(|walls| format!("--walls {walls}")),
            self.rolls.map(|rolls| format!("--rolls {rolls}")),
            self.unique.then(|| "--unique".to_owned()),
            self.no_traps.then(|| "--no-traps".to_owned()),
            self.hardest.then(|| "--hardest".to_owned()),
        ];
        flags.iter().flatten().try_for_each(|flag| write!(f, " {flag}"))
    }
}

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
