//! Making a failing maze smaller.

use std::mem::discriminant;
use std::ops::Range;
use std::time::{Duration, Instant};

use super::cases::LESSON_SIDE;
use super::examiner::FailedCase;
use super::program::{CheckError, Fault};
use crate::maze::{Area, Axis, End, Grid, Maze, Pos};
use crate::solver::{Algorithm, Progress, misleads_by_rolls, solve};

/// Keeps each smaller maze on which `judge` finds the same kind of fault.
pub(super) fn shrink(
    mut case: FailedCase,
    time: Duration,
    progress: &Progress,
    mut judge: impl FnMut(&Maze) -> Result<Option<FailedCase>, CheckError>,
) -> Result<FailedCase, CheckError> {
    // A small maze that shows the fewest rolls to be longer is worth more than a smaller one
    // on which breadth-first search is wrong only by the luck of its order.
    let keeps_lesson = matches!(case.fault, Fault::Wrong { .. })
        && case.maze.size().longer_side() <= LESSON_SIDE
        && misleads_by_rolls(&case.maze);
    shrink_while(case.maze.clone(), time, progress, |smaller| {
        if keeps_lesson && !misleads_by_rolls(smaller) {
            return Ok(false);
        }
        let is_alike = |found: &FailedCase| discriminant(&found.fault) == discriminant(&case.fault);
        Ok(judge(smaller)?.filter(is_alike).map(|found| case = found).is_some())
    })?;
    Ok(case)
}

/// Removes rows, columns and walls while something holds, until no more can go or time is up.
pub(super) fn shrink_while(
    mut maze: Maze,
    time: Duration,
    progress: &Progress,
    mut holds: impl FnMut(&Maze) -> Result<bool, CheckError>,
) -> Result<Maze, CheckError> {
    // After a success the list of cuts is taken up where it was left, and a whole round without
    // one is the end. That spares trying the same hopeless cuts again and again.
    let (mut cuts, mut next, mut untried) = (cuts_of(&maze), 0, usize::MAX);
    let (began, mut tries) = (Instant::now(), 0);
    while untried.min(cuts.len()) > 0 && began.elapsed() < time {
        untried = untried.min(cuts.len()) - 1;
        next %= cuts.len();
        match cuts[next].apply(&maze).filter(|smaller| smaller.start() != smaller.goal()) {
            Some(smaller) if holds(&smaller)? => {
                (cuts, maze, untried) = (cuts_of(&smaller), smaller, usize::MAX);
            }
            _ => next += 1,
        }
        tries += 1;
        progress.report(tries, None);
    }
    Ok(maze)
}

enum Cut {
    Lines(Axis, Range<u16>),
    /// Moves the start or the goal along the route, so that more lines can go.
    Approach(End),
    Walls(Area),
}

/// Every cut worth trying, the large ones first.
fn cuts_of(maze: &Maze) -> Vec<Cut> {
    let size = maze.size();
    let spans = || {
        std::iter::successors(Some(size.longer_side().div_ceil(2)), |&span| {
            (span > 1).then_some(span.div_ceil(2))
        })
    };
    let mut cuts = Vec::new();
    for span in spans() {
        for axis in [Axis::Horizontal, Axis::Vertical] {
            let firsts = (0..size.lines(axis)).step_by(span.into());
            cuts.extend(
                firsts.map(|first| Cut::Lines(axis, first..(first + span).min(size.lines(axis)))),
            );
        }
    }
    cuts.extend(End::BOTH.map(Cut::Approach));
    for span in spans() {
        let corners = size.area().cells().filter(|pos| pos.row % span == 0 && pos.col % span == 0);
        cuts.extend(corners.map(|pos| {
            Cut::Walls(Area::between(
                pos,
                size.clamp(Pos::new(pos.row + span - 1, pos.col + span - 1)),
            ))
        }));
    }
    cuts
}

impl Cut {
    fn apply(&self, maze: &Maze) -> Option<Maze> {
        let (grid, mut ends) = (maze.grid(), [maze.start(), maze.goal()]);
        let grid = match *self {
            Cut::Lines(axis, ref lines) => {
                let grid = grid.spliced(axis, lines.clone(), None).ok()?;
                ends = ends.map(|pos| grid.size().clamp(pos.after_splice(axis, lines.clone(), 0)));
                grid
            }
            Cut::Approach(end) => {
                let route = solve(maze, Algorithm::Dijkstra)?;
                ends[end as usize] = if end == End::Start {
                    route.rolls().first()?.to
                } else {
                    route.rolls().last()?.from
                };
                grid.clone()
            }
            Cut::Walls(area) => {
                let has_walls = grid.crop(area).walls() > 0;
                has_walls.then(|| grid.patched(area.first(), &Grid::new(area.size())))?
            }
        };
        Maze::new(grid, ends[0], ends[1], maze.rules()).ok()
    }
}
