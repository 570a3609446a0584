//! What the editor knows about the maze: the answer, the analysis, and what one toggle would do.
//!
//! Each belongs to one state of one level. An edit throws the tasks away, so a stale result cannot be shown.

use std::sync::Arc;

use super::document::{Document, MazeId};
use super::jobs::{Jobs, Task, Weight};
use super::memory::{Need, TooLarge, reserve};
use crate::design::{Analysis, OutlookMap, SUGGESTED_UP_TO, Suggestion, suggest_walls};
use crate::maze::{Cell, Maze, Pos};
use crate::solver::{Algorithm, Answer, Cancelled, Progress, Trail, answer};

/// An analysis, ready to be drawn.
pub struct AnalysisReport {
    pub analysis: Analysis,
    pub outlook_map: OutlookMap,
}

/// The result of work, unless there was no memory for it.
type Fitting<T> = Result<Arc<T>, TooLarge>;

/// Sets memory aside for some work, and then for its result. `None` if it was cancelled.
fn fitting<T: Send + Sync + 'static>(
    need: Need,
    maze: &Maze,
    progress: &Progress,
    work: impl FnOnce() -> Result<(T, usize), Cancelled>,
) -> Option<Fitting<T>> {
    match reserve(need, maze, progress) {
        Ok(reservation) => {
            work().ok().map(|(result, bytes)| Ok(reservation.hand_to(result, bytes)))
        }
        Err(refusal) => Some(Err(refusal)),
    }
}

impl AnalysisReport {
    /// `None` if it was cancelled.
    pub fn new(maze: &Maze, progress: &Progress) -> Option<Fitting<AnalysisReport>> {
        fitting(Need::Analysis, maze, progress, || {
            let analysis = Analysis::new(maze, progress)?;
            progress.check()?;
            // A list of the stops, their map, and two routes.
            let bytes = 16 * analysis.stops() + maze.size().cells() / 2;
            Ok((AnalysisReport { outlook_map: analysis.outlook_map(), analysis }, bytes))
        })
    }
}

/// What the user has asked to see.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub enum Wanted {
    #[default]
    Nothing,
    Answer,
    /// The analysis as well as the answer.
    Analysis,
}

/// What a designer watches while a level changes.
#[derive(Clone, Copy, PartialEq)]
pub struct Figures {
    /// The least distance and the fewest rolls.
    pub lengths: Option<(u32, usize)>,
    /// The best routes by distance, and by rolls.
    pub routes: [u64; 2],
    pub traps: usize,
}

impl Figures {
    pub fn of(analysis: &Analysis) -> Figures {
        let both = analysis.shortest().zip(analysis.fewest());
        Figures {
            lengths: both.map(|(shortest, fewest)| (shortest.distance(), fewest.roll_count())),
            routes: [analysis.shortest_routes(), analysis.fewest_roll_routes()],
            traps: analysis.traps(),
        }
    }
}

/// Suggestions for a maze of at most so many cells are found within a frame.
const SUGGESTED_AT_ONCE: usize = 32 * 32;

#[derive(Default)]
pub struct SolverCache {
    pub wanted: Wanted,
    pub wants_suggestions: bool,
    maze: Option<MazeId>,
    answer: Option<Task<Fitting<Answer>>>,
    report: Option<Task<Fitting<AnalysisReport>>>,
    /// The figures once a cell has become of a kind.
    preview: Option<((Pos, Cell), Task<Figures>)>,
    suggestions: Option<Task<Vec<Suggestion>>>,
}

impl SolverCache {
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref().filter(|_| self.wanted >= Wanted::Answer)?.result()?.as_deref().ok()
    }

    pub fn report(&self) -> Option<&AnalysisReport> {
        self.report.as_ref().filter(|_| self.wanted == Wanted::Analysis)?.result()?.as_deref().ok()
    }

    /// Why what is wanted will not come.
    pub fn refusal(&self) -> Option<TooLarge> {
        let answer = self.answer.as_ref().and_then(|task| task.result()?.as_ref().err());
        let report = self.report.as_ref().and_then(|task| task.result()?.as_ref().err());
        answer.or(report).filter(|_| self.wanted >= Wanted::Answer).copied()
    }

    pub fn preview(&self) -> Option<Figures> {
        self.preview.as_ref()?.1.result().copied()
    }

    pub fn suggestions(&self) -> Option<&[Suggestion]> {
        Some(self.suggestions.as_ref().filter(|_| self.wants_suggestions)?.result()?)
    }

    pub fn show_at_least_the_answer(&mut self) {
        if self.wanted == Wanted::Nothing {
            self.wanted = Wanted::Answer;
        }
    }

    /// Drops what is out of date, starts what is missing, and collects what has arrived. The preview
    /// is of the cell under the cursor as `toggled`.
    pub fn refresh(&mut self, document: &Document, toggled: Cell, jobs: &mut Jobs) {
        let (maze, change) = (document.maze(), (document.cursor, toggled));
        let (weight, cells) = (Weight::of(maze.size()), maze.size().cells());
        let is_outdated = self.maze.replace(document.maze_id()) != self.maze;
        if is_outdated {
            (self.preview, self.suggestions) = (None, None);
        }
        // What is not shown is not kept, since other work may need its memory.
        if let Some(mut task) = self.answer.take_if(|_| is_outdated || self.wanted < Wanted::Answer)
        {
            task.take().into_iter().for_each(|answer| jobs.discard(weight, answer));
        }
        if let Some(mut task) =
            self.report.take_if(|_| is_outdated || self.wanted < Wanted::Analysis)
        {
            task.take().into_iter().for_each(|report| jobs.discard(weight, report));
        }
        if self.wanted >= Wanted::Answer {
            let (maze, algorithm) = (maze.clone(), Algorithm::best_for(maze.measure()));
            let solve = move |progress: &_| {
                fitting(Need::Answer, &maze, progress, || {
                    let answer = answer(&maze, algorithm, progress)?;
                    let bytes = answer.as_ref().map_or(0, Trail::bytes);
                    Ok((answer, bytes))
                })
            };
            self.answer.get_or_insert_with(|| jobs.start(weight, solve)).poll();
        }
        self.wants_suggestions &= cells <= SUGGESTED_UP_TO;
        if self.wants_suggestions {
            let (maze, weight) = (
                maze.clone(),
                if cells <= SUGGESTED_AT_ONCE { Weight::Light } else { Weight::Heavy },
            );
            let suggest = move |progress: &_| suggest_walls(&maze, progress).ok();
            self.suggestions.get_or_insert_with(|| jobs.start(weight, suggest)).poll();
        }
        let is_analyzing = self.wanted == Wanted::Analysis;
        self.preview.take_if(|(own, _)| *own != change || !is_analyzing);
        // Each of these has the processor and the memory to itself: the answer, the analysis, the preview.
        if is_analyzing && self.answer().is_some() {
            let maze = maze.clone();
            let analyze = move |progress: &_| AnalysisReport::new(&maze, progress);
            self.report.get_or_insert_with(|| jobs.start(weight, analyze)).poll();
        }
        if self.report().is_some() {
            let mut changed = maze.clone();
            let try_change = move |progress: &_| {
                changed.set(change.0, change.1).ok()?;
                let _reservation = reserve(Need::Analysis, &changed, progress).ok()?;
                Some(Figures::of(&Analysis::new(&changed, progress).ok()?))
            };
            self.preview.get_or_insert_with(|| (change, jobs.start(weight, try_change))).1.poll();
        }
    }
}
