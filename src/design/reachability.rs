//! Which stops the ball can reach, and how far the goal is from each.

use crate::maze::{AxisCursor, Bitmap, CellIndex, CellSet, Maze, Measure, Pos, RollingRule, Size};
use crate::solver::search::{Moves, Visit, search, with_turns};
use crate::solver::{
    BfsFrontier, Cancelled, DijkstraFrontier, Progress, Route, SearchResult, SettledStop, StopList,
    Ties,
};

/// The stops that the ball can reach, and which of them lead on to the goal.
pub(super) struct Reachability {
    pub size: Size,
    pub shortest: Option<Route>,
    /// Those that do, each with what is left to go by the maze's measure.
    pub hopeful: Vec<SettledStop>,
    pub traps: Vec<Pos>,
}

impl Reachability {
    pub fn new(maze: &Maze, progress: &Progress) -> Result<Reachability, Cancelled> {
        Reachability::of(maze, Reachability::explore(maze, progress)?, progress)
    }

    /// The first half of the work: every stop, with its distance from the start.
    pub fn explore(maze: &Maze, progress: &Progress) -> Result<SearchResult, Cancelled> {
        let (goal, measure) = (CellIndex::new(maze.size(), maze.goal()), Measure::Distance);
        let stops = with_turns!(maze.rule(), |turns| {
            sweep(maze, maze.start(), &UntilGoal(turns, goal), measure, progress)
        })?;
        let cost = stops.iter().rev().find(|stop| stop.cell == goal).map(|stop| stop.cost);
        Ok(SearchResult { measure, cost, stops })
    }

    /// The second half.
    pub fn of(
        maze: &Maze,
        reached: SearchResult,
        progress: &Progress,
    ) -> Result<Reachability, Cancelled> {
        let (size, rule) = (maze.size(), maze.rule());
        let (shortest, mut hopeful) = (reached.route(maze), Vec::new());
        if shortest.is_some() {
            let marks =
                Bitmap::of(size, &CellSet::of(size, reached.stops.iter().map(|stop| stop.cell)));
            hopeful = sweep(
                maze,
                maze.goal(),
                &Backwards { rule, marks: &marks },
                maze.measure(),
                progress,
            )?;
        }
        let leads_on = CellSet::of(size, hopeful.iter().map(|stop| stop.cell));
        let traps = reached.stops.iter().filter(|stop| !leads_on.contains(stop.cell));
        let traps = traps.map(|stop| stop.cell.pos(size)).collect();
        Ok(Reachability { size, shortest, hopeful, traps })
    }
}

/// Every stop that `moves` lead to from `origin`, with its cost, cheapest first.
fn sweep(
    maze: &Maze,
    origin: Pos,
    moves: &impl Moves,
    measure: Measure,
    progress: &Progress,
) -> Result<Vec<SettledStop>, Cancelled> {
    let (size, origin) = (maze.size(), maze.grid().cursor(origin));
    let mut list = StopList::new(size, progress);
    match measure {
        Measure::Distance => {
            search(origin, None, moves, &mut DijkstraFrontier::new(size, Ties::AnyOrder), &mut list)
        }
        Measure::Rolls => search(origin, None, moves, &mut BfsFrontier::new(size), &mut list),
    };
    progress.check().map(|()| list.stops)
}

/// The game ends at the goal, but this search goes on elsewhere.
struct UntilGoal<M>(M, CellIndex);

impl<M: Moves> Moves for UntilGoal<M> {
    #[inline(always)]
    fn each(&self, from: Visit, try_roll: impl FnMut(AxisCursor, u32)) {
        if from.cell() != self.1 {
            self.0.each(from, try_roll);
        }
    }
}

/// From a stop to every reachable stop that has a roll to it, rolling back included.
struct Backwards<'a> {
    rule: RollingRule<'a>,
    /// A bit for each reachable stop, so that those along a line are found a word at a time.
    marks: &'a Bitmap,
}

impl Moves for Backwards<'_> {
    #[inline(always)]
    fn each(&self, from: Visit, mut try_roll: impl FnMut(AxisCursor, u32)) {
        for line in [from.cursor, from.cursor.turned()] {
            self.marks.each_set_along(line, self.rule.sources(line), &mut try_roll);
        }
    }
}
