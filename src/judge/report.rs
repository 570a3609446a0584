//! A result in words, on one screen.

use super::check::{Check, Submission};
use super::failure::{CheckResult, CheckVerdict, Failure, reachable_stops};
use super::problem::AnswerKind;
use super::process::MAX_OUTPUT;
use super::program::Fault;
use super::review::brief;
use super::state::EarlierCalls;
use crate::export::text::figure;
use crate::format::Form;
use crate::maze::Maze;
use crate::scene::{Scene, Window};
use crate::text::{count, printable};

/// A screen of 80x24, less the line of the next prompt.
const WIDTH: usize = 80;
const HEIGHT: usize = 23;
/// The blank lines between the five sections of a report.
const GAPS: usize = 4;
/// The most rows of a maze that is drawn, and the most cells of one that is given as input.
const DRAWN_ROWS: u16 = 10;
const QUOTED_CELLS: usize = 64;
/// The fewest and the most lines of the program's own output that are shown.
const PRINTS: (usize, usize) = (3, 11);

type Section = Vec<String>;

impl CheckResult {
    /// `advice` tells what to do next about a failure.
    pub fn report(&self, check: &Check, advice: &str) -> String {
        let (problem, seed) = (self.problem, check.seed);
        let choice = match &check.submission {
            Submission::File(source) => wrap(&source.choice().unwrap_or_default()),
            Submission::Command(..) => Vec::new(),
        };
        let Some(failure) = &self.failure else {
            let own = match check.given.len() {
                0 => String::new(),
                1 => ", your maze among them".to_owned(),
                given => format!(", your {given} mazes among them"),
            };
            let passed =
                format!("Passed {} (--seed {seed}) of {problem}{own}.", count(self.cases, "case"));
            return [vec![passed], choice].concat().join("\n") + "\n";
        };
        let place = match check.given.len() {
            given if self.cases > given => {
                format!("case {} of {}", self.cases, given + check.cases)
            }
            1 => "your maze".to_owned(),
            _ => format!("your maze {}", self.cases),
        };
        let mut heading =
            wrap(&format!("{} for {problem} on {place} (--seed {seed}).", failure.headline()));
        heading.extend([choice, wrap(&failure.summary())].concat());
        let mut findings = failure.findings(check, problem.question);
        findings.extend(
            failure.causes.iter().flat_map(|cause| wrap(&cause.explanation(problem.question))),
        );
        let (mut picture, mut ending) = (failure.picture(), failure.input());
        ending.extend(wrap(advice));

        // The picture gives way to the words, and the blank lines to the picture.
        let words = heading.len() + findings.len() + ending.len();
        if words + failure.prints(PRINTS.0).len() + picture.len() > HEIGHT {
            picture.clear();
        }
        let room = HEIGHT.saturating_sub(words + picture.len() + GAPS + 1);
        let prints = failure.prints(room.clamp(PRINTS.0, PRINTS.1));
        let mut spare = HEIGHT.saturating_sub(words + picture.len() + prints.len());
        let mut lines = heading;
        for section in [picture, findings, prints, ending].into_iter().filter(|own| !own.is_empty())
        {
            lines.extend((spare > 0).then(String::new));
            lines.extend(section);
            spare = spare.saturating_sub(1);
        }
        lines.join("\n") + "\n"
    }
}

impl Failure {
    fn headline(&self) -> &'static str {
        match (self.verdict(), &self.case.fault) {
            (_, Fault::Wrong { .. }) => "Wrong answer",
            (_, Fault::Unreadable(_)) => "Unreadable answer",
            (_, Fault::Crash(_)) => "Crash",
            (_, Fault::Flood) => "Endless output",
            (CheckVerdict::Slow, _) => "Too slow",
            (_, Fault::Timeout(_)) => "Endless loop",
        }
    }

    fn summary(&self) -> String {
        let size = self.case.maze.size();
        let shrunk = if size == self.shrunk_from {
            String::new()
        } else {
            format!(", shrunk from {}", self.shrunk_from)
        };
        match &self.case.fault {
            Fault::Wrong { printed, expected } => {
                format!(
                    "The maze is {size}{shrunk}: expected {}, printed {}.",
                    brief(expected),
                    brief(printed)
                )
            }
            _ => format!("The maze is {size}{shrunk}."),
        }
    }

    fn findings(&self, check: &Check, question: AnswerKind) -> Section {
        let mut lines = match &self.case.fault {
            Fault::Wrong { .. } if self.earlier.is_some() => Vec::new(),
            Fault::Wrong { .. } => wrap(&self.review().caption),
            Fault::Unreadable(line) => wrap(&unreadable(line, &check.submission, question)),
            Fault::Crash(cause) => {
                cause.lines().flat_map(|line| wrap(line).into_iter().take(4)).collect()
            }
            Fault::Flood => {
                wrap(&format!("It was stopped after it had printed {} MiB.", MAX_OUTPUT >> 20))
            }
            Fault::Timeout(limit) => wrap(&self.timeout(&count(limit.as_secs_f32(), "second"))),
        };
        lines.extend(self.earlier.iter().flat_map(|earlier| wrap(&state(earlier))));
        lines
    }

    fn timeout(&self, limit: &str) -> String {
        match (self.verdict(), &self.largest_passed) {
            (CheckVerdict::Slow, Some(largest)) => format!(
                "It is right on mazes of up to {} with {}, but too slow on this one with {}: it gave \
                 no answer in {limit}. A search that visits its stops again and again can \
                 take that long. --timeout allows more.",
                largest.size(),
                count(reachable_stops(largest), "stop"),
                reachable_stops(&self.case.maze)
            ),
            (CheckVerdict::Slow, None) => {
                format!("It gave no answer in {limit}. --timeout allows more.")
            }
            _ => format!(
                "It seems to hang: it gave no answer in {limit}, on a maze too small to be slow. Look \
                 for a roll that never ends, or for stops that are queued again and again."
            ),
        }
    }

    /// Both sets of answers, the two mazes that show kept state, or the maze and its route.
    fn picture(&self) -> Section {
        let maze = &self.case.maze;
        let solved =
            |heading: &str, maze: &Maze| (heading.to_owned(), figure(&Scene::solved(maze)));
        let earlier = self.earlier.iter().filter_map(|earlier| earlier.0.last());
        if earlier.clone().chain([maze]).any(|maze| maze.size().rows() > DRAWN_ROWS) {
            return Vec::new();
        }
        let mut choices =
            Vec::from_iter(earlier.map(|first| vec![solved("First", first), solved("Then", maze)]));
        if !self.evidence.probes.is_empty() {
            let review = self.review();
            let [given, right] =
                review.scenes(maze, Window::whole(maze.size())).map(|scene| figure(&scene));
            choices.push(vec![
                ("Yours, with [wrong] ones".to_owned(), given),
                ("Right".to_owned(), right),
            ]);
        }
        choices.push(vec![solved("", maze)]);
        let fits = |lines: &Section| lines.iter().all(|line| line.len() <= WIDTH);
        choices.into_iter().map(side_by_side).find(fits).unwrap_or_default()
    }

    /// What it printed, or the beginning and the end of that.
    fn prints(&self, room: usize) -> Section {
        let mut lines =
            Vec::from_iter(self.case.prints.lines().filter(|line| !line.trim().is_empty()));
        let heading = match lines.len() {
            0 => return Vec::new(),
            all if all <= room => "It printed:",
            all => {
                lines.splice(room / 2..all - (room - 1) / 2, ["..."]);
                "It printed, in part:"
            }
        };
        let cut = |line: &&str| {
            format!("  {}", String::from_iter(printable(line).chars().take(WIDTH - 2)))
        };
        std::iter::once(heading.to_owned()).chain(lines.iter().map(cut)).collect()
    }

    /// The lines to paste into a judge's box for test cases.
    fn input(&self) -> Section {
        let earlier = self.earlier.iter().filter_map(|earlier| earlier.0.last());
        let mazes = Vec::from_iter(earlier.chain([&self.case.maze]));
        if mazes.iter().map(|maze| maze.size().cells()).sum::<usize>() > QUOTED_CELLS {
            return Vec::new();
        }
        let heading =
            if mazes.len() > 1 { "The two inputs, three lines each:" } else { "The input:" };
        let text: String =
            mazes.into_iter().map(|maze| Form::Leetcode.write(&maze.clone().into())).collect();
        std::iter::once(heading).chain(text.lines()).map(str::to_owned).collect()
    }
}

fn unreadable(line: &str, submission: &Submission, question: AnswerKind) -> String {
    let wanted = match (question, submission) {
        (AnswerKind::Route, _) => "letters of d l r u, or `impossible`",
        (AnswerKind::Reachable, _) => "true or false",
        (AnswerKind::Distance, Submission::File(_)) => "a whole number",
        (AnswerKind::Distance, _) => "a whole number, true or false (or letters, with --route)",
    };
    let line = String::from_iter(line.chars().take(WIDTH));
    match submission {
        Submission::File(_) => format!("It returned `{line}`. The answer must be {wanted}."),
        Submission::Command(..) if line.is_empty() => format!(
            "It printed nothing. The last line must be {wanted}. A file that has only a solution \
             is judged without `--`, as in `maze-tui check FILE`."
        ),
        Submission::Command(..) => {
            format!("Its last line was `{line}`. The last line must be {wanted}.")
        }
    }
}

fn state(EarlierCalls(earlier): &EarlierCalls) -> String {
    let after = match earlier.len() {
        0 => return "It got this maze right when it was asked again, so its answers depend on chance.".to_owned(),
        1 => "the first".to_owned(),
        calls => format!("{calls} others, the last of which is shown first"),
    };
    format!(
        "The answer depends on an earlier call: a fresh process gets this maze right, but not after \
         {after}. So state is kept between calls."
    )
}

fn wrap(text: &str) -> Section {
    textwrap::fill(&printable(text), WIDTH).lines().map(str::to_owned).collect()
}

/// Figures in a row, each under its heading.
fn side_by_side(figures: Vec<(String, Section)>) -> Section {
    let mut lines =
        vec![String::new(); 1 + figures.iter().map(|(_, own)| own.len()).max().unwrap_or(0)];
    for (heading, figure) in figures {
        let left = lines.iter().map(String::len).max().unwrap_or(0);
        for (line, own) in
            lines.iter_mut().zip(std::iter::once(format!("  {heading}")).chain(figure))
        {
            *line = format!("{line:left$}{own}  ");
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).filter(|line| !line.is_empty()).collect()
}
