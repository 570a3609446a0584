//! The one table of keys.

use super::command::{Command, Scope, Section, digits, key, ways};
use crate::app::action::{
    Action, Choice, DialogAction as D, EditAction as E, FileAction as F, Motion as M, Paint,
    PlayAction as P, QuizAction as Q, ReplayAction as R,
};
use crate::format::CellKind;
use crate::maze::Axis::{Horizontal as ROWS, Vertical as COLUMNS};
use crate::maze::{Direction, End};
use crate::solver::Algorithm;
use Action::{Answer, Dialog, Edit, File, Play, Replay};

#[rustfmt::skip]
pub static SECTIONS: &[Section] = &[
    Section { title: "Draw", scope: Scope::Editor, commands: &[
        ways("arrows hjkl", "Move the cursor", |way| Edit(E::Move(way))).hint(12, "move"),
        key("Space", "Toggle a wall", Edit(E::Toggle)).hint(3, "wall"),
        ways("HJKL", "Draw while moving", |way| Edit(E::Draw(way))),
        ways("Shift-arrows", "Draw while moving", |way| Edit(E::Draw(way))),
        key("e", "Switch pen: draw or erase", Edit(E::SwitchPen)),
        key("s", "Place the start", Edit(E::Place(End::Start))).hint(4, "start"),
        key("g", "Place the goal", Edit(E::Place(End::Goal))).hint(5, "goal"),
        key("u", "Undo", Edit(E::Undo)).hint(9, "undo"),
        key("U Ctrl-R", "Redo", Edit(E::Redo)),
        key("v", "Select a rectangle", Edit(E::Select)),
        key("Ctrl-A", "Select everything", Edit(E::SelectAll)),
        key("P Ctrl-V", "Paste the copied cells", Edit(E::Paste)),
    ] },
    Section { title: "Solve", scope: Scope::Editor, commands: &[
        key("Enter", "Solve", Edit(E::Solve)).hint(1, "solve"),
        key("r", "Replay the search", Edit(E::Replay)).hint(2, "replay"),
        key("p", "Play the maze", Edit(E::Play)).hint(6, "play"),
        key("a", "Analysis on or off", Edit(E::Analyze)).hint(7, "analyze"),
        key("m", "Switch rule: stop or hole", Edit(E::SwitchRules)),
    ] },
    Section { title: "Files", scope: Scope::Editor, commands: &[
        key("Ctrl-S", "Save", File(F::Save)).hint(8, "save"),
        key("W", "Save as", File(F::SaveAs)),
        key("o", "Open a file or an example", File(F::Open)).hint(10, "open"),
        key("n", "New grid or puzzle", File(F::New)).hint(11, "new"),
        key("E", "Export in another form", File(F::Export)),
        key("t", "Set the title", Edit(E::Title)),
        key("T", "Set the note", Edit(E::Note)),
    ] },
    Section { title: "Levels", scope: Scope::Editor, commands: &[
        key("<", "Previous level", Action::Level(M::Previous)),
        key(">", "Next level", Action::Level(M::Next)),
        key("Tab", "List, move or delete levels", Edit(E::ListLevels)),
        key("N", "Add a level", Edit(E::AddLevel)),
        key("C", "Duplicate the level", Edit(E::DuplicateLevel)),
    ] },
    Section { title: "Reshape", scope: Scope::Editor, commands: &[
        key("=", "Resize by number", Edit(E::Resize)),
        key("]", "Add a last column", Edit(E::Grow(COLUMNS))),
        key("[", "Remove the last column", Edit(E::Shrink(COLUMNS))),
        key("}", "Add a last row", Edit(E::Grow(ROWS))),
        key("{", "Remove the last row", Edit(E::Shrink(ROWS))),
        key("i", "Insert a row", Edit(E::Insert(ROWS))),
        key("I", "Insert a column", Edit(E::Insert(COLUMNS))),
        key("d", "Delete the row", Edit(E::Delete(ROWS))),
        key("D", "Delete the column", Edit(E::Delete(COLUMNS))),
        key("f", "Flip left and right", Edit(E::Flip(COLUMNS))),
        key("F", "Flip top and bottom", Edit(E::Flip(ROWS))),
        key("R", "Rotate clockwise", Edit(E::Rotate)),
    ] },
    Section { title: "Jump", scope: Scope::Editor, commands: &[
        key("S", "Jump to the start", Edit(E::Jump(End::Start))),
        key("G", "Jump to the goal", Edit(E::Jump(End::Goal))),
        key("/", "Jump to a position", Edit(E::GoTo)),
        ways("Ctrl-arrows", "Jump to the next wall", |way| Edit(E::ToWall(way))),
        key("w", "Jump right to a wall", Edit(E::ToWall(Direction::Right))),
        key("b", "Jump left to a wall", Edit(E::ToWall(Direction::Left))),
        key("PageDown", "Jump a page down", Edit(E::Page(Direction::Down))),
        key("PageUp", "Jump a page up", Edit(E::Page(Direction::Up))),
        key("Home", "Jump a page left", Edit(E::Page(Direction::Left))),
        key("End", "Jump a page right", Edit(E::Page(Direction::Right))),
    ] },
    Section { title: "In a selection", scope: Scope::Selection, commands: &[
        key("f Space", "Fill with wall", Edit(E::Paint(Paint::Fill))).hint(1, "fill"),
        key("c Delete", "Clear to floor", Edit(E::Paint(Paint::Clear))).hint(2, "clear"),
        key("i", "Invert", Edit(E::Paint(Paint::Invert))).hint(3, "invert"),
        key("y", "Copy", Edit(E::Copy)).hint(4, "copy"),
        key("x", "Cut", Edit(E::Cut)).hint(5, "cut"),
        key("Esc v", "End the selection", Action::Back).hint(6, "cancel"),
    ] },
    Section { title: "Replay", scope: Scope::Replay, commands: &[
        key("← h", "Step back", Replay(R::Step { forwards: false })).hint(1, "step"),
        key("→ l", "Step forwards", Replay(R::Step { forwards: true })).hint(1, "step"),
        key("Space", "Run or pause", Replay(R::Run { forwards: true })).hint(2, "run"),
        key("b", "Run backwards", Replay(R::Run { forwards: false })),
        key("+ =", "Faster", Replay(R::Speed { faster: true })).hint(9, "speed"),
        key("-", "Slower", Replay(R::Speed { faster: false })).hint(9, "speed"),
        key("Tab", "Next algorithm", Replay(R::Algorithm { forwards: true })).hint(4, "algorithm"),
        key("Shift-Tab", "Previous algorithm", Replay(R::Algorithm { forwards: false })),
        key("D", "Dijkstra", Replay(R::Use(Algorithm::Dijkstra))),
        key("A", "A*", Replay(R::Use(Algorithm::AStar))),
        key("Q", "The plain queue", Replay(R::Use(Algorithm::Queue))),
        key("B", "Breadth-first search, BFS", Replay(R::Use(Algorithm::FewestRolls))),
        key("c", "Compare the algorithms", Replay(R::Compare)).hint(11, "compare"),
        key("i", "Inspect stops", Replay(R::Inspect)).hint(10, "inspect"),
        key("g", "The tree, every roll, or neither", Replay(R::Graph)).hint(5, "graph"),
        key("t", "The table of distances", Replay(R::Table)).hint(6, "table"),
        key("v", "A second algorithm beside this", Replay(R::Race)).hint(7, "versus"),
        key("p", "Predict the next step", Replay(R::Predict)).hint(8, "predict"),
        key("f", "Hide or show the panels", Replay(R::Panels)),
        key("E", "Export the search", Replay(R::Export)),
        key("Esc", "Back to the editor", Action::Back).hint(3, "edit"),
    ] },
    Section { title: "Jump in time", scope: Scope::Replay, commands: &[
        key("↓ j", "To the next stop", Replay(R::Stop { forwards: true })).hint(12, "by stop"),
        key("↑ k", "To the previous stop", Replay(R::Stop { forwards: false })).hint(12, "by stop"),
        key("n", "On to a shortening", Replay(R::Shortening { forwards: true })),
        key("N", "Back to a shortening", Replay(R::Shortening { forwards: false })),
        key("e", "To the ending", Replay(R::Ending)).hint(13, "ending"),
        key("/", "To a step by its number", Replay(R::AskForStep)),
        key("Home", "To the first step", Replay(R::First)),
        key("End", "To the last step", Replay(R::Last)),
        digits("To a tenth of the way", |tenth| Replay(R::Tenth(tenth))),
    ] },
    Section { title: "While inspecting", scope: Scope::Inspect, commands: &[
        ways("arrows hjkl", "Move the cursor", |way| Replay(R::Move(way))).hint(1, "move"),
        key("Enter f", "To when it is found", Replay(R::ToFound)).hint(2, "when found"),
        key("s", "To when it is settled", Replay(R::ToSettled)).hint(3, "when settled"),
        key(",", "Step back", Replay(R::Step { forwards: false })).hint(5, "step"),
        key(".", "Step forwards", Replay(R::Step { forwards: true })).hint(5, "step"),
        key("Esc i", "Stop inspecting", Action::Back).hint(4, "done"),
    ] },
    Section { title: "Side by side", scope: Scope::Race, commands: &[
        key("← ↑ h k", "A stop back", Replay(R::Step { forwards: false })).hint(1, "stop"),
        key("→ ↓ l j", "A stop forwards", Replay(R::Step { forwards: true })).hint(1, "stop"),
        key("Space", "Run or pause", Replay(R::Run { forwards: true })).hint(2, "run"),
        key("+ =", "Faster", Replay(R::Speed { faster: true })).hint(5, "speed"),
        key("-", "Slower", Replay(R::Speed { faster: false })).hint(5, "speed"),
        key("Home", "To the beginning", Replay(R::First)),
        key("End", "To the end", Replay(R::Last)),
        digits("To a tenth of the way", |tenth| Replay(R::Tenth(tenth))),
        key("Tab", "Another second algorithm", Replay(R::Algorithm { forwards: true })).hint(3, "algorithm"),
        key("Esc v", "Back to the replay", Action::Back).hint(4, "replay"),
    ] },
    Section { title: "Predict", scope: Scope::Quiz, commands: &[
        ways("arrows hjkl", "Move the cursor", |way| Action::Quiz(Q::Move(way))).hint(1, "move"),
        key("Enter Space", "Answer with it, or go on", Action::Quiz(Q::Confirm)).hint(2, "answer"),
        digits("Answer by number", |number| Action::Quiz(Q::Choose(number))),
        key("Esc p", "Back to the replay", Action::Back).hint(3, "replay"),
    ] },
    Section { title: "Play", scope: Scope::Play, commands: &[
        ways("arrows hjkl", "Roll the ball", |way| Play(P::Roll(way))).hint(1, "roll"),
        key("u Backspace", "Take back a roll", Play(P::Undo)).hint(2, "undo"),
        key("r", "Restart", Play(P::Restart)).hint(3, "restart"),
        key("i", "Hint", Play(P::Hint)).hint(4, "hint"),
        key("<", "Previous level", Action::Level(M::Previous)),
        key(">", "Next level", Action::Level(M::Next)),
        key("Esc", "Back to the editor", Action::Back).hint(5, "edit"),
    ] },
    Section { title: "A failed check", scope: Scope::Review, commands: &[
        key("Enter r", "To the step that gets it right", Action::ShowRightStep).hint(1, "the step that gets it right"),
        key("Esc", "To the editor", Action::Back).hint(2, "edit"),
    ] },
    Section { title: "Everywhere", scope: Scope::Everywhere, commands: &[
        key("?", "Help", Action::Help).hint(1, "help"),
        key(":", "Find a command by name", Action::Palette),
        key("z", "Zoom in", Action::Zoom { inwards: true }),
        key("Z", "Zoom out", Action::Zoom { inwards: false }),
        key("Esc", "Back, or hide the answer", Action::Back),
        key("Ctrl-Z", "Suspend to the shell", Action::Suspend),
        key("q Ctrl-C", "Quit", Action::Quit),
    ] },
];

/// A question shows its answers in this order. The first is chosen at the outset and `Esc` gives
/// the last, so both must be harmless.
#[rustfmt::skip]
pub static DIALOG_SECTIONS: &[Section] = &[
    Section { title: "Help", scope: Scope::Help, commands: &[
        key("↓ j", "Scroll down", Dialog(D::Move(M::Next))).hint(1, "scroll"),
        key("↑ k", "Scroll up", Dialog(D::Move(M::Previous))).hint(1, "scroll"),
        key("PageDown", "A page down", Dialog(D::Move(M::PageDown))),
        key("PageUp", "A page up", Dialog(D::Move(M::PageUp))),
        key(":", "Find a command by name", Action::Palette).hint(2, "find a command"),
        key("Esc ? Enter", "Close", Action::Back).hint(3, "close"),
    ] },
    Section { title: "The comparison", scope: Scope::Compare, commands: &[
        key("↓ j Tab", "Next algorithm", Replay(R::Algorithm { forwards: true })).hint(1, "algorithm"),
        key("↑ k Shift-Tab", "Previous algorithm", Replay(R::Algorithm { forwards: false })).hint(1, "algorithm"),
        key("Esc c Enter", "Close", Action::Back).hint(2, "close"),
    ] },
    Section { title: "The list of levels", scope: Scope::Levels, commands: &[
        key("Enter Esc Tab", "Close", Action::Back).hint(7, "edit"),
        key("↓ >", "Next", Dialog(D::Move(M::Next))).hint(1, "choose"),
        key("↑ <", "Previous", Dialog(D::Move(M::Previous))).hint(1, "choose"),
        key("PageDown", "A page down", Dialog(D::Move(M::PageDown))),
        key("PageUp", "A page up", Dialog(D::Move(M::PageUp))),
        key("a N", "Add", Edit(E::AddLevel)).hint(2, "add"),
        key("c C", "Duplicate", Edit(E::DuplicateLevel)).hint(3, "duplicate"),
        key("J Shift-↓", "Move down", Edit(E::MoveLevel(M::Next))).hint(4, "move"),
        key("K Shift-↑", "Move up", Edit(E::MoveLevel(M::Previous))).hint(4, "move"),
        key("d Delete", "Delete", Edit(E::DeleteLevel)).hint(5, "delete"),
        key("u", "Undo", Edit(E::Undo)).hint(6, "undo"),
        key("U Ctrl-R", "Redo", Edit(E::Redo)),
    ] },
    Section { title: "Unknown symbols", scope: Scope::Legend, commands: &[
        key("w #", "Wall", Action::GiveKind(CellKind::Wall)).hint(0, "wall"),
        key("f .", "Floor", Action::GiveKind(CellKind::Floor)).hint(0, "floor"),
        key("r ~", "Rough floor", Action::GiveKind(CellKind::Rough)).hint(0, "rough"),
        key("p !", "Pit", Action::GiveKind(CellKind::Pit)).hint(0, "pit"),
        key("s", "Start", Action::GiveKind(CellKind::Start)).hint(0, "start"),
        key("g", "Goal", Action::GiveKind(CellKind::Goal)).hint(0, "goal"),
    ] },
    Section { title: "A line of text or a list", scope: Scope::Picker, commands: &[
        key("Enter", "Confirm", Dialog(D::Confirm)).hint(1, "confirm"),
        key("Esc Ctrl-C", "Cancel", Action::Back).hint(4, "cancel"),
        key("Ctrl-Z", "Suspend to the shell", Action::Suspend),
    ] },
    Section { title: "A path", scope: Scope::Path, commands: &[
        key("Tab", "Complete", Dialog(D::Complete)).hint(3, "complete"),
    ] },
    Section { title: "Any list", scope: Scope::Choices, commands: &[
        key("↓ Tab", "Next", Dialog(D::Move(M::Next))).hint(2, "choose"),
        key("↑ Shift-Tab", "Previous", Dialog(D::Move(M::Previous))).hint(2, "choose"),
        key("PageDown", "A page down", Dialog(D::Move(M::PageDown))),
        key("PageUp", "A page up", Dialog(D::Move(M::PageUp))),
    ] },
    Section { title: "A list with no line of text", scope: Scope::List, commands: &[
        key("j", "Next", Dialog(D::Move(M::Next))),
        key("k", "Previous", Dialog(D::Move(M::Previous))),
        key("Space", "A page down", Dialog(D::Move(M::PageDown))),
        key("Home", "First", Dialog(D::Move(M::First))),
        key("End", "Last", Dialog(D::Move(M::Last))),
        key("q Ctrl-C", "Quit", Action::Quit),
        key("Ctrl-Z", "Suspend to the shell", Action::Suspend),
    ] },
    Section { title: "Any question", scope: Scope::Question, commands: &[
        key("← ↑ Shift-Tab", "Previous answer", Dialog(D::Move(M::Previous))).hint(1, "choose"),
        key("→ ↓ Tab", "Next answer", Dialog(D::Move(M::Next))).hint(1, "choose"),
        key("Enter", "Confirm", Dialog(D::Confirm)).hint(2, "confirm"),
        key("Esc", "Cancel", Answer(Choice::Cancel)).hint(3, "cancel"),
        key("q Ctrl-C", "Quit", Action::Quit),
        key("Ctrl-Z", "Suspend to the shell", Action::Suspend),
    ] },
    Section { title: "Save first?", scope: Scope::Unsaved, commands: &[
        key("s y", "Save", Answer(Choice::Save)),
        key("d n", "Discard", Answer(Choice::Discard)),
        key("Esc c", "Cancel", Answer(Choice::Cancel)),
    ] },
    Section { title: "Replace the file?", scope: Scope::Replace, commands: &[
        key("n", "New name", Answer(Choice::NewName)),
        key("r y", "Replace", Answer(Choice::Replace)),
        key("Esc c", "Cancel", Answer(Choice::Cancel)),
    ] },
    Section { title: "Export where to?", scope: Scope::Export, commands: &[
        key("f", "File", Answer(Choice::File)),
        key("c", "Clipboard", Answer(Choice::Clipboard)),
        key("Esc", "Cancel", Answer(Choice::Cancel)),
    ] },
    Section { title: "Recover unsaved work?", scope: Scope::Recover, commands: &[
        key("r y", "Restore", Answer(Choice::Restore)),
        key("d", "Discard", Answer(Choice::Discard)),
        key("l n", "Later", Answer(Choice::Cancel)),
    ] },
    Section { title: "Delete the draft?", scope: Scope::Delete, commands: &[
        key("n", "Keep", Answer(Choice::Cancel)),
        key("y", "Delete", Answer(Choice::Delete)),
    ] },
];

/// What the palette does with these words in any mode, as Vim does.
#[rustfmt::skip]
pub static VIM_COMMANDS: &[Command] = &[
    key("w", "Save", File(F::Save)),
    key("wq x", "Save and quit", File(F::SaveAndQuit)),
    key("q q!", "Quit", Action::Quit),
];
