//! A child process and what it prints, within bounded time and memory.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::platform;
use crate::solver::{Cancelled, Progress};

/// The most bytes that a program may print for one case. Only the end is kept.
pub const MAX_OUTPUT: usize = 64 << 20;
const KEPT: usize = 64 << 10;

/// How soon an exit or a cancellation is noticed while nothing is printed.
const POLL: Duration = Duration::from_millis(5);
/// How long the last output may take. A process that left the group may hold the pipe for ever.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// A child and whatever it started. None of them outlives this.
pub(super) struct Process {
    child: Child,
    chunks: Receiver<(usize, Vec<u8>)>,
    /// The end of standard output, and of standard error where that is kept apart.
    tails: [Vec<u8>; 2],
    printed: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Streams {
    Apart,
    /// Standard error goes with standard output, so that the two keep their order.
    Merged,
}

/// Why waiting is over.
pub(super) enum Waited {
    /// The output ends with the byte that was waited for.
    Ready,
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

impl Process {
    pub fn spawn(mut command: Command, streams: Streams) -> io::Result<Process> {
        let (sender, chunks) = sync_channel(16);
        let stdout = follow(0, sender.clone())?;
        let stderr =
            if streams == Streams::Merged { stdout.try_clone()? } else { follow(1, sender)? };
        platform::set_own_process_group(&mut command);
        let child = command.stdout(stdout).stderr(stderr).spawn()?;
        Ok(Process { child, chunks, tails: Default::default(), printed: 0 })
    }

    /// Waits until it exits, or until its output ends with the byte `until`.
    pub fn wait(
        &mut self,
        until: Option<u8>,
        limit: Duration,
        progress: &Progress,
    ) -> Result<Waited, Cancelled> {
        let began = Instant::now();
        loop {
            progress.check()?;
            match self.chunks.recv_timeout(POLL) {
                Ok(chunk) => self.keep(chunk),
                Err(silence) => match self.child.try_wait() {
                    Ok(Some(status)) => return Ok(self.drain(status)),
                    _ if silence == RecvTimeoutError::Disconnected => thread::sleep(POLL / 32),
                    _ => {}
                },
            }
            if until.is_some() && self.tails[0].last() == until.as_ref() {
                return Ok(Waited::Ready);
            } else if self.printed > MAX_OUTPUT {
                return Ok(Waited::Flooded);
            } else if began.elapsed() > limit {
                return Ok(Waited::TimedOut);
            }
        }
    }

    /// What it has printed since the last call: on standard output, and on standard error.
    pub fn take_output(&mut self) -> [String; 2] {
        self.printed = 0;
        std::mem::take(&mut self.tails).map(|tail| String::from_utf8_lossy(&tail).into_owned())
    }

    fn keep(&mut self, (stream, chunk): (usize, Vec<u8>)) {
        let tail = &mut self.tails[stream];
        if tail.len() > 2 * KEPT {
            tail.drain(..KEPT);
        }
        self.printed += chunk.len();
        tail.extend(chunk);
    }

    fn drain(&mut self, status: ExitStatus) -> Waited {
        platform::kill_process_group(&mut self.child);
        let began = Instant::now();
        while let Some(left) = LAST_WORDS.checked_sub(began.elapsed())
            && let Ok(chunk) = self.chunks.recv_timeout(left)
        {
            self.keep(chunk);
        }
        Waited::Exited(status)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        platform::kill_process_group(&mut self.child);
        let _ = self.child.wait();
    }
}

/// A pipe that a thread of its own reads.
fn follow(stream: usize, sender: SyncSender<(usize, Vec<u8>)>) -> io::Result<io::PipeWriter> {
    let (mut reader, writer) = io::pipe()?;
    thread::Builder::new().spawn(move || {
        let mut chunk = vec![0; KEPT];
        while let Ok(length @ 1..) = reader.read(&mut chunk)
            && sender.send((stream, chunk[..length].to_vec())).is_ok()
        {}
    })?;
    Ok(writer)
}
