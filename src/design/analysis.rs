//! Everything that a designer asks about a maze, from three searches.

use crate::maze::{
    Area, AxisCursor, CellIndex, CellSet, Grid, Maze, Measure, Pos, Pyramid, RollingRule, Size,
};
use crate::solver::search::{Moves, Turns, Visit, search};
use crate::solver::{
    Algorithm, Cancelled, DijkstraFrontier, Progress, Route, SearchResult, SettledStop, StopList,
    Ties,
};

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
        self.reach.hopeful.len() + self.traps()
    }

    /// How many of those stops are traps.
    pub fn traps(&self) -> usize {
        self.reach.traps.len()
    }

    /// Every stop that the ball can reach, with what lies ahead of it.
    pub fn outlooks(&self) -> impl Iterator<Item = (Pos, Outlook)> {
        let Reachability { size, hopeful, traps, .. } = &self.reach;
        let hopeful = hopeful.iter().map(|stop| (stop.cell.pos(*size), Outlook::ToGo(stop.cost)));
        hopeful.chain(traps.iter().map(|&pos| (pos, Outlook::Trap)))
    }

    /// The outlooks, arranged for looking up by cell.
    pub(crate) fn outlook_map(&self) -> OutlookMap {
        let mut cells = Pyramid::new(self.reach.size);
        self.outlooks().for_each(|(pos, outlook)| cells.set(pos, outlook.urgency()));
        OutlookMap(cells)
    }
}

impl Outlook {
    /// The order in which a block of cells shows its stops: traps first, and then the nearest.
    fn urgency(self) -> u32 {
        match self {
            Outlook::Trap => 0,
            Outlook::ToGo(distance) => distance + 1,
        }
    }

    fn with_urgency(urgency: u32) -> Outlook {
        urgency.checked_sub(1).map_or(Outlook::Trap, Outlook::ToGo)
    }
}

pub(crate) struct OutlookMap(Pyramid);

impl OutlookMap {
    /// The outlook from a stop in this block of cells: a trap, if it has one.
    pub fn outlook(&self, block: Area) -> Option<Outlook> {
        self.0.least(block).map(Outlook::with_urgency)
    }
}

/// The stops that the ball can reach, and which of them lead on to the goal.
pub(super) struct Reachability {
    size: Size,
    pub shortest: Option<Route>,
    /// Those that do, each with its distance to go.
    hopeful: Vec<SettledStop>,
    pub traps: Vec<Pos>,
}

impl Reachability {
    pub fn new(maze: &Maze, progress: &Progress) -> Result<Reachability, Cancelled> {
        let (size, rule) = (maze.size(), maze.rule());
        let goal = CellIndex::new(size, maze.goal());
        let stops = sweep(maze.grid(), maze.start(), &UntilGoal(Turns(rule), goal), progress)?;
        let cost = stops.iter().find(|stop| stop.cell == goal).map(|stop| stop.cost);
        let reached = SearchResult { measure: Measure::Distance, cost, stops };

        let mut hopeful = Vec::new();
        if cost.is_some() {
            let mut marks = Grid::new(size);
            reached.stops.iter().for_each(|stop| marks.toggle(stop.cell.pos(size)));
            hopeful =
                sweep(maze.grid(), maze.goal(), &Backwards { rule, marks: &marks }, progress)?;
        }
        let mut leads_on = CellSet::new(size);
        for stop in &hopeful {
            leads_on.insert(stop.cell);
        }
        let traps = reached.stops.iter().filter(|stop| !leads_on.contains(stop.cell));
        let traps = traps.map(|stop| stop.cell.pos(size)).collect();
        Ok(Reachability { size, shortest: reached.route(maze), hopeful, traps })
    }
}

/// Every stop that `moves` lead to from `origin`, with its distance, nearest first.
fn sweep(
    grid: &Grid,
    origin: Pos,
    moves: &impl Moves,
    progress: &Progress,
) -> Result<Vec<SettledStop>, Cancelled> {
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
