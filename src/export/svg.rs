//! A figure for a slide. One unit is one cell.

use crate::maze::{Direction, Maze, Pos, Roll};
use crate::scene::{Ink, Mark, Scene};
use crate::text::printable;

/// The longest side on which lines between the cells do not crowd the figure.
const RULED_SIDE: u16 = 100;

const WALL: &str = "#3b4563";
const ROUTE: &str = "#e8770c";
const STOP: &str = "#1f6fb8";

pub fn figure(scene: &Scene, title: &str) -> String {
    let maze = scene.maze;
    let size = maze.size();
    let (rows, cols) = (f64::from(size.rows()), f64::from(size.cols()));
    // Margins, text and markers keep their size on the page however many cells there are.
    let em = (f64::from(size.longer_side()) / 30.0).max(0.3);
    let pen = (f64::from(size.longer_side()) / 33.0).max(1.0);
    let (title, verdict) = (printable(title), &scene.caption);
    let text_width =
        (title.chars().count() as f64 * 0.78).max(verdict.chars().count() as f64 * 0.56) * em;
    let (width, top) =
        (cols.max(text_width) + 3.0 * em, if title.is_empty() { 1.5 } else { 3.4 } * em);
    let (left, height) = ((cols - width) / 2.0, rows + top + 3.2 * em);
    let scale = 720.0 / width.max(height);

    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="{left:.2} {:.2} {width:.2} {height:.2}" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#,
            width * scale,
            height * scale,
            -top
        ),
        format!(
            r##"<rect x="{left:.2}" y="{:.2}" width="{width:.2}" height="{height:.2}" fill="#fff"/>"##,
            -top
        ),
        format!(r##"<rect width="{cols}" height="{rows}" fill="#f1f6fb"/>"##),
    ];
    if size.longer_side() <= RULED_SIDE {
        let across = (1..size.rows()).map(|row| format!("M0 {row}h{cols}"));
        let lines: String =
            across.chain((1..size.cols()).map(|col| format!("M{col} 0v{rows}"))).collect();
        parts.push(format!(r##"<path d="{lines}" stroke="#d3dfeb" stroke-width="0.02"/>"##));
    }
    parts.push(format!(r#"<path d="{}" transform="translate(0 0.5)" stroke="{WALL}" shape-rendering="crispEdges"/>"#, walls(maze)));
    parts.push(format!(r#"<rect width="{cols}" height="{rows}" fill="none" stroke="{WALL}" stroke-width="{:.2}"/>"#, 0.07 * pen));

    parts.push(r#"<g transform="translate(0.5 0.5)">"#.to_owned());
    let route: Vec<Roll> = scene.rolls_in(Ink::Route).collect();
    let stops =
        || route.first().map(|roll| roll.from).into_iter().chain(route.iter().map(|roll| roll.to));
    let points: Vec<String> = stops().map(|pos| format!("{},{}", pos.col, pos.row)).collect();
    parts.push(format!(r#"<polyline points="{}" fill="none" stroke="{ROUTE}" stroke-width="{:.2}" stroke-linejoin="round"/>"#, points.join(" "), 0.11 * pen));
    let has_room = |roll: &&Roll| !scene.marks.is_empty() || f64::from(roll.length()) > 2.0 * pen;
    parts.extend(route.iter().filter(has_room).map(|&roll| arrow(roll, pen)));
    for &(pos, mark) in scene.marks.iter().filter(|&&(pos, _)| maze.end_at(pos).is_none()) {
        let (Mark::Settled(cost) | Mark::Waiting(cost)) = mark else { continue };
        let ring = if stops().any(|stop| stop == pos) { ROUTE } else { STOP };
        parts.push(disc(pos, 1.0, "#fff", ring, "#1d2433", &cost.to_string()));
    }
    parts.push(disc(maze.start(), 1.25 * pen, "#00876c", "#fff", "#fff", "S"));
    parts.push(disc(
        maze.goal(),
        1.25 * pen,
        "#b83280",
        "#fff",
        "#fff",
        if maze.start() == maze.goal() { "SG" } else { "G" },
    ));
    parts.push("</g>".to_owned());

    let middle = cols / 2.0;
    if !title.is_empty() {
        parts.push(text(
            middle,
            -1.2 * em,
            1.25 * em,
            r##"font-weight="bold" fill="#1d2433""##,
            &title,
        ));
    }
    parts.push(text(middle, rows + 1.9 * em, em, r##"fill="#4a5568""##, verdict));
    parts.join("\n") + "\n</svg>\n"
}

/// A stroke through each stretch of wall in each row.
fn walls(maze: &Maze) -> String {
    let mut path = String::new();
    for row in 0..maze.size().rows() {
        let cells: Vec<bool> =
            (0..maze.size().cols()).map(|col| maze.grid().is_wall(Pos::new(row, col))).collect();
        let mut floor = 0;
        path += &format!("M0 {row}");
        for stretch in cells.chunk_by(|a, b| a == b) {
            if stretch[0] {
                path += &format!("m{floor} 0h{}", stretch.len());
            }
            floor = stretch.len();
        }
        path.push('\n');
    }
    path
}

fn arrow(roll: Roll, pen: f64) -> String {
    let angle = match roll.direction {
        Direction::Right => 0,
        Direction::Down => 90,
        Direction::Left => 180,
        Direction::Up => 270,
    };
    let (x, y) = (
        f64::from(roll.from.col + roll.to.col) / 2.0,
        f64::from(roll.from.row + roll.to.row) / 2.0,
    );
    // Halfway between two cells, where no stop can hide it.
    let shift = if roll.length().is_multiple_of(2) { 0.5 } else { 0.0 };
    format!(
        r#"<path d="M-.11 -.16L.17 0L-.11 .16z" fill="{ROUTE}" transform="translate({x} {y}) rotate({angle}) translate({shift}) scale({pen:.2})"/>"#
    )
}

fn disc(pos: Pos, scale: f64, fill: &str, ring: &str, ink: &str, label: &str) -> String {
    let font = if label.len() > 2 { 0.21 } else { 0.28 };
    let label = text(0.0, font * 0.36, font, &format!(r#"font-weight="bold" fill="{ink}""#), label);
    format!(
        r#"<g transform="translate({} {}) scale({scale:.2})"><circle r="0.26" fill="{fill}" stroke="{ring}" stroke-width="0.045"/>{label}</g>"#,
        pos.col, pos.row
    )
}

/// Text is set large and scaled down, because renderers round tiny font sizes.
fn text(x: f64, y: f64, size: f64, style: &str, words: &str) -> String {
    let words = words.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(
        r#"<text transform="translate({x:.2} {y:.2}) scale({:.4})" font-size="20" {style}>{words}</text>"#,
        size / 20.0
    )
}
