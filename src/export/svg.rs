//! A figure for a slide: the maze with its rulers, a title and a caption. One unit is one cell.

use unicode_width::UnicodeWidthStr;

use super::overlay::{self, TEXT, text};
use crate::maze::{Cell, Maze, Pos, Size};
use crate::scene::{NUMBERED_SIDE, Scene};
use crate::text::printable;

/// The longest side on which lines between the cells do not crowd the figure.
const RULED_SIDE: u16 = 100;

/// The most characters in a line of the caption.
const CAPTION_WIDTH: usize = 44;

const WALL: &str = "#3b4563";
const GROUNDS: [(Cell, &str); 3] =
    [(Cell::Wall, WALL), (Cell::Rough, "#e6d5a8"), (Cell::Pit, "#d98c8c")];
const QUIET: &str = r##"fill="#4a5568""##;

pub fn figure(scene: &Scene, title: &str) -> String {
    let elements = overlay::elements(scene).into_iter().map(|(_, element)| element);
    framed(scene.maze, elements, title, &scene.caption)
}

/// A figure with these elements over the maze.
pub fn framed(
    maze: &Maze,
    elements: impl Iterator<Item = String>,
    title: &str,
    caption: &str,
) -> String {
    let size = maze.size();
    let (rows, cols) = (f64::from(size.rows()), f64::from(size.cols()));
    // Margins and text keep their size on the page however many cells there are.
    let em = (f64::from(size.longer_side()) / 30.0).max(0.3);
    let title = printable(title);
    let lines =
        Vec::from_iter(caption.lines().flat_map(|line| textwrap::wrap(line, CAPTION_WIDTH)));
    let longest = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    let text_width = (title.width() as f64 * 0.78).max(longest as f64 * 0.56) * em;
    let width = cols.max(text_width) + 4.0 * em;
    let (left, top) = ((cols - width) / 2.0, if title.is_empty() { -1.8 } else { -4.0 } * em);
    let height = rows - top + (1.5 + 1.4 * lines.len() as f64) * em;
    let scale = 720.0 / width.max(height);

    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="{left:.2} {top:.2} {width:.2} {height:.2}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#,
            width * scale,
            height * scale,
        ),
        format!(
            r##"<rect x="{left:.2}" y="{top:.2}" width="{width:.2}" height="{height:.2}" fill="#fff"/>"##
        ),
    ];
    parts.extend(ground(maze));
    parts.extend(rulers(size, em));
    parts.push(r#"<g transform="translate(0.5 0.5)" stroke-linecap="round">"#.to_owned());
    parts.extend(elements);
    parts.push("</g>".to_owned());
    if !title.is_empty() {
        let style = format!(r#"font-weight="bold" fill="{TEXT}""#);
        parts.push(text(cols / 2.0, -2.0 * em, 1.25 * em, &style, &title));
    }
    for (line, number) in lines.iter().zip(0..) {
        let y = rows + (1.9 + 1.4 * f64::from(number)) * em;
        parts.push(text(cols / 2.0, y, em, QUIET, line));
    }
    parts.join("\n") + "\n</svg>\n"
}

fn ground(maze: &Maze) -> Vec<String> {
    let size = maze.size();
    let (rows, cols) = (size.rows(), size.cols());
    let mut parts = vec![format!(r##"<rect width="{cols}" height="{rows}" fill="#f1f6fb"/>"##)];
    if size.longer_side() <= RULED_SIDE {
        let across = (1..rows).map(|row| format!("M0 {row}h{cols}"));
        let lines: String = across.chain((1..cols).map(|col| format!("M{col} 0v{rows}"))).collect();
        parts.push(format!(r##"<path d="{lines}" stroke="#d3dfeb" stroke-width="0.02"/>"##));
    }
    for (cell, colour) in GROUNDS.into_iter().filter(|&(cell, _)| maze.grid().has(cell)) {
        // XML parsers limit an attribute's length, so each row is a path of its own.
        parts.push(format!(
            r#"<g transform="translate(0 0.5)" stroke="{colour}" shape-rendering="crispEdges">"#
        ));
        parts.extend((0..rows).map(|row| format!(r#"<path d="{}"/>"#, stretches(maze, row, cell))));
        parts.push("</g>".to_owned());
    }
    if size.longer_side() <= RULED_SIDE {
        parts.extend(size.area().cells().filter_map(|pos| texture(pos, maze.grid().cell(pos))));
    }
    let width = 0.07 * overlay::pen(size);
    parts.push(format!(
        r#"<rect width="{cols}" height="{rows}" fill="none" stroke="{WALL}" stroke-width="{width:.2}"/>"#
    ));
    parts
}

/// What tells terrain apart in black and white: grit at the corners, or a black hole.
fn texture(Pos { row, col }: Pos, cell: Cell) -> Option<String> {
    const GRIT: &str = r##"d="m.12 .16h.01m.37-.06h.01m.37 .08h.01m-.79 .34h.01m.81 0h.01m-.77 .33h.01m.35 .06h.01m.35-.07h.01" stroke="#7a6430" stroke-width=".07" stroke-linecap="round""##;
    match cell {
        Cell::Rough => Some(format!(r#"<path transform="translate({col} {row})" {GRIT}/>"#)),
        Cell::Pit => {
            Some(format!(r##"<circle cx="{col}.5" cy="{row}.5" r=".36" fill="#1a1016"/>"##))
        }
        Cell::Floor | Cell::Wall => None,
    }
}

/// A stroke through each stretch of one kind of cell in a row.
fn stretches(maze: &Maze, row: u16, cell: Cell) -> String {
    let cells = Vec::from_iter(
        (0..maze.size().cols()).map(|col| maze.grid().cell(Pos::new(row, col)) == cell),
    );
    let (mut path, mut gap) = (format!("M0 {row}"), 0);
    for stretch in cells.chunk_by(|a, b| a == b) {
        if stretch[0] {
            path += &format!("m{gap} 0h{}", stretch.len());
        }
        gap = stretch.len();
    }
    path
}

/// The number of every row and column, or in a large maze of about ten.
fn rulers(size: Size, em: f64) -> impl Iterator<Item = String> {
    let side = size.longer_side();
    let every = if side <= NUMBERED_SIDE / 2 { 1 } else { usize::from(side.div_ceil(50)) * 5 };
    let label = move |x, y, number: u16| text(x, y, 0.7 * em, QUIET, &number.to_string());
    let left = move |row| label(-em, f64::from(row) + 0.5 + 0.25 * em, row);
    let above = move |col| label(f64::from(col) + 0.5, -0.5 * em, col);
    (0..size.rows()).step_by(every).map(left).chain((0..size.cols()).step_by(every).map(above))
}
