//! Analysis, what a level must meet, and generation.

mod analysis;
mod annealer;
mod appraisal;
mod candidate;
mod demands;
mod generate;
mod goal_finder;
mod pack;
mod parallel;
mod placement;
mod prune;
mod reachability;
mod request;
mod scatter;
mod style;
mod suggest;

pub(crate) use analysis::OutlookMap;
pub use analysis::{Analysis, Outlook};
pub(crate) use candidate::{Rng, random_cell};
pub use demands::Demands;
pub use generate::{GenerateError, finish, fresh_seed, generate, is_claim};
pub(crate) use pack::different_levels;
pub use pack::generate_pack;
pub use request::Request;
pub(crate) use suggest::SUGGESTED_UP_TO;
pub use suggest::{Suggestion, suggest_walls};
