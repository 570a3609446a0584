//! Runs a learner's program on mazes that tell right from wrong, and shrinks the first failure.

mod cases;
mod check;
mod failure;
mod mistakes;
mod program;
mod reply;
mod report;
mod run;
mod shrink;

pub use check::Check;
pub use failure::Fault;
pub use mistakes::Mistake;
