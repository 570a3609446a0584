//! The replay's screen.

mod cards;
mod pseudocode;
pub mod quiz;
pub mod race;
mod table;
mod timeline;

use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::card::Card;
use super::route::verdict;
use super::screen::{Captions, Screen};
use super::theme;
use crate::app::action::Action;
use crate::app::keymap::key_for;
use crate::app::replay::{Panel, Replay};
use crate::layout::{Board, Zoom};
use crate::scene::narration;
use crate::solver::{Step, Trace};
pub(super) use cards::comparison;

pub fn draw(screen: Screen, replay: &Replay, caption: &str, buffer: &mut Buffer) -> Captions {
    let Screen { theme, panes, board, .. } = screen;
    let (trace, now) = (&replay.trace, replay.timeline.step);
    let step = trace.step(now);
    timeline::draw(screen, "Step", [now, trace.ending(), trace.last_step()], buffer);

    if let Some(side) = panes.side.filter(|_| replay.panel == Panel::Table) {
        Card::stack([table::card(trace, now, side, theme)], side, theme, buffer);
    } else if let Some(side) = panes.side {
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
        // It keeps one height throughout, so that the cards beneath it stand still.
        let room = trace.widest_frontier().min(room.into()) as u16;
        let waiting = trace.frontier(now, room.into());
        let frontier = cards::frontier(trace, now, &waiting, (width, room), theme);
        let foot = if frontier.foot.is_empty() && step != Step::Answer {
            legend(trace, board, width)
        } else {
            frontier.foot
        };
        cards.insert(0, Card { foot, ..frontier });
        Card::stack(cards, side, theme, buffer);
    }

    let width = panes.message.width;
    let mut message = if step == Step::Answer {
        verdict(trace.answer(), trace.maze().measure(), width, theme)
    } else {
        Vec::new()
    };
    let text = match replay
        .inspected()
        .filter(|_| replay.panel == Panel::Table || panes.side.is_none_or(|side| side.height < 14))
    {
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

    Captions {
        mode: "REPLAY",
        details: vec![trace.algorithm().name().to_owned(), timeline::pace(&replay.timeline)],
        message,
        lasting: 0,
        shows_title: false,
        may_grow: true,
    }
}

/// What the marks in the maze mean, if there is room to say.
fn legend(trace: &Trace, board: Board, width: u16) -> String {
    let done = trace.algorithm().strategy().word_for_taken();
    let zoom_in = key_for(Action::Zoom { inwards: true });
    let legend = match board.zoom {
        _ if board.has_numbers() && trace.counts_rolls() => {
            "the numbers count rolls, not cells".to_owned()
        }
        _ if board.has_numbers() => format!("(n) waits, plain n is {done}"),
        Zoom::Cells(_) => {
            format!("{} waits  {} {done}  {zoom_in} for numbers", theme::WAITING, theme::SETTLED)
        }
        Zoom::Blocks(_) => format!("{zoom_in} zooms in on the stops"),
    };
    if legend.chars().count() <= width.into() { legend } else { String::new() }
}
