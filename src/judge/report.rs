//! A failure, explained for the learner.

use super::check::Check;
use super::failure::{Failure, Fault};
use super::program::MAX_OUTPUT;
use super::reply::Reply;
use crate::export::text;
use crate::format::Form;
use crate::maze::{Direction, Level, Rules};
use crate::scene::Scene;
use crate::solver::{Algorithm, Progress, answer};
use crate::text::{count, printable};

/// The lines of a crashed program's standard error that are shown, and the characters of each.
const LAST_LINES: usize = 10;
const LINE_LENGTH: usize = 200;

const ADAPTER: &str = "
A Solution class needs a few lines that read standard input and call it. In Python:

  import json
  maze, start, goal = (json.loads(input()) for _ in range(3))
  print(Solution().shortestDistance(maze, start, goal))";

impl Failure {
    /// The maze, with what went wrong as its note.
    pub fn level(&self) -> Level {
        let note = match &self.fault {
            Fault::Wrong { printed, expected } => {
                format!("The program printed {printed}, and the answer is {expected}.")
            }
            _ => "The program gave no answer.".to_owned(),
        };
        Level { maze: self.maze.clone(), title: "A failing case".to_owned(), note }
    }

    pub fn report(&self, check: &Check) -> String {
        let maze = &self.maze;
        let answer = Progress::unwatched(|progress| answer(maze, Algorithm::Dijkstra, progress));
        let (headline, details) = self.describe(check);
        let shrunk = if self.original == *maze {
            String::new()
        } else {
            format!(", shrunk from {}", self.original.size())
        };
        let right = match &answer {
            Ok(trail) => {
                let rolls: Vec<String> = trail
                    .rolls()
                    .iter()
                    .map(|roll| format!("{} {}", roll.direction.name(), roll.length()))
                    .collect();
                format!("The right route has distance {}: {}.", trail.distance(), rolls.join(", "))
            }
            Err(reason) => format!("There is no route: {reason}."),
        };
        let suspects: String = self
            .suspects
            .iter()
            .enumerate()
            .map(|(index, mistake)| {
                format!(
                    "{} {}\n",
                    if index == 0 { "\nIt may be" } else { "Or it may be" },
                    mistake.explanation()
                )
            })
            .collect();
        let rule = if maze.rules() == Rules::Hole { " (the goal is a hole)" } else { "" };
        format!(
            "{headline} on case {} of {} (--seed {}). The maze is {}{shrunk}:\n\n{}\n{right}\n\n{details}\n{suspects}\nThe input{rule}:\n{}",
            self.case,
            check.cases,
            check.seed,
            maze.size(),
            text::figure(&Scene::solved(maze)),
            Form::Leetcode.write(&self.level())
        )
    }

    fn describe(&self, check: &Check) -> (&'static str, String) {
        let shown = |line: &str| printable(line).chars().take(LINE_LENGTH).collect::<String>();
        match &self.fault {
            Fault::Wrong { printed, expected } => (
                "Wrong answer",
                format!(
                    "  expected  {expected}\n  printed   {}{}",
                    shown(&printed.to_string()),
                    self.remark(printed)
                ),
            ),
            Fault::Unreadable(line) => {
                let wanted = if check.route {
                    "letters of d l r u, or `impossible`"
                } else {
                    "a whole number, `true` or `false` (or letters, with --route)"
                };
                let got = if line.is_empty() {
                    "It printed nothing".to_owned()
                } else {
                    format!("Its last line was `{}`", shown(line))
                };
                let advice = if line.is_empty() { ADAPTER } else { "" };
                ("Unreadable answer", format!("{got}. The last line must be {wanted}.{advice}"))
            }
            Fault::Crash { status, stderr_tail } => {
                let lines: Vec<&str> = stderr_tail.trim_end().lines().collect();
                let end: String = lines[lines.len().saturating_sub(LAST_LINES)..]
                    .iter()
                    .map(|line| format!("\n  {}", shown(line)))
                    .collect();
                (
                    "Crash",
                    format!(
                        "The program crashed with {status}.{}{end}",
                        if end.is_empty() { "" } else { " Its standard error ended:" }
                    ),
                )
            }
            Fault::EndlessOutput => (
                "Endless output",
                format!(
                    "The program kept printing until it was stopped. The limits are {} MiB and the timeout.",
                    MAX_OUTPUT >> 20
                ),
            ),
            Fault::Hang => (
                "Timeout",
                format!(
                    "The program seems to hang: it gave no answer in {}. If it is only slow, raise --timeout.",
                    count(check.timeout.as_secs_f64(), "second")
                ),
            ),
        }
    }

    /// Where a printed route really leads.
    fn remark(&self, printed: &Reply) -> String {
        let Reply::Route(Some(letters)) = printed else { return String::new() };
        let end = letters.chars().try_fold((self.maze.start(), 0), |(pos, distance), letter| {
            let way = Direction::ALL
                .into_iter()
                .find(|way| way.letter() == letter)
                .filter(|_| pos != self.maze.goal())?;
            self.maze.roll(pos, way).map(|roll| (roll.to, distance + roll.length()))
        });
        match end {
            Some((pos, distance)) if pos == self.maze.goal() => {
                format!("  (which reaches the goal at distance {distance})")
            }
            Some((pos, _)) => format!("  (which ends at {pos})"),
            None => "  (which cannot be rolled)".to_owned(),
        }
    }
}
