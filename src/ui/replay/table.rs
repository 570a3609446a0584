//! The table of distances.

use ratatui::layout::Rect;

use crate::maze::Measure;
use crate::scene::table;
use crate::solver::{Stop, Trace};
use crate::ui::card::Card;
use crate::ui::theme::{self, Role, Theme};

/// The stops in the order in which they are taken, with the one that this step changed marked.
pub fn card(trace: &Trace, now: u32, pane: Rect, theme: Theme) -> Card {
    let room = usize::from(pane.height - Card::MARGIN.1 - 1);
    let (stops, changed) = (table::around(trace, now, room), table::changed(trace, now));
    let done = trace.algorithm().strategy().word_for_taken();
    let cells = |&stop: &Stop| {
        let from = trace.arrival(stop).map_or("start".to_owned(), |roll| roll.from.to_string());
        // Only the queue keeps a stop at a distance that has since been beaten.
        let is_beaten = trace.stop(stop.pos, now).is_some_and(|best| best.cost < stop.cost);
        let is_done = if is_beaten {
            "old"
        } else if stop.taken {
            "yes"
        } else {
            "no"
        };
        [stop.pos.to_string(), stop.cost.to_string(), from, is_done.to_owned()]
    };
    let is_narrow = Card::text_width(pane) < 34;
    let number = match trace.algorithm().strategy().measure {
        Measure::Rolls => "rolls",
        Measure::Distance if is_narrow => "dist",
        Measure::Distance => "distance",
    };
    let heading =
        ["stop", number, "from", if is_narrow { "done" } else { done }].map(str::to_owned);
    let rows = Vec::from_iter([heading].into_iter().chain(stops.iter().map(cells)));
    let [a, b, c] =
        [0, 1, 2].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let gap = if a + b + c + 14 > Card::text_width(pane).into() { " " } else { "  " };
    // The queue may list a stop twice, and then its last row is the one that changed.
    let marked = stops
        .iter()
        .rposition(|stop| Some(stop.pos) == changed && (stop.taken || stop.since == now));
    let line = |(index, [stop, cost, from, is_done]): (usize, &[String; 4])| {
        let (role, pointer) = match index.checked_sub(1) {
            None => (Role::Faint, ' '),
            own if own == marked => (Role::Route, theme::POINTER),
            Some(own) if stops[own].taken => (Role::Settled, ' '),
            Some(_) => (Role::Text, ' '),
        };
        theme
            .span(role, format!("{pointer}{stop:a$}{gap}{cost:>b$}{gap}{from:c$}{gap}{is_done}"))
            .into()
    };
    let lines = Vec::from_iter(rows.iter().enumerate().map(line));
    let foot = format!("{} {done} · {} waiting", trace.work(now).0, trace.frontier(now, 0).count);
    Card { foot, ..Card::new("Distances", lines) }
}
