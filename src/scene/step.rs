//! The scene of one step of a replay.

use super::model::{Ink, Mark, Scene};
use super::narration;
use super::window::{Grain, Window};
use crate::maze::{Measure, Pos};
use crate::solver::{Piece, Step, Trace, Trail, Verdict};

/// The most rolls that are drawn of the way to a stop.
const LONGEST_WAY: usize = 200;

/// How much of the graph of stops and rolls is drawn.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Graph {
    #[default]
    Hidden,
    Tree,
    EveryRoll,
}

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
                if let Verdict::Shorter(was) = verdict {
                    scene.show_beaten(trace, now, roll.to, was);
                }
            }
            (Step::TraceBack { index, .. }, Some(trail)) => {
                scene.add_rolls(trail, index..trail.rolls().len(), Ink::Route);
            }
            (Step::Travel { index, distance, .. }, Some(trail)) => {
                scene.add_rolls(trail, index..trail.rolls().len(), Ink::Ahead);
                scene.add_ball(trail, distance);
            }
            (Step::Answer, Some(trail)) => {
                // Where the level counts cells and the search rolls, the ending sets that right.
                let is_lesson = trace.counts_rolls() && trace.maze().measure() == Measure::Distance;
                if let Some(shorter) = trace.shorter_trail().filter(|_| is_lesson) {
                    scene.add_trail(shorter, Ink::Way);
                }
                scene.add_trail(trail, Ink::Route);
                if is_lesson && window.grain == Grain::CELL {
                    scene.mark_distances(trail);
                }
            }
            _ => {}
        }
        if now >= trace.ending() {
            scene.unmark_passed();
        }
        scene
    }

    /// Lays the graph of the stops in sight under all else. An overview has no room for it.
    pub fn add_graph(&mut self, trace: &Trace, now: u32, graph: Graph) {
        let above = std::mem::take(&mut self.strokes);
        let stops = self
            .marks
            .iter()
            .filter(|_| self.window.grain == Grain::CELL && graph != Graph::Hidden);
        for stop in Vec::from_iter(stops.filter_map(|&(pos, _)| trace.stop(pos, now))) {
            if graph == Graph::Tree {
                trace.arrival(stop).into_iter().for_each(|roll| self.add_roll(roll, Ink::Tree));
            } else {
                trace.maze().rolls(stop.pos).for_each(|roll| self.add_roll(roll, Ink::Edge));
            }
        }
        self.strokes.extend(above);
    }

    /// Shows the cost that a stop had before this step, and the roll that gave it.
    fn show_beaten(&mut self, trace: &Trace, now: u32, pos: Pos, was: u32) {
        if let Some(roll) = trace.stop(pos, now - 1).and_then(|stop| trace.arrival(stop)) {
            self.add_roll(roll, Ink::Losing);
            self.strokes.rotate_right(1);
        }
        if let Some((_, mark)) = self.marks.iter_mut().find(|(own, _)| *own == pos)
            && let Mark::Waiting(cost) = *mark
        {
            *mark = Mark::Shortened { was, cost };
        }
    }

    /// Replaces the marks with the distance at each stop of a route.
    fn mark_distances(&mut self, trail: &Trail) {
        self.marks.clear();
        trail.pieces(0..trail.rolls().len(), self.window.cells, 1, |piece| {
            if let Piece::Roll(index) = piece {
                self.marks.push((
                    trail.rolls()[index].to,
                    Mark::Settled(trail.distance_before(index + 1)),
                ));
            }
        });
        self.marks.sort_by_key(|&(pos, _)| pos);
    }
}
