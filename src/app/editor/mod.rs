//! The editor: the cursor, drawing, and the way into the other modes.

mod background;
mod cells;
mod history;
mod levels;
mod reshape;
mod selection;
mod state;
mod stroke;

use std::sync::Arc;

use ratatui::layout::Size as Room;

use super::action::{Action, EditAction};
use super::context::Context;
use super::document::{Change, Document};
use super::keymap::Scope;
use super::message::{EditorMessage, Field, Message, ModeMessage, NewMazeTarget, Outcome, Popup};
use super::mode::{Click, Mode};
use super::play;
use super::solver_cache::Wanted;
use super::viewport::{Stage, Viewport};
use crate::design::SUGGESTED_UP_TO;
use crate::layout::Purpose;
use crate::maze::{Area, Direction, Pos};
use crate::scene::{Ink, Scene, Window};
use cells::change;
use state::Tool;
pub use state::{Editor, Pen};

impl Mode for Editor {
    fn scopes(&self) -> &'static [Scope] {
        match self.tool {
            Tool::Selecting { .. } => &[Scope::Selection, Scope::Editor, Scope::Everywhere],
            Tool::Idle | Tool::Stroke { .. } => &[Scope::Editor, Scope::Everywhere],
        }
    }

    fn all_scopes(&self) -> &'static [Scope] {
        &[Scope::Editor, Scope::Selection, Scope::Everywhere]
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Outcome {
        // A stroke has one pen, so a key does not join one that the mouse began.
        let is_dragging = matches!(self.tool, Tool::Stroke { drag: Some(_), .. });
        if is_dragging || !matches!(action, Action::Edit(EditAction::Draw(_))) {
            self.end_stroke();
        }
        match (action, self.tool) {
            (Action::Edit(action), _) => {
                return self.edit(action, context).map_or(Outcome::Handled, Outcome::Send);
            }
            (Action::Back, Tool::Selecting { .. }) => self.tool = Tool::Idle,
            (Action::Back, _) if self.solver.wanted == Wanted::Answer => {
                (self.solver.wanted, self.solver.wants_suggestions) = (Wanted::Nothing, false);
            }
            _ => return Outcome::Ignored,
        }
        Outcome::Handled
    }

    fn click(&mut self, click: Click, context: &mut Context) {
        self.draw_with_mouse(click, context);
    }

    fn stage(&self, document: &Document, screen: Room) -> Stage {
        let is_analyzing = self.solver.wanted == Wanted::Analysis;
        let purpose = if is_analyzing { Purpose::Report } else { Purpose::Maze };
        Stage { screen, size: document.maze().size(), purpose, steps: 0 }
    }

    fn viewport(&self) -> Viewport {
        self.viewport
    }

    fn viewport_mut(&mut self) -> &mut Viewport {
        &mut self.viewport
    }

    fn focus(&self, document: &Document) -> Pos {
        document.cursor
    }

    fn scene<'a>(&'a self, document: &'a Document, window: Window) -> Scene<'a> {
        let mut scene = Scene::new(document.maze(), window);
        (scene.cursor, scene.selection) = (Some(document.cursor), self.selection(document.cursor));
        if let Some(report) = self.solver.report() {
            scene.add_outlooks(&report.outlook_map);
        }
        scene.add_suggestions(self.solver.suggestions().unwrap_or_default());
        if let Some(Ok(trail)) = self.solver.answer() {
            scene.add_trail(trail, Ink::Route);
        }
        scene
    }
}

impl Editor {
    pub fn receive(&mut self, message: EditorMessage, context: &mut Context) -> Option<Message> {
        let level = context.document.level();
        match message {
            EditorMessage::GoTo(pos) => context.document.cursor = pos,
            EditorMessage::Resize(size) => return reshape::resize(size, context),
            EditorMessage::Title(title) if title != level.title => {
                change("the title", Change::Title(title), context);
            }
            EditorMessage::Note(note) if note != level.note => {
                change("the note", Change::Note(note), context);
            }
            EditorMessage::Title(_) | EditorMessage::Note(_) => {}
            EditorMessage::AddLevel(level) => {
                self.start_over();
                levels::add("adding a level", Arc::new((*level).into()), context);
            }
            EditorMessage::AddWalls(walls) => {
                cells::add_walls(walls, context);
                self.solver.show_at_least_the_answer();
            }
            EditorMessage::Edited(report, document) => {
                if let Some(document) = document {
                    *context.document = *document;
                }
                self.clipboard = report.copied.map(Arc::new).or(self.clipboard.take());
                *context.notice = report.notice;
            }
        }
        None
    }

    fn edit(&mut self, action: EditAction, context: &mut Context) -> Option<Message> {
        use EditAction as E;
        let (maze, cursor) = (context.document.maze(), context.document.cursor);
        let (size, selection) = (maze.size(), self.selection(cursor));
        let chosen = selection.unwrap_or(Area::between(cursor, cursor));
        let keeps_selection = match action {
            E::Move(_) | E::ToWall(_) | E::Page(_) | E::Jump(_) | E::GoTo => true,
            E::TakePen(_) | E::Flip(_) => true,
            E::Rotate => chosen.size().rows() == chosen.size().cols(),
            _ => false,
        };
        if selection.is_some() && !keeps_selection {
            self.tool = Tool::Idle;
        }
        match action {
            E::Move(way) => context.document.cursor = size.clamp(cursor.moved(way, 1)),
            E::ToWall(way) => {
                let wall = cursor.moved(way, maze.grid().open_ahead(cursor, way) + 1);
                context.document.cursor = size.clamp(wall);
            }
            E::Page(way) => self.page(way, context),
            E::Jump(end) => context.document.cursor = maze.end(end),
            E::Toggle => cells::toggle(self.pen, context),
            E::Border => cells::border(selection.unwrap_or(size.area()), self.pen.cell, context),
            E::Draw(way) => {
                self.stroke_to(size.clamp(cursor.moved(way, 1)), self.pen.stroke(), context)
            }
            E::SwitchPen => self.pen.is_erasing = !self.pen.is_erasing,
            E::TakePen(cell) => self.pen = Pen { cell, is_erasing: false },
            E::Place(end) => cells::place(end, context),
            E::SwitchRules => cells::switch_rules(context),
            E::SwitchMeasure => cells::switch_measure(context),
            E::Suggest => self.toggle_suggestions(context),
            E::Select => self.tool = Tool::Selecting { anchor: cursor },
            E::SelectAll => {
                self.tool = Tool::Selecting { anchor: size.last() };
                context.document.cursor = Pos::new(0, 0);
            }
            E::Solve if self.solver.wanted == Wanted::Analysis => {}
            E::Analyze if self.solver.wanted != Wanted::Analysis => {
                self.solver.wanted = Wanted::Analysis;
            }
            E::Solve | E::Analyze => self.solver.wanted = Wanted::Answer,

            E::DuplicateLevel => levels::duplicate(context),
            E::MoveLevel(motion) => levels::move_by(motion, context),
            E::DeleteLevel => levels::delete(context),

            E::ListLevels => return Some(Message::Show(Popup::Levels)),
            E::AddLevel => return Some(Message::Show(Popup::NewMaze(NewMazeTarget::InPack))),
            E::Undo => return Some(history::undo(context)),
            E::Redo => return Some(history::redo(context)),
            E::Grow(axis) => return Some(reshape::insert(axis, size.lines(axis), context)),
            E::Insert(axis) => return Some(reshape::insert(axis, cursor.on(axis).0, context)),
            E::Shrink(axis) => {
                return Some(reshape::delete(
                    axis,
                    size.lines(axis) - 1..size.lines(axis),
                    context,
                ));
            }
            E::Delete(axis) => {
                let lines = chosen.first().on(axis).0..chosen.last().on(axis).0 + 1;
                return Some(reshape::delete(axis, lines, context));
            }
            E::Flip(axis) if let Some(area) = selection => {
                return Some(selection::flip(area, axis, context));
            }
            E::Rotate if let Some(area) = selection => {
                return Some(selection::rotate(area, context));
            }
            E::Finish => {
                return Some(Message::Show(Popup::Finish(selection.unwrap_or(size.area()))));
            }
            E::Flip(axis) => return Some(reshape::flip(axis, context)),
            E::Rotate => return Some(reshape::rotate(context)),
            E::Paint(paint) => {
                return Some(selection::paint(chosen, paint, self.pen.cell, context));
            }
            E::Copy => return Some(selection::copy(chosen, context)),
            E::Cut => return Some(selection::cut(chosen, context)),
            E::Paste => {
                return Some(selection::paste(self.clipboard.clone(), chosen.first(), context));
            }
            E::GoTo => return Some(Message::Show(Popup::Value(Field::Position))),
            E::Resize => return Some(Message::Show(Popup::Value(Field::Size))),
            E::Title => return Some(Message::Show(Popup::Value(Field::Title))),
            E::Note => return Some(Message::Show(Popup::Value(Field::Note))),
            E::Replay => return Some(Message::Mode(ModeMessage::Replay)),
            E::Play => return Some(play::prepare(context)),
        }
        None
    }

    fn toggle_suggestions(&mut self, context: &mut Context) {
        if context.document.maze().size().cells() > SUGGESTED_UP_TO {
            return context
                .warn(format!("Walls are suggested in mazes of up to {SUGGESTED_UP_TO} cells."));
        }
        self.solver.wants_suggestions = !self.solver.wants_suggestions;
        self.solver.show_at_least_the_answer();
    }

    fn page(&mut self, way: Direction, context: &mut Context) {
        let stage = self.stage(context.document, context.screen);
        let page = self.viewport.board(stage).map_or(stage.size, |board| board.cells.size());
        let cells = page.lines(way.axis().across());
        context.document.cursor = stage.size.clamp(context.document.cursor.moved(way, cells));
        self.viewport.scroll(stage, way, cells);
    }
}
