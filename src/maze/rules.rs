//! How a game ends, and how it is scored.

use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

/// How the goal ends the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Rules {
    /// The ball must come to rest on the goal.
    #[default]
    Stop,
    /// The goal catches a ball that rolls over it.
    Hole,
}

impl Rules {
    /// The word for this rule in files and flags.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The rule that this is not.
    pub fn other(self) -> Rules {
        match self {
            Rules::Stop => Rules::Hole,
            Rules::Hole => Rules::Stop,
        }
    }
}

impl FromStr for Rules {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        Rules::VARIANTS
            .iter()
            .copied()
            .find(|rules| word.eq_ignore_ascii_case(rules.name()))
            .ok_or("the rules are `stop` or `hole`")
    }
}

/// What makes one route better than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Measure {
    /// The cells that the ball enters.
    #[default]
    Distance,
    /// The number of rolls, however long they are.
    Rolls,
}

impl FromStr for Measure {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let is_named = |measure: &Measure| word.eq_ignore_ascii_case(measure.name());
        Measure::VARIANTS.iter().copied().find(is_named).ok_or("give `distance` or `rolls`")
    }
}

impl Measure {
    /// The word for this measure in files and flags.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// What a roll over so many cells adds to the cost.
    #[inline(always)]
    pub(crate) fn price(self, length: u32) -> u32 {
        match self {
            Measure::Distance => length,
            Measure::Rolls => 1,
        }
    }
}
