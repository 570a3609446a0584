//! Writing to the terminal on a thread of its own, so that a terminal which has stopped reading
//! holds up neither drafts nor signals.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

/// Collects the bytes of a frame. Its clones share them.
#[derive(Clone, Default)]
pub struct Pending(Rc<RefCell<Vec<u8>>>);

impl Write for Pending {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Output {
    pub pending: Pending,
    frames: Sender<Vec<u8>>,
    receipts: Receiver<io::Result<()>>,
    is_writing: bool,
}

impl Output {
    pub fn start() -> Output {
        let ((frames, inbox), (outbox, receipts)) = (channel::<Vec<u8>>(), channel());
        thread::spawn(move || {
            for frame in inbox {
                let mut out = io::stdout().lock();
                let _ = outbox.send(out.write_all(&frame).and_then(|()| out.flush()));
            }
        });
        Output { pending: Pending::default(), frames, receipts, is_writing: false }
    }

    /// Hands what is pending to the thread, which must be idle.
    pub fn send(&mut self) {
        self.is_writing = self.frames.send(self.pending.0.take()).is_ok();
    }

    /// Waits at most so long for the terminal to take all that was sent, and says whether it has.
    pub fn is_idle_within(&mut self, patience: Duration) -> io::Result<bool> {
        if self.is_writing {
            match self.receipts.recv_timeout(patience) {
                Ok(written) => written?,
                Err(RecvTimeoutError::Timeout) => return Ok(false),
                Err(RecvTimeoutError::Disconnected) => return Err(io::ErrorKind::BrokenPipe.into()),
            }
        }
        self.is_writing = false;
        Ok(true)
    }
}
