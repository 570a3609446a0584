//! A recorded search, which can be read at any step.
//!
//! The trace keeps no frames and no rolls. It keeps each *entry*, a stop queued at some cost, with
//! the steps at which it joined and left the frontier. The state at any step is a question about
//! those intervals, so going back costs the same as going on, and cannot give another picture.

mod log;
mod record;
mod recorded;
mod state;
mod step;

pub use record::RecordError;
pub use recorded::Trace;
pub use state::{Biography, Stop, Waiting};
pub use step::Step;
