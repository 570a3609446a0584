//! Recording a search of the document's maze, while the user waits.

use std::sync::Arc;

use crate::app::context::Context;
use crate::app::memory::{Need, reserve};
use crate::app::message::{JobKind, Message, ModeMessage};
use crate::solver::{Algorithm, RecordError, Trace};

/// For the replay itself.
pub fn record(algorithm: Algorithm, context: &Context) -> Message {
    record_for(algorithm, context, move |recorded| ModeMessage::Recorded(algorithm, recorded))
}

/// To run beside the replay's own search.
pub(super) fn record_rival(algorithm: Algorithm, context: &Context) -> Message {
    record_for(algorithm, context, ModeMessage::Rival)
}

fn record_for(
    algorithm: Algorithm,
    context: &Context,
    deliver: impl FnOnce(Result<Arc<Trace>, RecordError>) -> ModeMessage + Send + 'static,
) -> Message {
    let maze = context.document.maze().clone();
    Message::wait_for(JobKind::Recording, context.weight(), move |progress| {
        let reservation = match reserve(Need::Replay, &maze, progress) {
            Ok(reservation) => reservation,
            Err(refusal) => return Some(Message::warn(format!("No replay: {refusal}."))),
        };
        let recorded = Trace::record(&maze, algorithm, progress).map(|trace| {
            let bytes = trace.bytes();
            reservation.hand_to(trace, bytes)
        });
        Some(Message::Mode(deliver(recorded)))
    })
}
