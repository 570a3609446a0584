//! The table that turns symbols into cells: the usual meanings of a form, and legends over them.

use rustc_hash::FxHashMap;

use super::cell_kind::CellKind;
use super::legend::Legend;
use crate::maze::End;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Floor,
    Wall,
    Start,
    Goal,
    /// A goal that selects the rule `hole`.
    Hole,
    StartAndGoal,
}

use Meaning::{Floor, Goal, Hole, Start, StartAndGoal, Wall};

/// Characters with what they usually mean.
pub(super) type Usual = &'static [(&'static str, Meaning)];

pub(super) const NATIVE: Usual =
    &[(".", Floor), ("#", Wall), ("S", Start), ("G", Goal), ("*", StartAndGoal)];
pub(super) const PICTURE: Usual =
    &[(". ", Floor), ("#0", Wall), ("Ss", Start), ("Gg", Goal), ("Ff", Hole), ("*", StartAndGoal)];
pub(super) const NUMBERS: Usual =
    &[("0", Floor), ("1", Wall), ("Ss", Start), ("Gg", Goal), ("Ff", Hole), ("*", StartAndGoal)];
pub(super) const TERRAIN: Usual = &[(".GS", Floor), ("@OTW", Wall)];

/// What may be a cell, before it is known whether a grid is a picture or numbers.
pub(super) const EITHER: Usual =
    &[(".0", Floor), ("#1", Wall), ("Ss", Start), ("Gg", Goal), ("Ff", Hole), ("*", StartAndGoal)];

impl Meaning {
    pub fn marks(self, end: End) -> bool {
        matches!((self, end), (StartAndGoal, _) | (Start, End::Start) | (Goal | Hole, End::Goal))
    }

    pub fn kind(self) -> CellKind {
        match self {
            Floor => CellKind::Floor,
            Wall => CellKind::Wall,
            Start | StartAndGoal => CellKind::Start,
            Goal | Hole => CellKind::Goal,
        }
    }
}

pub(super) struct Table {
    ascii: [Option<Meaning>; 128],
    /// Every symbol that a legend gave.
    given: FxHashMap<String, Meaning>,
}

impl Table {
    /// Later legends win over earlier ones.
    pub fn new<'a>(usual: Usual, legends: impl IntoIterator<Item = &'a Legend>) -> Table {
        let mut table = Table { ascii: [None; 128], given: FxHashMap::default() };
        for &(symbols, meaning) in usual {
            symbols.bytes().for_each(|byte| table.ascii[usize::from(byte)] = Some(meaning));
        }
        for (symbol, kind) in legends.into_iter().flat_map(Legend::entries) {
            let meaning = match kind {
                CellKind::Wall => Wall,
                CellKind::Floor => Floor,
                CellKind::Start => Start,
                CellKind::Goal => Goal,
            };
            if let &[byte] = symbol.as_bytes() {
                table.ascii[usize::from(byte)] = Some(meaning);
            }
            table.given.insert(symbol.to_owned(), meaning);
        }
        table
    }

    #[inline(always)]
    pub fn get(&self, symbol: &str) -> Option<Meaning> {
        match *symbol.as_bytes() {
            [byte] => self.of_byte(byte),
            // An empty value of a spreadsheet is a blank, where a legend gives that a meaning.
            [] => self.given.get(" ").copied(),
            _ => self.given.get(symbol).copied(),
        }
    }

    #[inline(always)]
    pub fn of_byte(&self, byte: u8) -> Option<Meaning> {
        *self.ascii.get(usize::from(byte))?
    }

    /// Whether a legend, and not custom, gave a symbol its meaning.
    pub fn is_given(&self, symbol: &str) -> bool {
        self.given.contains_key(symbol)
    }
}
