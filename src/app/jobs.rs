//! Work that may take longer than a frame.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};

use crate::maze::Size;
use crate::solver::Progress;

/// Work for another thread. When it is done, the app wants to be woken.
pub type Job = Box<dyn FnOnce() + Send>;

/// Whether work is worth a thread. Light work is done at once, so its result never flickers in.
#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Light,
    Heavy,
}

/// The most cells of a maze that is searched well within a frame.
const LIGHT_CELLS: usize = 128 * 128;

impl Weight {
    /// The weight of searching or writing a maze of this size.
    pub fn of(size: Size) -> Weight {
        if size.cells() <= LIGHT_CELLS { Weight::Light } else { Weight::Heavy }
    }
}

/// The jobs that have not been handed out yet.
#[derive(Default)]
pub struct Jobs(pub Vec<Job>);

impl Jobs {
    /// Starts work, which gives `None` if it was cancelled.
    pub fn start<T: Send + 'static>(
        &mut self,
        weight: Weight,
        work: impl FnOnce(&Progress) -> Option<T> + Send + 'static,
    ) -> Task<T> {
        let (outbox, inbox) = sync_channel(1);
        let mut task = Task { progress: Arc::default(), inbox, result: None };
        let progress = task.progress.clone();
        match weight {
            Weight::Light => task.result = work(&progress),
            Weight::Heavy => self
                .0
                .push(Box::new(move || drop(work(&progress).map(|result| outbox.send(result))))),
        }
        task
    }

    /// Drops something that may be large. Handing memory back can take longer than a frame.
    pub fn discard(&mut self, weight: Weight, garbage: impl Send + 'static) {
        if weight == Weight::Heavy {
            self.0.push(Box::new(move || drop(garbage)));
        }
    }
}

/// A result that is there or on its way. Dropping the task cancels the work, and its result can
/// then never be seen.
pub struct Task<T> {
    progress: Arc<Progress>,
    inbox: Receiver<T>,
    result: Option<T>,
}

impl<T> Task<T> {
    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn poll(&mut self) {
        self.result = self.result.take().or_else(|| self.inbox.try_recv().ok());
    }

    pub fn take(&mut self) -> Option<T> {
        self.poll();
        self.result.take()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
