//! What follows from a program's answers, as a picture and in words.

use std::mem::discriminant;

use super::causes::Cause;
use super::evidence::{Evidence, Probe};
use super::failure::Failure;
use super::program::Fault;
use super::reply::Reply;
use crate::maze::{Direction, Maze, Pos, Roll, Rules};
use crate::scene::{Label, Review, ReviewSide};
use crate::solver::{Algorithm, Progress, Route, answer, solve};
use crate::text::{count, excerpt};

/// The most rolls of a route that are spelt out.
const SPELT_ROLLS: usize = 7;

impl Failure {
    pub fn review(&self) -> Review {
        let (evidence, maze) = (&self.evidence, &self.case.maze);
        // Where one word stands for "no route", that is all there is to say.
        let is_plain = |cause: &Cause| matches!(cause, Cause::Constant(_) | Cause::NoRouteValue(_));
        let false_stop = evidence.first_false_stop().filter(|_| !self.causes.iter().any(is_plain));
        let wrong = evidence.first_wrong();
        let route = solve(wrong.map_or(maze, |probe| &probe.maze), Algorithm::Dijkstra);
        let mut findings = Vec::from_iter(false_stop.map(no_stop));
        findings
            .extend(wrong.zip(route.as_ref()).map(|(probe, route)| deduce(evidence, probe, route)));
        if findings.is_empty() {
            findings.push(right_answer(maze));
        }
        let [printed, expected] = match &self.case.fault {
            Fault::Wrong { printed, expected } => {
                [printed, expected].map(|own| format!(": {}", brief(own)))
            }
            _ => [": no answer".to_owned(), String::new()],
        };
        let side = |heading, label: fn(&Probe) -> Option<Label>| ReviewSide {
            heading,
            labels: evidence.probes.iter().filter_map(label).collect(),
        };
        Review {
            sides: [
                side(format!("Yours{printed}"), given),
                side(format!("Right{expected}"), right),
            ],
            first_wrong: wrong.or(false_stop).map(Probe::pos),
            route: route.map_or(Vec::new(), |route| route.iter().collect()),
            detour: wrong.and_then(|probe| detour(evidence, probe)),
            caption: findings.join(" "),
        }
    }
}

pub(super) fn brief(reply: &Reply) -> String {
    let text = reply.to_string();
    if excerpt(&text) == text { text } else { format!("{}...", excerpt(&text)) }
}

fn label(probe: &Probe, reply: Option<&Reply>, is_wrong: bool) -> Label {
    let text = match reply {
        None => "?".to_owned(),
        Some(Reply::Route(None)) => "-".to_owned(),
        Some(reply) => brief(reply),
    };
    Label { pos: probe.pos(), text, is_wrong }
}

/// A cell that rightly has no route is left bare.
fn given(probe: &Probe) -> Option<Label> {
    let label = label(probe, probe.printed.as_ref(), probe.is_wrong());
    (probe.distance.is_some() || label.is_wrong).then_some(label)
}

fn right(probe: &Probe) -> Option<Label> {
    probe.distance.map(|_| label(probe, Some(&probe.expected), false))
}

fn right_answer(maze: &Maze) -> String {
    match Progress::unwatched(|progress| answer(maze, Algorithm::Dijkstra, progress)) {
        Ok(trail) if trail.rolls().len() > SPELT_ROLLS => {
            format!(
                "The right route has distance {} in {}.",
                trail.distance(),
                count(trail.rolls().len(), "roll")
            )
        }
        Ok(trail) => {
            let spelt = |roll: &Roll| format!("{} {}", roll.direction.name(), roll.length());
            let rolls = Vec::from_iter(trail.rolls().iter().map(spelt)).join(", ");
            format!("The right route has distance {}: {rolls}.", trail.distance())
        }
        Err(reason) => format!("There is no route: {reason}."),
    }
}

fn no_stop(probe: &Probe) -> String {
    let (maze, pos) = (&probe.maze, probe.pos());
    let is_open = |way: Direction| maze.roll(pos, way).is_some();
    let is_blocked = |way: Direction| is_open(way.opposite()) && !is_open(way);
    let why = match maze.rules() == Rules::Stop && !Direction::ALL.into_iter().any(is_blocked) {
        true => "no wall stands where it would end a roll",
        false => "no rolls from the start end there",
    };
    let printed = probe.printed.as_ref().map(brief).unwrap_or_default();
    format!("You answer {printed} for {pos}, a cell where the ball cannot stop: {why}.")
}

/// What the nearest wrong answer shows, given that all nearer ones are right.
fn deduce(evidence: &Evidence, probe: &Probe, route: &Route) -> String {
    let opening = format!("The nearest stop that you get wrong is {}.", probe.pos());
    let (Some(last), Some(printed)) = (route.rolls().last(), &probe.printed) else {
        return format!("{opening} Your program gives no answer for it.");
    };
    let (roll, ground) = match last.from == probe.maze.start() {
        true => (format!("The roll {} from the start", last.direction.name()), String::new()),
        false => {
            (format!("The roll {}", name(*last)), format!(", and you have {} right", last.from))
        }
    };
    let outcome = match probe.expected {
        Reply::Distance(distance) => format!("gives {distance}"),
        _ => "ends there".to_owned(),
    };
    let yours = format!("Yours is {}", brief(printed));
    let finding = match (printed, detour(evidence, probe)) {
        _ if printed.claims_a_route() && discriminant(printed) != discriminant(&probe.expected) => {
            format!("{yours}, which is not the kind of answer that is asked for.")
        }
        (Reply::Route(Some(letters)), _) if !letters.is_empty() => {
            format!("{yours}, {}.", fate(&probe.maze, letters, route))
        }
        (_, Some(detour)) => format!(
            "{yours}, which is the roll {}. {roll} {outcome}{ground}, so that roll is not tried or not kept.",
            name(detour)
        ),
        (&Reply::Distance(distance), _) if (0..route.distance().into()).contains(&distance) => {
            format!(
                "{yours}, and no route is that short. {roll} covers {} and {outcome}.",
                count(last.length(), "cell")
            )
        }
        (&Reply::Distance(1..), _) => format!(
            "{yours}. {roll} covers {} and {outcome}{ground}, so that roll is miscounted or lost.",
            count(last.length(), "cell")
        ),
        _ => format!("{yours}. {roll} {outcome}{ground}, so that roll is not tried or not kept."),
    };
    format!("{opening} {finding}")
}

fn name(roll: Roll) -> String {
    format!("{} from {}", roll.direction.name(), roll.from)
}

/// A roll that gives a wrong distance from the program's own number for another stop.
fn detour(evidence: &Evidence, probe: &Probe) -> Option<Roll> {
    let number = |probe: &Probe| match probe.printed {
        Some(Reply::Distance(distance @ 1..)) => Some((probe.pos(), distance)),
        _ => None,
    };
    let (to, printed) =
        number(probe).filter(|&(_, own)| Some(own) > probe.distance.map(i64::from))?;
    let stops = evidence.probes.iter().filter(|other| other.distance.is_some()).filter_map(number);
    std::iter::once((probe.maze.start(), 0)).chain(stops).find_map(|(from, before): (Pos, i64)| {
        let gives = |roll: &Roll| roll.to == to && printed - i64::from(roll.length()) == before;
        probe.maze.rolls(from).find(gives)
    })
}

/// Where the letters of a wrong route really lead.
fn fate(maze: &Maze, letters: &str, right: &Route) -> String {
    let end = letters.chars().try_fold((maze.start(), 0), |(pos, distance), letter| {
        let roll = maze.rolls(pos).find(|roll| roll.direction.letter() == letter);
        roll.filter(|_| pos != maze.goal()).map(|roll| (roll.to, distance + roll.length()))
    });
    let (best, least) = (brief(&Reply::Route(Some(right.letters()))), right.distance());
    match end {
        Some((pos, _)) if pos != maze.goal() => {
            format!("which ends at {pos}. The right answer is {best}")
        }
        Some((_, distance)) if distance == least => {
            format!("which is as short as {best}, but {best} comes first in the alphabet")
        }
        Some((_, distance)) => format!("which takes {distance} cells, and {best} takes {least}"),
        None => format!("which has a roll that a wall blocks at once. The right answer is {best}"),
    }
}
