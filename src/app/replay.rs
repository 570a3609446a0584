//! The replay: a place in a trace, and the ways to move it.

use std::time::{Duration, Instant};

use crossterm::event::MouseEventKind;
use ratatui::layout::Position;

use super::action::ReplayAction;
use super::busy::JobKind;
use super::dialog::Dialog;
use super::jobs::{Task, Weight};
use super::{App, FRAME, Mode};
use crate::layout::{Board, step_at};
use crate::maze::Pos;
use crate::solver::{Algorithm, RecordError, Score, Step, Trace, compare};

pub(crate) struct Replay {
    pub trace: Trace,
    pub step: u32,
    /// Steps a second, a power of two.
    pub speed: u32,
    pub run: Option<Run>,
    /// The cursor, while inspecting.
    pub inspected: Option<Pos>,
    pub scores: Task<Vec<Score>>,
    /// Whether the mouse holds the timeline.
    scrubbing: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub forwards: bool,
    /// When the current step fell due.
    since: Instant,
}

impl Replay {
    /// The speed at which the whole replay takes at most so many seconds.
    fn speed_for(trace: &Trace, seconds: u32) -> u32 {
        trace.last_step().div_ceil(seconds).next_power_of_two()
    }

    /// The cell that the screen should keep in sight.
    pub(super) fn focus(&self) -> Pos {
        self.inspected.unwrap_or_else(|| match self.trace.step(self.step) {
            Step::Begin => self.trace.maze().start(),
            Step::Take { pos, .. } | Step::Travel { pos, .. } => pos,
            Step::Try { roll, .. } => roll.to,
            Step::TraceBack { roll, .. } => roll.from,
            Step::Finished | Step::Answer => self.trace.maze().goal(),
        })
    }

    pub(super) fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.run.map(|run| (run.since + Duration::from_secs(1) / self.speed).max(now + FRAME))
    }

    /// Takes the steps that have fallen due, and says whether there were any.
    pub(super) fn tick(&mut self, now: Instant) -> bool {
        self.scores.poll();
        let Some(run) = &mut self.run else { return false };
        let due = (now.saturating_duration_since(run.since).as_nanos() * u128::from(self.speed)
            / 1_000_000_000) as u32;
        run.since += Duration::from_secs(due.into()) / self.speed;
        let last = self.trace.last_step();
        self.step = if run.forwards {
            self.step.saturating_add(due).min(last)
        } else {
            self.step.saturating_sub(due)
        };
        self.run.take_if(|run| self.step == if run.forwards { last } else { 0 });
        due > 0
    }

    fn seek(&mut self, step: u32) {
        (self.step, self.run) = (step.min(self.trace.last_step()), None);
    }

    fn run(&mut self, forwards: bool, now: Instant) {
        let (beginning, end) =
            if forwards { (0, self.trace.last_step()) } else { (self.trace.last_step(), 0) };
        // The plain key pauses either way, and the other one turns a run round.
        if self.run.take().is_none_or(|run| run.forwards && !forwards) {
            self.step = if self.step == end { beginning } else { self.step };
            self.run = Some(Run { forwards, since: now });
        }
    }
}

impl App {
    pub(super) fn replay(&mut self, action: ReplayAction) {
        let Mode::Replay(replay) = &mut self.mode else { return };
        let (trace, step, now) = (&replay.trace, replay.step, self.now);
        let (last, focus) = (trace.last_step(), replay.focus());
        match action {
            ReplayAction::Step { forwards } => {
                replay.seek(step.saturating_add_signed(if forwards { 1 } else { -1 }))
            }
            ReplayAction::Stop { forwards } => replay.seek(trace.next_stop(step, forwards)),
            ReplayAction::Shortening { forwards } => match trace.next_shortening(step, forwards) {
                Some(step) => replay.seek(step),
                None => self.say(format!(
                    "No distance is shortened {} this step.",
                    if forwards { "after" } else { "before" }
                )),
            },
            ReplayAction::First => replay.seek(0),
            ReplayAction::Last => replay.seek(last),
            ReplayAction::Ending => replay.seek(trace.ending()),
            ReplayAction::Tenth(tenth) => {
                replay.seek((u64::from(last) * u64::from(tenth) / 10) as u32)
            }
            ReplayAction::Run { forwards } => replay.run(forwards, now),
            ReplayAction::Speed { faster } => {
                let speed = if faster { replay.speed * 2 } else { replay.speed / 2 };
                replay.speed = speed.clamp(1, Replay::speed_for(trace, 3).max(64));
                replay.run = replay.run.map(|run| Run { since: now, ..run });
            }
            ReplayAction::Algorithm { forwards } => {
                let next = neighbour(trace.algorithm(), forwards);
                self.record(next);
            }
            ReplayAction::Use(algorithm) => self.record(algorithm),
            ReplayAction::Compare => self.dialog = Some(Dialog::Compare),
            ReplayAction::Inspect => (replay.inspected, replay.run) = (Some(focus), None),
            ReplayAction::Move(way) => {
                replay.inspected = Some(trace.maze().size().clamp(focus.moved(way, 1)))
            }
            ReplayAction::ToFound | ReplayAction::ToSettled => match trace.biography(focus) {
                Some(life) if action == ReplayAction::ToFound => replay.seek(life.found),
                Some(life) => match life.settled {
                    Some(step) => replay.seek(step),
                    None => self.say(format!("The search ends while {focus} still waits.")),
                },
                None => self.say(format!("This search never stops on {focus}.")),
            },
        }
        self.reveal(self.focus());
    }

    pub(super) fn replay_with_mouse(
        &mut self,
        kind: MouseEventKind,
        point: Position,
        board: Board,
    ) {
        let Some((panes, Mode::Replay(replay))) = self.panes().zip(Some(&mut self.mode)) else {
            return;
        };
        if !matches!(kind, MouseEventKind::Drag(_)) {
            replay.scrubbing =
                matches!(kind, MouseEventKind::Down(_)) && panes.timeline.contains(point);
        }
        if replay.scrubbing {
            replay.seek(step_at(panes.timeline, point.x, replay.trace.last_step()));
            self.reveal(self.focus());
        } else if matches!(kind, MouseEventKind::Down(_)) && board.area.contains(point) {
            (replay.inspected, replay.run) = (Some(board.nearest_cell(point)), None);
        }
    }

    /// Records a search and shows it, in place of the replay that is showing, if one is.
    pub(super) fn record(&mut self, algorithm: Algorithm) {
        let maze = self.document.maze().clone();
        if let Mode::Replay(replay) = &mut self.mode {
            replay.run = None;
        }
        let weight = Weight::of(maze.size());
        self.wait_for(
            JobKind::Recording,
            weight,
            move |progress| Trace::record(&maze, algorithm, progress),
            move |app, recorded| match (recorded, &app.mode) {
                (Ok(trace), _) => app.show_trace(trace, weight),
                (Err(error @ RecordError::TooLong), Mode::Replay(replay)) => {
                    let forwards = neighbour(replay.trace.algorithm(), false) != algorithm;
                    app.warn(format!("Skipped the queue: {error}."));
                    app.record(neighbour(algorithm, forwards));
                }
                (Err(_), _) => {}
            },
        );
    }

    fn show_trace(&mut self, trace: Trace, weight: Weight) {
        if let Mode::Replay(replay) = &mut self.mode {
            // From one answer to the next, so that they can be compared.
            replay.step =
                if replay.step == replay.trace.last_step() { trace.last_step() } else { 0 };
            self.jobs.discard(weight, std::mem::replace(&mut replay.trace, trace));
            return self.reveal(self.focus());
        }
        let (maze, speed) = (trace.maze().clone(), Replay::speed_for(&trace, 120).max(2));
        let scores = self.jobs.start(weight, move |progress| compare(&maze, progress).ok());
        self.show_replay(Box::new(Replay {
            trace,
            step: 0,
            speed,
            run: None,
            inspected: None,
            scores,
            scrubbing: false,
        }));
    }

    pub(super) fn show_replay(&mut self, replay: Box<Replay>) {
        self.mode = Mode::Replay(replay);
        self.reveal(self.focus());
    }
}

fn neighbour(algorithm: Algorithm, forwards: bool) -> Algorithm {
    let count = Algorithm::ALL.len();
    Algorithm::ALL[(algorithm as usize + if forwards { 1 } else { count - 1 }) % count]
}
