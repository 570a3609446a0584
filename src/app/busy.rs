//! Work that the user waits for: opening, saving, recording, generating.
//!
//! Keys that are typed meanwhile are kept and handled afterwards, so a habit such as `Ctrl-S` `q`
//! does the same on any maze and on any disk.

use std::time::{Duration, Instant};

use super::event::Event;
use super::jobs::{Jobs, Task};
use super::message::{JobKind, Message, Work};

/// The time between two looks at a job's progress. Shorter work is not worth a flicker.
pub const PROGRESS_PERIOD: Duration = Duration::from_millis(100);

pub struct Busy {
    pub kind: JobKind,
    pub since: Instant,
    pub task: Task<Message>,
    /// Each with the time at which it came.
    pub typed_ahead: Vec<(Event, Instant)>,
}

impl Busy {
    pub fn start(Work { kind, weight, run }: Work, jobs: &mut Jobs, now: Instant) -> Busy {
        Busy { kind, since: now, task: jobs.start(weight, run), typed_ahead: Vec::new() }
    }
}
