//! The one table of keys. Dispatch, the footer, the help screen, the palette and the key reference
//! in the manual all read it.

use crossterm::event::KeyEvent;

use super::action::{
    Action, EditAction as E, FileAction as F, Paint, PlayAction as P, ReplayAction as R,
};
use super::keys;
use crate::maze::Axis::{Horizontal as ROWS, Vertical as COLUMNS};
use crate::maze::{Direction, End};
use crate::solver::Algorithm;
use Action::{Edit, File, Play, Replay};

/// Where keys apply. A mode has several scopes, and the first that binds a key wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    Editor,
    Selection,
    Replay,
    Inspect,
    Play,
}

/// Commands that belong together.
pub struct Section {
    pub title: &'static str,
    pub scope: Scope,
    pub commands: &'static [Command],
}

pub struct Command {
    /// Its keys, parted by spaces. `keys::for_direction` explains those of four directions.
    pub keys: &'static str,
    pub name: &'static str,
    does: Does,
    /// Its place and its word in the footer. Neighbours with the same word share one hint.
    pub hint: Option<(u8, &'static str)>,
}

#[derive(Clone, Copy)]
enum Does {
    One(Action),
    FourWays(fn(Direction) -> Action),
    Digits(fn(u8) -> Action),
}

const fn key(keys: &'static str, name: &'static str, action: Action) -> Command {
    Command { keys, name, does: Does::One(action), hint: None }
}

const fn ways(keys: &'static str, name: &'static str, action: fn(Direction) -> Action) -> Command {
    Command { keys, name, does: Does::FourWays(action), hint: None }
}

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
        key("+ =", "Faster", Replay(R::Speed { faster: true })).hint(5, "speed"),
        key("-", "Slower", Replay(R::Speed { faster: false })).hint(5, "speed"),
        key("Tab", "Next algorithm", Replay(R::Algorithm { forwards: true })).hint(4, "algorithm"),
        key("Shift-Tab", "Previous algorithm", Replay(R::Algorithm { forwards: false })),
        key("D", "Dijkstra", Replay(R::Use(Algorithm::Dijkstra))),
        key("A", "A*", Replay(R::Use(Algorithm::AStar))),
        key("Q", "The plain queue", Replay(R::Use(Algorithm::Queue))),
        key("B", "Breadth-first search, BFS", Replay(R::Use(Algorithm::FewestRolls))),
        key("c", "Compare the algorithms", Replay(R::Compare)).hint(7, "compare"),
        key("i", "Inspect stops", Replay(R::Inspect)).hint(6, "inspect"),
        key("Esc", "Back to the editor", Action::Back).hint(3, "edit"),
    ] },
    Section { title: "Jump in time", scope: Scope::Replay, commands: &[
        key("↓ j", "To the next stop", Replay(R::Stop { forwards: true })).hint(8, "by stop"),
        key("↑ k", "To the previous stop", Replay(R::Stop { forwards: false })).hint(8, "by stop"),
        key("n", "On to a shortening", Replay(R::Shortening { forwards: true })),
        key("N", "Back to a shortening", Replay(R::Shortening { forwards: false })),
        key("e", "To the ending", Replay(R::Ending)).hint(9, "ending"),
        key("Home", "To the first step", Replay(R::First)),
        key("End", "To the last step", Replay(R::Last)),
        Command { keys: "0-9", name: "To a tenth of the way", does: Does::Digits(|tenth| Replay(R::Tenth(tenth))), hint: None },
    ] },
    Section { title: "While inspecting", scope: Scope::Inspect, commands: &[
        ways("arrows hjkl", "Move the cursor", |way| Replay(R::Move(way))).hint(1, "move"),
        key("Enter f", "To when it is found", Replay(R::ToFound)).hint(2, "when found"),
        key("s", "To when it is settled", Replay(R::ToSettled)).hint(3, "when settled"),
        key(",", "Step back", Replay(R::Step { forwards: false })).hint(5, "step"),
        key(".", "Step forwards", Replay(R::Step { forwards: true })).hint(5, "step"),
        key("Esc i", "Stop inspecting", Action::Back).hint(4, "done"),
    ] },
    Section { title: "Play", scope: Scope::Play, commands: &[
        ways("arrows hjkl", "Roll the ball", |way| Play(P::Roll(way))).hint(1, "roll"),
        key("u Backspace", "Take back a roll", Play(P::Undo)).hint(2, "undo"),
        key("r", "Restart", Play(P::Restart)).hint(3, "restart"),
        key("i", "Hint", Play(P::Hint)).hint(4, "hint"),
        key("Esc", "Back to the editor", Action::Back).hint(5, "edit"),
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

/// One key and what it does.
pub struct Binding {
    pub key: String,
    pub name: String,
    pub action: Action,
}

impl Command {
    const fn hint(self, place: u8, word: &'static str) -> Command {
        Command { hint: Some((place, word)), ..self }
    }

    /// Each of its keys. Those of one action stand together, the main one first.
    pub fn bindings(&self) -> Vec<Binding> {
        let keys = || self.keys.split(' ');
        match self.does {
            Does::One(action) => keys()
                .map(|key| Binding { key: key.to_owned(), name: self.name.to_owned(), action })
                .collect(),
            Does::FourWays(action) => {
                let bind = |way: Direction, keys| Binding {
                    key: keys::for_direction(keys, way),
                    name: format!("{}, {}", self.name, way.name()),
                    action: action(way),
                };
                Direction::ALL
                    .into_iter()
                    .flat_map(|way| keys().map(move |keys| bind(way, keys)))
                    .collect()
            }
            Does::Digits(action) => (0..10)
                .map(|digit| Binding {
                    key: digit.to_string(),
                    name: format!("{}: {}%", self.name, 10 * digit),
                    action: action(digit),
                })
                .collect(),
        }
    }
}

pub fn commands(scope: Scope) -> impl Iterator<Item = &'static Command> {
    SECTIONS
        .iter()
        .filter(move |section| section.scope == scope)
        .flat_map(|section| section.commands)
}

pub fn bindings(scopes: &[Scope]) -> impl Iterator<Item = Binding> {
    scopes.iter().flat_map(|&scope| commands(scope)).flat_map(Command::bindings)
}

pub fn action(scopes: &[Scope], key: KeyEvent) -> Option<Action> {
    let name = keys::name(key)?;
    bindings(scopes).find(|binding| binding.key == name).map(|binding| binding.action)
}

/// The main key of an action, for a message to name.
pub fn key_for(action: Action) -> String {
    let all = SECTIONS.iter().flat_map(|section| section.commands).flat_map(Command::bindings);
    all.filter(|binding| binding.action == action)
        .map(|binding| binding.key)
        .next()
        .unwrap_or_default()
}
