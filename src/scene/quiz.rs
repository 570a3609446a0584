//! Questions about the next step of a search, and the verdicts on their answers.

use super::narration;
use crate::maze::{Pos, Roll};
use crate::solver::strategy::Order;
use crate::solver::{Step, Stop, Trace, Verdict};

/// As many choices as there are digits to answer with.
const MOST_CHOICES: usize = 9;

/// Every shortening is asked about, and so is any other roll whose step is a multiple of this.
const ROLL_PERIOD: u32 = 5;

const OUTCOMES: [&str; 4] =
    ["gives a first number", "lowers the number", "ties with it", "loses to it"];

/// What happens at `step`, asked of somebody who sees the step before.
pub struct Question {
    pub step: u32,
    pub subject: Subject,
}

pub enum Subject {
    /// With some of the stops that wait, in reading order, and how many wait in all.
    NextStop {
        choices: Vec<Stop>,
        waiting: usize,
    },
    Roll(Roll, Verdict),
}

pub struct Feedback {
    pub is_right: bool,
    pub text: String,
}

impl Question {
    /// The first question about a later step, if the search has any.
    pub fn after(trace: &Trace, now: u32) -> Option<Question> {
        (now + 1..trace.ending()).find_map(|step| {
            let subject = match trace.step(step) {
                Step::Take { .. } => {
                    let mut frontier = trace.frontier(step - 1, MOST_CHOICES);
                    frontier.first.sort_by_key(|stop| stop.pos);
                    Subject::NextStop { choices: frontier.first, waiting: frontier.count }
                }
                Step::Try { roll, verdict, .. }
                    if matches!(verdict, Verdict::Shorter(_)) || step % ROLL_PERIOD == 0 =>
                {
                    Subject::Roll(roll, verdict)
                }
                _ => return None,
            };
            Some(Question { step, subject })
        })
    }

    pub fn text(&self) -> String {
        match self.subject {
            Subject::NextStop { .. } => "Which stop is next?".to_owned(),
            Subject::Roll(roll, _) => {
                format!(
                    "What does the roll {} from {} do at {}?",
                    roll.direction.name(),
                    roll.from,
                    roll.to
                )
            }
        }
    }

    pub fn choices(&self) -> Vec<String> {
        match &self.subject {
            Subject::NextStop { choices, .. } => {
                choices.iter().map(|stop| format!("{} at {}", stop.pos, stop.cost)).collect()
            }
            Subject::Roll(..) => OUTCOMES.map(str::to_owned).into(),
        }
    }

    /// `None` if there is no such choice.
    pub fn judge_choice(&self, trace: &Trace, index: usize) -> Option<Feedback> {
        match &self.subject {
            Subject::NextStop { choices, .. } => self.judge_cell(trace, choices.get(index)?.pos),
            Subject::Roll(_, verdict) => {
                let right = match verdict {
                    Verdict::New => 0,
                    Verdict::Shorter(_) => 1,
                    Verdict::Tie => 2,
                    Verdict::Longer(_) => 3,
                };
                let sum = narration::explain(trace, self.step).lines().last()?.to_owned();
                (index < OUTCOMES.len()).then_some(Feedback { is_right: index == right, text: sum })
            }
        }
    }

    /// `None` unless a stop is asked for and one waits on this cell.
    pub fn judge_cell(&self, trace: &Trace, pos: Pos) -> Option<Feedback> {
        let Step::Take { pos: next, cost, .. } = trace.step(self.step) else { return None };
        if pos == next {
            return Some(Feedback { is_right: true, text: narration::explain(trace, self.step) });
        }
        let own = trace.stop(pos, self.step - 1).filter(|stop| !stop.taken)?.cost;
        let ([own_left, left], order) =
            ([pos, next].map(|pos| trace.estimate(pos)), trace.algorithm().strategy().order);
        let is_right = order != Order::Arrival && own + own_left == cost + left;
        let text = match order {
            Order::Arrival => {
                format!("{next} has waited longer than {pos}, and the oldest stop is taken.")
            }
            _ if is_right => format!(
                "{pos} ties with {next} at {}. The search takes {next}, which has waited longer.",
                cost + left
            ),
            Order::Cost => format!("{pos} is at {own}, but {next} is nearer, at {cost}."),
            Order::CostPlusEstimate => format!(
                "{pos} has {own} + {own_left} = {}, but {next} has only {cost} + {left} = {}.",
                own + own_left,
                cost + left
            ),
        };
        Some(Feedback { is_right, text })
    }
}
