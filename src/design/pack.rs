//! Many different levels.

use super::generate::{GenerateError, generate};
use super::request::Request;
use crate::maze::Level;
use crate::solver::Progress;
use std::collections::HashSet;

/// The seeds that are tried for each level of a pack, before it is given up.
const SEEDS_A_LEVEL: usize = 10;

/// Makes so many different mazes, from the request's seed and those after it.
pub fn generate_pack(
    request: &Request,
    wanted: usize,
    progress: &Progress,
) -> Result<Vec<Level>, GenerateError> {
    different_levels(&vec![*request; wanted], |request| generate(request, progress))
}

/// Makes a different level for each request. Each try moves the seed on by one.
pub(crate) fn different_levels(
    requests: &[Request],
    make: impl Fn(&Request) -> Result<Level, GenerateError>,
) -> Result<Vec<Level>, GenerateError> {
    let (mut levels, mut seen) = (Vec::new(), HashSet::new());
    let mut tries = 0..(SEEDS_A_LEVEL * requests.len()) as u64;
    while let Some(request) = requests.get(levels.len()) {
        let later = tries.next().ok_or(GenerateError::TooFew(levels.len()))?;
        let level = make(&Request { seed: request.seed.wrapping_add(later), ..*request })?;
        let (maze, barred) = (&level.maze, level.maze.grid().barred());
        let walls = Vec::from_iter((0..maze.size().rows()).flat_map(|row| barred.row(row)));
        if seen.insert((walls, maze.start(), maze.goal())) {
            levels.push(level);
        }
    }
    Ok(levels)
}
