//! A result as one object, for scripts.

use serde::Serialize;

use super::causes::Cause;
use super::evidence::Probe;
use super::failure::{CheckResult, CheckVerdict, Failure};
use super::problem::AnswerKind;
use super::program::Fault;
use super::reply::Reply;
use crate::maze::{Maze, Pos};

#[derive(Serialize)]
pub struct ResultJson<'a> {
    verdict: CheckVerdict,
    problem: u16,
    cases: usize,
    seed: u64,
    #[serde(flatten)]
    failure: Option<FailureJson<'a>>,
}

#[derive(Serialize)]
struct FailureJson<'a> {
    #[serde(flatten)]
    case: CaseJson,
    expected: Reply,
    printed: Option<Reply>,
    causes: Vec<&'static str>,
    first_wrong: Option<ProbeJson<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<Vec<CaseJson>>,
}

#[derive(Serialize)]
struct CaseJson {
    maze: Vec<Vec<u8>>,
    start: [u16; 2],
    goal: [u16; 2],
}

#[derive(Serialize)]
struct ProbeJson<'a> {
    stop: [u16; 2],
    expected: &'a Reply,
    printed: &'a Option<Reply>,
}

impl CheckResult {
    pub fn json(&self, seed: u64) -> ResultJson<'_> {
        ResultJson {
            verdict: self.failure.as_ref().map_or(CheckVerdict::Pass, Failure::verdict),
            problem: self.problem.question as u16,
            cases: self.cases,
            seed,
            failure: self.failure.as_ref().map(|own| failure(own, self.problem.question)),
        }
    }
}

fn failure(failure: &Failure, question: AnswerKind) -> FailureJson<'_> {
    let (printed, error) = match &failure.case.fault {
        Fault::Wrong { printed, .. } => (Some(printed.clone()), None),
        Fault::Unreadable(line) => (Some(Reply::StandIn(line.clone())), None),
        Fault::Crash(cause) => (None, Some(&**cause)),
        Fault::Flood | Fault::Timeout(_) => (None, None),
    };
    FailureJson {
        case: case(&failure.case.maze),
        expected: question.right_reply(&failure.case.maze),
        printed,
        causes: failure.causes.iter().map(Cause::name).collect(),
        first_wrong: failure.evidence.first_wrong().map(probe),
        error,
        earlier: failure.earlier.as_ref().map(|earlier| earlier.0.iter().map(case).collect()),
    }
}

fn probe(probe: &Probe) -> ProbeJson<'_> {
    ProbeJson { stop: probe.pos().into(), expected: &probe.expected, printed: &probe.printed }
}

fn case(maze: &Maze) -> CaseJson {
    let (grid, size) = (maze.grid(), maze.size());
    let row =
        |row| (0..size.cols()).map(|col| u8::from(grid.is_wall(Pos::new(row, col)))).collect();
    CaseJson {
        maze: (0..size.rows()).map(row).collect(),
        start: maze.start().into(),
        goal: maze.goal().into(),
    }
}
