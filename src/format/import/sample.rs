//! What the first symbols of a row are like. That is enough to tell a row from other text, so a
//! long row is gone over only once, when its symbols are mapped.

use crate::format::row::Row;
use crate::format::table::{Meaning, Table};
use crate::maze::End;

const MOST_SYMBOLS: usize = 64;

#[derive(Clone, Default)]
pub(super) struct Sample {
    pub width: usize,
    /// How many symbols have a meaning, and how many of those are floor or wall.
    pub known: usize,
    pub ground: usize,
    /// How many are whole numbers, and how many others are longer than a character.
    pub numbers: usize,
    pub words: usize,
    /// A bit for each different symbol that has no meaning. A few may share one.
    unknown: u128,
    pub ends: [bool; 2],
    pub has_floor: bool,
    pub has_dot: bool,
    /// Whether it has a 0 or a 1, and whether it has a 1.
    pub has_digit: bool,
    pub has_one: bool,
}

impl Sample {
    pub fn of(row: &Row, table: &Table) -> Sample {
        let mut sample = Sample::default();
        row.each(false, |_, symbol| {
            sample.add(symbol, table.get(symbol));
            sample.width < MOST_SYMBOLS
        });
        sample
    }

    /// The rows taken together.
    pub fn sum<'a>(samples: impl IntoIterator<Item = &'a Sample>) -> Sample {
        samples.into_iter().fold(Sample::default(), |a, b| Sample {
            width: a.width + b.width,
            known: a.known + b.known,
            ground: a.ground + b.ground,
            numbers: a.numbers + b.numbers,
            words: a.words + b.words,
            unknown: a.unknown | b.unknown,
            ends: [a.ends[0] | b.ends[0], a.ends[1] | b.ends[1]],
            has_floor: a.has_floor | b.has_floor,
            has_dot: a.has_dot | b.has_dot,
            has_digit: a.has_digit | b.has_digit,
            has_one: a.has_one | b.has_one,
        })
    }

    fn add(&mut self, symbol: &str, meaning: Option<Meaning>) {
        let digits = symbol.strip_prefix('-').unwrap_or(symbol);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        self.width += 1;
        self.numbers += usize::from(is_number);
        self.has_dot |= symbol == ".";
        self.has_digit |= symbol == "0" || symbol == "1";
        self.has_one |= symbol == "1";
        let Some(meaning) = meaning else {
            self.words += usize::from(!is_number && symbol.chars().nth(1).is_some());
            self.unknown |= 1 << (symbol.chars().next().map_or(0, u32::from) % u128::BITS);
            return;
        };
        self.known += 1;
        self.ground += usize::from(matches!(meaning, Meaning::Floor | Meaning::Wall));
        self.has_floor |= meaning == Meaning::Floor;
        self.ends = End::BOTH.map(|end| self.ends[end as usize] || meaning.marks(end));
    }

    pub fn is_clean(&self) -> bool {
        self.width > 0 && self.known == self.width
    }

    pub fn is_mostly_known(&self) -> bool {
        2 * self.known > self.width
    }

    pub fn has_both_ends(&self) -> bool {
        self.ends == [true; 2]
    }

    pub fn kinds_unknown(&self) -> usize {
        self.unknown.count_ones() as usize
    }

    /// Whether it is made of a few symbols over and over, as a drawing is and a sentence is not.
    pub fn looks_drawn(&self) -> bool {
        const MOST_KINDS: usize = 12;
        self.words == 0 && self.kinds_unknown() <= MOST_KINDS.min(self.width.div_ceil(2))
    }
}
