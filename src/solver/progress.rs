//! Watching and cancelling long work from another thread.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

/// Shared between long work and whoever waits for it.
#[derive(Debug, Default)]
pub struct Progress {
    cancelled: AtomicBool,
    done: AtomicU64,
    total: AtomicU64,
}

/// The work was abandoned because [`Progress::cancel`] was called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

impl Progress {
    /// Asks the work to stop soon.
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Fails once the work has been asked to stop.
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// The steps done so far, and the most that there will be, where that is known.
    pub fn steps(&self) -> (u64, Option<u64>) {
        (self.done.load(Relaxed), Some(self.total.load(Relaxed)).filter(|&total| total > 0))
    }

    pub(crate) fn report(&self, done: u64, total: Option<u64>) {
        self.done.store(done, Relaxed);
        self.total.store(total.unwrap_or(0), Relaxed);
    }

    /// Runs work that nobody can cancel, because nobody else holds its `Progress`.
    pub(crate) fn unwatched<T>(work: impl FnOnce(&Progress) -> Result<T, Cancelled>) -> T {
        work(&Progress::default())
            .unwrap_or_else(|Cancelled| unreachable!("nobody could cancel it"))
    }
}
