//! How far a maze with a route is from what was asked, apart from its rolls.

use super::analysis::{Analysis, Outlook};
use super::request::Request;
use crate::maze::{Maze, Pos};
use crate::solver::{Algorithm, Cancelled, Progress, Trace, misleads_by_rolls};

/// The flaws that a missing lesson counts for, so that more rolls do not soon make up for it.
const FLAWS_A_LESSON: usize = 2;

/// In a hundred rolls of a puzzle worth playing: the fewest that offer a decoy, and the most that
/// are of one cell. Seven published levels have a median 83 and at most 33.
const CHOICES_PERCENT: usize = 85;
const SHORT_ROLLS_PERCENT: usize = 15;

/// What an analysis or a recording costs, in searches.
const PASSES: u64 = 12;

#[derive(Default)]
pub(super) struct Appraisal {
    pub flaws: usize,
    /// The traps, if they are unwanted.
    pub traps: Vec<Pos>,
    /// The route's stops without a decoy and twice its rolls of one cell, if style was asked about.
    pub blemishes: usize,
    pub is_stylish: bool,
    /// What it took to find out, in searches.
    pub passes: u64,
}

impl Appraisal {
    pub fn of(
        maze: &Maze,
        request: &Request,
        with_style: bool,
        progress: &Progress,
    ) -> Result<Appraisal, Cancelled> {
        let mut appraisal = Appraisal::default();
        if request.unique || request.no_traps || with_style {
            let analysis = Analysis::new(maze, progress)?;
            if request.no_traps && analysis.traps() > 0 {
                let traps = analysis.outlooks().filter(|&(_, outlook)| outlook == Outlook::Trap);
                appraisal.traps = traps.map(|(pos, _)| pos).collect();
            }
            appraisal.flaws =
                appraisal.traps.len() + usize::from(request.unique && !analysis.is_unique());
            let rolls = analysis.fewest().map_or(0, |route| route.roll_count());
            let (choices, short) = (analysis.choices(), analysis.short_rolls());
            appraisal.blemishes = if with_style { rolls - choices + 2 * short } else { 0 };
            appraisal.is_stylish = 100 * choices >= CHOICES_PERCENT * rolls
                && 100 * short <= SHORT_ROLLS_PERCENT * rolls;
            appraisal.passes += PASSES;
        }
        if request.shortenings > 0 || request.bfs_wrong {
            appraisal.flaws += FLAWS_A_LESSON * lessons_missing(request, maze, progress);
            appraisal.passes += PASSES;
        }
        Ok(appraisal)
    }
}

/// The shortenings that a maze lacks, and one more if breadth-first search should be wrong and is not.
fn lessons_missing(request: &Request, maze: &Maze, progress: &Progress) -> usize {
    let trace = Trace::record(maze, Algorithm::Dijkstra, progress).ok();
    let shortenings = trace.map_or(0, |trace| trace.shortenings());
    let missing = request.shortenings.saturating_sub(shortenings).min(u16::MAX.into());
    missing + usize::from(request.bfs_wrong && !misleads_by_rolls(maze))
}
