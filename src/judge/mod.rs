//! Runs a learner's program on mazes that tell right from wrong, shrinks the first failure, and
//! questions the program about it.

mod cases;
mod causes;
mod check;
mod command;
mod evidence;
mod examiner;
mod failure;
mod harness;
mod heap;
mod json;
mod languages;
mod method;
mod mistakes;
mod problem;
mod process;
mod program;
mod reply;
mod report;
mod review;
mod run;
mod shrink;
mod source;
mod state;

pub use cases::LARGEST_SIDE;
pub use check::{Check, Submission};
pub use failure::Failure;
pub use problem::{AnswerKind, Problem};
pub use source::Source;
