//! Levels as a file holds them.

use std::sync::Arc;

use crate::maze::Level;

/// A level with the lines of its header that mean nothing to us, such as `author`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyedLevel {
    /// The maze, its title and its note.
    pub level: Level,
    /// Each other key with its value, in order.
    pub keys: Vec<(String, String)>,
}

/// The levels of one file. Clones share them.
pub type Pack = Vec<Arc<KeyedLevel>>;

impl From<Level> for KeyedLevel {
    fn from(level: Level) -> KeyedLevel {
        KeyedLevel { level, keys: Vec::new() }
    }
}
