//! Analysis and generation.

mod analysis;
mod annealer;
mod candidate;
mod generate;
mod goal_finder;
mod reachability;
mod request;
mod style;

pub(crate) use analysis::OutlookMap;
pub use analysis::{Analysis, Outlook};
pub(crate) use candidate::{Rng, random_cell};
pub use generate::{GenerateError, fresh_seed, generate, generate_pack};
pub use request::Request;
