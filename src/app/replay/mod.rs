//! The replay: a trace, a place in it, and the ways to move there.

mod quiz;
mod race;
mod recording;
mod timeline;

use std::sync::Arc;
use std::time::Instant;

use crossterm::event::MouseEventKind;
use ratatui::layout::Size as Room;

use super::action::{Action, ReplayAction};
use super::context::Context;
use super::document::Document;
use super::jobs::{Task, Weight};
use super::keymap::Scope;
use super::memory::{Need, TooLarge, reserve};
use super::message::{FileMessage, JobKind, Message, ModeMessage, Outcome, Popup, Write};
use super::mode::{Click, Mode};
use super::viewport::{Stage, Viewport};
use crate::export::TraceForm;
use crate::layout::{Purpose, Side};
use crate::maze::Pos;
use crate::scene::{Graph, Scene, Window};
use crate::solver::{Algorithm, RecordError, Score, Step, Trace, compare};
pub use quiz::Quiz;
pub use race::Race;
pub use recording::record;
use recording::record_rival;
pub use timeline::{Playback, Timeline};

pub struct Replay {
    pub trace: Arc<Trace>,
    pub timeline: Timeline,
    pub scores: Task<Result<Vec<Score>, TooLarge>>,
    pub panel: Panel,
    pub graph: Graph,
    /// The step at which each algorithm was left.
    places: [Option<u32>; Algorithm::ALL.len()],
    activity: Activity,
    viewport: Viewport,
}

/// What stands beside the maze.
#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Frontier,
    Table,
    /// The frontier, because it was asked for, even where the maze would have used its room.
    Pinned,
    Hidden,
}

#[derive(Clone, Copy)]
enum Activity {
    Watching,
    Inspecting(Pos),
}

impl Replay {
    pub fn new(trace: Arc<Trace>, viewport: Viewport, context: &mut Context) -> Replay {
        let (maze, timeline) = (trace.maze().clone(), Timeline::new(trace.last_step()));
        let scores = context.jobs.start(context.weight(), move |progress| {
            match reserve(Need::Comparison, &maze, progress) {
                Ok(_reservation) => compare(&maze, progress).ok().map(Ok),
                Err(refusal) => Some(Err(refusal)),
            }
        });
        Replay {
            trace,
            timeline,
            scores,
            panel: Panel::Frontier,
            graph: Graph::Hidden,
            places: Default::default(),
            activity: Activity::Watching,
            viewport,
        }
    }

    pub fn inspected(&self) -> Option<Pos> {
        match self.activity {
            Activity::Watching => None,
            Activity::Inspecting(pos) => Some(pos),
        }
    }

    pub fn switch_to(&mut self, trace: Arc<Trace>, context: &mut Context) {
        // An algorithm that is new goes from one answer to the next, so that they can be compared.
        let was_at_the_answer = self.timeline.step == self.timeline.last;
        self.places[self.trace.algorithm() as usize] = Some(self.timeline.step);
        let first_place = if was_at_the_answer { trace.last_step() } else { 0 };
        self.timeline.last = trace.last_step();
        self.timeline.seek(self.places[trace.algorithm() as usize].unwrap_or(first_place));
        context.jobs.discard(context.weight(), std::mem::replace(&mut self.trace, trace));
    }

    /// Goes on past an algorithm that could not be recorded.
    pub fn skip(&self, algorithm: Algorithm, error: RecordError, context: &mut Context) -> Message {
        context.warn(format!("Skipped {}: {error}.", algorithm.name()));
        let forwards = self.trace.algorithm().neighbour(false) != algorithm;
        record(algorithm.neighbour(forwards), context)
    }

    fn act(&mut self, action: ReplayAction, context: &mut Context) -> Outcome {
        use ReplayAction as R;
        let focus = self.focus(context.document);
        let (trace, timeline) = (&self.trace, &mut self.timeline);
        let Timeline { step, last, .. } = *timeline;
        match action {
            R::Stop { forwards } => timeline.seek(trace.next_stop(step, forwards)),
            R::Shortening { forwards } => match trace.next_shortening(step, forwards) {
                Some(step) => timeline.seek(step),
                None if forwards => context.say("No distance is shortened after this step."),
                None => context.say("No distance is shortened before this step."),
            },
            R::Ending => timeline.seek(trace.ending()),
            R::Algorithm { forwards } => {
                return self.act(R::Use(self.trace.algorithm().neighbour(forwards)), context);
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
            R::Graph => self.cycle_graph(context),
            R::Table if self.panel == Panel::Table => self.panel = Panel::Frontier,
            R::Table => self.show(Panel::Table, context),
            R::Panels => self.toggle_panels(context),
            R::AskForStep | R::Export | R::Predict | R::Race => {
                timeline.pause();
                return Outcome::Send(match action {
                    R::AskForStep => Message::Show(Popup::Step(last)),
                    R::Export => Message::Show(Popup::TraceForms),
                    R::Predict => Message::Mode(ModeMessage::Predict),
                    _ => record_rival(race::first_rival(trace.algorithm()), context),
                });
            }
            _ => timeline.act(action, context.now),
        }
        Outcome::Handled
    }

    fn has_side(&self, context: &Context) -> bool {
        let panes = self.viewport.panes(self.stage(context.document, context.screen));
        panes.is_some_and(|panes| panes.side.is_some())
    }

    fn toggle_panels(&mut self, context: &mut Context) {
        if self.has_side(context) {
            self.panel = Panel::Hidden;
        } else {
            self.show(Panel::Pinned, context);
        }
    }

    fn show(&mut self, panel: Panel, context: &mut Context) {
        self.panel = panel;
        if !self.has_side(context) {
            context.say("The terminal is too small for a panel.");
        }
    }

    fn cycle_graph(&mut self, context: &mut Context) {
        let (graph, words) = match self.graph {
            Graph::Hidden => (Graph::Tree, "The tree: the roll that gave each stop its number."),
            Graph::Tree => (
                Graph::EveryRoll,
                "Every roll from the stops found, with its length where it sets out.",
            ),
            Graph::EveryRoll => (Graph::Hidden, "The graph is hidden."),
        };
        let board = self.viewport.board(self.stage(context.document, context.screen));
        let is_overview =
            board.is_some_and(|board| board.zoom.merges_cells()) && graph != Graph::Hidden;
        self.graph = graph;
        context.say(format!("{words}{}", if is_overview { " Zoom in to see it." } else { "" }));
    }

    /// Writes the search out as it stands, and then asks where to put it.
    pub fn export(&self, form: TraceForm, context: &Context) -> Message {
        let (trace, step) = (self.trace.clone(), self.timeline.step);
        let title = context.document.level().title.clone();
        Message::wait_for(JobKind::Exporting, Weight::Heavy, move |progress| {
            let _reservation = match reserve(Need::Export, trace.maze(), progress) {
                Ok(reservation) => reservation,
                Err(refusal) => return Some(Message::warn(format!("Not exported: {refusal}."))),
            };
            Some(match form.write(&trace, step, &title) {
                Ok(text) => Message::File(FileMessage::AskForPath(Write::Trace(form, text.into()))),
                Err(error) => Message::warn(format!("Not exported: {error}.")),
            })
        })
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
        if self.timeline.scrub(click, bar) {
            self.reveal(context.document, context.screen);
        } else if matches!(click.kind, MouseEventKind::Down(_)) && click.is_on_board() {
            self.inspect(click.cell());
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
        let side = match self.panel {
            Panel::Hidden => Side::Hidden,
            Panel::Frontier => Side::Yielding,
            Panel::Table | Panel::Pinned => Side::Wanted,
        };
        Stage { screen, size, purpose: Purpose::Replay(side), steps }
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
        let mut scene = Scene::of_step(&self.trace, self.timeline.step, self.inspected(), window);
        scene.add_graph(&self.trace, self.timeline.step, self.graph);
        scene
    }
}
