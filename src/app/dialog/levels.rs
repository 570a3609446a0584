//! The levels of a pack, each with its picture, its distance and its rolls.

use ratatui::layout::Size as Room;

use super::component::Dialog;
use super::view::{DialogView, PickerView, Row, Shape, rows_in_sight};
use crate::app::action::{Action, DialogAction, EditAction};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::jobs::{Task, Weight};
use crate::app::keymap::Scope;
use crate::app::memory::{Need, reserve};
use crate::app::message::{Message, Outcome};
use crate::maze::{Maze, Measure};
use crate::solver::{Algorithm, SearchResult};
use crate::text::{count, route_length};

const LIST_WIDTH: u16 = 44;

/// The chosen row is the level that the document shows.
#[derive(Default)]
pub struct Levels {
    /// What the route comes to, in words, for the mazes that are in sight.
    routes: Vec<(Maze, Task<String>)>,
}

impl Levels {
    fn route_of(&self, maze: &Maze) -> Option<&Task<String>> {
        self.routes.iter().find(|(known, _)| known == maze).map(|(_, task)| task)
    }
}

impl Dialog for Levels {
    fn scopes(&self) -> Vec<Scope> {
        vec![Scope::Levels, Scope::List]
    }

    fn handle(&mut self, action: Action, _context: &mut Context) -> Outcome {
        match action {
            Action::Dialog(DialogAction::Move(motion)) => {
                Outcome::Send(Message::Action(Action::Level(motion)))
            }
            Action::Edit(EditAction::AddLevel) => Outcome::Ignored,
            Action::Edit(_) => Outcome::Send(Message::Action(action)),
            Action::Back => Outcome::Close,
            _ => Outcome::Ignored,
        }
    }

    /// Solves what is in sight, but only one large maze at a time.
    fn refresh(&mut self, context: &mut Context) {
        let (pack, index) = (context.document.pack(), context.document.index());
        let mazes = || pack[rows_in_sight(index, pack.len())].iter().map(|keyed| &keyed.level.maze);
        self.routes.retain(|(known, _)| mazes().any(|maze| maze == known));
        self.routes.iter_mut().for_each(|(_, task)| task.poll());
        for maze in mazes() {
            let (weight, own) = (Weight::of(maze.size()), maze.clone());
            let must_wait = weight == Weight::Heavy
                && self.routes.iter().any(|(_, task)| task.result().is_none());
            if must_wait || self.route_of(maze).is_some() {
                continue;
            }
            let task = context.jobs.start(weight, move |progress| {
                let Ok(_reservation) = reserve(Need::Answer, &own, progress) else {
                    return Some("too large".to_owned());
                };
                let route = SearchResult::new(&own, Algorithm::best_for(own.measure()), progress)
                    .ok()?
                    .route(&own);
                Some(route.map_or("no route".to_owned(), |route| match own.measure() {
                    Measure::Distance => route_length(route.distance(), route.roll_count()),
                    Measure::Rolls => count(route.roll_count(), "roll"),
                }))
            });
            self.routes.push((maze.clone(), task));
        }
    }

    fn view(&self, _screen: Room, document: &Document) -> DialogView<'_> {
        let (pack, chosen) = (document.pack(), document.index());
        let (in_sight, digits) = (rows_in_sight(chosen, pack.len()), pack.len().to_string().len());
        let row = |index: usize| {
            let level = &pack[index].level;
            let name = if level.title.is_empty() {
                level.maze.size().to_string()
            } else {
                level.title.clone()
            };
            let route = self.route_of(&level.maze).and_then(Task::result);
            Row {
                label: format!("{:digits$}  {name}", index + 1),
                detail: route.cloned().unwrap_or_default(),
                preview: Some(level.clone()),
                ..Row::default()
            }
        };
        DialogView::Picker(PickerView {
            title: "Levels",
            line: None,
            first: in_sight.start,
            rows: in_sight.map(row).collect(),
            total: pack.len(),
            chosen: Some(chosen),
            shape: Shape::Gallery { list_width: LIST_WIDTH },
            error: None,
            advice: "",
        })
    }
}
