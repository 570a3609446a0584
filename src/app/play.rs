//! Playing the maze by hand. The game moves at once, and only the picture of the ball lags.

use std::time::{Duration, Instant};

use super::action::PlayAction;
use super::busy::JobKind;
use super::jobs::Weight;
use super::solver_cache::AnalysisReport;
use super::{App, FRAME, Mode};
use crate::design::Outlook;
use crate::maze::{Area, Maze, Pos, Roll};
use crate::solver::Trail;

/// How long the ball takes over a cell, and at most over a roll.
const PER_CELL: Duration = Duration::from_millis(35);
const PER_ROLL: Duration = Duration::from_millis(350);

pub(crate) struct Play {
    maze: Maze,
    pub report: AnalysisReport,
    /// The player's rolls, and those of the shortest route.
    pub trail: Trail,
    pub best: Trail,
    pub hint: Option<Roll>,
    pub hints_taken: u32,
    /// How far along the trail the ball is drawn, and since when it has been catching up.
    pub shown: u32,
    rolling_since: Option<Instant>,
}

impl Play {
    pub fn ball(&self) -> Pos {
        self.trail.rolls().last().map_or(self.maze.start(), |roll| roll.to)
    }

    pub fn has_won(&self) -> bool {
        self.ball() == self.maze.goal()
    }

    pub fn outlook(&self, pos: Pos) -> Option<Outlook> {
        self.report.outlook_map.outlook(Area::between(pos, pos))
    }

    pub(super) fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.rolling_since.map(|_| now + FRAME)
    }

    /// Moves the picture of the ball on, and says whether it was rolling.
    pub(super) fn tick(&mut self, now: Instant) -> bool {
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

    fn set_rolls(&mut self, rolls: Vec<Roll>) {
        self.trail = Trail::new(rolls);
        (self.shown, self.rolling_since, self.hint) = (self.trail.distance(), None, None);
    }

    /// The first roll of the best route from where the ball is.
    fn best_roll(&self) -> Option<Roll> {
        let total = |roll: Roll| match self.outlook(roll.to)? {
            Outlook::ToGo(distance) => Some((distance + roll.length(), roll)),
            Outlook::Trap => None,
        };
        self.maze
            .rolls(self.ball())
            .filter_map(total)
            .min_by_key(|&(total, _)| total)
            .map(|(_, roll)| roll)
    }
}

impl App {
    pub(super) fn enter_play(&mut self) {
        let maze = self.document.maze().clone();
        let weight = Weight::of(maze.size());
        let prepare = move |progress: &_| {
            let report = AnalysisReport::new(&maze, progress).ok()?;
            let best = Trail::new(
                report.analysis.shortest().map_or(Vec::new(), |route| route.rolls().to_vec()),
            );
            Some(Play {
                maze,
                report,
                trail: Trail::new(Vec::new()),
                best,
                hint: None,
                hints_taken: 0,
                shown: 0,
                rolling_since: None,
            })
        };
        self.wait_for(JobKind::Analyzing, weight, prepare, |app, play| {
            if let Some(play) = play {
                app.mode = Mode::Play(Box::new(play));
                app.reveal(app.focus());
            }
        });
    }

    pub(super) fn play(&mut self, action: PlayAction) {
        let Mode::Play(play) = &mut self.mode else { return };
        let rolls = play.trail.rolls();
        match action {
            PlayAction::Roll(_) | PlayAction::Hint if play.has_won() => {}
            PlayAction::Roll(way) => match play.maze.roll(play.ball(), way) {
                Some(roll) => {
                    play.set_rolls([rolls, &[roll]].concat());
                    play.rolling_since = Some(self.now);
                    play.tick(self.now);
                }
                None => self.say(format!("A wall stops the ball from rolling {}.", way.name())),
            },
            PlayAction::Undo => play.set_rolls(rolls[..rolls.len().saturating_sub(1)].to_vec()),
            PlayAction::Restart => {
                play.set_rolls(Vec::new());
                play.hints_taken = 0;
            }
            PlayAction::Hint if play.hint.is_some() => {}
            PlayAction::Hint => {
                play.hint = play.best_roll();
                play.hints_taken += u32::from(play.hint.is_some());
            }
        }
        self.reveal(self.focus());
    }
}
