//! Mazes as text.

use crate::maze::{Level, Maze, Rules};
use crate::text::printable;

/// The judge's three lines.
pub(crate) fn leetcode(maze: &Maze) -> String {
    let [start, goal] = [maze.start(), maze.goal()].map(|pos| format!("[{},{}]", pos.row, pos.col));
    numbers(maze, "[[", ',', "],[") + &format!("]]\n{start}\n{goal}\n")
}

pub(crate) fn grid(maze: &Maze) -> String {
    // A lone row needs its brackets, or it would look like a grid that lost its line breaks.
    let (opening, closing) = if maze.size().rows() == 1 { ("[[", "]]") } else { ("", "") };
    let (start, goal) = (maze.start(), maze.goal());
    numbers(maze, opening, ' ', "\n") + &format!("{closing}\nstart = {start}\ngoal = {goal}\n")
}

pub(crate) fn picture(level: &Level) -> String {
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
