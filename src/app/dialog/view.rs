//! What each kind of dialog shows.

use tui_input::Input;

use crate::app::keymap::Command;
use crate::format::{Legend, UnknownSymbols};
use crate::maze::{Level, Pos};

/// The width of a command's line in the help. Two fit side by side in 80 columns.
pub const COLUMN_WIDTH: u16 = 38;

pub enum DialogView<'a> {
    Help(HelpView),
    /// The replay's four algorithms side by side.
    Compare,
    Question(QuestionView<'a>),
    Picker(PickerView<'a>),
    Legend(LegendView<'a>),
}

pub struct HelpView {
    pub columns: Vec<Vec<HelpLine>>,
    /// The lines of the columns that show, and how many lie below those.
    pub shown: std::ops::Range<usize>,
    pub below: usize,
}

pub enum HelpLine {
    Title(&'static str),
    Command(&'static Command),
    Blank,
}

pub struct QuestionView<'a> {
    pub title: &'a str,
    pub text: &'a str,
    pub answers: &'a [&'static Command],
    pub chosen: usize,
}

pub struct PickerView<'a> {
    pub title: &'a str,
    pub line: Option<LineView<'a>>,
    /// The rows that may be in sight, the index of the first of them, and how many there are in all.
    pub rows: Vec<Row>,
    pub first: usize,
    pub total: usize,
    pub chosen: Option<usize>,
    pub shape: Shape,
    /// What stands under the line: an error, or else advice.
    pub error: Option<&'a str>,
    pub advice: &'a str,
}

pub struct LineView<'a> {
    pub label: &'a str,
    pub input: &'a Input,
    /// What stands in for an empty line.
    pub placeholder: &'a str,
}

#[derive(Clone, Default)]
pub struct Row {
    pub label: String,
    pub detail: String,
    /// The maze that choosing it would open.
    pub preview: Option<Level>,
    /// The walls of that maze that stand out.
    pub new_walls: Vec<Pos>,
}

/// A list that changes with each letter keeps its size, so that the line of input stays put.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// As tall as its rows.
    Fitted,
    Rows(u16),
    /// Large, with room for a preview.
    Gallery {
        list_width: u16,
    },
}

/// No list shows more rows than this.
pub const MOST_ROWS: u16 = 26;

/// The rows of a list that may be in sight.
pub fn rows_in_sight(chosen: usize, total: usize) -> std::ops::Range<usize> {
    let most = usize::from(MOST_ROWS);
    (chosen + 1).saturating_sub(most)..total.min((chosen + 1).max(most))
}

pub struct LegendView<'a> {
    pub symbols: &'a UnknownSymbols,
    /// The kinds that have been given so far.
    pub legend: &'a Legend,
    pub chosen: usize,
    /// The line of the text at which reading stopped.
    pub line: Option<usize>,
    /// What stands in the way of opening it, if anything.
    pub problem: Option<&'a str>,
}
