//! One run of somebody's program, within bounded time and memory.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::check::{Check, CheckError};
use super::failure::Fault;
use crate::platform;
use crate::solver::Progress;

/// The most bytes that a program may print on either stream. Only the end is kept.
pub const MAX_OUTPUT: usize = 64 << 20;
const KEPT: usize = 64 << 10;

/// A program that is still printing at the timeout, and has printed this much, is not just slow.
const ENDLESS_BY_TIMEOUT: usize = 256 << 10;

/// Feeds `input` to the program, and returns the last line that it prints.
pub(super) fn run(
    check: &Check,
    input: String,
    progress: &Progress,
) -> Result<Result<String, Fault>, CheckError> {
    let cannot_run =
        |error| CheckError::CannotRun(check.program.to_string_lossy().into_owned(), error);
    let mut command = Command::new(&check.program);
    command
        .args(&check.arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    platform::set_own_process_group(&mut command);
    let mut group = ProcessGroup(command.spawn().map_err(cannot_run)?);
    let began = Instant::now();
    if let Some(mut stdin) = group.0.stdin.take() {
        // A program is free to answer without reading it all.
        thread::spawn(move || drop(stdin.write_all(input.as_bytes())));
    }
    let (stdout, stderr) =
        (Tail::follow(group.0.stdout.take()), Tail::follow(group.0.stderr.take()));

    let status = loop {
        progress.check()?;
        let printed = stdout.lock().total.max(stderr.lock().total);
        let is_late = began.elapsed() > check.timeout;
        match group.0.try_wait().map_err(cannot_run)? {
            Some(status) => break status,
            None if printed > MAX_OUTPUT || is_late && printed > ENDLESS_BY_TIMEOUT => {
                return Ok(Err(Fault::EndlessOutput));
            }
            None if is_late => return Ok(Err(Fault::Hang)),
            None => thread::sleep(
                (began.elapsed() / 16).clamp(Duration::from_micros(100), Duration::from_millis(5)),
            ),
        }
    };
    drop(group);
    Ok(if status.success() {
        Ok(stdout
            .finish()
            .trim_end()
            .rsplit(['\r', '\n'])
            .next()
            .unwrap_or_default()
            .trim()
            .to_owned())
    } else {
        Err(Fault::Crash { status: status.to_string(), stderr_tail: stderr.finish() })
    })
}

/// A child and whatever it started. None of them outlives this.
struct ProcessGroup(Child);

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        platform::kill_process_group(&mut self.0);
        let _ = self.0.wait();
    }
}

/// The end of a stream, read on a thread of its own.
struct Tail {
    seen: Arc<Mutex<Seen>>,
    reader: JoinHandle<()>,
}

#[derive(Default)]
struct Seen {
    end: Vec<u8>,
    total: usize,
}

impl Tail {
    fn follow(mut stream: Option<impl Read + Send + 'static>) -> Tail {
        let seen = Arc::<Mutex<Seen>>::default();
        let shared = seen.clone();
        let reader = thread::spawn(move || {
            let mut chunk = vec![0; KEPT];
            while let Some(Ok(length @ 1..)) = stream.as_mut().map(|stream| stream.read(&mut chunk))
            {
                let mut seen = shared.lock().unwrap_or_else(PoisonError::into_inner);
                if seen.end.len() > 2 * KEPT {
                    seen.end.drain(..KEPT);
                }
                seen.end.extend(&chunk[..length]);
                seen.total += length;
            }
        });
        Tail { seen, reader }
    }

    fn lock(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for the stream to end, but not for long: a process that left the group may hold it.
    fn finish(self) -> String {
        let began = Instant::now();
        while !self.reader.is_finished() && began.elapsed() < Duration::from_secs(1) {
            thread::sleep(Duration::from_micros(100));
        }
        String::from_utf8_lossy(&self.lock().end).into_owned()
    }
}
