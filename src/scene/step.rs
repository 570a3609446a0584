//! The scene of one step of a replay.

use super::model::{Ink, Mark, Scene, Window};
use super::narration;
use crate::maze::Pos;
use crate::solver::{Step, Trace};

/// The most rolls that are drawn of the way to a stop.
const LONGEST_WAY: usize = 200;

impl<'a> Scene<'a> {
    /// The search once step `now` is done. The way that is drawn leads to the `inspected` cell,
    /// or else to the stop whose rolls are being tried.
    pub fn of_step(
        trace: &'a Trace,
        now: u32,
        inspected: Option<Pos>,
        window: Window,
    ) -> Scene<'a> {
        let (step, mut scene) = (trace.step(now), Scene::new(trace.maze(), window));
        scene.caption = narration::explain(trace, now);
        scene.mark_blocks(|block| {
            let stop = trace.stop_in(block, now)?;
            Some(if stop.taken { Mark::Settled(stop.cost) } else { Mark::Waiting(stop.cost) })
        });
        scene.cursor = inspected;
        scene.current = match step {
            Step::Take { pos, .. } => Some(pos),
            Step::Try { roll, .. } | Step::TraceBack { roll, .. } => Some(roll.from),
            _ => None,
        };
        if let Some(pos) = inspected.or(scene.current.filter(|_| now < trace.ending())) {
            for roll in trace.way_to(pos, now).take(LONGEST_WAY) {
                scene.add_roll(roll, Ink::Way);
            }
        }
        match (step, trace.trail()) {
            (Step::Try { roll, verdict, .. }, _) => {
                scene.add_roll(roll, if verdict.improves() { Ink::Route } else { Ink::Losing });
            }
            (Step::TraceBack { index, .. }, Some(trail)) => {
                scene.add_rolls(trail, index..trail.rolls().len(), Ink::Route);
            }
            (Step::Travel { index, distance, .. }, Some(trail)) => {
                scene.add_rolls(trail, index..trail.rolls().len(), Ink::Ahead);
                scene.add_ball(trail, distance);
            }
            (Step::Answer, Some(trail)) => scene.add_trail(trail, Ink::Route),
            _ => {}
        }
        scene
    }
}
