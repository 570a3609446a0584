//! Each step in plain sentences, with its numbers.

use crate::maze::{Cell, Direction, Maze, Measure, Pos, Roll};
use crate::solver::strategy::{Offer, Taking};
use crate::solver::{NoRoute, Step, Stop, Trace};
use crate::text::{count, route_length};

/// What a step does and why, in a line for each thought.
pub fn explain(trace: &Trace, now: u32) -> String {
    let next = || trace.next_in_line(now);
    let (strategy, start, goal) =
        (trace.algorithm().strategy(), trace.maze().start(), trace.maze().goal());
    match trace.step(now) {
        Step::Begin => {
            format!("The start {start} waits alone on the frontier, at 0.\n{}", strategy.plan)
        }
        Step::Take { pos, cost, again } => {
            let taking = Taking {
                pos,
                cost,
                estimate: trace.estimate(pos),
                is_goal: pos == goal,
                is_after_goal: trace.stop(goal, now).is_some_and(|goal| goal.taken),
                runner_up: next()
                    .map(|next| (next.pos, strategy.rank(next.cost, || trace.estimate(next.pos)))),
                taken_before_at: again,
                waits_again_at: trace
                    .stop(pos, now)
                    .map(|stop| stop.cost)
                    .filter(|&best| best < cost),
            };
            (strategy.explain_take)(&taking) + &falls(trace.maze(), pos)
        }
        Step::Try { roll, before, after, verdict } => {
            let offer = Offer { to: roll.to, is_goal: roll.to == goal, before, after, verdict };
            format!("{}\n{}", motion(trace, roll), (strategy.explain_offer)(&offer))
        }
        Step::Finished => finished(trace, next()),
        Step::TraceBack { roll, instead_of, .. } => trace_back(trace, roll, instead_of),
        Step::Travel { index, pos, distance } => {
            let rolls = trace.trail().map_or(&[][..], |trail| trail.rolls());
            let way = rolls.get(index).map_or("", |roll| roll.direction.name());
            format!(
                "The ball rolls {way} into {pos}, on roll {} of {}. The distance so far is {distance}.",
                index + 1,
                rolls.len()
            )
        }
        Step::Answer => answer(trace),
    }
}

/// A route's length, with what the maze counts first.
pub fn result(maze: &Maze, distance: u32, rolls: usize) -> String {
    match maze.measure() {
        Measure::Distance => format!("Distance {}", route_length(distance, rolls)),
        Measure::Rolls => format!("{}, distance {distance}", count(rolls, "roll")),
    }
}

/// As [`explain`], for a picture that does not show the result beside it.
pub fn explain_alone(trace: &Trace, now: u32) -> String {
    let opening = match (trace.step(now), trace.trail()) {
        (Step::Answer, Some(trail)) => {
            format!("{}.\n", result(trace.maze(), trail.distance(), trail.rolls().len()))
        }
        (Step::Answer, None) => "No route to the goal.\n".to_owned(),
        _ => String::new(),
    };
    opening + &explain(trace, now)
}

/// The rolls from a stop that are lost in pits, and so get no step of their own.
fn falls(maze: &Maze, from: Pos) -> String {
    let falls = Direction::ALL.into_iter().filter_map(|way| maze.fall(from, way));
    let ways =
        Vec::from_iter(falls.filter(|_| from != maze.goal()).map(|fall| fall.direction.name()));
    if ways.is_empty() {
        String::new()
    } else {
        format!(" A pit takes the roll {}.", ways.join(" and "))
    }
}

fn motion(trace: &Trace, roll: Roll) -> String {
    let maze = trace.maze();
    let beyond = roll.to.moved(roll.direction, 1);
    let cause = match maze.grid().cell(roll.to) {
        Cell::Rough => "on rough floor",
        _ if beyond == roll.to || !maze.size().contains(beyond) => "against the edge",
        _ => "against a wall",
    };
    let end = if roll.to == maze.goal() && maze.rules().catches_in_passing() {
        format!(" and falls into the goal {}", roll.to)
    } else if roll.passes(maze.goal()) {
        format!(", passes over the goal, where it cannot stop, and ends at {}", roll.to)
    } else {
        format!(" and stops at {}, {cause}", roll.to)
    };
    format!(
        "From {} the ball rolls {} {}{end}.",
        roll.from,
        roll.direction.name(),
        count(roll.length(), "cell")
    )
}

fn finished(trace: &Trace, next: Option<Stop>) -> String {
    match (trace.trail().map(|trail| trail.distance()), next) {
        (None, _) => "The frontier has run dry. Every stop that the ball can reach has been \
                      taken, and the goal is not among them."
            .to_owned(),
        (Some(distance), Some(_)) => format!(
            "Every stop that still waits has a sum above {distance}, so none lies on a shortest \
             route. The search is done."
        ),
        (Some(distance), None) => format!(
            "The frontier has run dry, so nothing can beat the goal's {distance}. The search is \
             done."
        ),
    }
}

fn trace_back(trace: &Trace, roll: Roll, instead_of: Option<Roll>) -> String {
    let by_rolls = trace.counts_rolls();
    let cost = |pos| trace.stop(pos, trace.ending()).map_or(0, |stop| stop.cost);
    let sum = format!(
        "{} + {} = {}",
        cost(roll.from),
        if by_rolls { 1 } else { roll.length() },
        cost(roll.to)
    );
    let swap = instead_of.map_or(String::new(), |other| {
        let reason = if by_rolls {
            "in as many rolls, but this way is shorter or comes"
        } else {
            "at the same distance, but this route comes"
        };
        format!("\nThe search came from {} {reason} first in the alphabet.", other.from)
    });
    format!(
        "Tracing back: {} is reached by rolling {} from {}, as {sum}.{swap}",
        roll.to,
        roll.direction.name(),
        roll.from
    )
}

fn answer(trace: &Trace) -> String {
    match (trace.answer(), trace.shortest()) {
        (Ok(_), Some(0)) => "The ball starts on the goal.".to_owned(),
        (Ok(_), _) if trace.counts_rolls() && trace.maze().measure() == Measure::Rolls => {
            "No route has fewer rolls, and those are what this level counts.".to_owned()
        }
        (Ok(trail), Some(shortest)) if shortest < trail.distance() => {
            format!(
                "These are the fewest rolls, but the shortest route, the thin line, has {}. Taking one for the other is a common mistake.",
                count(shortest, "cell")
            )
        }
        (Ok(trail), _) if trace.counts_rolls() => match trace.first_found() {
            Some(own) if own > trail.distance() => format!(
                "But the search's own way to the goal has {own} cells, and a program that prints that is wrong. Only the ending chose a shorter route with as few rolls."
            ),
            _ => {
                "These are the fewest rolls. Here that is also a shortest route, but only by luck."
                    .to_owned()
            }
        },
        (Ok(trail), _) if (2..=12).contains(&trail.rolls().len()) => {
            let lengths: Vec<String> =
                trail.rolls().iter().map(|roll| roll.length().to_string()).collect();
            format!(
                "The rolls add up: {} = {}.\nNo route is shorter.",
                lengths.join(" + "),
                trail.distance()
            )
        }
        (Ok(_), _) => "No route is shorter.".to_owned(),
        (Err(NoRoute::WalledOff), _) if trace.maze().grid().has_terrain() => {
            "Walls or pits part it from the start, so not even a walker could get there.".to_owned()
        }
        (Err(NoRoute::WalledOff), _) => {
            "Walls part it from the start, so not even a walker could get there.".to_owned()
        }
        (Err(NoRoute::RollsOver), _) => {
            "The ball crosses it, but no wall is there to end that roll.".to_owned()
        }
        (Err(NoRoute::NeverTouched), _) => {
            "A walker could get there, but the ball can never stop in line with it.".to_owned()
        }
    }
}

/// What the search knows of a cell now, and when it finds and settles it.
pub fn life_of(trace: &Trace, now: u32, pos: Pos) -> Vec<String> {
    let Some(life) = trace.biography(pos) else {
        let words = match trace.maze().grid().cell(pos) {
            Cell::Wall => "A wall.",
            Cell::Pit => "A pit. A roll that enters it is lost.",
            Cell::Floor | Cell::Rough => "This search never stops here.",
        };
        return vec![words.to_owned()];
    };
    let mut sentences = Vec::new();
    match trace.stop(pos, now) {
        None => sentences.push("Not found yet.".to_owned()),
        Some(stop) => {
            let state = if !stop.taken {
                "Waiting"
            } else if life.settled.is_some_and(|settled| settled <= now) {
                "Settled"
            } else {
                "Taken"
            };
            let cost = if trace.counts_rolls() {
                count(stop.cost, "roll")
            } else {
                format!("distance {}", stop.cost)
            };
            sentences.push(format!("{state} at {cost}."));
            sentences.push(trace.arrival(stop).map_or("It is the start.".to_owned(), |roll| {
                format!("Reached by rolling {} from {}.", roll.direction.name(), roll.from)
            }));
        }
    }
    let when = |past: &str, future: &str, step: u32| {
        format!("{} at step {step}.", if step <= now { past } else { future })
    };
    sentences.push(when("Found", "Will be found", life.found));
    if let Some((first, last)) = trace
        .stop(pos, life.found)
        .zip(trace.stop(pos, trace.ending()))
        .filter(|(first, last)| last.cost < first.cost)
    {
        let change = |verb| format!("{} {verb} {}", first.cost, last.cost);
        sentences.push(when(&change("became"), &change("will become"), last.since));
    }
    sentences.push(life.settled.map_or("The search ends before taking it.".to_owned(), |step| {
        when("Settled", "Will be settled", step)
    }));
    sentences
}
