//! A failure that a fresh process does not have.

use std::time::Duration;

use super::examiner::{Examiner, FailedCase};
use super::program::CheckError;
use super::shrink::{shrink, shrink_while};
use crate::maze::Maze;

/// For each of the two mazes. Every try starts a process.
const SHRINK_TIME: Duration = Duration::from_secs(2);

/// As few mazes as could be found after which a process fails a case. There are none if the
/// failure could not be had again.
pub struct EarlierCalls(pub Vec<Maze>);

impl EarlierCalls {
    /// Narrows down what the process had `passed`, and then shrinks both mazes.
    pub(super) fn find(
        examiner: &mut Examiner,
        mut case: FailedCase,
        mut passed: &[Maze],
    ) -> Result<(EarlierCalls, FailedCase), CheckError> {
        let progress = examiner.progress;
        let Some(again) = fails_after(examiner, passed, &case.maze)? else {
            return Ok((EarlierCalls(Vec::new()), case));
        };
        case = again;
        'halving: while passed.len() > 1 {
            let (older, newer) = passed.split_at(passed.len() / 2);
            for half in [newer, older] {
                if let Some(again) = fails_after(examiner, half, &case.maze)? {
                    (case, passed) = (again, half);
                    continue 'halving;
                }
            }
            return Ok((EarlierCalls(passed.to_vec()), case));
        }
        let Some(first) = passed.first() else { return Ok((EarlierCalls(Vec::new()), case)) };
        let first = shrink_while(first.clone(), SHRINK_TIME, progress, |smaller| {
            let again = fails_after(examiner, std::slice::from_ref(smaller), &case.maze)?;
            Ok(again.map(|again| case = again).is_some())
        })?;
        let earlier = vec![first];
        let case = shrink(case, SHRINK_TIME, progress, |smaller| {
            match fails_after(examiner, &earlier, smaller)? {
                Some(again) if fails_after(examiner, &[], smaller)?.is_none() => Ok(Some(again)),
                _ => Ok(None),
            }
        })?;
        Ok((EarlierCalls(earlier), case))
    }
}

/// Asks a fresh process about some mazes that it must get right, and then about the last.
fn fails_after(
    examiner: &mut Examiner,
    earlier: &[Maze],
    last: &Maze,
) -> Result<Option<FailedCase>, CheckError> {
    examiner.restart();
    for maze in earlier {
        if examiner.judge(maze)?.is_some() {
            return Ok(None);
        }
    }
    examiner.judge(last)
}
