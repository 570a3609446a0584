//! A scene in plain characters, for a report.

use crate::maze::{Direction, Pos};
use crate::scene::{Ink, Scene};

/// The maze with rulers, and with arrows along the route.
pub fn figure(scene: &Scene) -> String {
    let (maze, size) = (scene.maze, scene.maze.size());
    let ground = |pos| if maze.grid().is_wall(pos) { '#' } else { '.' };
    let mut signs: Vec<char> = size.area().cells().map(ground).collect();
    let mut put = |pos: Pos, sign| {
        signs[usize::from(pos.row) * usize::from(size.cols()) + usize::from(pos.col)] = sign;
    };
    for roll in scene.rolls_in(Ink::Route) {
        roll.area().cells().for_each(|pos| put(pos, arrow(roll.direction)));
    }
    put(maze.start(), 'S');
    put(maze.goal(), 'G');

    let ruler: String = (0..size.cols()).map(|col| format!(" {}", col % 10)).collect();
    let mut text = format!("    {ruler}\n");
    for (number, row) in signs.chunks(size.cols().into()).enumerate() {
        let cells: String = row.iter().flat_map(|&sign| [' ', sign]).collect();
        text += &format!("{number:>3} {cells}\n");
    }
    text
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Down => 'v',
        Direction::Left => '<',
        Direction::Right => '>',
        Direction::Up => '^',
    }
}
