//! Taking out the walls that do nothing.

use super::analysis::Analysis;
use super::appraisal::Appraisal;
use super::request::Request;
use crate::maze::{Cell, Direction, Grid, Maze, Pos};
use crate::solver::{Algorithm, Cancelled, Progress, solve};

/// Trying to do without each of more walls than this would take too long.
const MOST_TRIED: usize = 2000;

/// A maze without terrain, less the walls that no roll can hit, and the walls that are left.
pub(super) fn without_unreached_walls(
    maze: &Maze,
    progress: &Progress,
) -> Result<(Maze, Vec<Pos>), Cancelled> {
    let (size, mut grid, mut walls) = (maze.size(), Grid::new(maze.size()), Vec::new());
    for (stop, _) in Analysis::new(maze, progress)?.outlooks() {
        for beside in Direction::ALL.map(|way| size.clamp(stop.moved(way, 1))) {
            if maze.grid().is_wall(beside) && !grid.is_wall(beside) {
                grid.set(beside, Cell::Wall);
                walls.push(beside);
            }
        }
    }
    Ok((maze.rebuilt(grid, [maze.start(), maze.goal()]).unwrap_or(maze.clone()), walls))
}

/// Takes out each of some walls without which the maze is as long and still meets the request.
pub(super) fn prune(
    mut maze: Maze,
    mut added: Vec<Pos>,
    request: &Request,
    progress: &Progress,
) -> Result<Maze, Cancelled> {
    let length = |maze: &Maze| {
        solve(maze, Algorithm::FewestRolls).map(|route| (route.roll_count(), route.distance()))
    };
    let wanted = length(&maze);
    // One that has gone may have been all that another was there for.
    let mut untried = if added.len() <= MOST_TRIED { added.len() } else { 0 };
    while untried > 0 {
        progress.check()?;
        let (wall, mut without) = (added.remove(0), maze.clone());
        let is_idle = without.toggle(wall).is_ok()
            && length(&without) == wanted
            && Appraisal::of(&without, request, false, progress)?.flaws == 0;
        if is_idle {
            (maze, untried) = (without, added.len());
        } else {
            added.push(wall);
            untried -= 1;
        }
    }
    Ok(maze)
}
