//! Analysis and generation.

mod analysis;
mod annealer;
mod generate;
mod goal_finder;
mod reachability;
mod request;
mod scatter;
mod style;

pub(crate) use analysis::OutlookMap;
pub use analysis::{Analysis, Outlook};
pub use generate::{GenerateError, fresh_seed, generate, generate_pack};
pub use request::Request;
pub(crate) use scatter::{Rng, random_cell};
