//! The table of a search as Markdown, CSV and HTML.

use std::fmt::Write;

use crate::scene::table::{Taken, taken};
use crate::solver::Trace;

fn headings(trace: &Trace) -> Vec<&'static str> {
    ["step", "stop", "distance", "from"]
        .into_iter()
        .chain(trace.counts_rolls().then_some("rolls"))
        .collect()
}

fn cells(row: &Taken) -> Vec<String> {
    let from = row.from.map_or("start".to_owned(), |from| from.to_string());
    let cells = [row.step.to_string(), row.pos.to_string(), row.distance.to_string(), from];
    cells.into_iter().chain(row.rolls.map(|rolls| rolls.to_string())).collect()
}

pub fn markdown(trace: &Trace, now: u32) -> String {
    let headings = headings(trace);
    let mut text = format!("| {} |\n|{}\n", headings.join(" | "), " --- |".repeat(headings.len()));
    text.extend(taken(trace, now).map(|row| format!("| {} |\n", cells(&row).join(" | "))));
    text
}

pub fn csv(trace: &Trace, now: u32) -> String {
    let extra = if trace.counts_rolls() { ",rolls" } else { "" };
    let mut text = format!("step,row,column,distance,from_row,from_column{extra}\n");
    for Taken { step, pos, distance, rolls, from } in taken(trace, now) {
        let from = from.map_or(",".to_owned(), |from| format!("{},{}", from.row, from.col));
        let rolls = rolls.map_or(String::new(), |rolls| format!(",{rolls}"));
        // Writing to a string cannot fail.
        let _ = writeln!(text, "{step},{},{},{distance},{from}{rolls}", pos.row, pos.col);
    }
    text
}

/// For a replay: each row is marked with the steps at which it shows.
pub fn growing(trace: &Trace) -> String {
    let last = trace.last_step();
    let row = |row: Taken| {
        format!(r#"<tr data-steps="{}-{last}"><td>{}"#, row.step, cells(&row).join("<td>"))
    };
    table(&headings(trace), taken(trace, last).map(row))
}

/// For a sheet of homework. A blank one has spare rows, so that it does not tell where the search ends.
pub fn printed(trace: &Trace, is_blank: bool) -> String {
    let headings = [&["taken"], &headings(trace)[1..]].concat();
    if is_blank {
        let rows = 1..=(trace.takes().len() + 1).next_multiple_of(10);
        return table(
            &headings,
            rows.map(|number| format!("<tr><td>{number}{}", "<td>".repeat(headings.len() - 1))),
        );
    }
    let row = |(row, number): (Taken, u32)| {
        format!("<tr><td>{number}<td>{}", cells(&row)[1..].join("<td>"))
    };
    table(&headings, taken(trace, u32::MAX).zip(1..).map(row))
}

fn table(headings: &[&str], rows: impl Iterator<Item = String>) -> String {
    format!(
        "<table><tr><th>{}\n{}\n</table>",
        headings.join("<th>"),
        Vec::from_iter(rows).join("\n")
    )
}
