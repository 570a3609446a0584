//! Models of the wrong programs that learners write.
//!
//! They choose the cases that expose those programs, and name the cause of a wrong answer.
//! The solver owes nothing to them.

use rustc_hash::FxHashMap;
use strum::{IntoStaticStr, VariantArray};

use super::heap::Heap;
use crate::maze::{Direction, Maze, Pos, Roll};
use crate::solver::{Algorithm, least_cost};

/// A known way to get the problem wrong. A report names them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    OtherRule,
    #[strum(serialize = "bfs")]
    BreadthFirst,
    FirstReach,
    MarkWhenQueued,
    #[strum(serialize = "drops-ties")]
    DropsTies,
    #[strum(serialize = "drops-ties")]
    DropsTiesAtGoal,
    #[strum(serialize = "drops-ties")]
    DropsTiesOnTheWay,
    CountsRolls,
    OneTooManyPerRoll,
    OneTooMany,
    NeverRolls,
    SwapsRowAndColumn,
}

impl Mistake {
    /// A program that makes it, and how to mend that.
    pub fn explanation(self) -> &'static str {
        match self {
            Mistake::BreadthFirst => {
                "breadth-first search, which finds the fewest rolls, not the least distance. Take \
                 the nearest stop first, or visit a stop again when a shorter way turns up."
            }
            Mistake::FirstReach => {
                "a search that returns when a roll first reaches the goal. That distance is final \
                 only when the goal is taken from the frontier."
            }
            Mistake::MarkWhenQueued => {
                "a search that marks a stop as visited when it is queued, which shuts out a later, \
                 shorter way. Mark it when it is taken."
            }
            Mistake::DropsTies | Mistake::DropsTiesAtGoal | Mistake::DropsTiesOnTheWay => {
                "a search that drops ties between routes. At an equal distance, keep the route \
                 whose letters come first."
            }
            Mistake::OtherRule => {
                "a search under the other rule. In The Maze and The Maze II the ball must stop on \
                 the goal. In The Maze III the goal is a hole, and catches it."
            }
            Mistake::CountsRolls => {
                "a search that counts rolls. The distance is the number of cells entered."
            }
            Mistake::OneTooManyPerRoll => {
                "a search that is one too high for each roll. Count neither the cell that a roll \
                 leaves nor the wall that it hits."
            }
            Mistake::OneTooMany => "a search that is one too high. The start does not count.",
            Mistake::NeverRolls => {
                "a search that never rolls, but walks a cell at a time. The ball goes on until it \
                 hits a wall."
            }
            Mistake::SwapsRowAndColumn => {
                "a search that reads positions as column,row. They are row,column."
            }
        }
    }

    /// The styles in which a program shows this mistake and no other.
    pub(super) fn styles(self) -> impl Iterator<Item = ProgramStyle> {
        ProgramStyle::all().filter(move |style| match self {
            Mistake::BreadthFirst => style.order == QueueOrder::Arrival,
            // With a plain queue, returning early and marking early are both breadth-first search.
            Mistake::FirstReach | Mistake::MarkWhenQueued => style.order != QueueOrder::Arrival,
            Mistake::DropsTies | Mistake::DropsTiesAtGoal | Mistake::DropsTiesOnTheWay => true,
            _ => *style == ProgramStyle::PLAIN,
        })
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
            Mistake::OneTooMany => {
                self.search(maze, style).map(|(distance, letters)| (distance + 1, letters))
            }
            _ => self.search(maze, style),
        }
    }

    /// Where a roll ends, and what it adds to the distance.
    fn roll(self, maze: &Maze, from: Pos, direction: Direction) -> Option<(Roll, u32)> {
        let roll = maze.roll(from, direction)?;
        Some(match self {
            Mistake::NeverRolls => (Roll { to: from.moved(direction, 1), ..roll }, 1),
            Mistake::OneTooManyPerRoll => (roll, roll.length() + 1),
            _ => (roll, roll.length()),
        })
    }

    fn search(self, maze: &Maze, style: ProgramStyle) -> Option<(u32, String)> {
        let order = if self == Mistake::BreadthFirst { QueueOrder::Arrival } else { style.order };
        let mut best = FxHashMap::from_iter([(maze.start(), (0, String::new()))]);
        let mut waiting = Heap::default();
        waiting.push((0, 0, String::new()), (String::new(), 0, maze.start()));
        let mut arrivals = 0;
        while let Some((letters, distance, pos)) = waiting.pop() {
            if pos == maze.goal() || best[&pos].0 < distance {
                continue;
            }
            for (roll, length) in
                style.directions.into_iter().filter_map(|way| self.roll(maze, pos, way))
            {
                let offer = (distance + length, format!("{letters}{}", roll.direction.letter()));
                let at_goal = roll.to == maze.goal();
                let is_kept = best.get(&roll.to).is_none_or(|known| match self {
                    Mistake::BreadthFirst | Mistake::MarkWhenQueued => false,
                    Mistake::FirstReach if at_goal => false,
                    Mistake::DropsTies => offer.0 < known.0,
                    Mistake::DropsTiesAtGoal if at_goal => offer.0 < known.0,
                    Mistake::DropsTiesOnTheWay if !at_goal => offer.0 < known.0,
                    _ if order == QueueOrder::DistanceAlone => offer.0 < known.0,
                    _ => offer < *known,
                });
                if is_kept {
                    arrivals += 1;
                    let place = u32::from(roll.to.row) << 16 | u32::from(roll.to.col);
                    let key = match order {
                        QueueOrder::Arrival => (0, arrivals, String::new()),
                        QueueOrder::DistanceThenArrival => (offer.0, arrivals, String::new()),
                        QueueOrder::DistanceThenPosition => (offer.0, place, offer.1.clone()),
                        QueueOrder::DistanceThenLetters => (offer.0, 0, offer.1.clone()),
                        QueueOrder::DistanceAlone => (offer.0, 0, String::new()),
                    };
                    waiting.push(key, (offer.1.clone(), offer.0, roll.to));
                    best.insert(roll.to, offer);
                }
            }
        }
        best.remove(&maze.goal())
    }
}

/// The choices that are no mistake, but change what a mistake leads to.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct ProgramStyle {
    directions: [Direction; 4],
    order: QueueOrder,
}

#[derive(Clone, Copy, PartialEq)]
enum QueueOrder {
    DistanceThenArrival,
    DistanceThenPosition,
    DistanceThenLetters,
    /// Ties fall as the heap happens to have them.
    DistanceAlone,
    Arrival,
}

impl ProgramStyle {
    pub const PLAIN: ProgramStyle =
        ProgramStyle { directions: Direction::ALL, order: QueueOrder::DistanceThenArrival };

    /// Every order of the four directions, with every order of the frontier.
    pub fn all() -> impl Iterator<Item = ProgramStyle> {
        let orders = [
            QueueOrder::DistanceThenArrival,
            QueueOrder::Arrival,
            QueueOrder::DistanceThenPosition,
            QueueOrder::DistanceThenLetters,
            QueueOrder::DistanceAlone,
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
