//! From a key to the end of its frame, for the real binary on a pseudo-terminal of 200x50.
//!
//! With files as arguments, it uses those in place of a 30x30 and a 4096x4096 maze.

mod common;

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use anyhow::Result;
use common::{arguments, ms, peak_memory, saved, workload};
use maze_tui::format::Form;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// What ends a synchronized update, and so a frame.
const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

/// Each is a name, keys to type first and wait out, and keys to time in turn.
const SCENES: &[(&str, &str, &str)] = &[
    ("move", "", "ljhk"),
    ("zoom, every level", "", "zzzzzzzzzzzzZZZZZZZZZZZZ"),
    ("move, close up", "zzzzzzz", "lllljjjjhhhhkkkk"),
    ("draw", "", "LJ"),
    ("edit while solved", "\rZZZZZZZZZZZZ", " "),
    ("undo and redo", "", "uU"),
    ("flip, rotate, insert", "", "ffRRRRIDid"),
    ("move with the overlay", "a", "ljhk"),
    ("edit with the overlay", "", " "),
    ("edit with suggested walls", "+", " "),
    ("draw rough floor", "+2", "LJ"),
    ("zoom with the overlay", "1", "zzzzzzzzzzzzZZZZZZZZZZZZ"),
    ("replay step", "ar5", "l"),
    ("replay seek", "", "18273645"),
    ("replay seek, close up", "zzzzzzz", "18273645"),
    ("replay, every roll and the table", "ggt", "18273645"),
    ("predict", "5p", "1\r"),
    ("side by side", "pv", "18273645"),
    ("play", "v\x1bZZZZZZZZZZZZp", "ljhk"),
];

struct Running {
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    frames: Receiver<Instant>,
    _master: Box<dyn MasterPty + Send>,
}

impl Running {
    /// Also returns the time to the first frame.
    fn start(file: Option<&str>, state: &Path) -> Result<(Running, Duration)> {
        let pair =
            native_pty_system().openpty(PtySize { rows: 50, cols: 200, ..PtySize::default() })?;
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_maze-tui"));
        command.args(file);
        command.env("XDG_STATE_HOME", state);
        let (mut reader, (sender, frames)) = (pair.master.try_clone_reader()?, channel());
        std::thread::spawn(move || {
            let (mut chunk, mut seen) = (vec![0; 1 << 16], Vec::new());
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                seen.drain(..seen.len().saturating_sub(END_OF_FRAME.len()));
                seen.extend(&chunk[..length]);
                if seen.ends_with(END_OF_FRAME) {
                    let _ = sender.send(Instant::now());
                }
            }
        });
        let (began, child) = (Instant::now(), pair.slave.spawn_command(command)?);
        let first = frames.recv()? - began;
        Ok((
            Running { child, keyboard: pair.master.take_writer()?, frames, _master: pair.master },
            first,
        ))
    }

    fn wait_for_quiet(&self) {
        while self.frames.recv_timeout(Duration::from_secs(3)).is_ok() {}
    }

    fn peak_memory(&self) -> String {
        self.child
            .process_id()
            .and_then(peak_memory)
            .map_or("?".to_owned(), |peak| peak.to_string())
    }

    fn time(&mut self, key: u8) -> Result<Duration> {
        // The pace of a held key, so that background work is under way when the next one comes.
        std::thread::sleep(Duration::from_millis(30));
        while self.frames.try_recv().is_ok() {}
        let began = Instant::now();
        self.keyboard.write_all(&[key])?;
        Ok(self.frames.recv()?.saturating_duration_since(began))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

fn column(file: &str) -> Result<Vec<String>> {
    let state = tempfile::tempdir()?;
    let (mut app, first) = Running::start(Some(file), state.path())?;
    let mut cells = vec![ms(first)];
    for (_, prelude, keys) in SCENES {
        for key in prelude.bytes() {
            app.time(key)?;
        }
        app.wait_for_quiet();
        let mut times = keys
            .bytes()
            .cycle()
            .take(keys.len() * (48 / keys.len()))
            .map(|key| app.time(key))
            .collect::<Result<Vec<_>>>()?;
        times.sort();
        cells.push(format!("{} / {}", ms(times[times.len() / 2]), ms(times[times.len() - 1])));
    }
    cells.push(app.peak_memory());

    let state = tempfile::tempdir()?;
    let (mut app, _) = Running::start(Some(file), state.path())?;
    app.time(b'r')?;
    app.wait_for_quiet();
    cells.push(app.peak_memory());
    Ok(cells)
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut files = arguments();
    if files.is_empty() {
        files.extend(
            [30, 4096].map(|side| saved(folder.path(), &workload(side, 200, 4).0, Form::Maze)),
        );
    }
    let columns = files.iter().map(|file| column(file)).collect::<Result<Vec<_>>>()?;
    let names: Vec<_> = files
        .iter()
        .map(|file| Path::new(file).file_stem().unwrap_or_default().to_string_lossy())
        .collect();
    println!(
        "| median / slowest, ms | {} |\n| --- |{}",
        names.join(" | "),
        " ---: |".repeat(files.len())
    );
    let rows = ["first frame"]
        .into_iter()
        .chain(SCENES.iter().map(|scene| scene.0))
        .chain(["peak MiB, after all that", "peak MiB, a replay alone"]);
    for (index, name) in rows.enumerate() {
        println!(
            "| {name} | {} |",
            columns.iter().map(|cells| cells[index].as_str()).collect::<Vec<_>>().join(" | ")
        );
    }
    let mut firsts =
        (0..21).map(|_| Ok(Running::start(None, folder.path())?.1)).collect::<Result<Vec<_>>>()?;
    firsts.sort();
    println!("\nThe first frame of the default maze: {} / {} ms.", ms(firsts[10]), ms(firsts[20]));
    Ok(())
}
