//! One search, its frontiers, the route, and the trace that the replay reads.

mod algorithms;
mod answer;
mod buckets;
mod compare;
mod frontier;
mod pick;
mod progress;
mod result;
mod route;
pub(crate) mod search;
pub(crate) mod strategy;
mod trace;
mod trail;
mod verdict;

pub use algorithms::{Algorithm, QUEUE_LIMIT};
pub(crate) use algorithms::{BfsFrontier, DijkstraFrontier};
pub use answer::NoRoute;
pub(crate) use answer::{Answer, answer};
pub use compare::{Score, compare};
pub(crate) use frontier::Ties;
pub(crate) use pick::SettledStop;
pub use progress::{Cancelled, Progress};
pub(crate) use result::{SearchResult, StopList, count_stops, misleads_by_rolls};
pub use result::{least_cost, solve};
pub use route::Route;
pub use trace::{Biography, RecordError, Step, Stop, Trace, Waiting};
pub(crate) use trail::{Piece, Trail};
pub use verdict::Verdict;
