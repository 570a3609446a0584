//! A place in a replay, and how it moves with time.

use std::time::{Duration, Instant};

use crossterm::event::MouseEventKind;
use ratatui::layout::Rect;

use crate::app::action::ReplayAction;
use crate::app::mode::{Click, FRAME};
use crate::layout::step_at;

/// At first a whole replay takes at most so many seconds, and at the highest speed so many.
const SECONDS_AT_FIRST: u32 = 120;
const SECONDS_AT_TOP_SPEED: u32 = 3;

/// However short the replay, it begins at this speed and can reach that one.
const LEAST_FIRST_SPEED: u32 = 2;
const LEAST_TOP_SPEED: u32 = 64;

pub struct Timeline {
    pub step: u32,
    pub last: u32,
    /// Steps a second, a power of two.
    pub speed: u32,
    pub playback: Playback,
}

#[derive(Clone, Copy)]
pub enum Playback {
    Paused,
    /// The current step fell due at `since`.
    Running {
        forwards: bool,
        since: Instant,
    },
    /// The mouse holds the timeline.
    Scrubbing,
}

impl Timeline {
    pub(super) fn new(last: u32) -> Timeline {
        let speed = speed_for(last, SECONDS_AT_FIRST).max(LEAST_FIRST_SPEED);
        Timeline { step: 0, last, speed, playback: Playback::Paused }
    }

    /// Does what needs no knowledge of the search, and ignores the rest.
    pub(super) fn act(&mut self, action: ReplayAction, now: Instant) {
        match action {
            ReplayAction::Step { forwards: true } => self.seek(self.step + 1),
            ReplayAction::Step { forwards: false } => self.seek(self.step.saturating_sub(1)),
            ReplayAction::First => self.seek(0),
            ReplayAction::Last => self.seek(self.last),
            ReplayAction::Tenth(tenth) => {
                self.seek((u64::from(self.last) * u64::from(tenth) / 10) as u32)
            }
            ReplayAction::Run { forwards } => self.run(forwards, now),
            ReplayAction::Speed { faster } => self.change_speed(faster, now),
            _ => {}
        }
    }

    /// Follows the mouse on its bar, and says whether it did.
    pub(super) fn scrub(&mut self, click: Click, bar: Rect) -> bool {
        let was_held = matches!(self.playback, Playback::Scrubbing);
        let is_held = match click.kind {
            MouseEventKind::Down(_) => bar.contains(click.point),
            MouseEventKind::Drag(_) => was_held,
            _ => false,
        };
        if is_held {
            self.seek(step_at(bar, click.point.x, self.last));
            self.playback = Playback::Scrubbing;
        } else if was_held {
            self.pause();
        }
        is_held
    }

    pub fn seek(&mut self, step: u32) {
        (self.step, self.playback) = (step.min(self.last), Playback::Paused);
    }

    pub(super) fn pause(&mut self) {
        self.playback = Playback::Paused;
    }

    /// Asking for forwards pauses a run either way, and asking for backwards turns a run round.
    fn run(&mut self, forwards: bool, now: Instant) {
        match self.playback {
            Playback::Running { forwards: was, .. } if forwards || !was => self.pause(),
            _ => {
                if self.step == self.end(forwards) {
                    self.step = self.end(!forwards);
                }
                self.playback = Playback::Running { forwards, since: now };
            }
        }
    }

    fn change_speed(&mut self, faster: bool, now: Instant) {
        let top = speed_for(self.last, SECONDS_AT_TOP_SPEED).max(LEAST_TOP_SPEED);
        self.speed = (if faster { self.speed * 2 } else { self.speed / 2 }).clamp(1, top);
        if let Playback::Running { since, .. } = &mut self.playback {
            *since = now;
        }
    }

    pub(super) fn next_tick(&self, now: Instant) -> Option<Instant> {
        let Playback::Running { since, .. } = self.playback else { return None };
        Some((since + Duration::from_secs(1) / self.speed).max(now + FRAME))
    }

    /// Takes the steps that have fallen due, and says whether there were any.
    pub(super) fn tick(&mut self, now: Instant) -> bool {
        let Playback::Running { forwards, since } = self.playback else { return false };
        let due = (now.saturating_duration_since(since) * self.speed).as_secs() as u32;
        self.seek(if forwards {
            self.step.saturating_add(due)
        } else {
            self.step.saturating_sub(due)
        });
        if self.step != self.end(forwards) {
            let since = since + Duration::from_secs(due.into()) / self.speed;
            self.playback = Playback::Running { forwards, since };
        }
        due > 0
    }

    fn end(&self, forwards: bool) -> u32 {
        if forwards { self.last } else { 0 }
    }
}

/// The speed at which so many steps take at most so many seconds.
fn speed_for(steps: u32, seconds: u32) -> u32 {
    steps.div_ceil(seconds).next_power_of_two()
}
