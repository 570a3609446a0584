//! The classic table of a search.

use rustc_hash::FxHashMap;

use crate::maze::Pos;
use crate::solver::{Step, Stop, Trace};

/// A stop as it is taken.
pub struct Taken {
    pub step: u32,
    pub pos: Pos,
    /// The length of the way by which the search came, even where it counts rolls.
    pub distance: u32,
    /// The rolls of that way, where the search counts them.
    pub rolls: Option<u32>,
    pub from: Option<Pos>,
}

/// A row for each stop that is taken by a step.
pub fn taken(trace: &Trace, now: u32) -> impl Iterator<Item = Taken> {
    let counts_rolls = trace.counts_rolls();
    let mut distances = FxHashMap::default();
    trace.takes().take_while(move |&(step, _)| step <= now).map(move |(step, stop)| {
        let (Stop { pos, cost, .. }, arrival) = (stop, trace.arrival(stop));
        let mut distance = cost;
        if counts_rolls {
            distance = arrival.map_or(0, |roll| distances[&roll.from] + roll.length());
            distances.insert(pos, distance);
        }
        let from = arrival.map(|roll| roll.from);
        Taken { step, pos, distance, rolls: counts_rolls.then_some(cost), from }
    })
}

/// As many stops as there is room for: the last to be taken, then those that wait. The one that
/// this step changed is always among them.
pub fn around(trace: &Trace, now: u32, room: usize) -> Vec<Stop> {
    let taken = trace.work(now).0 as usize;
    let mut waiting = trace.frontier(now, room - taken.min(room / 2)).first;
    if let Some(stop) = changed(trace, now).and_then(|pos| trace.stop(pos, now))
        && !stop.taken
        && !waiting.contains(&stop)
        && let Some(last) = waiting.last_mut()
    {
        *last = stop;
    }
    let first = taken.saturating_sub(room - waiting.len());
    (first..taken).map(|nth| trace.take(nth).1).chain(waiting).collect()
}

/// The stop that a step takes, finds or shortens.
pub fn changed(trace: &Trace, now: u32) -> Option<Pos> {
    match trace.step(now) {
        Step::Take { pos, .. } => Some(pos),
        Step::Try { roll, verdict, .. } if verdict.improves() => Some(roll.to),
        _ => None,
    }
}
