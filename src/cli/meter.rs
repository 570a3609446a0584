//! A progress bar for long commands, and a clean end when they are interrupted.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use crate::platform;
use crate::solver::Progress;

/// Does work while a terminal shows its progress: under the first label as a bar while it has a
/// total, and under the second as a count. A signal cancels it, and then ends the process.
pub fn watch<T>(labels: [&str; 2], work: impl FnOnce(&Progress) -> T) -> Result<T> {
    let shared = Arc::new((Progress::default(), OnceLock::new()));
    let (progress, interrupted) = &*shared;
    let listener = shared.clone();
    platform::on_termination(move |status| {
        listener.1.get_or_init(|| status);
        listener.0.cancel();
    })?;
    let with_total =
        ProgressStyle::with_template(&format!("{} {{bar:30}} {{percent}}%", labels[0]))?;
    let without = ProgressStyle::with_template(&format!("{} {{pos}}", labels[1]))?;
    let (working, finished) = channel::<()>();
    let result = std::thread::scope(|scope| {
        scope.spawn(move || {
            let bar = ProgressBar::no_length();
            while finished.recv_timeout(Duration::from_millis(100))
                == Err(RecvTimeoutError::Timeout)
            {
                let (done, total) = progress.steps();
                bar.set_style(if total.is_some() { with_total.clone() } else { without.clone() });
                bar.update(|state| {
                    state.set_len(total.unwrap_or(u64::MAX));
                    state.set_pos(done);
                });
            }
            bar.finish_and_clear();
        });
        let _working = working;
        work(progress)
    });
    if let Some(&status) = interrupted.get() {
        platform::end_by_signal(status);
        std::process::exit(status.into());
    }
    Ok(result)
}
