//! Keeping the app within 2 GiB. Work says what it may need before it begins, and is refused if
//! that does not fit beside what earlier work still holds.

use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use crate::maze::Maze;
use crate::solver::{Progress, count_stops};

/// What searches and their results may take, and what undo may keep. The rest is for the grids,
/// the clipboard and the text of a draft.
const FOR_WORK: usize = 1400 << 20;
pub const FOR_UNDO: usize = 192 << 20;

/// Less than this is not worth accounting for.
const NEGLIGIBLE: usize = 16 << 20;

/// How long work waits for other work to end, or for a result that was dropped to be freed.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub enum Need {
    Answer,
    Analysis,
    Replay,
    Comparison,
    /// A figure or a table, as text.
    Export,
}

impl Need {
    /// The most that it takes at any time. The figures are those of a corridor in which every stop
    /// is on the route.
    fn bytes(self, cells: usize, stops: usize) -> usize {
        let (per_cell, per_stop) = match self {
            Need::Answer => (1, 19),
            Need::Analysis => (1, 30),
            Need::Replay => (1, 54),
            Need::Comparison => (5, 19),
            Need::Export => (4, 100),
        };
        per_cell * cells + per_stop * stops
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the maze has {stops} stops, so that needs {} MiB of memory, and less is free{advice}", bytes >> 20)]
pub struct TooLarge {
    stops: usize,
    bytes: usize,
    advice: &'static str,
}

/// So many bytes are taken for as long as something lives.
struct Claim {
    holder: Weak<dyn Any + Send + Sync>,
    bytes: usize,
    /// Whether it is for work under way, which may not have asked the system for it yet.
    is_pending: bool,
}

/// Memory belongs to the process, and so does the account of it.
static CLAIMS: Mutex<Vec<Claim>> = Mutex::new(Vec::new());

fn claims() -> MutexGuard<'static, Vec<Claim>> {
    let mut claims = CLAIMS.lock().unwrap_or_else(PoisonError::into_inner);
    claims.retain(|claim| claim.holder.strong_count() > 0);
    claims
}

/// Memory that is set aside until this is dropped.
pub struct Reservation(#[expect(dead_code, reason = "its life is what counts")] Arc<()>);

/// Sets aside what some work on a maze may need.
pub fn reserve(need: Need, maze: &Maze, progress: &Progress) -> Result<Reservation, TooLarge> {
    let (cells, began) = (maze.size().cells(), Instant::now());
    // Counting the stops takes a search, which is spared where every cell could be one.
    if let Some(reservation) = try_reserve(need.bytes(cells, cells)) {
        return Ok(reservation);
    }
    let stops = count_stops(maze, progress);
    let bytes = need.bytes(cells, stops);
    loop {
        if let Some(reservation) = try_reserve(bytes) {
            return Ok(reservation);
        } else if bytes > FOR_WORK || began.elapsed() > PATIENCE || progress.check().is_err() {
            let could_fit = bytes <= FOR_WORK && !claims().is_empty();
            let advice = if could_fit { " beside what is shown" } else { "" };
            return Err(TooLarge { stops, bytes, advice });
        }
        std::thread::sleep(PATIENCE / 100);
    }
}

fn try_reserve(bytes: usize) -> Option<Reservation> {
    let holder = Arc::new(());
    if bytes > NEGLIGIBLE {
        let mut claims = claims();
        let taken: usize = claims.iter().map(|claim| claim.bytes).sum();
        let pending: usize =
            claims.iter().filter(|claim| claim.is_pending).map(|claim| claim.bytes).sum();
        // The system may allow less than we do. A list that grows takes more than its length,
        // and asking for memory that is never touched costs nothing.
        if taken + bytes > FOR_WORK
            || Vec::<u8>::new().try_reserve_exact(pending + bytes + bytes / 2).is_err()
        {
            return None;
        }
        claims.push(Claim { holder: Arc::downgrade(&holder) as Weak<_>, bytes, is_pending: true });
    }
    Some(Reservation(holder))
}

impl Reservation {
    /// Gives back all but the bytes that the work's result holds, for as long as that lives.
    pub fn hand_to<T: Any + Send + Sync>(self, result: T, bytes: usize) -> Arc<T> {
        track(result, bytes)
    }
}

/// Counts so many bytes as taken for as long as a value lives.
pub fn track<T: Any + Send + Sync>(value: T, bytes: usize) -> Arc<T> {
    let value = Arc::new(value);
    if bytes > NEGLIGIBLE {
        claims().push(Claim {
            holder: Arc::downgrade(&value) as Weak<_>,
            bytes,
            is_pending: false,
        });
    }
    value
}

#[cfg(test)]
#[test]
fn what_a_result_holds_is_free_again_once_it_is_dropped() {
    let result = try_reserve(0).unwrap().hand_to((), FOR_WORK);
    assert!(try_reserve(2 * NEGLIGIBLE).is_none());
    drop(result);
    assert!(try_reserve(2 * NEGLIGIBLE).is_some());
}
