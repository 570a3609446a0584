//! A failed check: a program's answers on the maze, beside the right ones.

use ratatui::layout::Size as Room;

use super::action::Action;
use super::context::Context;
use super::document::Document;
use super::keymap::Scope;
use super::message::{Message, ModeMessage, Outcome};
use super::mode::Mode;
use super::viewport::{Stage, Viewport};
use crate::layout::Purpose;
use crate::maze::{Maze, Pos};
use crate::scene::{Review, Scene, Window};
use crate::solver::{Algorithm, Progress, Trace};

/// Two mazes with a longer side than this would be too small for their numbers at 80x24.
const WHOLE_UP_TO: u16 = 9;

pub struct ReviewMode {
    pub review: Review,
    maze: Maze,
    viewport: Viewport,
}

impl ReviewMode {
    pub fn new(review: Review, maze: Maze) -> ReviewMode {
        let is_large = maze.size().longer_side() > WHOLE_UP_TO;
        let viewport = if is_large { Viewport::CLOSE_UP } else { Viewport::default() };
        ReviewMode { review, maze, viewport }
    }

    pub fn scenes(&self, window: Window) -> [Scene<'_>; 2] {
        self.review.scenes(&self.maze, window)
    }

    /// The step at which Dijkstra's algorithm gives the first wrong stop its right distance, or
    /// else the one at which the search ends. The judges' mazes are small enough to search here.
    fn step_that_gets_it_right(&self) -> Option<u32> {
        let trace = Trace::record(&self.maze, Algorithm::Dijkstra, &Progress::default()).ok()?;
        let cells = self.review.first_wrong.into_iter().chain([self.maze.goal()]);
        let stop = cells.filter_map(|pos| trace.stop(pos, trace.ending())).next();
        Some(stop.map_or(trace.ending(), |stop| stop.since))
    }
}

impl Mode for ReviewMode {
    fn scopes(&self) -> &'static [Scope] {
        &[Scope::Review, Scope::Everywhere]
    }

    fn all_scopes(&self) -> &'static [Scope] {
        self.scopes()
    }

    fn handle(&mut self, action: Action, _context: &mut Context) -> Outcome {
        match action {
            Action::ShowRightStep => {
                let step = self.step_that_gets_it_right().unwrap_or(0);
                Outcome::Send(Message::Mode(ModeMessage::ReplayAt(Algorithm::Dijkstra, step)))
            }
            Action::Back => Outcome::Close,
            _ => Outcome::Ignored,
        }
    }

    fn stage(&self, _document: &Document, screen: Room) -> Stage {
        Stage { screen, size: self.maze.size(), purpose: Purpose::Race, steps: 0 }
    }

    fn viewport(&self) -> Viewport {
        self.viewport
    }

    fn viewport_mut(&mut self) -> &mut Viewport {
        &mut self.viewport
    }

    fn focus(&self, _document: &Document) -> Pos {
        self.review.first_wrong.unwrap_or(self.maze.goal())
    }

    fn scene<'a>(&'a self, _document: &'a Document, window: Window) -> Scene<'a> {
        let [given, _] = self.scenes(window);
        given
    }
}
