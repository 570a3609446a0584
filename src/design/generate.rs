//! Asking for a puzzle.
//!
//! Classic maze generators are no use here, because a rolling ball misses their side turnings.
//! A puzzle is searched for instead, with the solver as judge.

use std::hash::{BuildHasher, RandomState};

use rand::SeedableRng;

use super::annealer::{Annealer, Find, Polish};
use super::candidate::Rng;
use super::parallel::both;
use super::placement::Placement;
use super::prune::{prune, without_unreached_walls};
use super::request::Request;
use super::scatter::Scatter;
use crate::maze::{Area, End, Grid, Level, Maze, MazeError, Size};
use crate::solver::{Cancelled, Progress};
use crate::text::count;

/// How a generated level's note begins. The rest of it is the request.
const CLAIM: &str = "Made by maze-tui generate ";

/// The stops that are searched for a way to finish a room with fewer walls, once there is one.
const THRIFT: u64 = 14_000_000;

/// Why no maze was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// Somebody asked the search to stop.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    /// The walls leave no floor.
    #[error("{0} walls leave no floor in a {1} grid; ask for fewer walls or a larger size")]
    TooManyWalls(usize, Size),
    /// The start or the goal is not in the grid.
    #[error(transparent)]
    End(#[from] MazeError),
    /// The budget ran out. The text names what was not met.
    #[error("found no maze with {0}; try fewer demands, more room or another seed")]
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
    let mut empty = Maze::empty(request.size, request.rules);
    empty.place(End::Start, request.start.unwrap_or_default())?;
    empty.place(End::Goal, request.goal.unwrap_or_default())?;
    let is_met = |find: &Find| find.rolls >= request.rolls.unwrap_or(0);
    let find = match short_search(request, progress)?.filter(is_met) {
        Some(find) => find,
        None => accept(request, scatter_search(request, Polish::Rolls, progress)?)?,
    };
    let maze = if request.rolls.is_some() && request.walls.is_none() {
        let (maze, walls) = without_unreached_walls(&find.maze, progress)?;
        prune(maze, walls, request, progress)?
    } else {
        find.maze
    };
    Ok(Level { maze, title: String::new(), note: format!("{CLAIM}{request}") })
}

/// Adds as few walls as it can to the floor of a room, within an area, so that it meets a request.
/// The room's cells, ends, rule and measure stay, and the request's own are not looked at.
///
/// ```
/// use maze_tui::design::{Request, finish};
/// use maze_tui::maze::{Maze, Rules};
/// use maze_tui::solver::Progress;
///
/// let room = Maze::empty("6x6".parse()?, Rules::Stop);
/// let request = Request { unique: true, ..Request::new(room.size(), 1) };
/// let maze = finish(&room, room.size().area(), &request, &Progress::default())?;
/// assert_eq!(maze.grid().walls(), 1);
/// # Ok::<(), anyhow::Error>(())
/// ```
pub fn finish(
    room: &Maze,
    area: Area,
    request: &Request,
    progress: &Progress,
) -> Result<Maze, GenerateError> {
    let (start, goal) = (Some(room.start()), Some(room.goal()));
    let (size, rules, measure) = (room.size(), room.rules(), room.measure());
    let request = &Request { size, rules, measure, start, goal, walls: None, ..*request };
    let mut rng = Rng::seed_from_u64(request.seed);
    let placement = Placement::new(room.grid().clone(), area, [start, goal], &mut rng);
    let find = Annealer::new(request, placement, Polish::Thrift(THRIFT), rng, progress).run()?;
    let Find { maze, added, .. } = accept(request, find)?;
    Ok(prune(maze, added, request, progress)?)
}

/// Whether a note is the generator's own, which is true only until the maze is changed.
pub fn is_claim(note: &str) -> bool {
    note.starts_with(CLAIM)
}

/// A short search for a puzzle that is worth playing. Walls are placed one by one, unless their
/// number is fixed. That is also how a goal that is fixed is best reached.
fn short_search(request: &Request, progress: &Progress) -> Result<Option<Find>, GenerateError> {
    let Request { size, start, goal, .. } = *request;
    let polish = if request.rolls.is_some() { Polish::Style } else { Polish::Rolls };
    match (request.walls, polish) {
        _ if request.hardest => Ok(None),
        (Some(_), Polish::Style) => scatter_search(request, polish, progress),
        (None, _) if polish == Polish::Style || goal.is_some() => {
            let mut rng = Rng::seed_from_u64(request.seed);
            let placement = Placement::new(Grid::new(size), size.area(), [start, goal], &mut rng);
            Ok(Annealer::new(request, placement, polish, rng, progress).run()?)
        }
        _ => Ok(None),
    }
}

/// Searches from random walls, among which the longest routes are found.
fn scatter_search(
    request: &Request,
    polish: Polish,
    progress: &Progress,
) -> Result<Option<Find>, GenerateError> {
    let walls = request.walls.unwrap_or(request.size.cells() * 3 / 20);
    if walls.saturating_add(request.goal.is_some().into()) >= request.size.cells() {
        return Err(GenerateError::TooManyWalls(walls, request.size));
    }

    let search = |seed| {
        let mut rng = Rng::seed_from_u64(seed);
        Annealer::new(request, Scatter::new(request, walls, &mut rng), polish, rng, progress).run()
    };
    if !request.hardest {
        return Ok(search(request.seed)?);
    }
    // The hardest mazes are found by luck as much as by patience, so two searches try theirs.
    let (first, second) = both(true, || search(!request.seed), || search(request.seed));
    Ok([first?, second?].into_iter().flatten().max_by_key(|find| find.rolls))
}

fn accept(request: &Request, find: Option<Find>) -> Result<Find, GenerateError> {
    match find {
        Some(find) if find.rolls >= request.rolls.unwrap_or(0) => Ok(find),
        _ => Err(GenerateError::Unmet(shortfall(request, find.map(|find| find.rolls)))),
    }
}

fn shortfall(request: &Request, most_rolls: Option<u32>) -> String {
    let demands = [
        request.rolls.map(|rolls| format!("at least {rolls} rolls")),
        request.walls.map(|walls| format!("{walls} walls")),
        request.unique.then(|| "one best route".to_owned()),
        request.no_traps.then(|| "no traps".to_owned()),
        (request.shortenings > 0)
            .then(|| format!("at least {}", count(request.shortenings, "shortening"))),
        request.bfs_wrong.then(|| "breadth-first search wrong".to_owned()),
    ];
    let demands = demands.into_iter().flatten().collect::<Vec<_>>().join(" and ");
    let demands = if demands.is_empty() { "a route".to_owned() } else { demands };
    most_rolls
        .map_or(demands.clone(), |most| format!("{demands}: the most rolls reached were {most}"))
}
