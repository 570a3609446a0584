//! A recorded search against a plain simulation.

use maze_tui::maze::Maze;
use maze_tui::solver::{Algorithm, Progress, RecordError, Step, Trace, Verdict, compare};
use proptest::prelude::*;

use crate::support::textbook::{Move, simulate};
use crate::support::{EXAMPLE, SMALL, maze, mazes, oracle, seeded};

fn record(maze: &Maze, algorithm: Algorithm) -> Trace {
    Trace::record(maze, algorithm, &Progress::default()).unwrap()
}

fn made(step: Step) -> Option<Move> {
    Some(match step {
        Step::Begin => Move::Begin,
        Step::Take { pos, cost, .. } => Move::Take { pos, cost },
        Step::Try { roll, before, after, verdict } => {
            let known = match verdict {
                Verdict::New => None,
                Verdict::Tie => Some(after),
                Verdict::Shorter(known) => Some(known).filter(|&known| after < known),
                Verdict::Longer(known) => Some(known).filter(|&known| after > known),
            };
            Move::Try { from: roll.from, to: roll.to, length: roll.length(), before, after, known }
        }
        _ => return None,
    })
}

#[test]
fn a_recording_can_be_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    assert!(matches!(
        Trace::record(&maze(EXAMPLE), Algorithm::Dijkstra, &progress),
        Err(RecordError::Cancelled(_))
    ));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_step_equals_the_simulation(maze in mazes(&[1, 2, 3, 5, 7, 9, 12, 20])) {
        for algorithm in Algorithm::ALL {
            let (trace, frames) = (record(&maze, algorithm), simulate(&maze, algorithm));
            assert_eq!(made(trace.step(frames.len() as u32)), None);
            assert_eq!(Some(trace.widest_frontier()), frames.iter().map(|frame| frame.frontier.len()).max());
            for (frame, step) in frames.iter().zip(0..) {
                assert_eq!(made(trace.step(step)), Some(frame.made), "{algorithm:?} {step}");
                let waiting = trace.frontier(step, 5);
                let first: Vec<_> = waiting.first.iter().map(|stop| (stop.pos, stop.cost)).collect();
                assert_eq!((waiting.count, &first[..]), (frame.frontier.len(), &frame.frontier[..frame.frontier.len().min(5)]));
                for pos in maze.size().area().cells() {
                    let known = trace.stop(pos, step).map(|stop| (stop.cost, trace.arrival(stop).map(|roll| roll.from), stop.taken));
                    assert_eq!(known, frame.best.get(&pos).map(|&(cost, parent)| (cost, parent, !frame.frontier.contains(&(pos, cost)))));
                }
            }
        }
    }

    #[test]
    fn the_ending_goes_back_over_the_best_route_and_then_along_it(maze in mazes(SMALL)) {
        for algorithm in Algorithm::ALL {
            let trace = record(&maze, algorithm);
            let parents = simulate(&maze, algorithm).pop().unwrap().best;
            let (mut letters, mut ball, mut cells) = (String::new(), maze.start(), 0);
            for step in trace.ending()..trace.last_step() {
                match trace.step(step) {
                    Step::TraceBack { roll, instead_of, .. } => {
                        letters.insert(0, roll.direction.letter());
                        assert_eq!(Some(instead_of.unwrap_or(roll).from), parents[&roll.to].1);
                    }
                    Step::Travel { pos, distance, .. } => {
                        assert_eq!((pos.manhattan(ball), distance), (1, cells + 1));
                        (ball, cells) = (pos, distance);
                    }
                    other => panic!("{other:?} in the ending"),
                }
            }
            assert_eq!(trace.step(trace.last_step()), Step::Answer);
            assert_eq!((ball == maze.goal()).then_some((cells, letters)), oracle::best_route(&maze, algorithm == Algorithm::FewestRolls));
        }
    }

    #[test]
    fn jumps_land_on_the_nearest_step_of_their_kind(maze in mazes(SMALL)) {
        let trace = record(&maze, Algorithm::Queue);
        let steps = |wanted: fn(Step) -> bool| (0..=trace.last_step()).filter(|&step| wanted(trace.step(step))).collect::<Vec<_>>();
        let rests = steps(|step| !matches!(step, Step::Try { .. }));
        let shortenings = steps(|step| matches!(step, Step::Try { verdict: Verdict::Shorter(_), .. }));
        for now in 1..trace.ending() {
            assert_eq!(Some(trace.next_stop(now, true)), rests.iter().copied().find(|&step| step > now));
            assert_eq!(Some(trace.next_stop(now, false)), rests.iter().copied().rfind(|&step| step < now));
            assert_eq!(trace.next_shortening(now, true), shortenings.iter().copied().find(|&step| step > now));
            assert_eq!(trace.next_shortening(now, false), shortenings.iter().copied().rfind(|&step| step < now));
        }
    }

    #[test]
    fn the_comparison_counts_what_the_simulation_does(maze in mazes(SMALL)) {
        for score in compare(&maze, &Progress::default()).unwrap() {
            let frames = simulate(&maze, score.algorithm);
            let taken = frames.iter().filter(|frame| matches!(frame.made, Move::Take { .. })).count() as u32;
            assert_eq!(score.work, Some((taken, frames.len() as u32 - 1 - taken)));
            let route = oracle::best_route(&maze, score.algorithm == Algorithm::FewestRolls);
            assert_eq!(score.route, route.map(|(distance, letters)| (distance, letters.len())));
        }
    }
}
