//! What the editor knows about the maze: the answer, the analysis, and what one toggle would do.
//!
//! Each belongs to one state of one level. An edit throws the tasks away, so a stale result cannot be shown.

use super::document::{Document, MazeId};
use super::jobs::{Jobs, Task, Weight};
use crate::design::{Analysis, OutlookMap};
use crate::maze::{Maze, Pos};
use crate::solver::{Algorithm, Answer, Cancelled, Progress, SearchResult, answer};

/// An analysis, ready to be drawn.
pub struct AnalysisReport {
    pub analysis: Analysis,
    pub outlook_map: OutlookMap,
}

impl AnalysisReport {
    pub fn new(maze: &Maze, progress: &Progress) -> Result<AnalysisReport, Cancelled> {
        let analysis = Analysis::new(maze, progress)?;
        progress.check()?;
        Ok(AnalysisReport { outlook_map: analysis.outlook_map(), analysis })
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

#[derive(Default)]
pub struct SolverCache {
    pub wanted: Wanted,
    maze: Option<MazeId>,
    answer: Option<Task<Answer>>,
    report: Option<Task<AnalysisReport>>,
    /// The distance once this cell is toggled.
    preview: Option<(Pos, Task<Option<u32>>)>,
}

impl SolverCache {
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref().filter(|_| self.wanted >= Wanted::Answer)?.result()
    }

    pub fn report(&self) -> Option<&AnalysisReport> {
        self.report.as_ref().filter(|_| self.wanted == Wanted::Analysis)?.result()
    }

    pub fn preview(&self) -> Option<Option<u32>> {
        self.preview.as_ref()?.1.result().copied()
    }

    /// Drops what is out of date, starts what is missing, and collects what has arrived.
    pub fn refresh(&mut self, document: &Document, jobs: &mut Jobs) {
        let (maze, cursor) = (document.maze(), document.cursor);
        let weight = Weight::of(maze.size());
        if self.maze.replace(document.maze_id()) != self.maze {
            (self.answer, self.preview) = (None, None);
            if let Some(report) = self.report.take().and_then(|mut task| task.take()) {
                jobs.discard(weight, report);
            }
        }
        if self.wanted >= Wanted::Answer {
            let maze = maze.clone();
            let solve = move |progress: &_| answer(&maze, Algorithm::Dijkstra, progress).ok();
            self.answer.get_or_insert_with(|| jobs.start(weight, solve)).poll();
        }
        let is_analyzing = self.wanted == Wanted::Analysis;
        self.preview.take_if(|&mut (pos, _)| pos != cursor || !is_analyzing);
        // The answer comes first, and has the processor to itself.
        if is_analyzing && self.answer().is_some() {
            let (whole, mut toggled) = (maze.clone(), maze.clone());
            let analyze = move |progress: &_| AnalysisReport::new(&whole, progress).ok();
            self.report.get_or_insert_with(|| jobs.start(weight, analyze)).poll();
            let try_toggle = move |progress: &_| {
                toggled.toggle(cursor).ok()?;
                Some(SearchResult::new(&toggled, Algorithm::Dijkstra, progress).ok()?.cost)
            };
            self.preview.get_or_insert_with(|| (cursor, jobs.start(weight, try_toggle))).1.poll();
        }
    }
}
