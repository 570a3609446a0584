//! Mazes as text.

use strum::{IntoStaticStr, VariantArray};

use super::{json, svg};
use crate::maze::{Level, Maze, Pos, Rules};
use crate::text::printable;
use crate::variants;

/// A form in which a maze can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    /// Our own picture, with the title, the note and the rule.
    Maze,
    /// The three lines of a judge's test case.
    Leetcode,
    /// Rows of 0 and 1, then a line each for the start and the goal.
    Grid,
    /// An object with `maze`, `start`, `goal` and `rules`.
    Json,
    /// A figure with the route and the stops' distances.
    Svg,
}

impl Form {
    /// All five.
    pub const ALL: [Form; 5] = variants::all();

    /// Its name after `--to`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What it is, in a few words.
    pub fn description(self) -> &'static str {
        match self {
            Form::Maze => "a picture of # . S G, with its title and rule",
            Form::Leetcode => "the judge's three lines, ready to paste",
            Form::Grid => "rows of 0 and 1, then the start and the goal",
            Form::Json => "an object with maze, start, goal and rules",
            Form::Svg => "a figure with the route and the distances",
        }
    }

    /// The usual ending of a file's name.
    pub fn extension(self) -> &'static str {
        if matches!(self, Form::Leetcode | Form::Grid) { "txt" } else { self.name() }
    }

    /// What to tell somebody who writes this maze in a form that cannot hold its rule.
    pub fn loss(self, maze: &Maze) -> Option<String> {
        let loses = matches!(self, Form::Leetcode | Form::Grid) && maze.rules() == Rules::Hole;
        loses.then(|| {
            format!(
                "the form {} cannot hold the rule hole; read it back with --rules hole",
                self.name()
            )
        })
    }

    /// The maze in this form, ending in a line break.
    pub fn write(self, level: &Level) -> String {
        let maze = &level.maze;
        let (start, goal) = (maze.start(), maze.goal());
        let list = |pos: Pos| format!("[{},{}]", pos.row, pos.col);
        let (start_list, goal_list) = (list(start), list(goal));
        match self {
            Form::Maze => picture(level),
            Form::Leetcode => {
                numbers(maze, "[[", ',', "],[") + &format!("]]\n{start_list}\n{goal_list}\n")
            }
            // A lone row needs its brackets, or it would look like a grid that lost its line breaks.
            Form::Grid if maze.size().rows() == 1 => {
                numbers(maze, "[[", ' ', "") + &format!("]]\nstart = {start}\ngoal = {goal}\n")
            }
            Form::Grid => {
                numbers(maze, "", ' ', "\n") + &format!("\nstart = {start}\ngoal = {goal}\n")
            }
            Form::Json => json::write(maze),
            Form::Svg => svg::figure(level),
        }
    }
}

fn picture(level: &Level) -> String {
    let maze = &level.maze;
    let rules = if maze.rules() == Rules::Hole { "hole" } else { "" };
    let fields = [("title", level.title.as_str()), ("note", &level.note), ("rules", rules)];
    let lines = fields
        .map(|(key, value)| (key, printable(value)))
        .into_iter()
        .filter(|(_, value)| !value.trim().is_empty());
    let mut text: String = lines.map(|(key, value)| format!("{key}: {}\n", value.trim())).collect();
    let (top, line) = (text.len(), usize::from(maze.size().cols()) + 1);
    cells(maze, &mut text, [".", "#"], 0, "\n");
    let letters = if maze.start() == maze.goal() { ["*", "*"] } else { ["S", "G"] };
    for (pos, letter) in [maze.start(), maze.goal()].into_iter().zip(letters) {
        let at = top + usize::from(pos.row) * line + usize::from(pos.col);
        text.replace_range(at..=at, letter);
    }
    text
}

fn numbers(maze: &Maze, opening: &str, separator: char, between_rows: &str) -> String {
    let mut text = opening.to_owned();
    cells(maze, &mut text, [&format!("0{separator}"), &format!("1{separator}")], 1, between_rows);
    text.truncate(text.len() - between_rows.len());
    text
}

/// Appends the rows, eight cells at a time. Each loses its last `trim` bytes and gains `ending`.
fn cells(maze: &Maze, text: &mut String, spelling: [&str; 2], trim: usize, ending: &str) {
    let size = maze.size();
    let cols = usize::from(size.cols());
    let length = cols * spelling[0].len() - trim;
    let eights: Vec<String> =
        (0..256).map(|byte| (0..8).map(|bit| spelling[byte >> bit & 1]).collect()).collect();
    text.reserve(usize::from(size.rows()) * (length + ending.len()) + 128);
    for row in 0..size.rows() {
        let end = text.len() + length;
        for byte in maze.grid().row(row).flat_map(u64::to_le_bytes).take(cols.div_ceil(8)) {
            text.push_str(&eights[usize::from(byte)]);
        }
        text.truncate(end);
        text.push_str(ending);
    }
}
