//! What happens at each step, and where the steps of each kind lie.

use super::recorded::Trace;
use crate::maze::{Pos, Roll};
use crate::solver::strategy::{AtGoal, Takes};
use crate::solver::trail::Trail;
use crate::solver::verdict::Verdict;

/// One step of a replay. Costs are distances, or rolls under breadth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The start waits alone on the frontier.
    Begin,
    /// A stop is taken from the frontier.
    Take {
        /// The stop.
        pos: Pos,
        /// Its cost.
        cost: u32,
        /// The higher cost at which the queue took it before.
        again: Option<u32>,
    },
    /// A roll is tried from the stop last taken.
    Try {
        /// The roll.
        roll: Roll,
        /// The cost before it.
        before: u32,
        /// The cost after it.
        after: u32,
        /// How that compares with what its end had.
        verdict: Verdict,
    },
    /// The frontier has run dry, or A* has finished its ties.
    Finished,
    /// A roll of the route is found, going back from the goal.
    TraceBack {
        /// Its place in the route, from 0.
        index: usize,
        /// The roll.
        roll: Roll,
        /// The roll by which the search reached the same stop, where that is another.
        instead_of: Option<Roll>,
    },
    /// The ball enters one more cell of the route.
    Travel {
        /// The place in the route of the roll that it is on, from 0.
        index: usize,
        /// The cell.
        pos: Pos,
        /// The cells entered so far.
        distance: u32,
    },
    /// The last step.
    Answer,
}

impl Trace {
    /// The number of the step that shows the answer.
    pub fn last_step(&self) -> u32 {
        self.ending()
            + self.trail().map_or(0, |trail| trail.rolls().len() as u32 + trail.distance())
    }

    /// The first step after the search.
    pub fn ending(&self) -> u32 {
        let ends_on_the_goal =
            self.algorithm.strategy().at_goal == AtGoal::Stop && self.answer.is_ok();
        self.log.steps + if ends_on_the_goal { 1 } else { 2 }
    }

    pub(crate) fn trail(&self) -> Option<&Trail> {
        self.answer.as_ref().ok()
    }

    /// What happens at a step. Any number past the last gives the answer.
    pub fn step(&self, step: u32) -> Step {
        match self.log.current(step) {
            None => Step::Begin,
            Some(_) if step >= self.ending() => {
                self.ending_step(step - self.ending()).unwrap_or(Step::Answer)
            }
            Some(entry) if entry.left == step => {
                let again = self
                    .log
                    .history(entry.earlier.index())
                    .next()
                    .filter(|_| self.algorithm.strategy().takes != Takes::Once);
                Step::Take {
                    pos: entry.cell.pos(self.maze.size()),
                    cost: entry.cost,
                    again: again.map(|(_, entry)| entry.cost),
                }
            }
            Some(_) => self.roll_at(step).map_or(Step::Finished, |(roll, before)| {
                let after = before + self.algorithm.strategy().measure.price(roll.length());
                let verdict =
                    Verdict::of(after, self.stop(roll.to, step - 1).map(|stop| stop.cost));
                Step::Try { roll, before, after, verdict }
            }),
        }
    }

    fn ending_step(&self, step: u32) -> Option<Step> {
        let trail = self.trail()?;
        let rolls = trail.rolls();
        if let Some(index) = rolls.len().checked_sub(step as usize + 1) {
            let parent =
                self.stop(rolls[index].to, self.log.steps).and_then(|stop| self.arrival(stop));
            return Some(Step::TraceBack {
                index,
                roll: rolls[index],
                instead_of: parent.filter(|&parent| parent != rolls[index]),
            });
        }
        let distance = step - rolls.len() as u32 + 1;
        trail.at(distance).map(|(index, pos)| Step::Travel { index, pos, distance })
    }

    /// The nearest step after or before this one that takes a stop, or in the ending, at which
    /// the ball is at rest.
    pub fn next_stop(&self, step: u32, forwards: bool) -> u32 {
        let next = if forwards {
            step.saturating_add(1).min(self.last_step())
        } else {
            step.saturating_sub(1)
        };
        match (self.step(next), self.trail()) {
            (Step::Try { .. }, _) => {
                let take = self.log.takes.get(self.log.taken_by(next) - usize::from(!forwards));
                take.map_or(self.log.steps + 1, |&index| self.log.entries[index as usize].left)
            }
            (Step::Travel { index, distance, .. }, Some(trail))
                if distance < trail.distance_before(index + 1) =>
            {
                next - distance + trail.distance_before(index + usize::from(forwards))
            }
            _ => next,
        }
    }

    /// The nearest step after or before this one that shortens a distance.
    pub fn next_shortening(&self, step: u32, forwards: bool) -> Option<u32> {
        let steps = &self.log.shortenings;
        if forwards {
            steps.get(steps.partition_point(|&other| other <= step)).copied()
        } else {
            steps[..steps.partition_point(|&other| other < step)].last().copied()
        }
    }
}
