//! The rolls from the start to the goal.

use std::sync::OnceLock;

use crate::maze::{Direction, Pos, Roll};

/// The rolls from the start to the goal.
#[derive(Clone, Debug)]
pub struct Route {
    start: Pos,
    legs: Vec<Leg>,
    /// The same with their positions, which takes five times the room.
    rolls: OnceLock<Vec<Roll>>,
    distance: u32,
    equals: u64,
}

/// A roll's direction and its length, which is less than 2^13.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Leg(u16);

impl Leg {
    pub fn new(direction: Direction, length: u32) -> Leg {
        Leg((length as u16) << 2 | direction as u16)
    }

    fn direction(self) -> Direction {
        Direction::ALL[usize::from(self.0 & 3)]
    }

    #[inline]
    pub fn roll_from(self, from: Pos) -> Roll {
        Roll { from, direction: self.direction(), to: from.moved(self.direction(), self.0 >> 2) }
    }
}

impl Route {
    pub(super) fn new(start: Pos, legs: Vec<Leg>, distance: u32, equals: u64) -> Route {
        Route { start, legs, rolls: OnceLock::new(), distance, equals }
    }

    /// The rolls in order. There are none when the start is the goal.
    pub fn rolls(&self) -> &[Roll] {
        self.rolls.get_or_init(|| self.iter().collect())
    }

    /// The same one by one. For a route of millions, this needs no memory.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Roll> {
        let mut at = self.start;
        self.legs.iter().map(move |leg| {
            let roll = leg.roll_from(at);
            at = roll.to;
            roll
        })
    }

    /// The number of rolls.
    pub fn roll_count(&self) -> usize {
        self.legs.len()
    }

    /// The number of cells entered.
    pub fn distance(&self) -> u32 {
        self.distance
    }

    /// The rolls as `d`, `l`, `r` and `u`.
    pub fn letters(&self) -> String {
        let letters = Direction::ALL.map(Direction::letter);
        self.legs.iter().map(|leg| letters[leg.direction() as usize]).collect()
    }

    /// Where the ball rests, from the start to the goal.
    pub fn stops(&self) -> impl Iterator<Item = Pos> {
        std::iter::once(self.start).chain(self.iter().map(|roll| roll.to))
    }

    /// How many routes cost as little as this one, itself included: as short, or with
    /// [`FewestRolls`](super::Algorithm::FewestRolls) of as few rolls. It saturates at `u64::MAX`.
    pub fn equals(&self) -> u64 {
        self.equals
    }
}

impl PartialEq for Route {
    fn eq(&self, other: &Route) -> bool {
        (self.start, &self.legs, self.equals) == (other.start, &other.legs, other.equals)
    }
}

impl Eq for Route {}
