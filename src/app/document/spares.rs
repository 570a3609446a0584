//! Memory to copy a large grid into, when it is edited while a thread still reads it.
//!
//! The copy itself takes a millisecond or two. Into memory that is new to the process, it can take
//! five frames.

use std::sync::Arc;

use crate::app::jobs::{Jobs, Task, Weight};
use crate::maze::{Grid, Maze};

/// A grid of at most so many bytes is copied within a frame in any case.
const COPIED_IN_A_FRAME: usize = 3 << 20;

/// An edit leaves a grid to a search, and now and then one to a draft and one to the saved state.
const SPARES: usize = 3;

#[derive(Default)]
pub(super) struct Spares {
    /// Each is free once no thread has it any more.
    grids: Vec<Arc<Grid>>,
    coming: Option<Task<Vec<Arc<Grid>>>>,
}

impl Spares {
    /// Has spares made for a large maze, and lets them go for a small one.
    pub fn refresh(&mut self, maze: &Maze, jobs: &mut Jobs) {
        if maze.grid().bytes() <= COPIED_IN_A_FRAME {
            *self = Spares::default();
        } else if let Some(task) = &mut self.coming {
            self.grids.extend(task.take().into_iter().flatten());
        } else {
            let maze = maze.clone();
            let copies =
                move |_: &_| Some((0..SPARES).map(|_| Arc::new(maze.grid().clone())).collect());
            self.coming = Some(jobs.start(Weight::Heavy, copies));
        }
    }

    /// Gives a maze a grid of its own, if it shares one and a spare is free.
    pub fn unshare(&mut self, maze: &mut Maze) {
        let own = maze.shared_grid();
        let mut spares = self.grids.iter_mut().filter(|_| Arc::strong_count(own) > 1);
        if let Some(spare) = spares.find(|spare| Arc::strong_count(spare) == 1) {
            Arc::make_mut(spare).copy_from(own);
            std::mem::swap(spare, own);
        }
    }
}
