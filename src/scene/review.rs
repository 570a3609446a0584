//! A program's answers for the cells of a maze, beside the right ones.

use super::model::{Ink, Label, Scene};
use super::window::Window;
use crate::maze::{Maze, Pos, Roll};

pub struct Review {
    /// What the program says, and what is right.
    pub sides: [ReviewSide; 2],
    /// The nearest cell that the program gets wrong.
    pub first_wrong: Option<Pos>,
    /// The rolls of the right route to there, or else to the goal.
    pub route: Vec<Roll>,
    /// The roll by which the program seems to have come instead.
    pub detour: Option<Roll>,
    pub caption: String,
}

pub struct ReviewSide {
    pub heading: String,
    pub labels: Vec<Label>,
}

impl Review {
    pub fn scenes<'a>(&self, maze: &'a Maze, window: Window) -> [Scene<'a>; 2] {
        let mut scenes = self.sides.each_ref().map(|side| Scene {
            labels: side.labels.clone(),
            current: self.first_wrong,
            caption: self.caption.clone(),
            ..Scene::new(maze, window)
        });
        self.detour.into_iter().for_each(|roll| scenes[0].add_roll(roll, Ink::Losing));
        self.route.iter().for_each(|&roll| scenes[1].add_roll(roll, Ink::Route));
        scenes
    }
}
