//! Playing the maze by hand. The game moves at once, and only the picture of the ball lags.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Size as Room;

use super::action::{Action, Motion, PlayAction};
use super::context::Context;
use super::document::Document;
use super::keymap::Scope;
use super::memory;
use super::message::{JobKind, Message, ModeMessage, Outcome};
use super::mode::{FRAME, Mode};
use super::solver_cache::AnalysisReport;
use super::viewport::{Stage, Viewport};
use crate::design::Outlook;
use crate::layout::Purpose;
use crate::maze::{Area, Cell, Maze, Measure, Pos, Roll};
use crate::scene::{Ink, Scene, Window};
use crate::solver::Trail;

/// How long the ball takes over a cell, and at most over a roll.
const PER_CELL: Duration = Duration::from_millis(35);
const PER_ROLL: Duration = Duration::from_millis(350);

pub struct Play {
    pub maze: Maze,
    pub report: Arc<AnalysisReport>,
    /// The player's rolls, and those of the best route by the maze's measure.
    pub trail: Trail,
    pub best: Arc<Trail>,
    pub hint: Option<Roll>,
    pub hints_taken: u32,
    /// How far along the trail the ball is drawn, and since when it has been catching up.
    shown: u32,
    rolling_since: Option<Instant>,
    viewport: Viewport,
}

/// Analyzes the maze, which a game needs first.
pub fn prepare(context: &Context) -> Message {
    let maze = context.document.maze().clone();
    Message::wait_for(JobKind::Analyzing, context.weight(), move |progress| {
        Some(match AnalysisReport::new(&maze, progress)? {
            Ok(report) => {
                let rolls =
                    report.analysis.best().map_or(Vec::new(), |route| route.iter().collect());
                let best = Trail::new(rolls);
                let bytes = best.bytes();
                Message::Mode(ModeMessage::Analyzed(report, memory::track(best, bytes)))
            }
            Err(refusal) => Message::warn(format!("No game: {refusal}.")),
        })
    })
}

impl Play {
    pub fn new(
        maze: Maze,
        report: Arc<AnalysisReport>,
        best: Arc<Trail>,
        viewport: Viewport,
    ) -> Play {
        let trail = Trail::new(Vec::new());
        Play {
            maze,
            report,
            trail,
            best,
            hint: None,
            hints_taken: 0,
            shown: 0,
            rolling_since: None,
            viewport,
        }
    }

    fn play(&mut self, action: PlayAction, context: &mut Context) {
        let rolls = self.trail.rolls();
        match action {
            PlayAction::Roll(_) | PlayAction::Hint if self.is_over() => {}
            PlayAction::Roll(way) => {
                match self.maze.roll(self.ball(), way).or(self.maze.fall(self.ball(), way)) {
                    Some(roll) => {
                        self.set_rolls([rolls, &[roll]].concat());
                        self.rolling_since = Some(context.now);
                        self.tick(context.now);
                    }
                    None => {
                        context.say(format!("A wall stops the ball from rolling {}.", way.name()))
                    }
                }
            }
            PlayAction::Undo => self.set_rolls(rolls[..rolls.len().saturating_sub(1)].to_vec()),
            PlayAction::Continue if !self.has_fallen() => {}
            PlayAction::Restart | PlayAction::Continue => {
                self.set_rolls(Vec::new());
                self.hints_taken = 0;
            }
            PlayAction::Hint if self.hint.is_some() => {}
            PlayAction::Hint => {
                self.hint = self.best_roll();
                self.hints_taken += u32::from(self.hint.is_some());
            }
        }
    }

    pub fn ball(&self) -> Pos {
        self.trail.rolls().last().map_or(self.maze.start(), |roll| roll.to)
    }

    pub fn has_won(&self) -> bool {
        self.ball() == self.maze.goal()
    }

    pub fn has_fallen(&self) -> bool {
        self.maze.grid().cell(self.ball()) == Cell::Pit
    }

    fn is_over(&self) -> bool {
        self.has_won() || self.has_fallen()
    }

    /// What the player has spent, and the least that will do, by the maze's measure.
    pub fn cost_and_par(&self) -> [u32; 2] {
        [&self.trail, &*self.best].map(|trail| match self.maze.measure() {
            Measure::Distance => trail.distance(),
            Measure::Rolls => trail.rolls().len() as u32,
        })
    }

    pub fn outlook(&self, pos: Pos) -> Option<Outlook> {
        self.report.outlook_map.outlook(Area::between(pos, pos))
    }

    fn set_rolls(&mut self, rolls: Vec<Roll>) {
        self.trail = Trail::new(rolls);
        (self.shown, self.rolling_since, self.hint) = (self.trail.distance(), None, None);
    }

    /// The first roll of the best route from where the ball is.
    fn best_roll(&self) -> Option<Roll> {
        let total = |roll: Roll| match self.outlook(roll.to)? {
            Outlook::ToGo(left) => Some((left + self.maze.measure().price(roll.length()), roll)),
            Outlook::Trap => None,
        };
        self.maze
            .rolls(self.ball())
            .filter_map(total)
            .min_by_key(|&(total, _)| total)
            .map(|(_, roll)| roll)
    }
}

impl Mode for Play {
    fn scopes(&self) -> &'static [Scope] {
        &[Scope::Play, Scope::Everywhere]
    }

    fn all_scopes(&self) -> &'static [Scope] {
        self.scopes()
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Outcome {
        match action {
            Action::Play(PlayAction::Continue) if self.has_won() => {
                let is_last = context.document.index() + 1 == context.document.pack().len();
                let next = Message::Action(Action::Level(Motion::Next));
                return if is_last { Outcome::Close } else { Outcome::Send(next) };
            }
            Action::Play(action) => self.play(action, context),
            Action::Back => return Outcome::Close,
            _ => return Outcome::Ignored,
        }
        Outcome::Handled
    }

    fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.rolling_since.map(|_| now + FRAME)
    }

    fn tick(&mut self, now: Instant) -> bool {
        let Some((since, roll)) = self.rolling_since.zip(self.trail.rolls().last()) else {
            return false;
        };
        let share = now
            .saturating_duration_since(since)
            .div_duration_f32((PER_CELL * roll.length()).min(PER_ROLL));
        let behind = roll.length().saturating_sub(1 + (share * roll.length() as f32) as u32);
        self.shown = self.trail.distance() - behind;
        self.rolling_since.take_if(|_| behind == 0);
        true
    }

    fn stage(&self, _document: &Document, screen: Room) -> Stage {
        Stage { screen, size: self.maze.size(), purpose: Purpose::Maze, steps: 0 }
    }

    fn viewport(&self) -> Viewport {
        self.viewport
    }

    fn viewport_mut(&mut self) -> &mut Viewport {
        &mut self.viewport
    }

    fn focus(&self, _document: &Document) -> Pos {
        self.trail.at(self.shown).map_or(self.maze.start(), |(_, pos)| pos)
    }

    fn scene<'a>(&'a self, _document: &'a Document, window: Window) -> Scene<'a> {
        let mut scene = Scene::new(&self.maze, window);
        let [cost, par] = self.cost_and_par();
        if self.has_won() && cost > par {
            scene.add_trail(&self.best, Ink::Way);
        }
        scene.add_ball(&self.trail, self.shown);
        if let Some(hint) = self.hint {
            scene.add_roll(hint, Ink::Way);
        }
        scene
    }
}
