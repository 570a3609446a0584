//! Naming the cause of a wrong answer, but only where it accounts for hundreds of answers.

use std::time::{Duration, Instant};

use strum::VariantArray;

use super::cases::small_cases;
use super::examiner::{Examiner, FailedCase};
use super::mistakes::{Mistake, ProgramStyle};
use super::problem::AnswerKind;
use super::program::{CheckError, Fault};
use super::reply::Reply;
use crate::maze::Maze;

/// A cause must give the program's answers on so many small mazes. If they cannot be had in time,
/// none is named.
const SAMPLE: usize = 300;
const SAMPLE_TIME: Duration = Duration::from_secs(120);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It gives this answer whatever the maze.
    Constant(Reply),
    /// It is right, but gives this where there is no route.
    NoRouteValue(Reply),
    Mistake(Mistake),
    /// It keeps something from one call to the next.
    State,
}

impl Cause {
    /// Its short name for scripts.
    pub fn name(&self) -> &'static str {
        match self {
            Cause::Constant(_) => "constant",
            Cause::NoRouteValue(_) => "no-route-value",
            Cause::Mistake(mistake) => mistake.into(),
            Cause::State => "state",
        }
    }

    /// What the program does, and how to mend it.
    pub(super) fn explanation(&self, question: AnswerKind) -> String {
        match self {
            Cause::Constant(reply) => format!("It answers {reply} for every maze."),
            Cause::NoRouteValue(reply) => format!(
                "It answers {reply} where there is no route, and {} is expected. All else is right.",
                question.reply(None)
            ),
            Cause::Mistake(mistake) => format!("It answers like {}", mistake.explanation()),
            Cause::State => {
                "The judges ask all their cases in one process too. Look for a static, \
                             global or class variable that is not reset."
                    .to_owned()
            }
        }
    }

    fn gives(
        &self,
        style: ProgramStyle,
        question: AnswerKind,
        (maze, reply): &(Maze, Reply),
    ) -> bool {
        match self {
            Cause::Constant(always) => always == reply,
            Cause::NoRouteValue(value) => {
                let right = question.right_reply(maze);
                reply == if right == question.reply(None) { value } else { &right }
            }
            Cause::Mistake(mistake) => question.reply(mistake.result(maze, style)) == *reply,
            Cause::State => false,
        }
    }
}

/// The causes that give the wrong answer to a case, and the program's answers to all small mazes.
pub(super) fn causes(
    examiner: &mut Examiner,
    case: &FailedCase,
    seed: u64,
) -> Result<Vec<Cause>, CheckError> {
    let Fault::Wrong { printed, .. } = &case.fault else { return Ok(Vec::new()) };
    let (problem, began) = (examiner.problem, Instant::now());
    let mut suspects = suspects(printed);
    let rule_out = |suspects: &mut Vec<(Cause, ProgramStyle)>, answer: &(Maze, Reply)| {
        suspects.retain(|(cause, style)| cause.gives(*style, problem.question, answer));
    };
    examiner.replies.iter().take(SAMPLE).for_each(|answer| rule_out(&mut suspects, answer));
    rule_out(&mut suspects, &(case.maze.clone(), printed.clone()));
    for (maze, done) in small_cases(!seed, problem).take(SAMPLE).zip(0..) {
        if suspects.is_empty() || began.elapsed() > SAMPLE_TIME {
            return Ok(Vec::new());
        }
        examiner.progress.report(done, Some(SAMPLE as u64));
        match examiner.reply(&maze)? {
            Some(reply) => rule_out(&mut suspects, &(maze, reply)),
            None => suspects.clear(),
        }
    }
    let mut causes = Vec::from_iter(suspects.into_iter().map(|(cause, _)| cause));
    causes.dedup_by_key(|cause| cause.name());
    Ok(causes)
}

/// Every cause, in each style that makes a difference to it.
fn suspects(printed: &Reply) -> Vec<(Cause, ProgramStyle)> {
    let patterns = [Cause::Constant(printed.clone()), Cause::NoRouteValue(printed.clone())];
    let styled =
        |&mistake: &Mistake| mistake.styles().map(move |style| (Cause::Mistake(mistake), style));
    let plain = patterns.into_iter().map(|cause| (cause, ProgramStyle::PLAIN));
    plain.chain(Mistake::VARIANTS.iter().flat_map(styled)).collect()
}
