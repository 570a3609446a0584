//! What the symbols of a text stand for.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, ensure};
use strum::{EnumString, VariantArray};

use crate::maze::Cell;

/// What a legend can say that a symbol is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum CellKind {
    /// The ball stops before it.
    Wall,
    /// The ball rolls over it.
    Floor,
    /// The ball stops on it.
    Rough,
    /// A roll that enters it is lost.
    Pit,
    /// Floor on which the ball begins.
    Start,
    /// Floor on which it should finish.
    Goal,
}

impl CellKind {
    /// What the cell is made of.
    pub fn ground(self) -> Cell {
        match self {
            CellKind::Wall => Cell::Wall,
            CellKind::Rough => Cell::Rough,
            CellKind::Pit => Cell::Pit,
            CellKind::Floor | CellKind::Start | CellKind::Goal => Cell::Floor,
        }
    }
}

/// Characters and numbers with their kinds, written as in `floor=1,space wall=2,-1`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(pub(super) Vec<(String, CellKind)>);

/// The symbols that a legend can only name.
const NAMED: [(&str, &str); 2] = [("space", " "), ("comma", ",")];
const MOST_SYMBOLS: usize = 1000;

/// Asks for a character to be drawn as an emoji. It is no part of a symbol.
pub(super) const VARIATION_SELECTOR: char = '\u{fe0f}';

impl Legend {
    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The kind that it gives a symbol.
    pub fn get(&self, symbol: &str) -> Option<CellKind> {
        self.0.iter().find(|(own, _)| own == symbol).map(|&(_, kind)| kind)
    }

    /// Gives a symbol a kind, in place of any that it had.
    pub fn set(&mut self, symbol: &str, kind: CellKind) {
        self.0.retain(|(own, _)| own != symbol);
        self.0.push((symbol.to_owned(), kind));
    }

    pub(super) fn symbols(&self, kind: CellKind) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(_, own)| *own == kind).map(|(symbol, _)| symbol.as_str())
    }

    /// How a legend spells a symbol.
    pub(crate) fn spell(symbol: &str) -> &str {
        NAMED.iter().find(|named| named.1 == symbol).map_or(symbol, |named| named.0)
    }
}

impl FromStr for Legend {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Legend> {
        let mut legend = Legend::default();
        for entry in text.replace(VARIATION_SELECTOR, "").split_whitespace() {
            let (kind, words) = entry.split_once('=').unwrap_or((entry, ""));
            let unknown =
                || format!("`{kind}` is no kind of cell: wall, floor, rough, pit, start or goal");
            let kind = kind.parse().ok().with_context(unknown)?;
            for word in words.split(',') {
                let symbol =
                    NAMED.iter().find(|named| named.0 == word).map_or(word, |named| named.1);
                let other = legend.get(symbol).unwrap_or(kind);
                ensure!(!word.is_empty(), "`{entry}` lacks a symbol; name `space` and `comma`");
                ensure!(other == kind, "`{word}` cannot be both {other} and {kind}");
                ensure!(
                    legend.0.len() < MOST_SYMBOLS,
                    "a legend has at most {MOST_SYMBOLS} symbols"
                );
                legend.set(symbol, kind);
            }
        }
        Ok(legend)
    }
}

impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let entry = |&kind: &CellKind| {
            let symbols: Vec<&str> = self.symbols(kind).map(Legend::spell).collect();
            (!symbols.is_empty()).then(|| format!("{kind}={}", symbols.join(",")))
        };
        f.write_str(&Vec::from_iter(CellKind::VARIANTS.iter().filter_map(entry)).join(" "))
    }
}
