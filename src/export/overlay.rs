//! What lies over a maze, as SVG elements. One unit is one cell, and a cell's middle is its origin.

use rustc_hash::FxHashSet;

use crate::maze::{Direction, Pos, Roll, Size};
use crate::scene::{Ink, Mark, Scene};
use crate::text::printable;

pub const TEXT: &str = "#1d2433";
const ROUTE: &str = "#d96a00";
const STOP: &str = "#1f6fb8";
const LOSING: &str = "#c0392b";
const FAINT: &str = "#7d8aa0";
const WAITING: &str = "#ffd75f";

/// Later layers lie over earlier ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Layer {
    Graph,
    Way,
    Route,
    Mark,
    Sign,
}

/// How much lines and signs grow, to keep their size on the page in a large maze.
pub fn pen(size: Size) -> f64 {
    (f64::from(size.longer_side()) / 33.0).max(1.0)
}

/// The elements in the order in which they are drawn.
pub fn elements(scene: &Scene) -> Vec<(Layer, String)> {
    let (maze, pen) = (scene.maze, pen(scene.maze.size()));
    let mut all = Vec::new();
    for (roll, ink) in scene.strokes.iter().filter_map(|stroke| Some((stroke.roll?, stroke.ink))) {
        let (layer, colour, width, dashes) = match ink {
            Ink::Route => (Layer::Route, ROUTE, 0.11, "none"),
            Ink::Losing => (Layer::Route, LOSING, 0.06, ".12 .12"),
            Ink::Way => (Layer::Way, STOP, 0.06, "none"),
            Ink::Ahead | Ink::Tree | Ink::Edge => (Layer::Graph, FAINT, 0.03, "none"),
        };
        let (Roll { from, to, .. }, width) = (roll, width * pen);
        let path = format!("M{} {}L{} {}", from.col, from.row, to.col, to.row);
        let mut line = format!(
            r#"<path d="{path}" stroke="{colour}" stroke-width="{width:.2}" stroke-dasharray="{dashes}"/>"#
        );
        if pen < 2.0 || f64::from(roll.length()) > 2.0 * pen {
            line += &arrow(roll, colour, if ink == Ink::Route { pen } else { 0.7 * pen });
        }
        all.push((layer, line));
    }
    let on_route = FxHashSet::from_iter(scene.rolls_in(Ink::Route).map(|roll| roll.to));
    for &(pos, mark) in &scene.marks {
        let (fill, cost) = match mark {
            Mark::Settled(cost) => ("#fff", cost),
            Mark::Waiting(cost) | Mark::Shortened { cost, .. } => (WAITING, cost),
            Mark::Trap | Mark::Suggested(_) => continue,
        };
        let ring = if on_route.contains(&pos) {
            ROUTE
        } else if fill == WAITING {
            TEXT
        } else {
            STOP
        };
        let (x, y) = (f64::from(pos.col), f64::from(pos.row));
        if let Mark::Shortened { was, .. } = mark {
            let style = format!(r#"fill="{LOSING}" text-decoration="line-through""#);
            all.push((Layer::Sign, text(x - 0.36, y - 0.24, 0.24, &style, &was.to_string())));
        }
        if maze.end_at(pos).is_none() {
            all.push((Layer::Mark, disc(pos, 1.0, fill, ring, TEXT, &cost.to_string())));
        } else if pos != maze.start() {
            let style = format!(r#"font-weight="bold" fill="{TEXT}""#);
            all.push((Layer::Sign, text(x + 0.32, y + 0.43, 0.2, &style, &cost.to_string())));
        }
    }
    let goal = if maze.start() == maze.goal() { "SG" } else { "G" };
    all.push((Layer::Mark, disc(maze.start(), 1.25 * pen, "#00876c", "#fff", "#fff", "S")));
    all.push((Layer::Mark, disc(maze.goal(), 1.25 * pen, "#b83280", "#fff", "#fff", goal)));
    all.extend(
        scene.current.map(|pos| (Layer::Sign, disc(pos, 1.6 * pen, "none", ROUTE, TEXT, ""))),
    );
    all.extend(scene.ball.map(|pos| (Layer::Sign, disc(pos, pen, ROUTE, "#fff", TEXT, ""))));
    all.sort_by_key(|&(layer, _)| layer);
    all
}

fn arrow(roll: Roll, colour: &str, pen: f64) -> String {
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
        r#"<path d="M-.11 -.16L.17 0L-.11 .16z" fill="{colour}" transform="translate({x} {y}) rotate({angle}) translate({shift}) scale({pen:.2})"/>"#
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
pub fn text(x: f64, y: f64, size: f64, style: &str, words: &str) -> String {
    let words = escape(words);
    format!(
        r#"<text transform="translate({x:.2} {y:.2}) scale({:.4})" font-size="20" {style}>{words}</text>"#,
        size / 20.0
    )
}

/// Words that cannot be taken for markup in SVG or HTML.
pub fn escape(words: &str) -> String {
    printable(words).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
