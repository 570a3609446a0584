//! Two searches side by side. At each turn both take one stop.

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Size as Room;

use super::recording::record_rival;
use super::timeline::Timeline;
use crate::app::action::{Action, ReplayAction};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::keymap::Scope;
use crate::app::message::Outcome;
use crate::app::mode::{Click, Mode};
use crate::app::viewport::{Stage, Viewport};
use crate::layout::Purpose;
use crate::maze::Pos;
use crate::scene::{Grain, Scene, Window};
use crate::solver::{Algorithm, Step, Trace};

pub struct Race {
    pub traces: [Arc<Trace>; 2],
    pub timeline: Timeline,
    /// The rival that was last asked for, which may have been too long to record.
    asked: Algorithm,
    viewport: Viewport,
}

pub(super) fn first_rival(own: Algorithm) -> Algorithm {
    if own == Algorithm::Dijkstra { Algorithm::AStar } else { Algorithm::Dijkstra }
}

impl Race {
    /// It begins at this turn. The last turn shows both answers.
    pub fn new(traces: [Arc<Trace>; 2], turn: u32, viewport: Viewport) -> Race {
        let takes = traces[0].takes().len().max(traces[1].takes().len());
        let mut timeline = Timeline::new(takes as u32 + 1);
        timeline.seek(turn);
        Race { asked: traces[1].algorithm(), traces, timeline, viewport }
    }

    /// The step of its own replay at which a search stands.
    pub fn step_of(&self, trace: &Trace) -> u32 {
        match (self.timeline.step as usize).checked_sub(1) {
            None => 0,
            Some(nth) if nth < trace.takes().len() => trace.take(nth).0,
            Some(_) => trace.last_step(),
        }
    }

    pub fn scene_of<'a>(&self, trace: &'a Trace, window: Window) -> Scene<'a> {
        let mut scene = Scene::of_step(trace, self.step_of(trace), None, window);
        // In an overview the way to each stop would hide the wave that is being compared.
        if window.grain > Grain::CELL && scene.current.is_some() {
            scene.strokes.clear();
        }
        scene
    }
}

impl Mode for Race {
    fn scopes(&self) -> &'static [Scope] {
        &[Scope::Race, Scope::Everywhere]
    }

    fn all_scopes(&self) -> &'static [Scope] {
        self.scopes()
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Outcome {
        match action {
            Action::Replay(ReplayAction::Algorithm { forwards }) => {
                self.asked = self.asked.neighbour(forwards);
                if self.asked == self.traces[0].algorithm() {
                    self.asked = self.asked.neighbour(forwards);
                }
                Outcome::Send(record_rival(self.asked, context))
            }
            Action::Replay(action) => {
                self.timeline.act(action, context.now);
                Outcome::Handled
            }
            Action::Back => Outcome::Close,
            _ => Outcome::Ignored,
        }
    }

    fn click(&mut self, click: Click, context: &mut Context) {
        if let Some(panes) = self.viewport.panes(self.stage(context.document, context.screen)) {
            self.timeline.scrub(click, panes.timeline);
        }
    }

    fn tick(&mut self, now: Instant) -> bool {
        self.timeline.tick(now)
    }

    fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.timeline.next_tick(now)
    }

    fn stage(&self, document: &Document, screen: Room) -> Stage {
        Stage {
            screen,
            size: document.maze().size(),
            purpose: Purpose::Race,
            steps: self.timeline.last,
        }
    }

    fn viewport(&self) -> Viewport {
        self.viewport
    }

    fn viewport_mut(&mut self) -> &mut Viewport {
        &mut self.viewport
    }

    fn focus(&self, document: &Document) -> Pos {
        match self.traces[0].step(self.step_of(&self.traces[0])) {
            Step::Begin => document.maze().start(),
            Step::Take { pos, .. } => pos,
            _ => document.maze().goal(),
        }
    }

    fn scene<'a>(&'a self, _document: &'a Document, window: Window) -> Scene<'a> {
        self.scene_of(&self.traces[0], window)
    }
}
