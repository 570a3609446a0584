//! How a command says that something is amiss.

use std::io::{self, Write};

/// The exit statuses besides 0.
pub const FELL_SHORT: u8 = 1;
pub const BAD_INPUT: u8 = 2;

/// Writes a line to standard error, which may be closed.
pub fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "maze-tui: {message}");
}
