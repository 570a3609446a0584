//! The rules, written the obvious way. It asks the product only what each cell is.

use std::collections::{BTreeMap, BTreeSet};

use maze_tui::maze::{Cell, Maze, Pos, Rules};

/// The rolls from a cell in the order `d l r u`, each as its letter, its end and its length.
pub fn rolls(maze: &Maze, from: Pos) -> Vec<(char, Pos, u32)> {
    let roll = |(letter, down, right): (char, i16, i16)| {
        let (mut at, mut length) = (from, 0);
        loop {
            let next =
                Pos::new(at.row.wrapping_add_signed(down), at.col.wrapping_add_signed(right));
            let cell = maze.grid().cell(at);
            if cell == Cell::Pit {
                return None;
            }
            if cell == Cell::Rough && length > 0
                || maze.grid().is_wall(next)
                || maze.rules() == Rules::Hole && at == maze.goal()
            {
                return (length > 0).then_some((letter, at, length));
            }
            (at, length) = (next, length + 1);
        }
    };
    let ways = [('d', 1, 0), ('l', 0, -1), ('r', 0, 1), ('u', -1, 0)];
    ways.into_iter().filter(|_| from != maze.goal()).filter_map(roll).collect()
}

pub fn stops(maze: &Maze, from: Pos) -> BTreeSet<Pos> {
    pathfinding::prelude::bfs_reach(from, |&pos| rolls(maze, pos).into_iter().map(|(_, to, _)| to))
        .collect()
}

pub fn distance(maze: &Maze, from: Pos) -> Option<u32> {
    let next = |&pos: &Pos| rolls(maze, pos).into_iter().map(|(_, to, length)| (to, length));
    pathfinding::prelude::dijkstra(&from, next, |&pos| pos == maze.goal())
        .map(|(_, distance)| distance)
}

/// The distance and the letters of the best route, by keeping a whole string for every stop.
pub fn best_route(maze: &Maze, fewest_rolls: bool) -> Option<(u32, String)> {
    let mut waiting = BTreeSet::from([(0, 0, String::new(), maze.start())]);
    let mut done = BTreeSet::new();
    while let Some((count, distance, letters, pos)) = waiting.pop_first() {
        if pos == maze.goal() {
            return Some((distance, letters));
        } else if done.insert(pos) {
            for (letter, to, length) in rolls(maze, pos) {
                waiting.insert((
                    count + u32::from(fewest_rolls),
                    distance + length,
                    format!("{letters}{letter}"),
                    to,
                ));
            }
        }
    }
    None
}

pub fn shortest_routes(maze: &Maze) -> u64 {
    best_routes(maze, false)
}

/// The number of routes of exactly the least cost, by counting walks of each cost.
pub fn best_routes(maze: &Maze, fewest_rolls: bool) -> u64 {
    if distance(maze, maze.start()).is_none() {
        return 0;
    }
    let mut walks = BTreeMap::from([((0, maze.start()), 1_u64)]);
    while let Some(((so_far, pos), count)) = walks.pop_first() {
        if pos == maze.goal() {
            return count;
        }
        for (_, to, length) in rolls(maze, pos) {
            let total =
                walks.entry((so_far + if fewest_rolls { 1 } else { length }, to)).or_default();
            *total = total.saturating_add(count);
        }
    }
    0
}

pub fn fewest_rolls(maze: &Maze, from: Pos) -> Option<u32> {
    let next = |&pos: &Pos| rolls(maze, pos).into_iter().map(|(_, to, _)| to);
    pathfinding::prelude::bfs(&from, next, |&pos| pos == maze.goal())
        .map(|way| way.len() as u32 - 1)
}

pub fn traps(maze: &Maze) -> usize {
    stops(maze, maze.start()).into_iter().filter(|&stop| distance(maze, stop).is_none()).count()
}

pub fn is_unique(maze: &Maze) -> bool {
    [false, true].map(|by_rolls| best_routes(maze, by_rolls)) == [1, 1]
        && best_route(maze, false) == best_route(maze, true)
}

pub fn choices_and_short_rolls(maze: &Maze) -> [usize; 2] {
    let (mut stops, mut short) = (vec![maze.start()], 0);
    for letter in best_route(maze, true).unwrap_or_default().1.chars() {
        let all = rolls(maze, stops[stops.len() - 1]);
        let (_, to, length) = all.into_iter().find(|roll| roll.0 == letter).unwrap();
        stops.push(to);
        short += usize::from(length == 1);
    }
    let has_decoy = |stop: &&Pos| rolls(maze, **stop).iter().any(|(_, to, _)| !stops.contains(to));
    [stops[..stops.len() - 1].iter().filter(has_decoy).count(), short]
}
