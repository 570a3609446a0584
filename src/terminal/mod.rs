//! The event loop, the terminal guard, signals and background work.

mod guard;
mod output;
mod reader;
mod sources;

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::clipboard::CopyToClipboard;
use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use crate::app::{App, Effect, Event};
use crate::platform;
use crate::ui::{self, Theme};
use guard::Guard;
use output::{Output, Pending};
use sources::{HUNG_UP, Message, PANICKED, Sources};

/// The longest that a run of events holds back a frame.
const BATCH: Duration = Duration::from_millis(10);

/// How long a frame is waited for before the app goes on without it, and looks again.
const FRAME_PATIENCE: Duration = Duration::from_millis(50);

/// How long an end that the user did not ask for waits to put the terminal back.
const EXIT_PATIENCE: Duration = Duration::from_secs(1);

/// Runs the app until it ends, and returns the exit status. Unless the user quit, unsaved work is
/// kept as a draft first.
pub fn run(app: App, theme: Theme) -> Result<u8> {
    // The process is about to end, and freeing a large trace would only delay that.
    let mut app = ManuallyDrop::new(app);
    let mut session = Session::start(theme).context("cannot use this terminal")?;
    let status = match catch_unwind(AssertUnwindSafe(|| session.serve(&mut app))) {
        Ok(Ok(status)) => status,
        Ok(Err(_)) => HUNG_UP,
        Err(_) => PANICKED,
    };
    let farewell = match (!app.has_quit()).then(|| app.rescue()) {
        Some(Ok(true)) => {
            "Your unsaved work is kept as a draft. Run maze-tui again to get it back.\n".to_owned()
        }
        Some(Err(error)) => format!("maze-tui: {error:#}\n"),
        Some(Ok(false)) | None => String::new(),
    };
    session.end(farewell, status);
    Ok(status)
}

struct Session {
    /// Dropping it would print to a terminal that may be gone. The guard does its cleaning up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Pending>>>,
    output: Output,
    guard: Option<Guard>,
    sources: Sources,
    theme: Theme,
}

impl Session {
    fn start(theme: Theme) -> io::Result<Session> {
        let (sources, output) = (Sources::new()?, Output::start());
        let guard = Some(Guard::take()?);
        let terminal = Terminal::new(CrosstermBackend::new(output.pending.clone()))?;
        sources.listen();
        Ok(Session { terminal: ManuallyDrop::new(terminal), output, guard, sources, theme })
    }

    /// Returns the status with which to end.
    fn serve(&mut self, app: &mut App) -> io::Result<u8> {
        self.repaint(app)?;
        while !app.has_quit() {
            let mut jobs = Vec::new();
            for effect in app.settle() {
                match effect {
                    Effect::Run(job) => jobs.push(job),
                    Effect::Copy(text) => {
                        queue!(self.output.pending, CopyToClipboard::to_clipboard_from(text))?
                    }
                    Effect::Suspend => self.suspend(app)?,
                    Effect::Repaint => self.repaint(app)?,
                }
            }
            // The frame comes first, and has the processor to itself.
            let retry = (!self.draw(app)?).then(|| Instant::now() + FRAME_PATIENCE);
            jobs.into_iter().for_each(|job| self.sources.run(job));
            if let Some(status) =
                self.pass_events(app, app.next_wake().into_iter().chain(retry).min())
            {
                return Ok(status);
            }
        }
        Ok(0)
    }

    /// Waits for an event, and passes on all that have come. Returns the status if one is an end.
    fn pass_events(&self, app: &mut App, until: Option<Instant>) -> Option<u8> {
        let receiver = &self.sources.receiver;
        let first = match until {
            Some(time) => {
                receiver.recv_timeout(time.saturating_duration_since(Instant::now())).ok()
            }
            None => receiver.recv().ok(),
        };
        let began = Instant::now();
        let more =
            std::iter::from_fn(|| (began.elapsed() < BATCH).then(|| receiver.try_recv().ok())?);
        for message in [first.unwrap_or(Message::Event(Event::Wake, began))].into_iter().chain(more)
        {
            match message {
                Message::Event(event, arrived) => app.handle(event, arrived),
                Message::End(status) => return Some(if app.has_quit() { 0 } else { status }),
            }
        }
        None
    }

    /// Says whether the terminal has taken the frame. No other is drawn until it has.
    fn draw(&mut self, app: &mut App) -> io::Result<bool> {
        // After a panic on another thread the screen belongs to its report.
        if !guard::is_taken() || !self.output.is_idle_within(Duration::ZERO)? {
            return Ok(false);
        }
        queue!(self.output.pending, BeginSynchronizedUpdate)?;
        self.terminal.draw(|frame| ui::draw(frame, app, self.theme))?;
        queue!(self.output.pending, EndSynchronizedUpdate)?;
        let sent = Instant::now();
        self.output.send();
        let is_shown = self.output.is_idle_within(FRAME_PATIENCE)?;
        if is_shown {
            app.frame_shown(sent);
        }
        Ok(is_shown)
    }

    /// Forgets what is on the screen. `Terminal::clear` would race the reader for a reply.
    fn repaint(&mut self, app: &mut App) -> io::Result<()> {
        let size = self.terminal.size()?;
        app.handle(Event::Resize(size.width, size.height), Instant::now());
        self.terminal.resize(size.into())
    }

    fn suspend(&mut self, app: &mut App) -> io::Result<()> {
        // A stopped job may be killed without running again. A failure shows at the next edit.
        let _ = app.rescue();
        if !self.output.is_idle_within(EXIT_PATIENCE)? {
            return Ok(());
        }
        self.guard = None;
        platform::suspend()?;
        self.guard = Some(Guard::take()?);
        self.repaint(app)
    }

    /// Puts the terminal back and says farewell. If it takes no output, ends the process instead:
    /// anything else that wrote to it would wait for ever.
    fn end(mut self, farewell: String, status: u8) {
        let (guard, (done, finished)) = (self.guard.take(), channel::<()>());
        let is_idle = self.output.is_idle_within(EXIT_PATIENCE).unwrap_or(true);
        thread::spawn(move || {
            drop(guard);
            let _ = io::stderr().write_all(farewell.as_bytes());
            done.send(())
        });
        if !is_idle || finished.recv_timeout(EXIT_PATIENCE).is_err() {
            let _ = crossterm::terminal::disable_raw_mode();
            std::process::exit(status.into());
        }
    }
}
