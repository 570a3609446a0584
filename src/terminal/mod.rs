//! The event loop, the terminal guard, signals and background work.

mod guard;
mod sources;

use std::io::{self, BufWriter, Stdout, Write};
use std::mem::ManuallyDrop;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::clipboard::CopyToClipboard;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use crate::app::{App, Effect, Event};
use crate::platform;
use crate::ui::{self, Theme};
use guard::Guard;
use sources::{HUNG_UP, Message, PANICKED, Sources};

/// The longest that a burst of events holds back a frame.
const BURST: Duration = Duration::from_millis(10);

/// Runs the app until it ends, and returns the exit status. Unless the user quit, unsaved work is
/// kept as a draft first.
pub fn run(app: App, theme: Theme) -> Result<u8> {
    // The process is about to end, and freeing a large trace would only delay that.
    let mut app = ManuallyDrop::new(app);
    let mut session = Session::start(theme).context("cannot use this terminal")?;
    let status = match catch_unwind(AssertUnwindSafe(|| session.serve(&mut app))) {
        Ok(Ok(None)) => return Ok(0),
        Ok(Ok(Some(status))) => status,
        Ok(Err(_)) => HUNG_UP,
        Err(_) => PANICKED,
    };
    let rescued = app.rescue();
    drop(session);
    let _ = match rescued {
        Ok(true) => writeln!(
            io::stderr(),
            "Your unsaved work is kept as a draft. Run maze-tui again to get it back."
        ),
        Ok(false) => Ok(()),
        Err(error) => writeln!(io::stderr(), "maze-tui: {error:#}"),
    };
    Ok(status)
}

struct Session {
    /// Dropping it would print to a terminal that may be gone. The guard does its cleaning up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    guard: Option<Guard>,
    sources: Sources,
    theme: Theme,
}

impl Session {
    fn start(theme: Theme) -> io::Result<Session> {
        let sources = Sources::new()?;
        let guard = Some(Guard::take()?);
        let terminal =
            Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 18, io::stdout())))?;
        sources.listen();
        Ok(Session { terminal: ManuallyDrop::new(terminal), guard, sources, theme })
    }

    /// Returns `None` when the user quits, and otherwise the status with which to end.
    fn serve(&mut self, app: &mut App) -> io::Result<Option<u8>> {
        self.repaint(app)?;
        while !app.has_quit() {
            let mut jobs = Vec::new();
            for effect in app.settle() {
                match effect {
                    Effect::Run(job) => jobs.push(job),
                    Effect::Copy(text) => execute!(
                        self.terminal.backend_mut(),
                        CopyToClipboard::to_clipboard_from(text)
                    )?,
                    Effect::Suspend => self.suspend(app)?,
                }
            }
            // The frame comes first, and has the processor to itself.
            self.draw(app)?;
            app.frame_shown(Instant::now());
            jobs.into_iter().for_each(|job| self.sources.run(job));

            let receiver = &self.sources.receiver;
            let first = match app.next_wake() {
                Some(time) => {
                    receiver.recv_timeout(time.saturating_duration_since(Instant::now())).ok()
                }
                None => receiver.recv().ok(),
            };
            let began = Instant::now();
            let burst = std::iter::from_fn(|| {
                (began.elapsed() < BURST).then(|| receiver.try_recv().ok())?
            });
            for message in
                std::iter::once(first.unwrap_or(Message::Event(Event::Wake))).chain(burst)
            {
                match message {
                    Message::Event(event) => app.handle(event, Instant::now()),
                    Message::End(status) => return Ok((!app.has_quit()).then_some(status)),
                }
            }
        }
        Ok(None)
    }

    fn draw(&mut self, app: &App) -> io::Result<()> {
        // After a panic on another thread the screen belongs to its report.
        if guard::is_taken() {
            queue!(self.terminal.backend_mut(), BeginSynchronizedUpdate)?;
            self.terminal.draw(|frame| ui::draw(frame, app, self.theme))?;
            execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)?;
        }
        Ok(())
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
        self.guard = None;
        platform::suspend()?;
        self.guard = Some(Guard::take()?);
        self.repaint(app)
    }
}
