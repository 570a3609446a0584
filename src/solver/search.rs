//! The one search.
//!
//! Dijkstra, A*, the queue and breadth-first search are this loop with different [`Frontier`]s.
//! Answers, replays, analysis and generation are this loop with different [`Watcher`]s.

pub(crate) use super::frontier::Visit;
use super::frontier::{Frontier, Ties};
use crate::maze::{AxisCursor, CellIndex, RollEnd, RollingRule};

/// Searches from `origin`, and returns the least cost at which the goal was taken.
#[inline(always)]
pub(crate) fn search<F: Frontier>(
    origin: AxisCursor,
    goal: Option<CellIndex>,
    moves: &impl Moves,
    frontier: &mut F,
    watcher: &mut impl Watcher,
) -> Option<u32> {
    let mut best = None;
    frontier.push(Visit { cursor: origin, cost: 0 });
    while let Some(from) = frontier.pop() {
        if !watcher.taken(from) {
            break;
        }
        if Some(from.cell()) == goal {
            best = Some(from.cost);
            if frontier.goal_taken().is_break() {
                break;
            }
            continue;
        }
        moves.each(
            from,
            #[inline(always)]
            |cursor, length| {
                let visit = Visit { cursor, cost: from.cost + F::STRATEGY.measure.price(length) };
                watcher.rolled(visit);
                frontier.push(visit);
            },
        );
    }
    best
}

/// Looks on while a search runs. What a watcher leaves at its default compiles to nothing.
pub(crate) trait Watcher {
    /// A visit is taken from the frontier. Returns whether the search should go on.
    fn taken(&mut self, _visit: Visit) -> bool {
        true
    }

    /// A roll from the visit last taken ends in this one.
    fn rolled(&mut self, _visit: Visit) {}
}

impl Watcher for () {}

/// Which rolls a search tries from a stop. Each is given as its end and its length.
pub(crate) trait Moves {
    const TIES: Ties = Ties::AnyOrder;

    fn each(&self, from: Visit, try_roll: impl FnMut(AxisCursor, u32));
}

/// The search as a textbook has it: all rolls in the order `d l r u`, and equals taken in turn.
pub(crate) struct EveryRoll<'a>(pub RollingRule<'a>);

impl Moves for EveryRoll<'_> {
    const TIES: Ties = Ties::OldestFirst;

    #[inline(always)]
    fn each(&self, from: Visit, mut try_roll: impl FnMut(AxisCursor, u32)) {
        for RollEnd { end, length, .. } in self.0.four_ways(from.cursor) {
            if length > 0 {
                try_roll(end, length);
            }
        }
    }
}

/// Only the two rolls across the axis on which the ball came in. Rolling back ends where the
/// previous stop could have rolled at less cost, and a wall stands straight ahead, so this finds the
/// same stops at the same costs. That is not so on rough floor, for which `TERRAIN` must be set.
///
/// A blocked roll is offered like any other, to save a branch. It ends on the stop just taken,
/// so every frontier turns it away.
pub(crate) struct Turns<'a, const TERRAIN: bool>(pub RollingRule<'a>);

impl<const TERRAIN: bool> Moves for Turns<'_, TERRAIN> {
    #[inline(always)]
    fn each(&self, from: Visit, mut try_roll: impl FnMut(AxisCursor, u32)) {
        let rule = if TERRAIN { self.0 } else { self.0.known_to_be_plain() };
        let [(back, behind), (forth, ahead)] = rule.both_ways(from.cursor);
        try_roll(back, behind);
        try_roll(forth, ahead);
        // No wall stopped the ball on the origin or on rough floor, so it tries both axes.
        if from.cost == 0 || rule.is_rough(from.cursor) {
            let [(back, behind), (forth, ahead)] = rule.both_ways(from.cursor.turned());
            try_roll(back, behind);
            try_roll(forth, ahead);
        }
    }
}

/// Evaluates an expression with the [`Turns`] that suit a rule. It is compiled once for plain
/// grids and once for those with terrain.
macro_rules! with_turns {
    ($rule:expr, |$moves:ident| $body:expr) => {
        if $rule.has_terrain() {
            let $moves = $crate::solver::search::Turns::<true>($rule);
            $body
        } else {
            let $moves = $crate::solver::search::Turns::<false>($rule);
            $body
        }
    };
}
pub(crate) use with_turns;
