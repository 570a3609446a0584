//! What a generated maze must be like.

use crate::maze::{Measure, Pos, Rules, Size};

/// What a generated maze must be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// Its rows and columns.
    pub size: Size,
    /// Picks one of the mazes that fit.
    pub seed: u64,
    /// How its goal ends the game.
    pub rules: Rules,
    /// What its par counts.
    pub measure: Measure,
    /// Where the ball begins, unless the search may choose.
    pub start: Option<Pos>,
    /// Where it should finish, unless the search may choose.
    pub goal: Option<Pos>,
    /// Exactly this many walls.
    pub walls: Option<usize>,
    /// No route may take fewer rolls than this.
    pub rolls: Option<u32>,
    /// There is one best route by distance, one by rolls, and they are the same.
    pub unique: bool,
    /// The goal can be reached from every stop that the ball can reach.
    pub no_traps: bool,
    /// The fewest rolls are as many as the search can make them.
    pub hardest: bool,
    /// Dijkstra shortens at least this many distances before it takes the goal.
    pub shortenings: usize,
    /// Every route with the fewest rolls is longer than the shortest.
    pub bfs_wrong: bool,
}

impl Request {
    /// Asks only for a maze with a route.
    pub fn new(size: Size, seed: u64) -> Request {
        Request {
            size,
            seed,
            rules: Rules::Stop,
            measure: Measure::Distance,
            start: None,
            goal: None,
            walls: None,
            rolls: None,
            unique: false,
            no_traps: false,
            hardest: false,
            shortenings: 0,
            bfs_wrong: false,
        }
    }
}

/// The flags of `maze-tui generate` that make this request.
impl std::fmt::Display for Request {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "--size {} --seed {}", self.size, self.seed)?;
        let flags = [
            (self.rules == Rules::Hole).then(|| "--rules hole".to_owned()),
            (self.measure == Measure::Rolls).then(|| "--minimize rolls".to_owned()),
            self.start.map(|Pos { row, col }| format!("--start {row},{col}")),
            self.goal.map(|Pos { row, col }| format!("--goal {row},{col}")),
            self.walls.map(|walls| format!("--walls {walls}")),
            self.rolls.map(|rolls| format!("--rolls {rolls}")),
            self.unique.then(|| "--unique".to_owned()),
            self.no_traps.then(|| "--no-traps".to_owned()),
            self.hardest.then(|| "--hardest".to_owned()),
            (self.shortenings > 0).then(|| format!("--shortenings {}", self.shortenings)),
            self.bfs_wrong.then(|| "--bfs-wrong".to_owned()),
        ];
        flags.iter().flatten().try_for_each(|flag| write!(f, " {flag}"))
    }
}
