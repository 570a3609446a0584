//! Analysis and generation.

mod analysis;
mod annealer;
mod candidate;
mod generate;
mod goal_finder;

pub(crate) use analysis::OutlookMap;
pub use analysis::{Analysis, Outlook};
pub(crate) use candidate::{Rng, random_cell};
pub use generate::{GenerateError, Request, fresh_seed, generate};
