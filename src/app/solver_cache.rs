//! What the editor knows about the maze: the answer, the analysis, and what one toggle would do.
//!
//! Each belongs to one revision. An edit throws the tasks away, so a stale result cannot be shown.

use super::document::{Document, Revision};
use super::jobs::{Jobs, Task, Weight};
use crate::design::{Analysis, OutlookMap};
use crate::maze::{Maze, Pos};
use crate::solver::{Algorithm, Answer, Cancelled, Progress, SearchResult, answer};

/// An analysis, ready to be drawn.
pub(crate) struct AnalysisReport {
    pub analysis: Analysis,
    pub outlook_map: OutlookMap,
}

impl AnalysisReport {
    pub(super) fn new(maze: &Maze, progress: &Progress) -> Result<AnalysisReport, Cancelled> {
        let analysis = Analysis::new(maze, progress)?;
        progress.check()?;
        Ok(AnalysisReport { outlook_map: analysis.outlook_map(), analysis })
    }
}

#[derive(Default)]
pub(crate) struct SolverCache {
    /// Whether the answer is wanted, and the analysis too.
    pub solving: bool,
    pub analyzing: bool,
    revision: Revision,
    answer: Option<Task<Answer>>,
    report: Option<Task<AnalysisReport>>,
    /// The distance once this cell is toggled.
    preview: Option<(Pos, Task<Option<u32>>)>,
}

impl SolverCache {
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref().filter(|_| self.solving)?.result()
    }

    pub fn report(&self) -> Option<&AnalysisReport> {
        self.report.as_ref().filter(|_| self.analyzing)?.result()
    }

    pub fn preview(&self) -> Option<Option<u32>> {
        self.preview.as_ref()?.1.result().copied()
    }

    pub(super) fn toggle_analysis(&mut self) {
        self.analyzing = !self.analyzing;
        self.solving |= self.analyzing;
    }

    /// Hides the answer, unless the analysis needs it.
    pub(super) fn hide(&mut self) {
        self.solving = self.analyzing;
    }

    /// Drops what is out of date, starts what is missing, and collects what has arrived.
    pub(super) fn refresh(&mut self, document: &Document, cursor: Pos, jobs: &mut Jobs) {
        let maze = document.maze();
        let weight = Weight::of(maze.size());
        if std::mem::replace(&mut self.revision, document.revision()) != document.revision() {
            (self.answer, self.preview) = (None, None);
            if let Some(report) = self.report.take().and_then(|mut task| task.take()) {
                jobs.discard(weight, report);
            }
        }
        if self.solving {
            let maze = maze.clone();
            let start = || {
                jobs.start(weight, move |progress| {
                    answer(&maze, Algorithm::Dijkstra, progress).ok()
                })
            };
            self.answer.get_or_insert_with(start).poll();
        }
        self.preview.take_if(|&mut (pos, _)| pos != cursor || !self.analyzing);
        // The answer comes first, and has the processor to itself.
        if self.analyzing && self.answer().is_some() {
            let (whole, mut toggled) = (maze.clone(), maze.clone());
            self.report
                .get_or_insert_with(|| {
                    jobs.start(weight, move |progress| AnalysisReport::new(&whole, progress).ok())
                })
                .poll();
            let try_toggle = move |progress: &Progress| {
                toggled.toggle(cursor).ok()?;
                Some(SearchResult::new(&toggled, Algorithm::Dijkstra, progress).ok()?.cost)
            };
            self.preview.get_or_insert_with(|| (cursor, jobs.start(weight, try_toggle))).1.poll();
        }
    }
}
