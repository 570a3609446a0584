//! Models of the wrong programs that learners write.
//!
//! They choose the cases that expose those programs, and name the likely cause of a wrong answer.
//! The solver owes nothing to them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;
use strum::VariantArray;

use super::reply::Reply;
use crate::maze::{Direction, Maze, Pos};
use crate::solver::{Algorithm, least_cost};

/// A known way to get the problem wrong. A report names them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Mistake {
    OtherRule,
    BreadthFirst,
    FirstReach,
    MarkWhenQueued,
    DropsTiesAtGoal,
    DropsTiesOnTheWay,
    CountsRolls,
    SwapsRowAndColumn,
}

impl Mistake {
    /// What the program may be doing, and how to mend it.
    pub fn explanation(self) -> &'static str {
        match self {
            Mistake::BreadthFirst => {
                "using breadth-first search, which finds the fewest rolls, not the least distance.\n  Take the nearest stop first, or visit a stop again when a shorter way turns up."
            }
            Mistake::FirstReach => {
                "returning when a roll first reaches the goal.\n  Its distance is final only when it is taken from the frontier."
            }
            Mistake::MarkWhenQueued => {
                "marking a stop as visited when it is queued, which shuts out a later, shorter way.\n  Mark it when it is taken."
            }
            Mistake::DropsTiesAtGoal | Mistake::DropsTiesOnTheWay => {
                "dropping ties between routes.\n  At an equal distance, keep the route whose letters come first."
            }
            Mistake::OtherRule => {
                "following the other rule.\n  Under --rules stop the ball must rest on the goal. Under hole the goal catches it."
            }
            Mistake::CountsRolls => {
                "counting rolls.\n  The distance is the number of cells entered."
            }
            Mistake::SwapsRowAndColumn => {
                "reading positions as column,row.\n  They are row,column."
            }
        }
    }

    /// The distance and the letters that a program with this mistake finds.
    pub(super) fn result(self, maze: &Maze, style: ProgramStyle) -> Option<(u32, String)> {
        let swap = |pos: Pos| Pos::new(pos.col, pos.row);
        match self {
            Mistake::OtherRule => {
                let mut other = maze.clone();
                other.set_rules(maze.rules().other());
                self.search(&other, style)
            }
            Mistake::SwapsRowAndColumn => self.search(
                &Maze::new(
                    maze.grid().clone(),
                    swap(maze.start()),
                    swap(maze.goal()),
                    maze.rules(),
                )
                .ok()?,
                style,
            ),
            Mistake::CountsRolls => {
                Some((least_cost(maze, Algorithm::FewestRolls)?, self.search(maze, style)?.1))
            }
            _ => self.search(maze, style),
        }
    }

    fn search(self, maze: &Maze, style: ProgramStyle) -> Option<(u32, String)> {
        let order = if self == Mistake::BreadthFirst { QueueOrder::Arrival } else { style.order };
        let mut best = FxHashMap::from_iter([(maze.start(), (0, String::new()))]);
        let mut waiting = BinaryHeap::from([Reverse((0, 0, String::new(), 0, maze.start()))]);
        let mut arrivals = 0;
        while let Some(Reverse((_, _, letters, distance, pos))) = waiting.pop() {
            if pos == maze.goal() || best[&pos].0 < distance {
                continue;
            }
            for roll in
                style.directions.into_iter().filter_map(|direction| maze.roll(pos, direction))
            {
                let offer =
                    (distance + roll.length(), format!("{letters}{}", roll.direction.letter()));
                let at_goal = roll.to == maze.goal();
                let is_kept = best.get(&roll.to).is_none_or(|known| match self {
                    Mistake::BreadthFirst | Mistake::MarkWhenQueued => false,
                    Mistake::FirstReach if at_goal => false,
                    Mistake::DropsTiesAtGoal if at_goal => offer.0 < known.0,
                    Mistake::DropsTiesOnTheWay if !at_goal => offer.0 < known.0,
                    _ => offer < *known,
                });
                if is_kept {
                    arrivals += 1;
                    let (first, second) = match order {
                        QueueOrder::Arrival => (0, arrivals),
                        QueueOrder::DistanceThenArrival => (offer.0, arrivals),
                        QueueOrder::DistanceThenPosition => {
                            (offer.0, u32::from(roll.to.row) << 16 | u32::from(roll.to.col))
                        }
                        QueueOrder::DistanceThenLetters => (offer.0, 0),
                    };
                    waiting.push(Reverse((first, second, offer.1.clone(), offer.0, roll.to)));
                    best.insert(roll.to, offer);
                }
            }
        }
        best.remove(&maze.goal())
    }
}

/// The choices that are no mistake, but change what a mistake leads to.
#[derive(Clone, Copy)]
pub(super) struct ProgramStyle {
    directions: [Direction; 4],
    order: QueueOrder,
}

#[derive(Clone, Copy, PartialEq)]
enum QueueOrder {
    DistanceThenArrival,
    DistanceThenPosition,
    DistanceThenLetters,
    Arrival,
}

impl ProgramStyle {
    /// Every order of the four directions, with every order of the frontier.
    pub fn all() -> impl Iterator<Item = ProgramStyle> {
        let orders = [
            QueueOrder::DistanceThenArrival,
            QueueOrder::Arrival,
            QueueOrder::DistanceThenPosition,
            QueueOrder::DistanceThenLetters,
        ];
        (0..24).flat_map(move |shuffle: usize| {
            let mut directions = Direction::ALL;
            directions.swap(0, shuffle % 4);
            directions.swap(1, 1 + shuffle / 4 % 3);
            directions.swap(2, 2 + shuffle / 12);
            orders.map(|order| ProgramStyle { directions, order })
        })
    }
}

/// The mistakes that can lead to a wrong reply. Where some of them also account for all the
/// program's `other` replies, only those.
pub(super) fn suspects(maze: &Maze, printed: &Reply, other: &[(Maze, Reply)]) -> Vec<Mistake> {
    // With a plain queue, returning early and marking early are both breadth-first search.
    let styles = |mistake| {
        ProgramStyle::all().filter(move |style| {
            style.order != QueueOrder::Arrival
                || !matches!(mistake, Mistake::FirstReach | Mistake::MarkWhenQueued)
        })
    };
    // Swapped positions off the floor give "no route", and so does nearly any other fault.
    let is_telling = |&mistake: &Mistake| {
        mistake != Mistake::SwapsRowAndColumn || printed.restate(None) != *printed
    };
    let fitting = |other: &[(Maze, Reply)]| -> Vec<Mistake> {
        let gives = |mistake: Mistake, style, maze, reply: &Reply| {
            reply.restate(mistake.result(maze, style)) == *reply
        };
        let fits = |&mistake: &Mistake| {
            styles(mistake).any(|style| {
                gives(mistake, style, maze, printed)
                    && other.iter().all(|(maze, reply)| gives(mistake, style, maze, reply))
            })
        };
        Mistake::VARIANTS.iter().copied().filter(is_telling).filter(fits).collect()
    };
    let mut suspects =
        Some(fitting(other)).filter(|likely| !likely.is_empty()).unwrap_or_else(|| fitting(&[]));
    suspects.dedup_by_key(|mistake| mistake.explanation());
    suspects
}
