//! Two pieces of work on two cores.

use std::thread;

/// Does both, at the same time if that is wanted and the system gives a thread.
pub(super) fn both<A: Send, B>(
    at_once: bool,
    first: impl Fn() -> A + Sync,
    second: impl FnOnce() -> B,
) -> (A, B) {
    if !at_once {
        return (first(), second());
    }
    thread::scope(|scope| {
        let (helper, second) = (thread::Builder::new().spawn_scoped(scope, &first), second());
        let first = match helper {
            Ok(helper) => helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => first(),
        };
        (first, second)
    })
}
