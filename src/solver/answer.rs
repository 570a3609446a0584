//! The route, or the reason that there is none.

use super::algorithms::Algorithm;
use super::progress::{Cancelled, Progress};
use super::result::SearchResult;
use super::trail::Trail;
use crate::maze::{CellIndex, CellSet, Direction, Maze, Pos};

/// What a screen shows for a solved maze.
pub(crate) type Answer = Result<Trail, NoRoute>;

/// Why the ball cannot finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoute {
    /// Not even a walker could get from the start to the goal.
    WalledOff,
    /// Some roll crosses the goal, but none ends there.
    RollsOver,
    /// No roll from any stop enters the goal.
    NeverTouched,
}

impl std::fmt::Display for NoRoute {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            NoRoute::WalledOff => "the goal is walled off",
            NoRoute::RollsOver => "the ball can only roll over the goal",
            NoRoute::NeverTouched => "no roll ever touches the goal",
        })
    }
}

pub(crate) fn answer(
    maze: &Maze,
    algorithm: Algorithm,
    progress: &Progress,
) -> Result<Answer, Cancelled> {
    SearchResult::new(maze, algorithm, progress)?.answer(maze, progress)
}

impl SearchResult {
    pub(super) fn answer(self, maze: &Maze, progress: &Progress) -> Result<Answer, Cancelled> {
        let Some(route) = self.route(maze) else { return self.why_not(maze, progress).map(Err) };
        // The stops of a very long route take as much room as its rolls.
        drop(self);
        Ok(Ok(Trail::new(route.iter().collect())))
    }

    /// Says why a search that ran dry did not find the goal.
    pub fn why_not(&self, maze: &Maze, progress: &Progress) -> Result<NoRoute, Cancelled> {
        let mut in_line = CellSet::new(maze.size());
        let (rule, goal) = (maze.rule(), maze.grid().cursor(maze.goal()));
        for cell in rule.crossed(goal).chain(rule.crossed(goal.turned())) {
            in_line.insert(cell);
        }
        Ok(if self.stops.iter().any(|stop| in_line.contains(stop.cell)) {
            NoRoute::RollsOver
        } else if can_walk(maze, progress)? {
            NoRoute::NeverTouched
        } else {
            NoRoute::WalledOff
        })
    }
}

/// Whether the floor joins the goal to the start. It floods a row's stretch of floor at a time,
/// and knows each stretch by its leftmost cell.
fn can_walk(maze: &Maze, progress: &Progress) -> Result<bool, Cancelled> {
    let grid = maze.grid();
    let edge = |pos: Pos, direction| pos.moved(direction, grid.open_ahead(pos, direction));
    let target = edge(maze.start(), Direction::Left);
    let mut seen = CellSet::new(maze.size());
    let mut open = std::collections::VecDeque::from([edge(maze.goal(), Direction::Left)]);
    while let Some(left) = open.pop_front() {
        progress.check()?;
        if left == target {
            return Ok(true);
        }
        let last = edge(left, Direction::Right).col;
        for row in [left.row.wrapping_sub(1), left.row + 1] {
            let mut next = Pos::new(row, left.col);
            while next.col <= last {
                if grid.cell(next).is_open() {
                    let stretch = edge(next, Direction::Left);
                    open.extend(
                        seen.insert(CellIndex::new(maze.size(), stretch)).then_some(stretch),
                    );
                    next = edge(next, Direction::Right);
                }
                next.col += 1;
            }
        }
    }
    Ok(false)
}
