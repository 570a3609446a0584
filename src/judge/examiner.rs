//! Putting mazes to a program, and judging what it says.

use std::time::Duration;

use super::check::{Check, Submission};
use super::command::CommandLine;
use super::harness::Harness;
use super::problem::{AnswerKind, Problem};
use super::program::{CheckError, Fault, Program, Response};
use super::reply::Reply;
use crate::maze::Maze;
use crate::solver::Progress;

/// The most cells of a maze that is quick to answer, for a program and for a model of one.
pub(super) const SMALL_MAZE: usize = 100;

pub(super) struct Examiner<'a> {
    pub problem: Problem,
    pub progress: &'a Progress,
    pub timeout: Duration,
    /// Whether each maze goes to a fresh process.
    pub isolates: bool,
    /// What the program has said about small mazes, and the longest that it took over one.
    pub replies: Vec<(Maze, Reply)>,
    pub slowest: Duration,
    program: Box<dyn Program + 'a>,
    /// Whether the first reply may yet turn the question into one of yes or no.
    is_question_open: bool,
}

/// A maze on which the program went wrong.
#[derive(Clone)]
pub struct FailedCase {
    pub maze: Maze,
    pub fault: Fault,
    pub prints: String,
}

impl<'a> Examiner<'a> {
    /// Builds the program, if it needs that.
    pub fn new(check: &'a Check, progress: &'a Progress) -> Result<Examiner<'a>, CheckError> {
        let program: Box<dyn Program> = match &check.submission {
            Submission::Command(program, arguments) => {
                Box::new(CommandLine::new(program, arguments))
            }
            Submission::File(source) => Box::new(Harness::build(source, progress)?),
        };
        Ok(Examiner {
            problem: check.problem,
            progress,
            timeout: check.timeout,
            isolates: false,
            replies: Vec::new(),
            slowest: Duration::ZERO,
            program,
            is_question_open: check.is_problem_open,
        })
    }

    pub fn judge(&mut self, maze: &Maze) -> Result<Option<FailedCase>, CheckError> {
        if self.isolates {
            self.restart();
        }
        let Response { answer, prints, took } =
            self.program.ask(maze, self.timeout, self.progress)?;
        let wants_route = self.problem.question == AnswerKind::Route;
        let reply =
            answer.and_then(|line| Reply::parse(&line, wants_route).ok_or(Fault::Unreadable(line)));
        let fault = match reply {
            Ok(printed) => self.compare(maze, printed, took),
            Err(fault) => Some(fault),
        };
        Ok(fault.map(|fault| FailedCase { maze: maze.clone(), fault, prints }))
    }

    /// What the program says about a maze, if it gives an answer at all.
    pub fn reply(&mut self, maze: &Maze) -> Result<Option<Reply>, CheckError> {
        Ok(match self.judge(maze)?.map(|failed| failed.fault) {
            None => Some(self.problem.question.right_reply(maze)),
            Some(Fault::Wrong { printed, .. }) => Some(printed),
            Some(_) => None,
        })
    }

    /// Has the next maze answered by a fresh process. Says whether it would not have been anyway.
    pub fn restart(&mut self) -> bool {
        self.program.restart()
    }

    fn compare(&mut self, maze: &Maze, mut printed: Reply, took: Duration) -> Option<Fault> {
        // The judges take 1 and 0 for true and false.
        if let (AnswerKind::Reachable, Reply::Distance(bit @ (0 | 1))) =
            (self.problem.question, &printed)
        {
            printed = Reply::Reachable(*bit == 1);
        }
        if std::mem::take(&mut self.is_question_open) && matches!(printed, Reply::Reachable(_)) {
            self.problem.question = AnswerKind::Reachable;
        }
        if maze.size().cells() <= SMALL_MAZE {
            self.replies.push((maze.clone(), printed.clone()));
            self.slowest = self.slowest.max(took);
        }
        let expected = self.problem.question.right_reply(maze);
        (printed != expected).then_some(Fault::Wrong { printed, expected })
    }
}
