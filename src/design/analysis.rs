//! Everything that a designer asks about a maze, from three searches.

use crate::maze::{
    Area, AxisCursor, CellIndex, CellSet, Grid, Maze, Pos, Pyramid, RollingRule, Size,
};
use crate::solver::frontier::{DijkstraFrontier, Ties};
use crate::solver::search::{Moves, Turns, Visit, search};
use crate::solver::{Algorithm, Cancelled, Progress, Route, SearchResult, StopList};

/// The stops of a maze, its traps and its best routes.
///
/// ```
/// use maze_tui::design::Analysis;
/// use maze_tui::maze::{Maze, Rules};
/// use maze_tui::solver::Progress;
///
/// let analysis = Analysis::new(&Maze::empty("3x3".parse()?, Rules::Stop), &Progress::default())?;
/// assert_eq!((analysis.stops(), analysis.traps(), analysis.shortest_routes()), (4, 0, 2));
/// # Ok::<(), anyhow::Error>(())
/// ```
pub struct Analysis {
    reach: Reachability,
    fewest: Option<Route>,
}

/// What lies ahead of a ball at rest on a stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// The goal is this far away.
    ToGo(u32),
    /// The goal cannot be reached from here.
    Trap,
}

impl Analysis {
    /// Analyzes a maze in time linear in its stops.
    pub fn new(maze: &Maze, progress: &Progress) -> Result<Analysis, Cancelled> {
        let fewest = SearchResult::new(maze, Algorithm::FewestRolls, progress)?.route(maze);
        Ok(Analysis { reach: Reachability::new(maze, progress)?, fewest })
    }

    /// The alphabetically first of the shortest routes.
    pub fn shortest(&self) -> Option<&Route> {
        self.reach.shortest.as_ref()
    }

    /// The best of the routes with the fewest rolls.
    pub fn fewest(&self) -> Option<&Route> {
        self.fewest.as_ref()
    }

    /// How many routes have the least distance. It saturates at `u64::MAX`.
    pub fn shortest_routes(&self) -> u64 {
        self.shortest().map_or(0, Route::equals)
    }

    /// How many stops the ball can reach, with the start and the goal.
    pub fn stops(&self) -> usize {
        self.reach.stops.len()
    }

    /// How many of those stops are traps.
    pub fn traps(&self) -> usize {
        self.reach.traps
    }

    /// Every stop that the ball can reach, with what lies ahead of it.
    pub fn outlooks(&self) -> impl Iterator<Item = (Pos, Outlook)> {
        self.reach.stops.iter().map(|&(cell, to_go)| (cell.pos(self.reach.size), outlook(to_go)))
    }

    /// The outlooks, arranged for looking up by cell.
    pub(crate) fn outlook_map(&self) -> OutlookMap {
        let mut cells = Pyramid::new(self.reach.size);
        for &(cell, to_go) in &self.reach.stops {
            cells.set(cell.pos(self.reach.size), to_go.wrapping_add(2));
        }
        OutlookMap(cells)
    }
}

/// Stands for the distance to go from a trap.
const TRAP: u32 = u32::MAX;

fn outlook(to_go: u32) -> Outlook {
    if to_go == TRAP { Outlook::Trap } else { Outlook::ToGo(to_go) }
}

/// Holds the distance to go plus 2. That wraps a trap round to 1, so a block shows its traps first.
pub(crate) struct OutlookMap(Pyramid);

impl OutlookMap {
    /// The outlook from a stop in this block of cells: a trap, if it has one.
    pub fn outlook(&self, block: Area) -> Option<Outlook> {
        self.0.least(block).map(|value| outlook(value.wrapping_sub(2)))
    }
}

/// The stops that the ball can reach, and which of them lead on to the goal.
pub(super) struct Reachability {
    size: Size,
    pub shortest: Option<Route>,
    /// Each stop with its distance to go. The traps come last.
    stops: Vec<(CellIndex, u32)>,
    pub traps: usize,
}

impl Reachability {
    pub fn new(maze: &Maze, progress: &Progress) -> Result<Reachability, Cancelled> {
        let (size, rule) = (maze.size(), maze.rule());
        let goal = CellIndex::new(size, maze.goal());
        let reached = sweep(maze.grid(), maze.start(), &UntilGoal(Turns(rule), goal), progress)?;
        let cost = reached.iter().find(|&&(cell, _)| cell == goal).map(|&(_, cost)| cost);
        let reached = SearchResult { algorithm: Algorithm::Dijkstra, cost, stops: reached };

        let mut stops = Vec::new();
        if cost.is_some() {
            let mut marks = Grid::new(size);
            reached.stops.iter().for_each(|&(cell, _)| marks.toggle(cell.pos(size)));
            stops = sweep(maze.grid(), maze.goal(), &Backwards { rule, marks: &marks }, progress)?;
        }
        let mut hopeful = CellSet::new(size);
        for &(cell, _) in &stops {
            hopeful.insert(cell);
        }
        let traps = reached.stops.len() - stops.len();
        stops.extend(
            reached
                .stops
                .iter()
                .filter(|&&(cell, _)| !hopeful.contains(cell))
                .map(|&(cell, _)| (cell, TRAP)),
        );
        Ok(Reachability { size, shortest: reached.route(maze), stops, traps })
    }

    pub fn trap_cells(&self) -> impl ExactSizeIterator<Item = Pos> {
        self.stops[self.stops.len() - self.traps..].iter().map(|&(cell, _)| cell.pos(self.size))
    }
}

/// Every stop that `moves` lead to from `origin`, with its distance, nearest first.
fn sweep(
    grid: &Grid,
    origin: Pos,
    moves: &impl Moves,
    progress: &Progress,
) -> Result<Vec<(CellIndex, u32)>, Cancelled> {
    let mut list = StopList::new(grid.size(), progress);
    search(
        grid.cursor(origin),
        None,
        moves,
        &mut DijkstraFrontier::new(grid.size(), Ties::AnyOrder),
        &mut list,
    );
    progress.check().map(|()| list.stops)
}

/// The game ends at the goal, but this search goes on elsewhere.
struct UntilGoal<'a>(Turns<'a>, CellIndex);

impl Moves for UntilGoal<'_> {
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
    /// A "wall" on each reachable stop, which makes the next stop along a line one hop away.
    marks: &'a Grid,
}

impl Moves for Backwards<'_> {
    fn each(&self, from: Visit, mut try_roll: impl FnMut(AxisCursor, u32)) {
        for line in [from.cursor, from.cursor.turned()] {
            if self.rule.can_end_on(line) {
                self.marks.walls_along(line, self.rule.reach(line), &mut try_roll);
            }
        }
    }
}
