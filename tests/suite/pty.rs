//! The real binary on a real pseudo-terminal, and every way out of it.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use maze_tui::app::{App, Loaded};
use portable_pty::{Child, CommandBuilder, MasterPty, PtyPair, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use tempfile::tempdir;

use crate::files::drafts_in;

const BINARY: &str = env!("CARGO_BIN_EXE_maze-tui");

/// Waits for something, however slow the machine.
#[track_caller]
pub fn eventually(what: &str, mut has_happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !has_happened() {
        assert!(began.elapsed() < Duration::from_secs(30), "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

pub fn signal(process: u32, signal: Signal) {
    kill_process(Pid::from_raw(process as i32).unwrap(), signal).unwrap();
}

#[cfg(target_os = "linux")]
pub fn process_state(process: u32) -> Option<char> {
    fs::read_to_string(format!("/proc/{process}/stat")).ok()?.rsplit(") ").next()?.chars().next()
}

fn emulator() -> vt100::Parser {
    vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0)
}

fn drafts(home: &Path) -> PathBuf {
    home.join("maze-tui/drafts")
}

/// Starts a command with `home` as its folder and its state folder.
fn spawn(
    home: &Path,
    words: &[&str],
) -> (Box<dyn MasterPty + Send>, Box<dyn Child + Send + Sync>, String) {
    let PtyPair { master, slave } = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    command.cwd(home);
    command.env("XDG_STATE_HOME", home);
    command.env_remove("NO_COLOR");
    let modes = format!("{:?}", master.get_termios());
    (master, slave.spawn_command(command).unwrap(), modes)
}

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    parser: Arc<Mutex<vt100::Parser>>,
    modes_at_first: String,
}

impl Terminal {
    fn run(home: &Path, words: &[&str]) -> Terminal {
        let (master, child, modes_at_first) = spawn(home, words);
        let parser = Arc::new(Mutex::new(emulator()));
        let (mut reader, shared) = (master.try_clone_reader().unwrap(), parser.clone());
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                shared.lock().unwrap().process(&bytes[..length]);
            }
        });
        Terminal { keyboard: master.take_writer().unwrap(), master, child, parser, modes_at_first }
    }

    /// The app with one unsaved edit.
    fn edited(home: &Path) -> Terminal {
        let mut terminal = Terminal::run(home, &[BINARY]);
        terminal.shows("EDIT").types("j ").shows("example-1 ●");
        terminal
    }

    fn types(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Terminal {
        eventually(text, || self.parser.lock().unwrap().screen().contents().contains(text));
        self
    }

    #[track_caller]
    fn is_restored(&mut self) -> &mut Terminal {
        eventually("the terminal to be put back", || {
            let parser = self.parser.lock().unwrap();
            let screen = parser.screen();
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && !screen.bracketed_paste()
                && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
                && format!("{:?}", self.master.get_termios()) == self.modes_at_first
        });
        self
    }

    #[track_caller]
    fn exits(&mut self) -> u32 {
        eventually("the process to end", || self.child.try_wait().unwrap().is_some());
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            signal(self.child.process_id().unwrap(), Signal::KILL);
        }
    }
}

#[test]
fn edit_solve_replay_save_and_quit() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(home.path(), &[BINARY]);
    terminal.shows("EDIT").types("\r").shows("Distance 12").types("hhhhg").shows("Distance 6");
    terminal
        .types("r")
        .shows("Step 0/")
        .types("\x1b[C\x1b[C")
        .shows("Step 2/")
        .types("+++++ ")
        .shows("Distance 6");
    terminal
        .types("\x1b")
        .shows("EDIT")
        .types("\x13")
        .shows("Save as")
        .types("mine\r")
        .shows("Saved mine.maze")
        .types("q");
    assert_eq!(terminal.is_restored().exits(), 0);
    assert!(
        fs::read_to_string(home.path().join("mine.maze"))
            .unwrap()
            .ends_with("G.#.S\n.....\n...#.\n##.##\n.....\n")
    );
    assert!(drafts_in(&drafts(home.path())).is_empty());
}

#[test]
fn a_paste_a_burst_of_keys_a_click_and_a_resize() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(home.path(), &[BINARY]);
    terminal.shows("EDIT").types("\x1b[200~S..\r...\r..G\x1b[201~").shows("Pasted a 3x3 picture");
    terminal
        .types(&"jk".repeat(1500))
        .types("l")
        .shows("(0,1)")
        .types("\x1b[<0;24;11M\x1b[<0;24;11m")
        .shows("(1,1)");
    terminal.master.resize(PtySize { rows: 10, cols: 80, ..PtySize::default() }).unwrap();
    terminal.shows("Too small");
}

#[test]
fn a_maze_on_standard_input_leaves_the_keyboard_working() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(home.path(), &["sh", "-c", "echo S..G | \"$0\" -", BINARY]);
    assert_eq!(
        terminal
            .shows("standard input")
            .types("\r")
            .shows("Distance 3")
            .types("q")
            .is_restored()
            .exits(),
        0
    );
}

#[test]
fn a_signal_keeps_the_work_and_restores_the_terminal() {
    for (kind, status) in [(Signal::TERM, 143), (Signal::HUP, 129), (Signal::INT, 130)] {
        let home = tempdir().unwrap();
        let mut terminal = Terminal::edited(home.path());
        signal(terminal.child.process_id().unwrap(), kind);
        assert_eq!(terminal.is_restored().shows("kept as a draft").exits(), status);
        assert!(drafts_in(&drafts(home.path()))[0].contains("\n....#\n"));
    }
}

#[test]
fn work_comes_back_after_kill_9() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::edited(home.path());
    eventually("a draft", || drafts_in(&drafts(home.path())).len() == 1);
    signal(terminal.child.process_id().unwrap(), Signal::KILL);
    terminal.exits();
    let mut again = Terminal::run(home.path(), &[BINARY]);
    assert_eq!(
        again
            .shows("Recover unsaved work?")
            .types("\r")
            .shows("restored")
            .types("\x13back\r")
            .shows("Saved")
            .types("q")
            .exits(),
        0
    );
    assert!(fs::read_to_string(home.path().join("back.maze")).unwrap().contains("\n....#\n"));
    assert!(drafts_in(&drafts(home.path())).is_empty());
}

#[test]
fn closing_the_terminal_ends_the_process_and_keeps_the_work() {
    // The shell leads the session and ignores the hang-up, so under it no signal reaches the app.
    // That app gets no keyboard either, because dropping one sends keys that would wake it.
    for (words, keys) in
        [(&[BINARY][..], Some("j ")), (&["sh", "-c", "trap '' HUP; \"$0\"; exit", BINARY], None)]
    {
        let home = tempdir().unwrap();
        let (master, mut child, _) = spawn(home.path(), words);
        let (mut reader, mut parser) = (master.try_clone_reader().unwrap(), emulator());
        let mut read_until = |text: &str| {
            while !parser.screen().contents().contains(text) {
                let mut bytes = [0; 4096];
                let length = reader.read(&mut bytes).unwrap();
                parser.process(&bytes[..length]);
            }
        };
        read_until("? help");
        if let Some(keys) = keys {
            master.take_writer().unwrap().write_all(keys.as_bytes()).unwrap();
            read_until("●");
        }
        drop((reader, master));
        eventually("the process to end", || child.try_wait().unwrap().is_some());
        assert_eq!(drafts_in(&drafts(home.path())).len(), usize::from(keys.is_some()));
    }
}

#[test]
fn a_signal_keeps_the_work_though_the_terminal_has_stopped_reading() {
    let home = tempdir().unwrap();
    let (master, mut child, _) = spawn(home.path(), &[BINARY]);
    let (mut reader, mut keyboard) =
        (master.try_clone_reader().unwrap(), master.take_writer().unwrap());
    reader.read_exact(&mut [0; 500]).unwrap();
    // Each of these repaints the screen, and together they are more than a terminal holds.
    for _ in 0..100 {
        keyboard.write_all(b"?").unwrap();
        std::thread::sleep(Duration::from_millis(8));
    }
    keyboard.write_all(b"j ").unwrap();
    eventually("a draft", || drafts_in(&drafts(home.path())).len() == 1);
    signal(child.process_id().unwrap(), Signal::TERM);
    eventually("the process to end", || child.try_wait().unwrap().is_some());
    assert_eq!(
        (child.wait().unwrap().exit_code(), drafts_in(&drafts(home.path())).len()),
        (143, 1)
    );
}

#[test]
fn a_paste_without_brackets_loses_nothing() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::edited(home.path());
    terminal.types("q = deque()").shows("Save before quitting?").types("c").shows("? help");
    terminal.types("from collections import deque\rS.#\r..G\r").shows("Save this maze first?");
    terminal.types("d").shows("Pasted a 2x3 picture");
}

#[test]
fn ctrl_z_suspends_and_fg_resumes() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::run(
        home.path(),
        &["sh", "-mc", "\"$0\"; echo in the shell; read line; fg", BINARY],
    );
    terminal
        .shows("EDIT")
        .types("\x1a")
        .shows("in the shell")
        .is_restored()
        .types("\n")
        .shows("EDIT")
        .types("\r")
        .shows("Distance 12");
    assert_eq!(terminal.types("q").is_restored().exits(), 0);
}

#[test]
fn a_full_disk_leaves_the_old_file_and_the_edits() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("a.maze"), "S..G").unwrap();
    let mut terminal = Terminal::run(
        home.path(),
        &["sh", "-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" a.maze", BINARY],
    );
    terminal
        .shows("EDIT")
        .types("l ")
        .shows("No draft is kept")
        .types("\x13")
        .shows("cannot save a.maze: file too large")
        .shows("a.maze ●");
    assert_eq!(fs::read_to_string(home.path().join("a.maze")).unwrap(), "S..G");
}

/// No input makes the app panic, so this test runs itself again, as an app with a failing thread.
#[test]
fn a_panic_keeps_the_work_and_restores_the_terminal() {
    const AS_THE_APP: &str = "pty::a_panic_keeps_the_work_and_restores_the_terminal";
    if std::env::var_os("PLAY_THE_APP").is_some() {
        std::thread::spawn(|| {
            eventually("the cue", || Path::new("cue").exists());
            panic!("a planted fault");
        });
        let app = App::new(
            Loaded::at_launch(None, Default::default()).unwrap(),
            Some(drafts(Path::new("."))),
            Instant::now(),
        );
        std::process::exit(maze_tui::terminal::run(app, Default::default()).unwrap().into());
    }
    let (home, this) = (tempdir().unwrap(), std::env::current_exe().unwrap());
    let mut terminal = Terminal::run(
        home.path(),
        &[
            "env",
            "PLAY_THE_APP=1",
            "RUST_BACKTRACE=0",
            this.to_str().unwrap(),
            "--exact",
            "--nocapture",
            AS_THE_APP,
        ],
    );
    terminal.shows("EDIT").types("j ").shows("●");
    fs::write(home.path().join("cue"), "").unwrap();
    assert_eq!(terminal.is_restored().shows("a planted fault").exits(), 101);
    assert_eq!(drafts_in(&drafts(home.path())).len(), 1);
}

#[test]
fn a_failed_check_opens_on_its_evidence_and_leads_to_the_replay() {
    let home = tempdir().unwrap();
    let wrong =
        crate::support::solution::solution("right.rs").with("(row, col, 0)", "(row, col, 1)");
    fs::write(home.path().join("wrong.rs"), wrong.text).unwrap();
    let words = [BINARY, "check", "wrong.rs", "--seed=1", "--timeout=60", "--open"];
    let mut terminal = Terminal::run(home.path(), &words);
    terminal.shows("CHECK").shows("Yours: 2").shows("[2]").shows("Right: 1");
    terminal.types("\r").shows("REPLAY").shows("0 + 1 = 1");
    terminal.types("\x1b").shows("CHECK").types("q").is_restored().shows("Wrong answer");
    assert_eq!(terminal.exits(), 1);
}

#[test]
fn a_search_outlives_a_hang_up_under_nohup_and_ends_by_an_interrupt() {
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};
    let mut search = Command::new("nohup");
    search.args([BINARY, "generate", "--size=40x40", "--hardest", "--count=999"]);
    let mut search =
        search.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    std::thread::sleep(Duration::from_millis(500));
    signal(search.id(), Signal::HUP);
    std::thread::sleep(Duration::from_millis(200));
    signal(search.id(), Signal::INT);
    assert_eq!(search.wait().unwrap().signal(), Some(Signal::INT.as_raw()));
}
