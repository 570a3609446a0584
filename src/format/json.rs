//! Mazes as JSON.

use serde::{Serialize, Serializer};

use crate::maze::{Grid, Maze, Pos};

#[derive(Serialize)]
struct Object<'a> {
    maze: Vec<Row<'a>>,
    start: [u16; 2],
    goal: [u16; 2],
    rules: &'static str,
}

struct Row<'a> {
    grid: &'a Grid,
    row: u16,
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = (0..self.grid.size().cols()).map(|col| Pos::new(self.row, col));
        serializer.collect_seq(cells.map(|pos| u8::from(self.grid.is_wall(pos))))
    }
}

pub(crate) fn write(maze: &Maze) -> String {
    let object = Object {
        maze: (0..maze.size().rows()).map(|row| Row { grid: maze.grid(), row }).collect(),
        start: maze.start().into(),
        goal: maze.goal().into(),
        rules: maze.rules().name(),
    };
    serde_json::to_string(&object).expect("lists of numbers are always JSON") + "\n"
}
