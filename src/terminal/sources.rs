//! Everything that can wake the main loop, gathered into one channel.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Instant;

use super::guard;
use super::reader::{Crossterm, Reader};
use crate::app::{Event, Job};
use crate::platform;

pub enum Message {
    /// With the time at which it came.
    Event(Event, Instant),
    /// The process must end, with this exit status.
    End(u8),
}

/// The statuses of a terminal that has gone, as after SIGHUP, and of a panic.
pub const HUNG_UP: u8 = 129;
pub const PANICKED: u8 = 101;

pub struct Sources {
    sender: Sender<Message>,
    pub receiver: Receiver<Message>,
}

impl Sources {
    /// Listens for signals and panics. Call it before the terminal is taken.
    pub fn new() -> io::Result<Sources> {
        let (sender, receiver) = channel();
        let (signals, panics, report) = (sender.clone(), sender.clone(), std::panic::take_hook());
        platform::on_termination(move |status| drop(signals.send(Message::End(status))))?;
        std::panic::set_hook(Box::new(move |panic| {
            guard::restore();
            report(panic);
            let _ = panics.send(Message::End(PANICKED));
        }));
        Ok(Sources { sender, receiver })
    }

    /// Reads the keyboard on a thread that is never joined: on a dead terminal it may never return.
    pub fn listen(&self) {
        let (sender, watcher) = (self.sender.clone(), self.sender.clone());
        platform::on_hang_up(move || drop(watcher.send(Message::End(HUNG_UP))));
        thread::spawn(move || {
            let mut reader = Reader::new(Crossterm);
            while let Ok((event, arrived)) = reader.read() {
                if sender.send(Message::Event(event, arrived)).is_err() {
                    return;
                }
            }
            let _ = sender.send(Message::End(HUNG_UP));
        });
    }

    pub fn run(&self, job: Job) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            job();
            let _ = sender.send(Message::Event(Event::Wake, Instant::now()));
        });
    }
}
