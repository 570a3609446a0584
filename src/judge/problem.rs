//! The three problems of the judges.

use std::fmt;

use strum::{IntoStaticStr, VariantArray};

use super::reply::Reply;
use crate::maze::{Maze, Rules};
use crate::solver::{Algorithm, least_cost, solve};

/// What is asked about a maze. Each is spelt as its number on LeetCode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum AnswerKind {
    #[strum(serialize = "490")]
    Reachable = 490,
    #[strum(serialize = "499")]
    Route = 499,
    #[strum(serialize = "505")]
    Distance = 505,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Problem {
    pub question: AnswerKind,
    pub rules: Rules,
}

impl AnswerKind {
    /// The name of the method on the judges.
    pub fn method(self) -> &'static str {
        match self {
            AnswerKind::Reachable => "hasPath",
            AnswerKind::Route => "findShortestWay",
            AnswerKind::Distance => "shortestDistance",
        }
    }

    /// The answer for a route with this distance and these letters, or for none.
    pub(super) fn reply(self, route: Option<(u32, String)>) -> Reply {
        match self {
            AnswerKind::Reachable => Reply::Reachable(route.is_some()),
            AnswerKind::Route => Reply::Route(route.map(|(_, letters)| letters)),
            AnswerKind::Distance => Reply::Distance(route.map_or(-1, |(length, _)| length.into())),
        }
    }

    pub(super) fn right_reply(self, maze: &Maze) -> Reply {
        self.reply(match self {
            AnswerKind::Route => {
                solve(maze, Algorithm::Dijkstra).map(|route| (route.distance(), route.letters()))
            }
            _ => least_cost(maze, Algorithm::Dijkstra).map(|distance| (distance, String::new())),
        })
    }
}

impl From<AnswerKind> for Problem {
    /// With the rule that the judges have for it.
    fn from(question: AnswerKind) -> Problem {
        Problem {
            question,
            rules: if question == AnswerKind::Route { Rules::Hole } else { Rules::Stop },
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = match self.question {
            AnswerKind::Reachable => "The Maze",
            AnswerKind::Distance => "The Maze II",
            AnswerKind::Route => "The Maze III",
        };
        write!(f, "{title} ({})", self.question as u16)?;
        if *self != self.question.into() {
            write!(f, " under the rule {}", self.rules.name())?;
        }
        Ok(())
    }
}
