//! Running the cases, and looking into the first that fails.

use std::time::Duration;

use super::cases::cases;
use super::causes::{Cause, causes};
use super::check::Check;
use super::evidence::Evidence;
use super::examiner::{Examiner, FailedCase};
use super::failure::{CheckResult, Failure, is_too_small_to_be_slow, reachable_stops};
use super::program::{CheckError, Fault};
use super::shrink::shrink;
use super::state::EarlierCalls;
use crate::maze::Maze;
use crate::solver::Progress;

const SHRINK_TIME: Duration = Duration::from_secs(20);
/// Each try at a timeout costs a wait, so it gets less, and on a large maze none.
const SHRINK_TIME_FOR_A_LOOP: Duration = Duration::from_secs(3);
const LARGEST_LOOP: usize = 400;

impl Check {
    /// Runs the cases, the small ones first, up to the first that fails. `progress` counts the
    /// cases, and then, with no total, the tries at shrinking.
    pub fn run(&self, progress: &Progress) -> Result<CheckResult, CheckError> {
        let mut examiner = Examiner::new(self, progress)?;
        let mazes = self.given.iter().cloned().chain(cases(self.seed, self.cases, self.problem));
        let (mut passed, mut found) = (Vec::new(), None);
        let total = self.given.len() + self.cases;
        for (maze, number) in mazes.zip(1..) {
            progress.report(number as u64, Some(total as u64));
            let Some(failed) = examiner.judge(&maze)? else {
                passed.push(maze);
                continue;
            };
            // A timeout on a given maze says little until smaller ones have been tried.
            let is_open = number <= self.given.len() && matches!(failed.fault, Fault::Timeout(_));
            found = Some((number, failed));
            if !is_open {
                break;
            }
        }
        let cases = found.as_ref().map_or(total, |&(number, _)| number);
        let failure = found.map(|(_, failed)| self.diagnose(&mut examiner, failed, &passed));
        Ok(CheckResult { failure: failure.transpose()?, problem: examiner.problem, cases })
    }

    fn diagnose(
        &self,
        examiner: &mut Examiner,
        failed: FailedCase,
        passed: &[Maze],
    ) -> Result<Failure, CheckError> {
        let is_timeout = matches!(failed.fault, Fault::Timeout(_));
        let mut failure = Failure {
            shrunk_from: failed.maze.size(),
            largest_passed: passed
                .iter()
                .filter(|_| is_timeout)
                .max_by_key(|maze| reachable_stops(maze))
                .cloned(),
            case: failed,
            evidence: Evidence::default(),
            causes: Vec::new(),
            earlier: None,
        };
        if examiner.restart() {
            match examiner.judge(&failure.case.maze)? {
                Some(afresh) => failure.case = afresh,
                // It was near the limit, and a busy machine can make the difference.
                None if is_timeout && !is_too_small_to_be_slow(&failure.case.maze) => {}
                None => {
                    let (earlier, case) = EarlierCalls::find(examiner, failure.case, passed)?;
                    let causes = Vec::from_iter((!earlier.0.is_empty()).then_some(Cause::State));
                    return Ok(Failure { case, causes, earlier: Some(earlier), ..failure });
                }
            }
        }
        if let Fault::Timeout(_) = failure.case.fault {
            return Ok(Failure { case: look_for_a_loop(examiner, failure.case)?, ..failure });
        }
        let (mut case, mut evidence) = investigate(examiner, failure.case.clone())?;
        if !holds_afresh(examiner, &case, &evidence)? {
            // The program keeps state as well, and that has led the search astray.
            examiner.isolates = true;
            examiner.replies.clear();
            (case, evidence) = investigate(examiner, failure.case)?;
        }
        let causes = causes(examiner, &case, self.seed)?;
        Ok(Failure { case, evidence, causes, ..failure })
    }
}

fn investigate(
    examiner: &mut Examiner,
    failed: FailedCase,
) -> Result<(FailedCase, Evidence), CheckError> {
    let case = shrink(failed, SHRINK_TIME, examiner.progress, |maze| examiner.judge(maze))?;
    let evidence = match case.fault {
        Fault::Wrong { .. } => Evidence::gather(examiner, &case.maze)?,
        _ => Evidence::default(),
    };
    Ok((case, evidence))
}

/// Whether fresh processes give the answers that the report will quote.
fn holds_afresh(
    examiner: &mut Examiner,
    case: &FailedCase,
    evidence: &Evidence,
) -> Result<bool, CheckError> {
    if !examiner.restart() {
        return Ok(true);
    }
    let mut holds = examiner.judge(&case.maze)?.is_some_and(|again| again.fault == case.fault);
    for probe in [evidence.first_wrong(), evidence.first_false_stop()].into_iter().flatten() {
        examiner.restart();
        holds &= examiner.reply(&probe.maze)? == probe.printed;
    }
    Ok(holds)
}

/// A tiny maze that also times out, if there is one, or else the same case.
fn look_for_a_loop(examiner: &mut Examiner, slow: FailedCase) -> Result<FailedCase, CheckError> {
    if slow.maze.size().cells() > LARGEST_LOOP {
        return Ok(slow);
    }
    let timeout = examiner.timeout;
    examiner.timeout = timeout.min(Duration::from_millis(100) + examiner.slowest * 3);
    let progress = examiner.progress;
    let shrunk =
        shrink(slow.clone(), SHRINK_TIME_FOR_A_LOOP, progress, |maze| examiner.judge(maze))?;
    examiner.timeout = timeout;
    if shrunk.maze == slow.maze || !is_too_small_to_be_slow(&shrunk.maze) {
        return Ok(slow);
    }
    Ok(examiner.judge(&shrunk.maze)?.unwrap_or(slow))
}
