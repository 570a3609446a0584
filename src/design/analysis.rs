//! Everything that a designer asks about a maze, from three searches.

use super::parallel::both;
use super::reachability::Reachability;
use super::style::Style;
use crate::maze::{Area, CellIndex, Maze, Measure, Pos, Pyramid};
use crate::solver::{Algorithm, Cancelled, Progress, Route, SearchResult};

/// The cells of a maze in which a search takes far longer than starting a thread.
const WORTH_A_THREAD: usize = 1 << 20;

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
    measure: Measure,
    style: Style,
}

/// What lies ahead of a ball at rest on a stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outlook {
    /// The goal is this far away, by the maze's measure.
    ToGo(u32),
    /// The goal cannot be reached from here.
    Trap,
}

impl Analysis {
    /// Analyzes a maze in time linear in its stops.
    pub fn new(maze: &Maze, progress: &Progress) -> Result<Analysis, Cancelled> {
        let (by_rolls, reached) = both(
            maze.size().cells() > WORTH_A_THREAD,
            || SearchResult::new(maze, Algorithm::FewestRolls, progress),
            || Reachability::explore(maze, progress),
        );
        let fewest = by_rolls?.route(maze);
        let style = fewest.as_ref().map(|route| Style::of(maze, route)).unwrap_or_default();
        Ok(Analysis {
            reach: Reachability::of(maze, reached?, progress)?,
            fewest,
            measure: maze.measure(),
            style,
        })
    }

    /// The best route by the maze's measure.
    pub fn best(&self) -> Option<&Route> {
        match self.measure {
            Measure::Distance => self.shortest(),
            Measure::Rolls => self.fewest(),
        }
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

    /// How many routes have the fewest rolls. It saturates at `u64::MAX`.
    pub fn fewest_roll_routes(&self) -> u64 {
        self.fewest().map_or(0, Route::equals)
    }

    /// Whether there is one best route by distance, one by rolls, and they are the same.
    pub fn is_unique(&self) -> bool {
        self.shortest()
            .zip(self.fewest())
            .is_some_and(|(one, other)| one == other && one.equals() == 1)
    }

    /// On the route with the fewest rolls, the stops from which some roll ends on a stop off it.
    pub fn choices(&self) -> usize {
        self.style.choices
    }

    /// On the route with the fewest rolls, the rolls of one cell.
    pub fn short_rolls(&self) -> usize {
        self.style.short_rolls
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
        let Reachability { size, hopeful, traps, .. } = &self.reach;
        let hopeful = hopeful.iter().map(|stop| (stop.cell, Outlook::ToGo(stop.cost).urgency()));
        let traps = traps.iter().map(|&pos| (CellIndex::new(*size, pos), Outlook::Trap.urgency()));
        OutlookMap(Pyramid::new(*size, traps.chain(hopeful)))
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
