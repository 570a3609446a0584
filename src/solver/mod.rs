//! One search, its frontiers, the route, and the trace that the replay reads.

mod algorithms;
mod answer;
mod buckets;
mod compare;
pub(crate) mod frontier;
mod progress;
mod result;
mod route;
pub(crate) mod search;
mod trace;
mod trail;

pub use algorithms::{Algorithm, QUEUE_LIMIT};
pub use answer::NoRoute;
pub(crate) use answer::{Answer, answer};
pub use compare::{Score, compare};
pub use progress::{Cancelled, Progress};
pub(crate) use result::{SearchResult, StopList};
pub use result::{least_cost, solve};
pub use route::Route;
pub use trace::{Biography, RecordError, Step, Stop, Trace, Verdict, Waiting};
pub(crate) use trail::{Piece, Trail};
