//! Everything that a key or the palette can ask for.

use crate::format::CellKind;
use crate::maze::{Axis, Cell, Direction, End};
use crate::solver::Algorithm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Help,
    Palette,
    Back,
    Quit,
    Suspend,
    Repaint,
    Zoom {
        inwards: bool,
    },
    /// Goes to another level of the pack.
    Level(Motion),
    Edit(EditAction),
    File(FileAction),
    Replay(ReplayAction),
    Quiz(QuizAction),
    Play(PlayAction),
    /// Goes from a failed check to the step of the replay that gets it right.
    ShowRightStep,
    Dialog(DialogAction),
    Answer(Choice),
    /// Says what the chosen symbol is.
    GiveKind(CellKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogAction {
    Confirm,
    Complete,
    Move(Motion),
}

/// A way to move through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Next,
    Previous,
    PageDown,
    PageUp,
    First,
    Last,
}

impl Motion {
    const PAGE: usize = 10;

    /// Where it leads from a place in a list that ends at `last`.
    pub fn from(self, place: usize, last: usize) -> usize {
        let target = match self {
            Motion::Next => place + 1,
            Motion::Previous => place.saturating_sub(1),
            Motion::PageDown => place + Motion::PAGE,
            Motion::PageUp => place.saturating_sub(Motion::PAGE),
            Motion::First => 0,
            Motion::Last => last,
        };
        target.min(last)
    }
}

/// An answer to a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Save,
    Discard,
    NewName,
    Replace,
    File,
    Clipboard,
    Restore,
    Delete,
    /// Leaves all as it is.
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditAction {
    Move(Direction),
    Draw(Direction),
    ToWall(Direction),
    Page(Direction),
    Jump(End),
    GoTo,
    Toggle,
    Border,
    SwitchPen,
    TakePen(Cell),
    Place(End),
    Undo,
    Redo,
    Grow(Axis),
    Shrink(Axis),
    Resize,
    Insert(Axis),
    Delete(Axis),
    /// Reverses the order of the lines that run along this axis.
    Flip(Axis),
    Rotate,
    Title,
    Note,
    SwitchRules,
    SwitchMeasure,
    /// Adds walls until the level meets some demands.
    Finish,
    Suggest,
    Select,
    SelectAll,
    Paint(Paint),
    Copy,
    Cut,
    Paste,
    Solve,
    Analyze,
    Replay,
    Play,
    ListLevels,
    AddLevel,
    DuplicateLevel,
    MoveLevel(Motion),
    DeleteLevel,
}

/// What to do to every cell of a selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Fill,
    Clear,
    Invert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileAction {
    Save,
    SaveAs,
    SaveAndQuit,
    Open,
    New,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayAction {
    Step { forwards: bool },
    Stop { forwards: bool },
    Shortening { forwards: bool },
    Run { forwards: bool },
    Speed { faster: bool },
    Algorithm { forwards: bool },
    Use(Algorithm),
    First,
    Last,
    Ending,
    Tenth(u8),
    Compare,
    Inspect,
    Move(Direction),
    ToFound,
    ToSettled,
    AskForStep,
    Graph,
    Table,
    Panels,
    Race,
    Predict,
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuizAction {
    Move(Direction),
    Choose(u8),
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    Roll(Direction),
    Undo,
    Restart,
    Hint,
    /// Goes on from a level that is won or lost.
    Continue,
}
