//! The graph of stops and rolls, for Graphviz.

use rustc_hash::FxHashSet;

use crate::maze::Pos;
use crate::solver::{Step, Trace};
use crate::text::printable;

/// The stops found and the rolls tried by a step. The rolls of the tree are bold.
pub fn graph(trace: &Trace, now: u32, title: &str) -> String {
    let maze = trace.maze();
    // In a label, Graphviz also reads `&amp;` and its like.
    let title = printable(title).replace('\\', r"\\").replace('"', r#"\""#).replace('&', "&amp;");
    let mut text =
        format!("digraph maze {{\n  label=\"{title}\";\n  labelloc=t;\n  node [style=filled];\n");
    let node = |pos: Pos| {
        let stop = trace.stop(pos, now)?;
        let fill = if stop.taken { "white" } else { "gold" };
        let shape = if pos == maze.goal() {
            "doubleoctagon"
        } else if pos == maze.start() {
            "box"
        } else {
            "ellipse"
        };
        Some(format!(
            "  \"{pos}\" [label=\"{pos}\\n{}\", shape={shape}, fillcolor={fill}];\n",
            stop.cost
        ))
    };
    text.extend(node(maze.start()));
    let (mut stops, mut rolls) = (FxHashSet::from_iter([maze.start()]), FxHashSet::default());
    for step in 0..=now.min(trace.ending()) {
        let Step::Try { roll, .. } = trace.step(step) else { continue };
        if stops.insert(roll.to) {
            text.extend(node(roll.to));
        }
        if rolls.insert((roll.from, roll.to)) {
            let is_in_tree =
                trace.stop(roll.to, now).and_then(|stop| trace.arrival(stop)) == Some(roll);
            let style = if is_in_tree { "penwidth=2.5" } else { "color=gray50" };
            text += &format!(
                "  \"{}\" -> \"{}\" [label={}, {style}];\n",
                roll.from,
                roll.to,
                roll.length()
            );
        }
    }
    text + "}\n"
}
