//! The forms in which a search is written.

use anyhow::{Result, ensure};
use strum::{IntoStaticStr, VariantArray};

use super::{dot, html, svg, tables};
use crate::scene::narration::explain_alone;
use crate::scene::{Graph, NUMBERED_SIDE, Scene, Window};
use crate::solver::Trace;

/// The most steps that a page holds.
const PAGE_STEPS: u32 = 5000;

/// Past this side, a figure's stops are too small to see.
const FIGURE_SIDE: u16 = 200;

/// Graphviz cannot lay out a graph of more steps.
const GRAPH_STEPS: u32 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum TraceForm {
    Table,
    Csv,
    Dot,
    Svg,
    Html,
}

impl TraceForm {
    pub fn description(self) -> &'static str {
        match self {
            TraceForm::Table => "the stops taken so far, in Markdown",
            TraceForm::Csv => "the same for a spreadsheet",
            TraceForm::Dot => "the graph of stops and rolls, for Graphviz",
            TraceForm::Svg => "one step as a figure, with its sentence",
            TraceForm::Html => "the whole replay as one page",
        }
    }

    pub fn extension(self) -> &'static str {
        if self == TraceForm::Table { "md" } else { self.into() }
    }

    /// The search at a step, unless it is too large for this form.
    pub fn write(self, trace: &Trace, now: u32, title: &str) -> Result<String> {
        let (size, steps) = (trace.maze().size(), trace.last_step());
        Ok(match self {
            TraceForm::Table => tables::markdown(trace, now),
            TraceForm::Csv => tables::csv(trace, now),
            TraceForm::Dot => {
                ensure!(
                    now <= GRAPH_STEPS,
                    "a graph holds at most {GRAPH_STEPS} steps; choose an earlier one"
                );
                dot::graph(trace, now, title)
            }
            TraceForm::Svg => {
                ensure!(
                    size.longer_side() <= FIGURE_SIDE,
                    "a figure of a step has at most {FIGURE_SIDE} cells a side, and this maze is {size}"
                );
                let mut scene = Scene::of_step(trace, now, None, Window::whole(size));
                scene.add_graph(trace, now, Graph::Tree);
                scene.caption = format!("Step {now}/{steps}\n{}", explain_alone(trace, now));
                svg::figure(&scene, title)
            }
            TraceForm::Html => {
                ensure!(
                    size.longer_side() <= NUMBERED_SIDE && steps <= PAGE_STEPS,
                    "a page holds at most {NUMBERED_SIDE} cells a side and {PAGE_STEPS} steps, and this replay is {size} with {steps}"
                );
                html::replay(trace, now, title)
            }
        })
    }
}
