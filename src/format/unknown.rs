//! The symbols that have no meaning, counted so that a person can give them one.

use super::legend::{CellKind, Legend};
use super::row::Row;
use super::table::Table;
use crate::text::excerpt;

const MOST_COUNTED: usize = 100;
const MOST_NAMED: usize = 12;
const SAMPLE_SIDE: usize = 64;

/// What a legend would have to explain for a text to be read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct UnknownSymbols {
    /// Each symbol with how often it comes, the first to come first.
    pub counts: Vec<(String, usize)>,
    /// The top left of the first grid that has one, with the kinds that are known.
    pub sample: Vec<Vec<(String, Option<CellKind>)>>,
}

impl UnknownSymbols {
    /// Counts the symbols of a grid that are `in_doubt`. The first grid is also the sample.
    pub(super) fn add(&mut self, rows: &[Row], table: &Table, in_doubt: fn(&Table, &str) -> bool) {
        let sampled_rows = if self.sample.is_empty() { SAMPLE_SIDE } else { 0 };
        for (number, row) in rows.iter().enumerate() {
            let (is_sampled, mut cells) = (number < sampled_rows, Vec::new());
            row.each(table.is_given(" "), |_, symbol| {
                let kind = table.get(symbol).filter(|_| !in_doubt(table, symbol));
                if kind.is_none() {
                    self.count(symbol);
                }
                if is_sampled && cells.len() < SAMPLE_SIDE {
                    cells.push((symbol.to_owned(), kind));
                }
                self.counts.len() < MOST_COUNTED
            });
            self.sample.extend(is_sampled.then_some(cells));
        }
    }

    fn count(&mut self, symbol: &str) {
        if let Some((_, times)) = self.counts.iter_mut().find(|(own, _)| own == symbol) {
            *times += 1;
        } else if self.counts.len() < MOST_COUNTED {
            self.counts.push((symbol.to_owned(), 1));
        }
    }

    /// Names them, with a legend to start from. A symbol that comes once is likely to be an end.
    pub(super) fn explain(&self) -> String {
        let is_missing =
            |&end: &CellKind| self.sample.iter().flatten().all(|cell| cell.1 != Some(end));
        let mut ends = [CellKind::Start, CellKind::Goal].into_iter().filter(is_missing);
        let (mut names, mut example) = (Vec::new(), Legend::default());
        for (symbol, times) in self.counts.iter().take(MOST_NAMED) {
            let ours = [CellKind::Rough, CellKind::Pit]
                .into_iter()
                .find(|kind| kind.ground().symbol() == symbol);
            let kind = ours.or_else(|| if *times == 1 { ends.next() } else { None });
            names.push(excerpt(Legend::spell(symbol)));
            example.set(excerpt(symbol), kind.unwrap_or(CellKind::Wall));
        }
        let first = match names.first().copied().unwrap_or_default() {
            "" => {
                return "an empty value is no cell; fill it, or give --legend 'floor=space'".into();
            }
            "comma" => "the comma `,`".to_owned(),
            name => format!("`{name}`"),
        };
        let nor = ["", ", nor is ", ", nor are "][names.len().clamp(1, 3) - 1];
        let advice = "mend the grid, or say what each symbol is, as in --legend";
        format!("{first} is no cell{nor}{}; {advice} '{example}'", names[1..].join(" "))
    }
}
