//! The replay's screen.

mod cards;
mod pseudocode;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::card::Card;
use super::route::verdict;
use super::screen::{Captions, Screen};
use super::theme::{self, Role};
use crate::app::action::Action;
use crate::app::keymap::key_for;
use crate::app::replay::{Playback, Replay};
use crate::layout::{Zoom, tick_of};
use crate::maze::Direction::{Down, Left, Right, Up};
use crate::maze::Measure;
use crate::scene::narration;
use crate::solver::{Algorithm, Step};
pub(super) use cards::comparison;

pub fn draw(screen: Screen, replay: &Replay, caption: &str, buffer: &mut Buffer) -> Captions {
    let Screen { theme, panes, board, .. } = screen;
    let (trace, now) = (&replay.trace, replay.timeline.step);
    let step = trace.step(now);
    timeline(screen, replay, buffer);

    if let Some(side) = panes.side {
        let width = Card::text_width(side);
        let inspector =
            replay.inspected().map(|pos| cards::inspector(trace, now, pos, width, theme));
        let wanted = [
            inspector,
            Some(pseudocode::card(trace, now, step, theme)),
            (width >= 44).then(|| comparison(replay, width, theme)),
        ];
        // The frontier keeps a few lines, and the others take what is left in that order.
        let (mut cards, mut room) = (Vec::new(), side.height - Card::MARGIN.1);
        for card in wanted.into_iter().flatten() {
            let spared = if cards.is_empty() { 2 } else { 8 };
            if card.height() + spared <= room
                && card.lines.iter().all(|line| line.width() <= width.into())
            {
                room -= card.height();
                cards.push(card);
            }
        }
        let waiting = trace.frontier(now, room.into());
        let frontier = cards::frontier(trace, now, &waiting, (width, room), theme);
        let foot = if frontier.foot.is_empty() {
            legend(trace.algorithm(), board.zoom, width)
        } else {
            frontier.foot
        };
        cards.insert(0, Card { foot, ..frontier });
        Card::stack(cards, side, theme, buffer);
    }

    let width = panes.message.width;
    let mut message =
        if step == Step::Answer { verdict(trace.answer(), width, theme) } else { Vec::new() };
    let text = match replay.inspected().filter(|_| panes.side.is_none_or(|side| side.height < 14)) {
        Some(pos) => format!("{pos}: {}", narration::life_of(trace, now, pos).join(" ")),
        None => caption.to_owned(),
    };
    let apart: Vec<Line> =
        text.lines().flat_map(|thought| theme.sentences(thought, width)).collect();
    message.extend(if message.len() + apart.len() <= panes.message.height.into() {
        apart
    } else {
        theme.sentences(&text, width)
    });

    let speed = replay.timeline.speed;
    let pace = match replay.timeline.playback {
        Playback::Running { forwards: true, .. } => format!("running {speed}/s"),
        Playback::Running { forwards: false, .. } => format!("rewinding {speed}/s"),
        Playback::Paused | Playback::Scrubbing => format!("paused · {speed}/s"),
    };
    Captions {
        mode: "REPLAY",
        details: vec![trace.algorithm().name().to_owned(), pace],
        message,
        lasting: 0,
        shows_title: false,
        may_grow: false,
    }
}

/// What the marks in the maze mean, if there is room to say.
fn legend(algorithm: Algorithm, zoom: Zoom, width: u16) -> String {
    let done = algorithm.strategy().word_for_taken();
    let zoom_in = key_for(Action::Zoom { inwards: true });
    let legend = match zoom {
        Zoom::Cells(2..) if algorithm.strategy().measure == Measure::Rolls => {
            "the numbers count rolls, not cells".to_owned()
        }
        Zoom::Cells(2..) => format!("in the maze: (5) waits, 5 is {done}"),
        Zoom::Cells(_) => {
            format!("{} waits  {} {done}  {zoom_in} for numbers", theme::WAITING, theme::SETTLED)
        }
        Zoom::Blocks(_) => format!("{zoom_in} zooms in on the stops"),
    };
    if legend.chars().count() <= width.into() { legend } else { String::new() }
}

fn timeline(Screen { theme, panes, .. }: Screen, replay: &Replay, buffer: &mut Buffer) {
    let (area, last): (Rect, u32) = (panes.timeline, replay.trace.last_step());
    let (head, ending) =
        (tick_of(area, replay.timeline.step, last), tick_of(area, replay.trace.ending(), last));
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
        .line([(Role::Strong, &format!("Step {}/{last}", replay.timeline.step))])
        .right_aligned()
        .render(panes.counter, buffer);
}
