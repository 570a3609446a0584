//! Work that may take longer than a frame.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, sync_channel};

use crate::maze::Size;
use crate::solver::Progress;

/// Work for another thread. When it is done, the app wants an [`Event::Wake`](super::Event::Wake).
pub type Job = Box<dyn FnOnce() + Send>;

/// Whether work is worth a thread. Light work is done at once, so its result never flickers in.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Weight {
    Light,
    Heavy,
}

impl Weight {
    /// The weight of searching or writing a maze of this size.
    pub fn of(size: Size) -> Weight {
        if size.cells() <= 128 * 128 { Weight::Light } else { Weight::Heavy }
    }
}

/// The jobs that have not been handed out yet.
#[derive(Default)]
pub(crate) struct Jobs(pub Vec<Job>);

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
pub(crate) struct Task<T> {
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

    pub(super) fn poll(&mut self) {
        self.result = self.result.take().or_else(|| self.inbox.try_recv().ok());
    }

    pub(super) fn take(&mut self) -> Option<T> {
        self.poll();
        self.result.take()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
