//! A chain of rolls, indexed so that a screen can find its part of it quickly.

use std::ops::Range;

use crate::maze::{Area, Pos, Roll};

/// Rolls under one box, and boxes under a box of the level above.
const BRANCHES: usize = 8;

/// Rolls that follow one another, with a tree of bounding boxes over them.
#[derive(Debug)]
pub(crate) struct Trail {
    rolls: Vec<Roll>,
    /// The distance covered before each roll, and at the end.
    distances: Vec<u32>,
    /// The boxes around 8 rolls, around 64, and so on up to one box.
    boxes: Vec<Vec<Area>>,
}

/// A part of a trail.
pub(crate) enum Piece {
    /// The roll with this index.
    Roll(usize),
    /// Rolls that all lie within a box too small to show them apart.
    Cluster(Area),
}

impl Trail {
    pub fn new(rolls: Vec<Roll>) -> Trail {
        let mut distances = Vec::with_capacity(rolls.len() + 1);
        distances.push(0);
        distances.extend(rolls.iter().scan(0, |sum, roll| {
            *sum += roll.length();
            Some(*sum)
        }));
        let around = |areas: &[Area]| -> Vec<Area> {
            areas
                .chunks(BRANCHES)
                .filter_map(|chunk| chunk.iter().copied().reduce(Area::union))
                .collect()
        };
        let box_of = |chunk: &[Roll]| chunk.iter().map(|roll| roll.area()).reduce(Area::union);
        let lowest = rolls.chunks(BRANCHES).filter_map(box_of).collect();
        let above = |level: &Vec<Area>| (level.len() > 1).then(|| around(level));
        Trail { boxes: std::iter::successors(Some(lowest), above).collect(), rolls, distances }
    }

    pub fn rolls(&self) -> &[Roll] {
        &self.rolls
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        self.rolls.len() * (size_of::<Roll>() + size_of::<u32>() + 2)
    }

    pub fn distance(&self) -> u32 {
        self.distance_before(self.rolls.len())
    }

    pub fn distance_before(&self, roll: usize) -> u32 {
        self.distances[roll]
    }

    /// The index of the roll that the ball is on after `distance` cells, and the cell.
    pub fn at(&self, distance: u32) -> Option<(usize, Pos)> {
        let index = self.distances.partition_point(|&before| before < distance).checked_sub(1)?;
        let roll = self.rolls.get(index)?;
        Some((index, roll.from.moved(roll.direction, (distance - self.distances[index]) as u16)))
    }

    /// Visits the given rolls where they touch `view`. Boxes within `grain` cells come as clusters.
    pub fn pieces(
        &self,
        rolls: Range<usize>,
        view: Area,
        grain: u16,
        mut visit: impl FnMut(Piece),
    ) {
        let mut open = vec![(self.boxes.len() - 1, 0)];
        while let Some((level, index)) = open.pop() {
            let Some(&area) = self.boxes[level].get(index).filter(|area| area.overlaps(view))
            else {
                continue;
            };
            let span = BRANCHES.pow(level as u32 + 1);
            let under = index * span..((index + 1) * span).min(self.rolls.len());
            let wanted = under.start.max(rolls.start)..under.end.min(rolls.end);
            if wanted == under && area.size().longer_side() <= grain {
                visit(Piece::Cluster(area));
            } else if level == 0 {
                wanted
                    .filter(|&roll| self.rolls[roll].area().overlaps(view))
                    .for_each(|roll| visit(Piece::Roll(roll)));
            } else if !wanted.is_empty() {
                open.extend((0..BRANCHES).map(|child| (level - 1, index * BRANCHES + child)));
            }
        }
    }
}
