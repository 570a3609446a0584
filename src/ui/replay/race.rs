//! Two searches side by side.

use ratatui::buffer::Buffer;

use super::timeline;
use crate::app::replay::Race;
use crate::solver::{Step, Trace};
use crate::ui::maze::pair;
use crate::ui::screen::{Captions, Screen};
use crate::ui::text::count;
use crate::ui::theme::Role;

/// The first search's maze is already drawn.
pub fn draw(screen: Screen, race: &Race, buffer: &mut Buffer) -> Captions {
    let (Screen { theme, panes, board, .. }, last) = (screen, race.timeline.last);
    let heading = |trace: &Trace| {
        let ((taken, tried), algorithm) = (trace.work(race.step_of(trace)), trace.algorithm());
        let taken = format!(" · {taken} {}", algorithm.strategy().word_for_taken());
        let mut heading = theme.line([(Role::Key, algorithm.name())]);
        for work in [taken, format!(" · {tried} tried")] {
            let work = theme.span(Role::Text, work);
            if heading.width() + work.width() >= panes.maze.width.into() {
                break;
            }
            heading.push_span(work);
        }
        heading
    };
    let headings = race.traces.each_ref().map(|trace| heading(trace));
    pair::draw(screen, &race.scene_of(&race.traces[1], board.window()), headings, buffer);
    timeline::draw(screen, "Turn", [race.timeline.step, last, last], buffer);

    let mut message = Vec::new();
    for trace in &race.traces {
        let sentence = format!("{} {}", trace.algorithm().name(), news(trace, race.step_of(trace)));
        message.extend(theme.sentences(&sentence, panes.message.width));
    }
    let details = vec![timeline::pace(&race.timeline)];
    Captions {
        mode: "SIDE BY SIDE",
        details,
        message,
        lasting: 0,
        shows_title: false,
        may_grow: true,
    }
}

fn news(trace: &Trace, now: u32) -> String {
    let stops = count(trace.work(now).0, "stop");
    match (trace.step(now), trace.trail()) {
        (Step::Begin, _) => format!("begins at {}.", trace.maze().start()),
        (Step::Take { pos, cost, .. }, _) => match trace.estimate(pos) {
            0 => format!("takes {pos} at {cost}."),
            left => format!("takes {pos} at {cost}, with at least {left} to go."),
        },
        (_, Some(trail)) => {
            let rolls = count(trail.rolls().len(), "roll");
            format!("is done after {stops}: distance {} in {rolls}.", trail.distance())
        }
        (_, None) => format!("is done after {stops}: there is no route."),
    }
}
