//! The editor: the cursor, drawing, and the way into the other modes.

mod mouse;
mod reshape;
mod selection;

use super::action::EditAction;
use super::dialog::Field;
use super::document::{Change, Document};
use super::{App, Mode};
use crate::maze::{Area, Direction, End, Pos, Rules, Size};
use crate::solver::Algorithm;

/// The editor's own state. The cursor is not part of it, because it outlasts the mode.
#[derive(Default)]
pub(crate) struct Editor {
    /// The corner of the selection that stays put.
    anchor: Option<Pos>,
    pub erases: bool,
    /// Whether the last thing done was part of a stroke, which the next part joins.
    in_stroke: bool,
    drag: Option<mouse::Drag>,
}

impl Editor {
    pub fn selection(&self, cursor: Pos) -> Option<Area> {
        self.anchor.map(|anchor| Area::between(anchor, cursor))
    }

    /// Ends the selection, and says whether there was one.
    pub(super) fn deselect(&mut self) -> bool {
        self.anchor.take().is_some()
    }

    pub(super) fn end_stroke(&mut self) {
        (self.in_stroke, self.drag) = (false, None);
    }
}

impl App {
    pub(super) fn edit(&mut self, action: EditAction) {
        let Mode::Edit(editor) = &mut self.mode else { return };
        let (maze, cursor) = (self.document.maze(), self.cursor);
        let (size, selection) = (maze.size(), editor.selection(cursor));
        let keeps_selection = matches!(
            action,
            EditAction::Move(_)
                | EditAction::ToWall(_)
                | EditAction::Page(_)
                | EditAction::Jump(_)
                | EditAction::GoTo
        );
        editor.anchor = editor.anchor.filter(|_| keeps_selection);
        let chosen = selection.unwrap_or(Area::between(cursor, cursor));
        match action {
            EditAction::Move(way) => self.cursor = size.clamp(cursor.moved(way, 1)),
            EditAction::ToWall(way) => {
                self.cursor =
                    size.clamp(cursor.moved(way, maze.grid().floor_ahead(cursor, way) + 1))
            }
            EditAction::Page(way) => self.page(way),
            EditAction::Jump(end) => self.cursor = maze.end(end),
            EditAction::GoTo => self.ask_for(Field::Position),
            EditAction::Toggle => self.change(Change::Toggle(vec![cursor])),
            EditAction::Draw(way) => {
                let wall = !editor.erases;
                self.stroke_to(size.clamp(cursor.moved(way, 1)), wall);
            }
            EditAction::SwitchPen => editor.erases = !editor.erases,
            EditAction::Place(end) => self.place(end, cursor),
            EditAction::Undo => self.travel(true),
            EditAction::Redo => self.travel(false),
            EditAction::Grow(axis) => self.splice(axis, size.lines(axis)..size.lines(axis), 1),
            EditAction::Shrink(axis) => {
                self.splice(axis, size.lines(axis) - 1..size.lines(axis), 0)
            }
            EditAction::Insert(axis) => self.splice(axis, cursor.on(axis).0..cursor.on(axis).0, 1),
            EditAction::Delete(axis) => {
                self.splice(axis, chosen.first().on(axis).0..chosen.last().on(axis).0 + 1, 0)
            }
            EditAction::Resize => self.ask_for(Field::Size),
            EditAction::Flip(axis) => self.flip(axis),
            EditAction::Rotate => self.rotate(),
            EditAction::Title => self.ask_for(Field::Title),
            EditAction::Note => self.ask_for(Field::Note),
            EditAction::SwitchRules => self.switch_rules(),
            EditAction::Select => editor.anchor = Some(cursor),
            EditAction::SelectAll => {
                (editor.anchor, self.cursor) = (Some(size.last()), Pos::new(0, 0))
            }
            EditAction::Paint(paint) => self.paint(chosen, paint),
            EditAction::Copy => self.copy(chosen, false),
            EditAction::Cut => self.copy(chosen, true),
            EditAction::Paste => self.paste_cells(chosen.first()),
            EditAction::Solve => self.insight.solving = true,
            EditAction::Analyze => self.insight.toggle_analysis(),
            EditAction::Replay => self.enter_replay(),
            EditAction::Play => self.enter_play(),
        }
        if matches!(self.mode, Mode::Edit(_)) {
            self.reveal(self.cursor);
        }
    }

    /// Makes a change, or says why not.
    pub(super) fn change(&mut self, change: Change) {
        if let Err(refusal) = self.document.apply(change, self.cursor) {
            self.warn(refusal);
        }
    }

    fn place(&mut self, end: End, pos: Pos) {
        if self.document.maze().end(end) != pos {
            self.change(Change::Place(end, pos));
        }
    }

    /// Moves the cursor, and makes every cell on its way wall or floor, with no gap at a corner.
    fn stroke_to(&mut self, target: Pos, wall: bool) {
        let maze = self.document.maze();
        let cells = line(self.cursor, target).filter(|&pos| maze.grid().is_wall(pos) != wall);
        let (cells, spared): (Vec<Pos>, Vec<Pos>) =
            cells.partition(|&pos| maze.end_at(pos).is_none());
        if let Some(end) = spared.first().and_then(|&pos| maze.end_at(pos)) {
            self.say(format!("The {end} stays clear of the wall."));
        }
        if !cells.is_empty() {
            self.change_in_stroke(Change::Toggle(cells));
        }
        self.cursor = target;
    }

    fn change_in_stroke(&mut self, change: Change) {
        let before = self.document.revision();
        self.change(change);
        if let Mode::Edit(editor) = &mut self.mode
            && self.document.revision() != before
            && std::mem::replace(&mut editor.in_stroke, true)
        {
            self.document.join_stroke();
        }
    }

    fn travel(&mut self, back: bool) {
        let mut cursor = self.cursor;
        let travel =
            move |document: &mut Document| document.travel(back, &mut cursor).then_some(cursor);
        self.edit_whole_grid(travel, move |app, cursor| match cursor {
            Some(cursor) => app.cursor = cursor,
            None => app.say(if back { "Nothing to undo." } else { "Nothing to redo." }),
        });
    }

    fn page(&mut self, way: Direction) {
        let size = self.document.maze().size();
        let page: Size = self.board().map_or(size, |board| board.cells.size());
        let cells = page.lines(way.axis().across());
        self.cursor = size.clamp(self.cursor.moved(way, cells));
        self.scroll(way, cells);
    }

    fn switch_rules(&mut self) {
        let rules = self.document.maze().rules().other();
        self.change(Change::Rules(rules));
        self.say(match rules {
            Rules::Stop => "Rule stop: the ball must come to rest on the goal.",
            Rules::Hole => "Rule hole: the goal catches a ball that rolls over it.",
        });
    }

    fn enter_replay(&mut self) {
        match self.parked.take().filter(|&(revision, _)| revision == self.document.revision()) {
            Some((_, replay)) => self.show_replay(replay),
            None => self.record(Algorithm::Dijkstra),
        }
    }
}

/// The cells from one to another, each sharing a side with the next.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (rows, cols) = (u32::from(from.row.abs_diff(to.row)), u32::from(from.col.abs_diff(to.col)));
    std::iter::successors(Some(from), move |&at| {
        let (down, across) =
            (u32::from(at.row.abs_diff(from.row)), u32::from(at.col.abs_diff(from.col)));
        let way = match (2 * across + 1) * rows < (2 * down + 1) * cols {
            true if to.col > from.col => Direction::Right,
            true => Direction::Left,
            false if to.row > from.row => Direction::Down,
            false => Direction::Up,
        };
        (at != to).then(|| at.moved(way, 1))
    })
}
