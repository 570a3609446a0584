//! Each step in plain sentences, with its numbers.

use crate::maze::{Pos, Roll, Rules};
use crate::solver::{Algorithm, NoRoute, Step, Stop, Trace, Verdict};
use crate::ui::text::count;

/// What a step does and why, in a line for each thought. `next` is the stop that heads the frontier after it.
pub fn explain(trace: &Trace, now: u32, step: Step, next: Option<Stop>) -> String {
    match step {
        Step::Begin => begin(trace),
        Step::Take { pos, cost, again } => match trace.algorithm() {
            Algorithm::Dijkstra => take_nearest(trace, pos, cost, next),
            Algorithm::AStar => take_promising(trace, now, pos, cost, next),
            Algorithm::Queue => take_oldest(trace, now, pos, cost, again),
            Algorithm::FewestRolls if pos == trace.maze().goal() => {
                format!(
                    "The goal {pos} is taken after {}. Stops come up in order of their rolls, so no route has fewer, and the search is done.",
                    count(cost, "roll")
                )
            }
            Algorithm::FewestRolls => format!(
                "{pos} has waited longest, so it is taken. It is {} from the start. How long they are plays no part.",
                count(cost, "roll")
            ),
        },
        Step::Try { roll, before, after, verdict } => {
            format!("{}\n{}", motion(trace, roll), judgement(trace, roll, before, after, verdict))
        }
        Step::Finished => finished(trace, next),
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

fn begin(trace: &Trace) -> String {
    let plan = match trace.algorithm() {
        Algorithm::Dijkstra => "Dijkstra's algorithm always takes the nearest waiting stop next.",
        Algorithm::AStar => {
            "A* adds an estimate to each distance, the rows plus the columns between the stop and the goal, and takes the least sum next."
        }
        Algorithm::Queue => {
            "A plain queue takes stops in the order they came, and takes one again when a shorter way to it turns up."
        }
        Algorithm::FewestRolls => {
            "Breadth-first search counts rolls, not cells, and takes each stop once, in the order they came."
        }
    };
    format!("The start {} waits alone on the frontier, at 0.\n{plan}", trace.maze().start())
}

fn take_nearest(trace: &Trace, pos: Pos, cost: u32, next: Option<Stop>) -> String {
    let is_goal = pos == trace.maze().goal();
    let name = if is_goal { format!("The goal {pos}") } else { pos.to_string() };
    let why = match next {
        None => format!("{name} is taken at {cost}, as the only stop that waits."),
        Some(next) if next.cost == cost => format!(
            "{name} is taken at {cost}. It ties for nearest with {}, and was queued first.",
            next.pos
        ),
        Some(next) => format!(
            "{name} is taken at {cost}: it is the nearest, ahead of {} at {}.",
            next.pos, next.cost
        ),
    };
    format!(
        "{why}\nNothing nearer is left to offer a shorter way, so {cost} is final{}.",
        if is_goal { " and the search is done" } else { "" }
    )
}

fn take_promising(trace: &Trace, now: u32, pos: Pos, cost: u32, next: Option<Stop>) -> String {
    let (goal, estimate) = (trace.maze().goal(), trace.estimate(pos));
    let (sum, next) =
        (cost + estimate, next.map(|next| (next.pos, next.cost + trace.estimate(next.pos))));
    let ties = next.is_some_and(|(_, other)| other == sum);
    if pos == goal {
        let rest = if ties {
            " Stops with the same sum are still taken, since they may give an equally short route."
        } else {
            ""
        };
        return format!(
            "The goal {pos} is taken at {cost}. No sum is less, so {cost} is final.{rest}"
        );
    }
    let why = match next {
        _ if trace.stop(goal, now).is_some_and(|goal| goal.taken) => {
            "That ties with the goal, so it may lie on an equally short route.".to_owned()
        }
        None => "No other stop waits.".to_owned(),
        Some((other, _)) if ties => {
            format!("That ties for the least sum with {other}, which was queued later.")
        }
        Some((other, its)) => format!("That is the least sum, ahead of {other} with {its}."),
    };
    format!("{pos} is taken: {cost} so far + at least {estimate} to go = {sum}.\n{why}")
}

fn take_oldest(trace: &Trace, now: u32, pos: Pos, cost: u32, again: Option<u32>) -> String {
    let better = trace.stop(pos, now).map(|stop| stop.cost).filter(|&best| best < cost);
    let remark = match (better, again) {
        _ if pos == trace.maze().goal() => "It is the goal, but the search goes on: a shorter way may turn up until the queue is empty.".to_owned(),
        (Some(best), _) => format!("It already waits again at {best}, so this work will be done twice."),
        (None, Some(before)) => format!("It was taken before at {before}, so all its rolls are tried again."),
        (None, None) => "That may not be final: the oldest stop need not be the nearest.".to_owned(),
    };
    format!("{pos} has waited longest, so it is taken at {cost}.\n{remark}")
}

fn motion(trace: &Trace, roll: Roll) -> String {
    let maze = trace.maze();
    let beyond = roll.to.moved(roll.direction, 1);
    let obstacle =
        if beyond == roll.to || !maze.size().contains(beyond) { "the edge" } else { "a wall" };
    let end = if roll.to == maze.goal() && maze.rules() == Rules::Hole {
        format!(" and falls into the goal {}", roll.to)
    } else if roll.passes(maze.goal()) {
        format!(", passes over the goal, where it cannot stop, and ends at {}", roll.to)
    } else {
        format!(" and stops at {}, against {obstacle}", roll.to)
    };
    format!(
        "From {} the ball rolls {} {}{end}.",
        roll.from,
        roll.direction.name(),
        count(roll.length(), "cell")
    )
}

fn judgement(trace: &Trace, roll: Roll, before: u32, after: u32, verdict: Verdict) -> String {
    let (to, algorithm) = (roll.to, trace.algorithm());
    if algorithm == Algorithm::FewestRolls {
        return match verdict {
            Verdict::New => format!(
                "That makes {}, and {to} has not been seen, so it joins the frontier.",
                count(after, "roll")
            ),
            _ => format!(
                "But {to} has been seen, so this roll is dropped, even if it makes a shorter way."
            ),
        };
    }
    let outcome = match verdict {
        Verdict::New if to == trace.maze().goal() => format!("the first distance for {to}."),
        Verdict::New => format!("and {to} has no distance yet, so it joins the frontier."),
        Verdict::Shorter(old) if algorithm == Algorithm::Queue => {
            format!("which is shorter: at {to}, {old} becomes {after}, and it is queued again.")
        }
        Verdict::Shorter(old) => format!("which is shorter: at {to}, {old} becomes {after}."),
        Verdict::Tie => format!("which only ties with what {to} has, so nothing changes."),
        Verdict::Longer(known) => format!("but {to} already has {known}, so this way loses."),
    };
    let caution = match verdict {
        Verdict::New | Verdict::Shorter(_)
            if to == trace.maze().goal() && algorithm == Algorithm::Queue =>
        {
            " The goal is reached, but that is not final until the queue is empty."
        }
        Verdict::New | Verdict::Shorter(_) if to == trace.maze().goal() => {
            " The goal is reached, but that is not final until it is taken."
        }
        _ => "",
    };
    format!("{before} + {} = {after}, {outcome}{caution}", roll.length())
}

fn finished(trace: &Trace, next: Option<Stop>) -> String {
    match (trace.trail().map(|trail| trail.distance()), next) {
        (None, _) => "The frontier has run dry. Every stop that the ball can reach has been taken, and the goal is not among them.".to_owned(),
        (Some(distance), Some(_)) => format!("Every stop that still waits has a sum above {distance}, so none lies on a shortest route. The search is done."),
        (Some(distance), None) => format!("The frontier has run dry, so nothing can beat the goal's {distance}. The search is done."),
    }
}

fn trace_back(trace: &Trace, roll: Roll, instead_of: Option<Roll>) -> String {
    let by_rolls = trace.algorithm() == Algorithm::FewestRolls;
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
        (Ok(trail), Some(shortest)) if shortest < trail.distance() => {
            format!(
                "These are the fewest rolls, but not the shortest route, which has {}. Taking one for the other is the commonest mistake on this problem.",
                count(shortest, "cell")
            )
        }
        (Ok(trail), _) if trace.algorithm() == Algorithm::FewestRolls => match trace.first_found() {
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
        return vec![
            if trace.maze().grid().is_wall(pos) {
                "A wall."
            } else {
                "This search never stops here."
            }
            .to_owned(),
        ];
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
            let cost = if trace.algorithm() == Algorithm::FewestRolls {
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
