//! The table that turns symbols into cells: the usual meanings of a form, and legends over them.

use rustc_hash::FxHashMap;

use super::legend::CellKind::{self, Floor, Goal, Start, Wall};
use super::legend::Legend;

/// Characters with what they usually are. `*` is a start and a goal, and `F` a goal that is a hole.
pub(super) type Usual = &'static [(&'static str, CellKind)];

pub(super) const NATIVE: Usual = &[(".", Floor), ("#", Wall), ("S*", Start), ("G", Goal)];
pub(super) const PICTURE: Usual = &[(". ", Floor), ("#0", Wall), ("Ss*", Start), ("GgFf", Goal)];
pub(super) const NUMBERS: Usual = &[("0", Floor), ("1", Wall), ("Ss*", Start), ("GgFf", Goal)];
pub(super) const TERRAIN: Usual = &[(".GS", Floor), ("@OTW", Wall)];

/// What may be a cell, before it is known whether a grid is a picture or numbers.
pub(super) const EITHER: Usual = &[(".0", Floor), ("#1", Wall), ("Ss*", Start), ("GgFf", Goal)];

#[derive(Default)]
pub(super) struct Table {
    bytes: Vec<Option<CellKind>>,
    /// Every symbol that a legend gave.
    given: FxHashMap<String, CellKind>,
}

impl Table {
    /// Later legends win over earlier ones.
    pub fn new<'a>(usual: Usual, legends: impl IntoIterator<Item = &'a Legend>) -> Table {
        let given = FxHashMap::from_iter(legends.into_iter().flat_map(|legend| legend.0.clone()));
        let short = given.iter().filter(|(symbol, _)| symbol.len() == 1);
        let mut bytes = vec![None; 256];
        for (symbols, kind) in usual.iter().copied().chain(short.map(|(s, &kind)| (&**s, kind))) {
            symbols.bytes().for_each(|byte| bytes[usize::from(byte)] = Some(kind));
        }
        Table { bytes, given }
    }

    #[inline(always)]
    pub fn get(&self, symbol: &str) -> Option<CellKind> {
        match *symbol.as_bytes() {
            [byte] => self.bytes[usize::from(byte)],
            // An empty value of a spreadsheet is a blank, where a legend gives that a meaning.
            [] => self.given.get(" ").copied(),
            _ => self.given.get(symbol).copied(),
        }
    }

    pub fn of_char(&self, c: char) -> Option<CellKind> {
        self.get(c.encode_utf8(&mut [0; 4]))
    }

    /// Whether a legend, and not custom, gave a symbol its meaning.
    pub fn is_given(&self, symbol: &str) -> bool {
        self.given.contains_key(symbol)
    }

    /// Whether a symbol is the start, and whether it is the goal.
    pub fn ends(&self, symbol: &str) -> [bool; 2] {
        let kind = self.get(symbol);
        [
            kind == Some(Start),
            kind == Some(Goal) || symbol == "*" && kind.is_some() && !self.is_given("*"),
        ]
    }
}
