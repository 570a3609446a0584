//! What a level must meet.

use super::analysis::Analysis;
use crate::text::count;

/// What a level must meet, besides having a route.
///
/// ```
/// use maze_tui::design::{Analysis, Demands};
/// use maze_tui::maze::{Maze, Rules};
/// use maze_tui::solver::Progress;
///
/// let analysis = Analysis::new(&Maze::empty("3x3".parse()?, Rules::Stop), &Progress::default())?;
/// let demands = Demands { rolls: 5, ..Demands::default() };
/// assert_eq!(demands.shortfalls(&analysis), ["takes 2 rolls, not 5"]);
/// # Ok::<(), anyhow::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demands {
    /// No route may take fewer rolls than this.
    pub rolls: u32,
    /// There is one best route by distance, one by rolls, and they are the same.
    pub unique: bool,
    /// The goal can be reached from every stop that the ball can reach.
    pub no_traps: bool,
}

impl Demands {
    /// Each way in which a level falls short, in words that can follow its name.
    pub fn shortfalls(self, analysis: &Analysis) -> Vec<String> {
        let Some(fewest) = analysis.fewest() else { return vec!["has no route".to_owned()] };
        let rolls = fewest.roll_count();
        let ties = || match (analysis.shortest_routes(), analysis.fewest_roll_routes()) {
            (routes @ 2.., _) => format!("has {routes} shortest routes"),
            (_, routes @ 2..) => format!("has {routes} routes of {}", count(rolls, "roll")),
            _ => "has a shortest route and another with fewer rolls".to_owned(),
        };
        let shortfalls = [
            (rolls < self.rolls as usize)
                .then(|| format!("takes {}, not {}", count(rolls, "roll"), self.rolls)),
            (self.unique && !analysis.is_unique()).then(ties),
            (self.no_traps && analysis.traps() > 0)
                .then(|| format!("has {}", count(analysis.traps(), "trap"))),
        ];
        shortfalls.into_iter().flatten().collect()
    }
}
