//! Analysis and generation.

mod analysis;
mod annealer;
mod generate;
mod scout;
mod sketch;

pub(crate) use analysis::Chart;
pub use analysis::{Analysis, Outlook};
pub use generate::{GenerateError, Request, fresh_seed, generate};
pub(crate) use sketch::{Rng, random_cell};
