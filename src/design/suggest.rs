//! The single walls that would make a level longest while it stays fair.

use std::cmp::Reverse;

use super::reachability::Reachability;
use crate::maze::{Cell, CellSet, Maze, Pos};
use crate::solver::{Algorithm, Cancelled, Progress, least_cost, solve};

/// The most walls that are suggested.
const MOST_SUGGESTED: usize = 5;

/// Each wall is searched, so this is for mazes of at most so many cells.
pub const SUGGESTED_UP_TO: usize = 128 * 128;

/// A wall, and the level's length with it, by its measure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// The cell of floor where it would stand.
    pub wall: Pos,
    /// The least distance or the fewest rolls.
    pub length: u32,
}

/// The five walls that add most to a level's length, the best first. Each is fair: it leaves a
/// route, and no more traps and best routes than there are. For a level without a route, that
/// means no trap and one best route.
pub fn suggest_walls(maze: &Maze, progress: &Progress) -> Result<Vec<Suggestion>, Cancelled> {
    let (algorithm, reach) =
        (Algorithm::best_for(maze.measure()), Reachability::new(maze, progress)?);
    let routes = |maze: &Maze| solve(maze, algorithm).map_or(1, |route| route.equals());
    let (now, most_routes) = (least_cost(maze, algorithm), routes(maze));
    let most_traps = if now.is_some() { reach.traps.len() } else { 0 };
    let with = |wall| {
        let mut changed = maze.clone();
        changed.toggle(wall).is_ok().then_some(changed)
    };
    let mut longer = Vec::new();
    for wall in cells_in_the_way(maze, &reach) {
        progress.check()?;
        let length = with(wall).and_then(|changed| least_cost(&changed, algorithm));
        longer.extend(length.filter(|_| length > now).map(|length| Suggestion { wall, length }));
    }
    longer.sort_by_key(|own| (Reverse(own.length), own.wall));
    let mut fair = Vec::new();
    for suggestion in longer {
        if fair.len() < MOST_SUGGESTED
            && let Some(changed) = with(suggestion.wall)
            && routes(&changed) <= most_routes
            && Reachability::new(&changed, progress)?.traps.len() <= most_traps
        {
            fair.push(suggestion);
        }
    }
    Ok(fair)
}

/// The floor that some roll enters. A wall anywhere else changes nothing.
fn cells_in_the_way(maze: &Maze, reach: &Reachability) -> Vec<Pos> {
    let (size, rule, mut seen) = (maze.size(), maze.rule(), CellSet::new(maze.size()));
    let stops =
        reach.hopeful.iter().map(|stop| stop.cell.pos(size)).chain(reach.traps.iter().copied());
    let lines =
        stops.map(|stop| maze.grid().cursor(stop)).flat_map(|cursor| [cursor, cursor.turned()]);
    let cells = lines.flat_map(|line| rule.crossed(line)).filter(|&cell| seen.insert(cell));
    cells.map(|cell| cell.pos(size)).filter(|&pos| maze.grid().cell(pos) == Cell::Floor).collect()
}
