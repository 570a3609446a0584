//! The replay: a trace, a place in it, and the ways to move there.

mod timeline;

use std::time::Instant;

use crossterm::event::MouseEventKind;
use ratatui::layout::Size as Room;

use super::action::{Action, ReplayAction};
use super::context::Context;
use super::document::Document;
use super::jobs::Task;
use super::keymap::Scope;
use super::message::{JobKind, Message, ModeMessage, Outcome, Popup};
use super::mode::{Click, Mode};
use super::viewport::{Stage, Viewport};
use crate::layout::{Purpose, step_at};
use crate::maze::Pos;
use crate::scene::{Scene, Window};
use crate::solver::{Algorithm, RecordError, Score, Step, Trace, compare};
pub use timeline::{Playback, Timeline};

pub struct Replay {
    pub trace: Trace,
    pub timeline: Timeline,
    pub scores: Task<Vec<Score>>,
    activity: Activity,
    viewport: Viewport,
}

#[derive(Clone, Copy)]
enum Activity {
    Watching,
    Inspecting(Pos),
}

/// Records a search of the document's maze.
pub fn record(algorithm: Algorithm, context: &Context) -> Message {
    let maze = context.document.maze().clone();
    Message::wait_for(JobKind::Recording, context.weight(), move |progress| {
        let recorded = Trace::record(&maze, algorithm, progress).map(Box::new);
        Some(Message::Mode(ModeMessage::Recorded(algorithm, recorded)))
    })
}

impl Replay {
    pub fn new(trace: Trace, viewport: Viewport, context: &mut Context) -> Replay {
        let (maze, timeline) = (trace.maze().clone(), Timeline::new(trace.last_step()));
        let scores =
            context.jobs.start(context.weight(), move |progress| compare(&maze, progress).ok());
        Replay { trace, timeline, scores, activity: Activity::Watching, viewport }
    }

    pub fn inspected(&self) -> Option<Pos> {
        match self.activity {
            Activity::Watching => None,
            Activity::Inspecting(pos) => Some(pos),
        }
    }

    pub fn switch_to(&mut self, trace: Trace, context: &mut Context) {
        // From one answer to the next, so that they can be compared.
        let was_at_the_answer = self.timeline.step == self.timeline.last;
        self.timeline.last = trace.last_step();
        self.timeline.seek(if was_at_the_answer { trace.last_step() } else { 0 });
        context.jobs.discard(context.weight(), std::mem::replace(&mut self.trace, trace));
    }

    /// Goes on past an algorithm that could not be recorded.
    pub fn skip(&self, algorithm: Algorithm, error: RecordError, context: &mut Context) -> Message {
        context.warn(format!("Skipped {}: {error}.", algorithm.name()));
        let forwards = neighbour(self.trace.algorithm(), false) != algorithm;
        record(neighbour(algorithm, forwards), context)
    }

    fn act(&mut self, action: ReplayAction, context: &mut Context) -> Outcome {
        use ReplayAction as R;
        let focus = self.focus(context.document);
        let (trace, timeline) = (&self.trace, &mut self.timeline);
        let Timeline { step, last, .. } = *timeline;
        match action {
            R::Step { forwards: true } => timeline.seek(step + 1),
            R::Step { forwards: false } => timeline.seek(step.saturating_sub(1)),
            R::Stop { forwards } => timeline.seek(trace.next_stop(step, forwards)),
            R::Shortening { forwards } => match trace.next_shortening(step, forwards) {
                Some(step) => timeline.seek(step),
                None if forwards => context.say("No distance is shortened after this step."),
                None => context.say("No distance is shortened before this step."),
            },
            R::First => timeline.seek(0),
            R::Last => timeline.seek(last),
            R::Ending => timeline.seek(trace.ending()),
            R::Tenth(tenth) => timeline.seek((u64::from(last) * u64::from(tenth) / 10) as u32),
            R::Run { forwards } => timeline.run(forwards, context.now),
            R::Speed { faster } => timeline.change_speed(faster, context.now),
            R::Algorithm { forwards } => {
                return self.act(R::Use(neighbour(self.trace.algorithm(), forwards)), context);
            }
            R::Use(algorithm) => {
                timeline.pause();
                return Outcome::Send(record(algorithm, context));
            }
            R::Compare => return Outcome::Send(Message::Show(Popup::Compare)),
            R::Inspect => self.inspect(focus),
            R::Move(way) => {
                self.activity = Activity::Inspecting(trace.maze().size().clamp(focus.moved(way, 1)))
            }
            R::ToFound | R::ToSettled => match trace.biography(focus) {
                Some(life) if action == R::ToFound => timeline.seek(life.found),
                Some(life) => match life.settled {
                    Some(step) => timeline.seek(step),
                    None => context.say(format!("The search ends while {focus} still waits.")),
                },
                None => context.say(format!("This search never stops on {focus}.")),
            },
        }
        Outcome::Handled
    }

    fn inspect(&mut self, pos: Pos) {
        self.activity = Activity::Inspecting(pos);
        self.timeline.pause();
    }
}

impl Mode for Replay {
    fn scopes(&self) -> &'static [Scope] {
        match self.activity {
            Activity::Watching => &[Scope::Replay, Scope::Everywhere],
            Activity::Inspecting(_) => &[Scope::Inspect, Scope::Replay, Scope::Everywhere],
        }
    }

    fn all_scopes(&self) -> &'static [Scope] {
        &[Scope::Replay, Scope::Inspect, Scope::Everywhere]
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Outcome {
        match (action, self.activity) {
            (Action::Replay(action), _) => self.act(action, context),
            (Action::Back, Activity::Inspecting(_)) => {
                self.activity = Activity::Watching;
                Outcome::Handled
            }
            (Action::Back, Activity::Watching) => {
                self.timeline.pause();
                Outcome::Close
            }
            _ => Outcome::Ignored,
        }
    }

    fn click(&mut self, click: Click, context: &mut Context) {
        let stage = self.stage(context.document, context.screen);
        let Some(bar) = self.viewport.panes(stage).map(|panes| panes.timeline) else { return };
        let is_scrubbing = matches!(self.timeline.playback, Playback::Scrubbing);
        let is_down = matches!(click.kind, MouseEventKind::Down(_));
        let is_drag = matches!(click.kind, MouseEventKind::Drag(_));
        if is_down && bar.contains(click.point) || is_drag && is_scrubbing {
            self.timeline.seek(step_at(bar, click.point.x, self.timeline.last));
            self.timeline.playback = Playback::Scrubbing;
            self.reveal(context.document, context.screen);
        } else if is_down && click.is_on_board() {
            self.inspect(click.cell());
        } else if is_scrubbing {
            self.timeline.pause();
        }
    }

    fn tick(&mut self, now: Instant) -> bool {
        self.scores.poll();
        self.timeline.tick(now)
    }

    fn next_tick(&self, now: Instant) -> Option<Instant> {
        self.timeline.next_tick(now)
    }

    fn stage(&self, _document: &Document, screen: Room) -> Stage {
        let (size, steps) = (self.trace.maze().size(), self.timeline.last);
        Stage { screen, size, purpose: Purpose::Replay, steps }
    }

    fn viewport(&self) -> Viewport {
        self.viewport
    }

    fn viewport_mut(&mut self) -> &mut Viewport {
        &mut self.viewport
    }

    fn focus(&self, _document: &Document) -> Pos {
        self.inspected().unwrap_or_else(|| match self.trace.step(self.timeline.step) {
            Step::Begin => self.trace.maze().start(),
            Step::Take { pos, .. } | Step::Travel { pos, .. } => pos,
            Step::Try { roll, .. } => roll.to,
            Step::TraceBack { roll, .. } => roll.from,
            Step::Finished | Step::Answer => self.trace.maze().goal(),
        })
    }

    fn scene<'a>(&'a self, _document: &'a Document, window: Window) -> Scene<'a> {
        Scene::of_step(&self.trace, self.timeline.step, self.inspected(), window)
    }
}

fn neighbour(algorithm: Algorithm, forwards: bool) -> Algorithm {
    let count = Algorithm::ALL.len();
    Algorithm::ALL[(algorithm as usize + if forwards { 1 } else { count - 1 }) % count]
}
