//! A scene in plain characters, for a report.

use crate::maze::{Direction, End, Pos};
use crate::scene::{Ink, Scene};

/// The lines of a maze with rulers. It has the scene's labels, or else arrows along the route.
pub fn figure(scene: &Scene) -> Vec<String> {
    let size = scene.maze.size();
    let signs = Vec::from_iter(size.area().cells().map(|pos| sign(scene, pos)));
    let width = 1 + signs.iter().map(String::len).max().unwrap_or(0);
    let line = |head: String, cells: &[String]| {
        cells.iter().fold(format!("{head:>3} "), |line, cell| format!("{line}{cell:^width$}"))
    };
    let ruler = Vec::from_iter((0..size.cols()).map(|col| (col % 10).to_string()));
    let rows = signs.chunks(size.cols().into()).enumerate();
    let rows = rows.map(|(number, row)| line(number.to_string(), row));
    std::iter::once(line(String::new(), &ruler)).chain(rows).collect()
}

fn sign(scene: &Scene, pos: Pos) -> String {
    let end = match scene.maze.end_at(pos) {
        Some(End::Start) => "S",
        Some(End::Goal) => "G",
        None => "",
    };
    let passing = scene.rolls_in(Ink::Route).filter(|roll| roll.area().contains(pos)).last();
    match (scene.label_at(pos), passing.filter(|_| scene.labels.is_empty())) {
        (Some(label), _) => {
            format!("{end}{}{}", if end.is_empty() { "" } else { ":" }, label.spelt())
        }
        _ if !end.is_empty() => end.to_owned(),
        (_, Some(roll)) => arrow(roll.direction).to_string(),
        _ => scene.maze.grid().cell(pos).symbol().to_owned(),
    }
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Down => 'v',
        Direction::Left => '<',
        Direction::Right => '>',
        Direction::Up => '^',
    }
}
