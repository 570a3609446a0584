//! A solution's file, built in a folder of its own and run as one process that answers every case.
//!
//! The protocol is the same in all languages. A case is a line on standard input: rows, columns,
//! the start's row and column, the goal's, and all cells as one word of 0 and 1. A message back is
//! the byte 0x1e, a kind, a blank, a text and the byte 0x1f. All other output is the solution's.
//!
//! | kind | its text |
//! | --- | --- |
//! | `ready` | None. The solution is loaded. |
//! | `answer` | What the method returned. |
//! | `crash` | Why. The call stack may follow it, the innermost call first, and the process ends. |
//! | `missing` | A package that is not installed. |

use std::ffi::OsString;
use std::io::{self, ErrorKind, PipeWriter, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::languages::{Input, Plan, Recipe};
use super::method::pattern;
use super::process::{Process, Streams, Waited};
use super::program::{CheckError, Fault, Program, Response};
use super::source::Source;
use crate::maze::{Maze, Pos};
use crate::solver::Progress;

const MESSAGE_START: char = '\x1e';
const MESSAGE_END: u8 = 0x1f;

const BUILD_TIME: Duration = Duration::from_secs(300);
const LOAD_TIME: Duration = Duration::from_secs(20);
/// For the call stack that follows a crash.
const STACK_TIME: Duration = Duration::from_secs(5);

pub(super) struct Harness<'a> {
    source: &'a Source,
    run: Vec<OsString>,
    /// It ends before its folder is removed.
    running: Option<(Process, PipeWriter)>,
    folder: TempDir,
}

impl<'a> Harness<'a> {
    /// Builds the solution and starts it.
    pub fn build(source: &'a Source, progress: &Progress) -> Result<Harness<'a>, CheckError> {
        let no_room = |error| CheckError::because(format!("cannot write temporary files: {error}"));
        let folder = TempDir::with_prefix("maze-tui-").map_err(no_room)?;
        let binary = folder.path().join(format!("harness{}", std::env::consts::EXE_SUFFIX));
        let Source { name, text, code, method, .. } = source;
        let input = Input { name, text, code, method, folder: &source.folder, binary: &binary };
        let Plan { files, recipes } = (source.language.plan)(&input);
        for (name, text) in files {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.with_file_name("")).map_err(no_room)?;
            std::fs::write(path, text).map_err(no_room)?;
        }
        let (mut harness, mut first_error) =
            (Harness { source, run: Vec::new(), running: None, folder }, None);
        for Recipe { build, run } in recipes {
            harness.run = run;
            match harness.compile(&build, progress).and_then(|()| harness.start(progress)) {
                Ok(running) => return Ok(Harness { running: Some(running), ..harness }),
                Err(error) => first_error.get_or_insert(error),
            };
        }
        Err(first_error.unwrap_or(CheckError::because(format!("cannot run {name}"))))
    }

    fn spawn(&self, words: &[OsString], input: Stdio) -> Result<Process, CheckError> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(self.folder.path()).stdin(input);
        let (tool, language) = (words[0].display(), self.source.language.name);
        Process::spawn(command, Streams::Merged).map_err(|error| {
            CheckError::because(match error.kind() {
                ErrorKind::NotFound => {
                    format!("{language} needs `{tool}`, which is not installed or not on the PATH")
                }
                _ => format!("cannot run `{tool}`: {error}"),
            })
        })
    }

    fn compile(&self, words: &[OsString], progress: &Progress) -> Result<(), CheckError> {
        if words.is_empty() {
            return Ok(());
        }
        let mut compiler = self.spawn(words, Stdio::null())?;
        if matches!(compiler.wait(None, BUILD_TIME, progress)?, Waited::Exited(status) if status.success())
        {
            return Ok(());
        }
        let [output, _] = compiler.take_output();
        let output = pattern(self.source.language.noise).replace_all(&output, "");
        Err(CheckError::with_output(
            &format!("{} does not compile", self.source.name),
            output.lines(),
        ))
    }

    fn start(&self, progress: &Progress) -> Result<(Process, PipeWriter), CheckError> {
        let (reader, cases) = io::pipe().map_err(|error| CheckError::because(error.to_string()))?;
        let mut process = self.spawn(&self.run, reader.into())?;
        let Response { answer, prints, .. } = self.listen(&mut process, LOAD_TIME, progress)?;
        let cause = match answer {
            Ok(_) => return Ok((process, cases)),
            Err(Fault::Crash(cause)) => cause,
            Err(_) => "What it does outside its method never ends.".to_owned(),
        };
        let reason = format!("{} does not start", self.source.name);
        Err(CheckError::with_output(&reason, cause.lines().chain(prints.lines())))
    }

    /// Waits for the next message.
    fn listen(
        &self,
        process: &mut Process,
        limit: Duration,
        progress: &Progress,
    ) -> Result<Response, CheckError> {
        let began = Instant::now();
        let waited = process.wait(Some(MESSAGE_END), limit, progress)?;
        let (took, [output, _]) = (began.elapsed(), process.take_output());
        let (prints, message) = output.rsplit_once(MESSAGE_START).unwrap_or((&output, ""));
        let (message, stack) = message.split_once(char::from(MESSAGE_END)).unwrap_or_default();
        let answer = match (message.split_once(' '), waited) {
            (Some(("missing", package)), _) => {
                let (name, installer) = (&self.source.name, self.source.language.installer);
                return Err(CheckError::because(format!(
                    "{name} needs the package `{package}`, which is not installed; try `{installer} {package}`"
                )));
            }
            (Some(("crash", cause)), _) => {
                process.wait(None, STACK_TIME, progress)?;
                Err(self.crash(cause, &format!("{stack}{}", process.take_output()[0])))
            }
            (Some((_, answer)), _) => Ok(answer.to_owned()),
            // Running out of stack or memory leaves a harness no time to speak.
            (None, Waited::Exited(status)) => {
                match pattern(r"(?i)fatal (runtime )?error.*").find(prints) {
                    Some(fatal) => {
                        let fault = self.crash(fatal.as_str(), &prints[fatal.end()..]);
                        return Ok(Response { answer: Err(fault), prints: String::new(), took });
                    }
                    None => Err(Fault::Crash(format!("It ended with {status}."))),
                }
            }
            (None, Waited::Flooded) => Err(Fault::Flood),
            (None, Waited::TimedOut | Waited::Ready) => Err(Fault::Timeout(limit)),
        };
        // The address sanitizer draws a rule before the harness can speak.
        Ok(Response {
            answer,
            prints: prints.trim_end().trim_end_matches("=".repeat(65).as_str()).to_owned(),
            took,
        })
    }

    fn crash(&self, cause: &str, stack: &str) -> Fault {
        let place = self.source.place_in(stack).map(|place| format!("\n{place}"));
        Fault::Crash(format!("{}{}", cause.lines().next().unwrap_or(""), place.unwrap_or_default()))
    }
}

impl Program for Harness<'_> {
    fn ask(
        &mut self,
        maze: &Maze,
        limit: Duration,
        progress: &Progress,
    ) -> Result<Response, CheckError> {
        let (mut process, mut cases) = match self.running.take() {
            Some(running) => running,
            None => self.start(progress)?,
        };
        // If the process has ended, listening tells how.
        let _ = cases.write_all(case_line(maze).as_bytes());
        let response = self.listen(&mut process, limit, progress)?;
        self.running = response.answer.is_ok().then_some((process, cases));
        Ok(response)
    }

    fn restart(&mut self) -> bool {
        self.running = None;
        true
    }
}

fn case_line(maze: &Maze) -> String {
    let (size, pair) = (maze.size(), |pos: Pos| format!("{} {}", pos.row, pos.col));
    let digit = |pos| if maze.grid().is_wall(pos) { '1' } else { '0' };
    let cells: String = size.area().cells().map(digit).collect();
    format!(
        "{} {} {} {} {cells}\n",
        size.rows(),
        size.cols(),
        pair(maze.start()),
        pair(maze.goal())
    )
}
