//! A program that is run once a case, reads the judge's three lines and prints its answer last.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use super::process::{Process, Streams, Waited};
use super::program::{CheckError, Fault, Program, Response};
use crate::format::Form;
use crate::maze::Maze;
use crate::solver::Progress;

/// The first run may take so many timeouts, because a command such as `go run` builds first.
const FIRST_RUN: u32 = 15;
/// The last lines of standard error that tell why a launch failed.
const LAST_LINES: usize = 10;

pub(super) struct CommandLine<'a> {
    program: &'a OsString,
    arguments: &'a [OsString],
    /// What the first run took, which each later one is allowed on top of its limit.
    start_up: Option<Duration>,
}

impl<'a> CommandLine<'a> {
    pub fn new(program: &'a OsString, arguments: &'a [OsString]) -> CommandLine<'a> {
        CommandLine { program, arguments, start_up: None }
    }

    /// Also gives the end of the pipe from which whatever it leaves unread can be had.
    fn spawn(&self, input: String) -> io::Result<(Process, io::PipeReader)> {
        let (unread, mut writer) = io::pipe()?;
        let mut command = Command::new(self.program);
        command.args(self.arguments).stdin(unread.try_clone()?);
        let process = Process::spawn(command, Streams::Apart)?;
        thread::Builder::new().spawn(move || writer.write_all(input.as_bytes()))?;
        Ok((process, unread))
    }
}

impl Program for CommandLine<'_> {
    fn ask(
        &mut self,
        maze: &Maze,
        limit: Duration,
        progress: &Progress,
    ) -> Result<Response, CheckError> {
        let (name, input) = (self.program.display(), Form::Leetcode.write(&maze.clone().into()));
        let (mut process, unread) = self.spawn(input.clone()).map_err(|error| {
            CheckError::because(format!(
                "cannot run `{name}`: {error}; it is run directly, not by a shell, so write it as \
                 in `-- python3 solution.py` or `-- ./solution`"
            ))
        })?;
        let (began, is_first) = (Instant::now(), self.start_up.is_none());
        let limit = match self.start_up {
            None => limit.saturating_mul(FIRST_RUN),
            Some(_) => limit,
        };
        let allowed = limit.saturating_add(self.start_up.unwrap_or_default());
        let waited = process.wait(None, allowed, progress)?;
        let (took, [stdout, stderr]) = (began.elapsed(), process.take_output());
        let has_ended = matches!(waited, Waited::Exited(_));
        self.start_up.get_or_insert(if has_ended { took } else { Duration::ZERO });

        let mut prints = stdout.trim_end();
        let answer = match waited {
            Waited::Exited(status) if !status.success() => {
                if is_first && count_bytes(unread) == input.len() {
                    let lines = Vec::from_iter(stdout.lines().chain(stderr.lines()));
                    let last = lines[lines.len().saturating_sub(LAST_LINES)..].iter().copied();
                    let reason = format!("`{name}` failed before it read a maze, with {status}");
                    return Err(CheckError::with_output(&reason, last));
                }
                // Its last words matter more than what it printed on the way.
                prints = if stderr.is_empty() { prints } else { "" };
                Err(Fault::Crash(format!("It ended with {status}.")))
            }
            Waited::Exited(_) | Waited::Ready => {
                let (earlier, last) = prints.rsplit_once(['\r', '\n']).unwrap_or(("", prints));
                prints = earlier;
                Ok(last.trim().to_owned())
            }
            Waited::TimedOut => Err(Fault::Timeout(limit)),
            Waited::Flooded => Err(Fault::Flood),
        };
        Ok(Response { answer, prints: format!("{prints}\n{stderr}"), took })
    }

    fn restart(&mut self) -> bool {
        false
    }
}

fn count_bytes(mut stream: impl Read) -> usize {
    stream.read_to_end(&mut Vec::new()).unwrap_or(0)
}
