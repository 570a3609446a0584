//! The replay's screen.

mod cards;
mod narration;
mod pseudocode;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::card::Card;
use super::editor::verdict;
use super::maze::{Mark, MazeView};
use super::theme::{self, Role};
use super::{Captions, Screen};
use crate::app::Replay;
use crate::layout::tick_of;
use crate::maze::Direction::{Down, Left, Right, Up};
use crate::maze::Pos;
use crate::solver::{Step, Trace, Verdict};
pub(super) use cards::comparison;

/// The most rolls that are drawn of the way to a stop.
const ANCESTORS: usize = 200;

pub fn draw(screen: Screen, replay: &Replay, buffer: &mut Buffer) -> Captions {
    let Screen { theme, panes, .. } = screen;
    let (trace, now) = (&replay.trace, replay.step);
    let step = trace.step(now);
    let waiting = trace.frontier(now, panes.side.map_or(1, |side| side.height.into()));
    maze(screen, replay, step, buffer);
    timeline(screen, replay, buffer);

    if let Some(side) = panes.side {
        let width = Card::text_width(side);
        let mut cards = vec![replay.inspected.map_or_else(
            || pseudocode::card(trace, now, step, theme),
            |pos| cards::inspector(trace, now, pos, width, theme),
        )];
        cards.extend(Some(comparison(replay, theme)).filter(|_| side.height >= 28 && width >= 44));
        cards.retain(|card| side.height >= card.height() + 4);
        let room = side.height - cards.iter().map(Card::height).sum::<u16>() - Card::MARGIN.1;
        cards.insert(0, cards::frontier(trace, now, &waiting, (width, room), theme));
        Card::stack(cards, side, theme, buffer);
    }

    let width = panes.message.width;
    let mut message =
        Vec::from_iter((step == Step::Answer).then(|| verdict(trace.answer(), width, theme)));
    let text = match replay.inspected.filter(|_| panes.side.is_none_or(|side| side.height < 14)) {
        Some(pos) => format!("{pos}: {}", narration::life_of(trace, now, pos).join(" ")),
        None => narration::explain(trace, now, step, waiting.first.first().copied()),
    };
    let apart: Vec<Line> =
        text.lines().flat_map(|thought| theme.sentences(thought, width)).collect();
    message.extend(if message.len() + apart.len() <= panes.message.height.into() {
        apart
    } else {
        theme.sentences(&text, width)
    });

    let pace = match replay.run {
        Some(run) => {
            format!("{} {}/s", if run.forwards { "running" } else { "rewinding" }, replay.speed)
        }
        None => format!("paused · {}/s", replay.speed),
    };
    Captions {
        mode: "REPLAY",
        details: vec![trace.algorithm().name().to_owned(), pace],
        message,
        lasting: 0,
    }
}

fn maze(
    Screen { theme, panes, board, .. }: Screen,
    replay: &Replay,
    step: Step,
    buffer: &mut Buffer,
) {
    let (trace, now) = (&replay.trace, replay.step);
    let marks = |block| {
        trace.stop_in(block, now).map(|stop| {
            if stop.taken { Mark::Settled(stop.cost) } else { Mark::Waiting(stop.cost) }
        })
    };
    let mut view = MazeView {
        marks: Some(&marks),
        cursor: replay.inspected,
        hides_passed_stops: now >= trace.ending(),
        ..MazeView::new(trace.maze(), board, theme)
    };
    view.current = match step {
        Step::Take { pos, .. } => Some(pos),
        Step::Try { roll, .. } | Step::TraceBack { roll, .. } => Some(roll.from),
        _ => None,
    };
    if let Some(pos) = replay.inspected.or(view.current.filter(|_| now < trace.ending())) {
        way_to(trace, now, pos).for_each(|roll| view.add_roll(roll, Role::Settled));
    }
    match (step, trace.trail()) {
        (Step::Try { roll, verdict: Verdict::New | Verdict::Shorter(_), .. }, _) => {
            view.add_roll(roll, Role::Route)
        }
        (Step::Try { roll, .. }, _) => view.add_roll(roll, Role::Warning),
        (Step::TraceBack { index, .. }, Some(trail)) => {
            view.add_rolls(trail, index..trail.rolls().len(), Role::Route)
        }
        (Step::Travel { index, distance, .. }, Some(trail)) => {
            view.add_rolls(trail, index..trail.rolls().len(), Role::Faint);
            view.add_ball(trail, distance);
        }
        (Step::Answer, Some(trail)) => view.add_rolls(trail, 0..trail.rolls().len(), Role::Route),
        _ => {}
    }
    view.render(panes.maze, buffer);
}

/// The rolls by which the search reached a stop, the last first.
fn way_to(trace: &Trace, now: u32, pos: Pos) -> impl Iterator<Item = crate::maze::Roll> {
    let arrival = move |pos| trace.arrival(trace.stop(pos, now)?);
    std::iter::successors(arrival(pos), move |roll| arrival(roll.from)).take(ANCESTORS)
}

fn timeline(Screen { theme, panes, .. }: Screen, replay: &Replay, buffer: &mut Buffer) {
    let (area, last): (Rect, u32) = (panes.timeline, replay.trace.last_step());
    let (head, ending) =
        (tick_of(area, replay.step, last), tick_of(area, replay.trace.ending(), last));
    let piece = |x: u16| {
        let arms = theme::arms(if x == ending { &[Down, Left, Right, Up] } else { &[Left, Right] });
        match x.cmp(&head) {
            std::cmp::Ordering::Less => theme.span(
                if x < ending { Role::Settled } else { Role::Route },
                theme::line(arms, true),
            ),
            std::cmp::Ordering::Equal => theme.span(Role::Route, theme::BALL),
            std::cmp::Ordering::Greater => theme.span(Role::Border, theme::line(arms, false)),
        }
    };
    (area.left()..area.right()).map(piece).collect::<Line>().render(area, buffer);
    theme
        .line([(Role::Strong, &format!("Step {}/{last}", replay.step))])
        .right_aligned()
        .render(panes.counter, buffer);
}
