//! The editor, and whichever mode lies over it.

use crossterm::event::{KeyModifiers, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::action::{Action, Motion};
use super::context::Context;
use super::document::MazeId;
use super::editor::Editor;
use super::message::{EditorMessage, Message, ModeMessage, Outcome};
use super::mode::{Click, Mode};
use super::play::{self, Play};
use super::replay::{self, Quiz, Race, Replay};
use super::review::ReviewMode;
use crate::maze::Direction;
use crate::solver::Algorithm;

/// A notch of the wheel scrolls by this part of the view.
const NOTCHES_A_PAGE: u16 = 8;

/// A replay of more bytes is not kept once it is left, since other work may need its memory.
const LARGEST_PARKED: usize = 256 << 20;

#[derive(Default)]
pub struct Modes {
    pub editor: Editor,
    pub active: Active,
    /// The replay that was left for another mode, to come back to while the maze is as it was.
    parked: Option<(MazeId, Box<Replay>)>,
    /// The step at which the replay that is being recorded should open.
    opening_step: Option<u32>,
    /// The failed check from which the replay was entered, and to which it goes back.
    under_replay: Option<Box<ReviewMode>>,
}

#[derive(Default)]
pub enum Active {
    #[default]
    Editor,
    Replay(Box<Replay>),
    Race(Box<Race>),
    Quiz(Box<Quiz>),
    Play(Box<Play>),
    Review(Box<ReviewMode>),
}

impl Modes {
    pub fn current(&self) -> &dyn Mode {
        match &self.active {
            Active::Editor => &self.editor,
            Active::Replay(replay) => &**replay,
            Active::Race(race) => &**race,
            Active::Quiz(quiz) => &**quiz,
            Active::Play(play) => &**play,
            Active::Review(review) => &**review,
        }
    }

    pub fn current_mut(&mut self) -> &mut dyn Mode {
        match &mut self.active {
            Active::Editor => &mut self.editor,
            Active::Replay(replay) => &mut **replay,
            Active::Race(race) => &mut **race,
            Active::Quiz(quiz) => &mut **quiz,
            Active::Play(play) => &mut **play,
            Active::Review(review) => &mut **review,
        }
    }

    pub fn handle(&mut self, action: Action, context: &mut Context) -> Outcome {
        let mode = self.current_mut();
        let outcome = match (mode.handle(action, context), action) {
            (Outcome::Ignored, Action::Zoom { inwards }) => {
                let stage = mode.stage(context.document, context.screen);
                let focus = mode.focus(context.document);
                mode.viewport_mut().zoom(stage, inwards, focus);
                return Outcome::Handled;
            }
            (Outcome::Ignored, Action::Level(motion)) => self.go_to_level(motion, context),
            (Outcome::Ignored, _) => return Outcome::Ignored,
            (Outcome::Close, _) => {
                self.leave(context);
                if matches!(self.active, Active::Editor) {
                    self.active = self.under_replay.take().map_or(Active::Editor, Active::Review);
                }
                Outcome::Handled
            }
            (outcome, _) => outcome,
        };
        self.current_mut().reveal(context.document, context.screen);
        outcome
    }

    pub fn tell_editor(
        &mut self,
        message: EditorMessage,
        context: &mut Context,
    ) -> Option<Message> {
        let next = self.editor.receive(message, context);
        self.editor.reveal(context.document, context.screen);
        next
    }

    /// Enters a mode. It begins with the editor's view of the maze.
    pub fn receive(&mut self, message: ModeMessage, context: &mut Context) -> Option<Message> {
        let (maze, viewport) = (context.document.maze_id(), self.editor.viewport());
        match (message, &mut self.active) {
            (ModeMessage::Replay, _) => match self.parked.take_if(|(at, _)| *at == maze) {
                Some((_, replay)) => self.active = Active::Replay(replay),
                None => {
                    self.opening_step = None;
                    let algorithm = Algorithm::best_for(context.document.maze().measure());
                    return Some(replay::record(algorithm, context));
                }
            },
            (ModeMessage::ReplayAt(algorithm, step), _) => {
                self.opening_step = Some(step);
                return Some(replay::record(algorithm, context));
            }
            (ModeMessage::GoToStep(step), Active::Replay(replay)) => replay.timeline.seek(step),
            (ModeMessage::ExportTrace(form), Active::Replay(replay)) => {
                return Some(replay.export(form, context));
            }
            (ModeMessage::Predict, Active::Replay(replay)) => {
                let quiz = Quiz::new(replay.trace.clone(), replay.timeline.step, replay.viewport());
                self.leave(context);
                self.active = Active::Quiz(Box::new(quiz));
            }
            (ModeMessage::Rival(Ok(rival)), Active::Replay(replay)) => {
                let turn = replay.trace.work(replay.timeline.step).0;
                let race = Race::new([replay.trace.clone(), rival], turn, replay.viewport());
                self.leave(context);
                self.active = Active::Race(Box::new(race));
            }
            (ModeMessage::Rival(Ok(rival)), Active::Race(race)) => {
                let traces = [race.traces[0].clone(), rival];
                let next = Race::new(traces, race.timeline.step, race.viewport());
                context.jobs.discard(context.weight(), std::mem::replace(&mut **race, next));
            }
            (ModeMessage::Recorded(algorithm, Err(error)), Active::Replay(replay)) => {
                return Some(replay.skip(algorithm, error, context));
            }
            (ModeMessage::Recorded(_, Ok(trace)), Active::Replay(replay)) => {
                replay.switch_to(trace, context);
            }
            (ModeMessage::Recorded(_, Ok(trace)), _) => {
                let mut replay = Replay::new(trace, viewport, context);
                let step = self.opening_step.take().unwrap_or(0);
                if step > replay.timeline.last {
                    context.say(format!("There is no step {step}, so this is the last."));
                }
                replay.timeline.seek(step);
                let left = std::mem::replace(&mut self.active, Active::Replay(Box::new(replay)));
                if let Active::Review(review) = left {
                    self.under_replay = Some(review);
                }
            }
            (ModeMessage::Review(review), _) => {
                let review = ReviewMode::new(*review, context.document.maze().clone());
                self.active = Active::Review(Box::new(review));
            }
            (ModeMessage::Recorded(_, Err(error)) | ModeMessage::Rival(Err(error)), _) => {
                context.warn(format!("No replay: {error}."));
            }
            (ModeMessage::Analyzed(report, best), _) => {
                let mut play = Play::new(context.document.maze().clone(), report, best, viewport);
                let stage = play.stage(context.document, context.screen);
                play.viewport_mut().show_cells(stage);
                self.active = Active::Play(Box::new(play));
            }
            // The replay that these were meant for has gone.
            (
                ModeMessage::GoToStep(_)
                | ModeMessage::ExportTrace(_)
                | ModeMessage::Predict
                | ModeMessage::Rival(_),
                _,
            ) => {}
        }
        self.current_mut().reveal(context.document, context.screen);
        None
    }

    pub fn mouse(&mut self, event: MouseEvent, context: &mut Context) {
        let mode = self.current_mut();
        let stage = mode.stage(context.document, context.screen);
        let Some(board) = mode.viewport().board(stage) else { return };
        let click =
            Click { kind: event.kind, point: Position::new(event.column, event.row), board };
        match wheel(event) {
            None => mode.click(click, context),
            Some(way) if event.modifiers.contains(KeyModifiers::CONTROL) => {
                mode.viewport_mut().zoom(stage, way == Direction::Up, click.cell());
            }
            Some(way) => {
                let cells = board.cells.size().lines(way.axis().across()) / NOTCHES_A_PAGE;
                mode.viewport_mut().scroll(
                    stage,
                    way,
                    cells.max(board.zoom.grain().longest_side()),
                );
            }
        }
    }

    /// Goes back to the editor, with a fresh view of another maze.
    pub fn start_over(&mut self, context: &mut Context) {
        context.jobs.discard(context.weight(), std::mem::take(&mut self.active));
        self.under_replay = None;
        self.editor.start_over();
        self.editor.reveal(context.document, context.screen);
    }

    /// Brings all that follows from the maze up to date.
    pub fn refresh(&mut self, context: &mut Context) {
        let maze = context.document.maze_id();
        if let Some(stale) = self.parked.take_if(|(parked_at, replay)| {
            let is_left = matches!(self.active, Active::Editor | Active::Play(_));
            *parked_at != maze || is_left && replay.trace.bytes() > LARGEST_PARKED
        }) {
            context.jobs.discard(context.weight(), stale);
        }
        let toggled = self.editor.toggled(context.document.maze(), context.document.cursor);
        context.document.keep_spares(context.jobs);
        self.editor.solver.refresh(context.document, toggled, context.jobs);
    }

    /// A game goes on in the other level.
    fn go_to_level(&mut self, motion: Motion, context: &mut Context) -> Outcome {
        let (index, last) = (context.document.index(), context.document.pack().len() - 1);
        let target = motion.from(index, last);
        if target == index {
            context.say(match index {
                _ if last == 0 => "This is the only level.",
                0 => "This is the first level.",
                _ => "This is the last level.",
            });
            return Outcome::Handled;
        }
        let was_playing = matches!(self.active, Active::Play(_));
        context.document.go_to(target);
        self.start_over(context);
        if was_playing { Outcome::Send(play::prepare(context)) } else { Outcome::Handled }
    }

    fn leave(&mut self, context: &mut Context) {
        match std::mem::take(&mut self.active) {
            Active::Replay(replay) => self.parked = Some((context.document.maze_id(), replay)),
            Active::Quiz(quiz) => {
                context.say(format!("{}.", quiz.score()));
                self.resume_replay(Some(quiz.step()));
            }
            Active::Race(race) => {
                self.resume_replay(None);
                context.jobs.discard(context.weight(), race);
            }
            other => context.jobs.discard(context.weight(), other),
        }
    }

    fn resume_replay(&mut self, step: Option<u32>) {
        if let Some((_, mut replay)) = self.parked.take() {
            replay.timeline.seek(step.unwrap_or(replay.timeline.step));
            self.active = Active::Replay(replay);
        }
    }
}

/// The way in which the wheel was turned, if it was.
pub fn wheel(event: MouseEvent) -> Option<Direction> {
    match (event.kind, event.modifiers.contains(KeyModifiers::SHIFT)) {
        (MouseEventKind::ScrollUp, false) => Some(Direction::Up),
        (MouseEventKind::ScrollDown, false) => Some(Direction::Down),
        (MouseEventKind::ScrollUp, true) | (MouseEventKind::ScrollLeft, _) => Some(Direction::Left),
        (MouseEventKind::ScrollDown, true) | (MouseEventKind::ScrollRight, _) => {
            Some(Direction::Right)
        }
        _ => None,
    }
}
