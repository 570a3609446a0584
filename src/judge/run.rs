//! Running the cases, and shrinking the first that fails.

use std::time::{Duration, Instant};

use super::check::{Check, CheckError};
use super::failure::{Failure, Fault};
use super::reply::Reply;
use super::{cases, mistakes, program, shrink};
use crate::format::Form;
use crate::maze::Maze;
use crate::solver::{Algorithm, Progress, solve};

/// How long a failure is shrunk. Each try at a hang costs a whole timeout, so it gets less.
const SHRINK_TIME: Duration = Duration::from_secs(30);
const SHRINK_TIME_FOR_A_HANG: Duration = Duration::from_secs(10);

impl Check {
    /// Runs the cases, the small ones first, up to the first that fails. `progress` counts the cases,
    /// and then, with no total, the tries at shrinking.
    pub fn run(&self, progress: &Progress) -> Result<Option<Failure>, CheckError> {
        let mut run = CheckRun { check: self, progress, replies: Vec::new() };
        for (index, original) in
            cases::cases(self.seed, self.cases, self.rules, self.route).enumerate()
        {
            progress.report(index as u64, Some(self.cases as u64));
            if let Some(fault) = run.judge(&original)? {
                let (maze, fault) = run.shrink(original.clone(), fault)?;
                let suspects = match &fault {
                    Fault::Wrong { printed, .. } => {
                        mistakes::suspects(&maze, printed, &run.replies)
                    }
                    _ => Vec::new(),
                };
                return Ok(Some(Failure { case: index + 1, original, maze, fault, suspects }));
            }
        }
        Ok(None)
    }
}

/// A check under way.
struct CheckRun<'a> {
    check: &'a Check,
    progress: &'a Progress,
    /// What the program has said about small mazes, which tells one mistake from another.
    replies: Vec<(Maze, Reply)>,
}

impl CheckRun<'_> {
    fn judge(&mut self, maze: &Maze) -> Result<Option<Fault>, CheckError> {
        let line = match program::run(
            self.check,
            Form::Leetcode.write(&maze.clone().into()),
            self.progress,
        )? {
            Ok(line) => line,
            Err(fault) => return Ok(Some(fault)),
        };
        let Some(printed) = Reply::parse(&line, self.check.route) else {
            return Ok(Some(Fault::Unreadable(line)));
        };
        if maze.size().cells() <= 100 {
            self.replies.push((maze.clone(), printed.clone()));
        }
        let expected = printed.restate(
            solve(maze, Algorithm::Dijkstra).map(|route| (route.distance(), route.letters())),
        );
        Ok((printed != expected).then_some(Fault::Wrong { printed, expected }))
    }

    /// Keeps each smaller maze on which the program fails in the same way.
    fn shrink(&mut self, maze: Maze, mut fault: Fault) -> Result<(Maze, Fault), CheckError> {
        let (began, timeout, mut tries) = (Instant::now(), self.check.timeout, 0);
        let time_for_another = |fault: &Fault| match fault {
            Fault::Hang => began.elapsed().saturating_add(timeout) < SHRINK_TIME_FOR_A_HANG,
            _ => began.elapsed() < SHRINK_TIME,
        };
        // A small maze that shows the fewest rolls to be longer is worth more than a smaller one
        // on which breadth-first search is wrong only by the luck of its order.
        let is_wrong = matches!(fault, Fault::Wrong { .. });
        let keeps_lesson = is_wrong
            && maze.size().longer_side() <= cases::SMALL
            && cases::misleads_by_rolls(&maze);
        let maze = shrink::shrink(maze, |smaller| {
            if keeps_lesson && !cases::misleads_by_rolls(smaller) {
                return Ok(Some(false));
            }
            if !time_for_another(&fault) {
                return Ok::<_, CheckError>(None);
            }
            tries += 1;
            self.progress.report(tries, None);
            let same_kind =
                |found: &Fault| std::mem::discriminant(found) == std::mem::discriminant(&fault);
            let found = self.judge(smaller)?.filter(same_kind);
            Ok(Some(found.map(|found| fault = found).is_some()))
        })?;
        Ok((maze, fault))
    }
}
