//! Edits of a few cells, of the ends, and of the level's settings.

use super::state::Pen;
use crate::app::context::Context;
use crate::app::document::Change;
use crate::maze::{Area, Cell, End, Maze, Measure, Pos, Rules};
use crate::text::count;

/// Makes a change, or says why not.
pub(super) fn change(what: &'static str, change: Change, context: &mut Context) {
    if let Err(refusal) = context.document.apply(what, change) {
        context.warn(refusal);
    }
}

pub(super) fn toggle(pen: Pen, context: &mut Context) {
    let cursor = context.document.cursor;
    let cell = pen.toggled(context.document.maze().grid().cell(cursor));
    change("the toggle", Change::Cells(vec![(cursor, cell)]), context);
}

/// Puts an end under the cursor. A wall or a pit there becomes floor, which makes a door.
pub(super) fn place(end: End, context: &mut Context) {
    let what = if end == End::Start { "moving the start" } else { "moving the goal" };
    let (maze, cursor) = (context.document.maze(), context.document.cursor);
    let (old, place) = (maze.grid().cell(cursor), Change::Place(end, cursor));
    if !old.is_open() {
        change(what, Change::All(vec![Change::Cells(vec![(cursor, Cell::Floor)]), place]), context);
        context.say(format!("The {old} made way for the {end}."));
    } else if maze.end(end) != cursor {
        change(what, place, context);
    }
}

/// Draws the edge of a rectangle. An end on it keeps its cell as a door, but one in a corner
/// could not get out, and so steps inside, unless the two would meet.
pub(super) fn border(area: Area, cell: Cell, context: &mut Context) {
    let maze = context.document.maze();
    let stepped = End::BOTH.map(|end| inside_corner(maze, area, maze.end(end)));
    let ends = if stepped[0] == stepped[1] { End::BOTH.map(|end| maze.end(end)) } else { stepped };
    let moves = End::BOTH.into_iter().zip(ends).map(|(end, pos)| Change::Place(end, pos));
    let is_drawn =
        |pos: &Pos| maze.grid().cell(*pos) != cell && (cell.is_open() || !ends.contains(pos));
    let cells = Vec::from_iter(area.edge().filter(is_drawn).map(|pos| (pos, cell)));
    if !cells.is_empty() {
        change("the border", Change::All(moves.chain([Change::Cells(cells)]).collect()), context);
    }
}

/// The cell diagonally inside a corner of a rectangle, if that is open. Any other cell stays.
fn inside_corner(maze: &Maze, area: Area, pos: Pos) -> Pos {
    let inward = |at: u16, first: u16, last: u16| match at {
        _ if last < first + 2 => None,
        _ if at == first => Some(first + 1),
        _ => (at == last).then(|| last - 1),
    };
    let (first, last) = (area.first(), area.last());
    let inside = inward(pos.row, first.row, last.row).zip(inward(pos.col, first.col, last.col));
    let inside = inside.map(|(row, col)| Pos::new(row, col));
    inside.filter(|&inside| maze.grid().cell(inside).is_open()).unwrap_or(pos)
}

pub(super) fn add_walls(walls: Vec<Pos>, context: &mut Context) {
    context.say(format!("Added {}.", count(walls.len(), "wall")));
    let cells = walls.into_iter().map(|pos| (pos, Cell::Wall)).collect();
    change("finishing the room", Change::Cells(cells), context);
}

pub(super) fn switch_rules(context: &mut Context) {
    let rules = context.document.maze().rules().other();
    change("the change of rule", Change::Rules(rules), context);
    context.say(match rules {
        Rules::Stop => "Rule stop: the ball must come to rest on the goal.",
        Rules::Hole => "Rule hole: the goal catches a ball that rolls over it.",
    });
}

pub(super) fn switch_measure(context: &mut Context) {
    let (measure, words) = match context.document.maze().measure() {
        Measure::Distance => {
            (Measure::Rolls, "This level now counts rolls, however long they are.")
        }
        Measure::Rolls => {
            (Measure::Distance, "This level now counts the cells that the ball enters.")
        }
    };
    change("the change of measure", Change::Measure(measure), context);
    context.say(words);
}
