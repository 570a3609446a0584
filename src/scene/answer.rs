//! Scenes of a solved or an analyzed maze.

use super::model::{Ink, Mark, Scene};
use super::narration;
use super::window::Window;
use crate::design::{Outlook, OutlookMap, Suggestion};
use crate::maze::{Maze, Rules};
use crate::solver::{Algorithm, Progress, Route, SearchResult};

/// The longest side on which a figure's distances are still large enough to read.
pub const NUMBERED_SIDE: u16 = 50;

impl<'a> Scene<'a> {
    /// The whole maze with its route and, if it is small, the cost of each settled stop.
    pub fn solved(maze: &'a Maze) -> Scene<'a> {
        let (size, mut scene) = (maze.size(), Scene::new(maze, Window::whole(maze.size())));
        let result = Progress::unwatched(|progress| {
            SearchResult::new(maze, Algorithm::best_for(maze.measure()), progress)
        });
        if size.longer_side() <= NUMBERED_SIDE {
            let stops = result.stops.iter();
            scene.marks =
                stops.map(|stop| (stop.cell.pos(size), Mark::Settled(stop.cost))).collect();
            scene.marks.sort_by_key(|&(pos, _)| pos);
        }
        let route = result.route(maze);
        for roll in route.iter().flat_map(Route::iter) {
            scene.add_roll(roll, Ink::Route);
        }
        scene.unmark_passed();
        scene.caption = route.map_or("No route".to_owned(), |route| {
            narration::result(maze, route.distance(), route.roll_count())
        });
        if maze.rules() == Rules::Hole {
            scene.caption += " · the goal is a hole";
        }
        scene
    }

    /// Marks where walls would make the level longer, in place of any other mark there.
    pub fn add_suggestions(&mut self, suggestions: &[Suggestion]) {
        for &Suggestion { wall, length } in suggestions.iter().rev() {
            let Some(pos) = self.window.block_of(wall) else { continue };
            match self.marks.binary_search_by_key(&pos, |&(pos, _)| pos) {
                Ok(index) => self.marks[index].1 = Mark::Suggested(length),
                Err(index) => self.marks.insert(index, (pos, Mark::Suggested(length))),
            }
        }
    }

    /// Marks each stop with its distance to the goal, or as a trap.
    pub fn add_outlooks(&mut self, outlooks: &OutlookMap) {
        self.mark_blocks(|block| match outlooks.outlook(block)? {
            Outlook::ToGo(0) => None,
            Outlook::ToGo(distance) => Some(Mark::Settled(distance)),
            Outlook::Trap => Some(Mark::Trap),
        });
    }
}
