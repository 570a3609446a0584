//! Pages that need no network: a whole replay, and a sheet of homework.

use std::collections::BTreeMap;

use super::overlay::{self, escape};
use super::{svg, tables};
use crate::format::Pack;
use crate::maze::{Cell, Maze, Measure, Rules};
use crate::scene::narration::explain_alone;
use crate::scene::{Graph, NUMBERED_SIDE, Scene, Window};
use crate::solver::{Algorithm, Progress, Trace};

const STYLE: &str = include_str!("../../assets/html/page.css");
const STEPPER: &str = include_str!("../../assets/html/replay.js");

/// The most waiting stops that a page lists.
const LISTED: usize = 12;

fn page(title: &str, body: &str) -> String {
    let head = r#"<meta charset="utf-8"><meta name="viewport" content="width=device-width">"#;
    let title = escape(title);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n{head}\n<title>{title}</title>\n<style>\n{STYLE}</style>\n{body}\n</html>\n"
    )
}

/// Each element is written once, with the steps at which it shows. The page opens at `first`.
pub fn replay(trace: &Trace, first: u32, title: &str) -> String {
    let (last, window) = (trace.last_step(), Window::whole(trace.maze().size()));
    let (mut shown, mut words) = (BTreeMap::<_, Vec<[u32; 2]>>::new(), String::new());
    for now in 0..=last {
        let mut scene = Scene::of_step(trace, now, None, window);
        scene.add_graph(trace, now, Graph::Tree);
        for element in overlay::elements(&scene) {
            let spans = shown.entry(element).or_default();
            match spans.last_mut().filter(|[_, until]| until + 1 >= now) {
                Some([_, until]) => *until = now,
                None => spans.push([now, now]),
            }
        }
        let (caption, waiting) =
            (escape(&explain_alone(trace, now).replace('\n', " ")), waiting(trace, now));
        words +=
            &format!("<div data-steps=\"{now}-{now}\"><p>{caption}</p><p>{waiting}</p></div>\n");
    }
    let elements = shown.into_iter().map(|((_, element), spans)| {
        let spans = Vec::from_iter(spans.iter().map(|[from, until]| format!("{from}-{until}")));
        format!(r#"<g data-steps="{}">{element}</g>"#, spans.join(" "))
    });
    let figure = svg::framed(trace.maze(), elements, "", "");
    let name = trace.algorithm().strategy().title;
    let title = if title.is_empty() { name.to_owned() } else { format!("{title}: {name}") };
    let controls = format!(
        r#"<nav><button id="back">← Back</button><input type="range" aria-label="Step" max="{last}" value="{first}"><button id="next">Next →</button><output></output></nav>"#
    );
    let (heading, table) = (escape(&title), tables::growing(trace));
    let body = format!(
        "<h1>{heading}</h1>\n{controls}\n<main>{figure}<aside><div aria-live=\"polite\">\n{words}</div>{table}</aside></main>\n<script>\n{STEPPER}</script>"
    );
    page(&title, &body)
}

fn waiting(trace: &Trace, now: u32) -> String {
    let frontier = trace.frontier(now, LISTED);
    let stops =
        frontier.first.iter().map(|stop| format!(" <mark>{} at {}</mark>", stop.pos, stop.cost));
    let more = if frontier.count > LISTED { " …" } else { "" };
    format!("{} waiting{}{more}", frontier.count, String::from_iter(stops))
}

/// The rules and the task, as far as these levels need them.
fn task(pack: &Pack) -> String {
    let any = |has: fn(&Maze) -> bool| pack.iter().any(|keyed| has(&keyed.level.maze));
    let sentences = [
        (true, "The ball rolls until it hits a wall."),
        (
            any(|maze| maze.rules() == Rules::Stop),
            "It must come to rest on G: rolling over G does not count.",
        ),
        (
            any(|maze| maze.rules() == Rules::Hole),
            "Where the goal is a hole, it catches a ball that rolls over it.",
        ),
        (any(|maze| maze.grid().has(Cell::Rough)), "Dotted floor is rough, and stops the ball."),
        (
            any(|maze| maze.grid().has(Cell::Pit)),
            "A black disc is a pit, and a roll into it is lost.",
        ),
        (
            any(|maze| maze.measure() == Measure::Distance),
            "Find the least distance from S to G with Dijkstra's algorithm.",
        ),
        (
            any(|maze| maze.measure() == Measure::Rolls),
            "Where rolls are asked for, find the fewest with breadth-first search.",
        ),
        (
            true,
            "Positions are (row,column). Try rolls in the order down, left, right, up, and of \
                equally near stops take the one that has waited longest.",
        ),
    ];
    Vec::from_iter(sentences.into_iter().filter_map(|(applies, text)| applies.then_some(text)))
        .join(" ")
}

/// Every level with its answer and Dijkstra's table, or with room for them.
pub fn sheet(pack: &Pack, is_blank: bool) -> String {
    let title = if is_blank { "Rolling-ball mazes" } else { "Rolling-ball mazes: answers" };
    let mut body = format!("<h1>{title}</h1>\n<p>{}</p>\n", task(pack));
    for (keyed, number) in pack.iter().zip(1..) {
        let maze = &keyed.level.maze;
        let mut scene = if is_blank {
            Scene::new(maze, Window::whole(maze.size()))
        } else {
            Scene::solved(maze)
        };
        if is_blank {
            let rule = if maze.rules() == Rules::Hole { " · the goal is a hole" } else { "" };
            let wanted = if maze.measure() == Measure::Rolls { "Rolls" } else { "Distance" };
            scene.caption = format!("{wanted}: ________{rule}");
        }
        let is_small = maze.size().longer_side() <= NUMBERED_SIDE;
        let trace = is_small.then(|| {
            Trace::record(maze, Algorithm::best_for(maze.measure()), &Progress::default())
        });
        let table = match trace {
            Some(Ok(trace)) => tables::printed(&trace, is_blank),
            _ => format!("<p>A maze of over {NUMBERED_SIDE} cells a side has no table.</p>"),
        };
        let (name, figure) = (escape(&keyed.level.title), svg::figure(&scene, ""));
        body +=
            &format!("<section><h2>{number}. {name}</h2><div>{figure}{table}</div></section>\n");
    }
    page(title, &body)
}
