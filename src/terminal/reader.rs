//! Reading the keyboard, and keeping keys that come together in one burst.
//!
//! A lone key is passed on at once. Only a second key, too soon for a finger, makes the reader wait.

use std::io;
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyEvent, KeyEventKind, MouseEventKind};

use crate::app::keymap::keys::character;
use crate::app::{Burst, Event};

/// Long enough to see a key that has already come. With no time at all, crossterm sees none.
const GLANCE: Duration = Duration::from_micros(20);

/// Keys closer than this are one burst. A key that is held repeats more slowly.
const GAP: Duration = Duration::from_millis(5);

/// A burst with a line break, or of more keys than this, may be a paste that comes in pieces.
const PIECE_KEYS: usize = 64;
const GAP_BETWEEN_PIECES: Duration = Duration::from_millis(50);

/// Where events come from.
pub trait Keyboard {
    /// The next event, unless none comes within the time.
    fn next(&mut self, within: Option<Duration>) -> io::Result<Option<Event>>;

    fn now(&self) -> Instant;
}

pub struct Reader<K> {
    keyboard: K,
    /// What ended the last burst, and belongs to what follows.
    held: Option<Event>,
    /// The last event, if it was a lone key, and when it came.
    lone: Option<(KeyEvent, Instant)>,
}

impl<K: Keyboard> Reader<K> {
    pub fn new(keyboard: K) -> Reader<K> {
        Reader { keyboard, held: None, lone: None }
    }

    /// The next event, and when it began to come.
    pub fn read(&mut self) -> io::Result<(Event, Instant)> {
        let first = match self.held.take() {
            Some(event) => event,
            None => self.keyboard.next(None)?.unwrap_or(Event::Wake),
        };
        let now = self.keyboard.now();
        let lead = self.lone.take().filter(|&(_, at)| now - at < GAP);
        let Event::Key(key) = first else { return Ok((first, now)) };
        let mut keys = vec![key];
        self.gather(&mut keys, GLANCE)?;
        if keys.len() == 1 && lead.is_none() {
            self.lone = character(key).map(|_| (key, now));
            return Ok((first, now));
        }
        if keys.iter().all(|&key| character(key).is_some()) {
            self.gather_text(&mut keys)?;
        }
        let began = lead.filter(|_| keys.len() > 1).map_or(now, |(_, at)| at);
        Ok((Event::Burst(Burst { lead: lead.map(|(key, _)| key), keys }), began))
    }

    fn gather_text(&mut self, keys: &mut Vec<KeyEvent>) -> io::Result<()> {
        self.gather(keys, GAP)?;
        let is_break = |&key: &KeyEvent| matches!(character(key), Some('\r' | '\n'));
        while self.held.is_none() && (keys.len() > PIECE_KEYS || keys.iter().any(is_break)) {
            let mut piece = Vec::new();
            match self.keyboard.next(Some(GAP_BETWEEN_PIECES))? {
                Some(Event::Key(key)) => piece.push(key),
                other => {
                    self.held = other;
                    break;
                }
            }
            self.gather(&mut piece, GAP)?;
            match (&piece[..], &self.held) {
                // After a pause, one key is typing again.
                (&[key], None) => self.held = Some(Event::Key(key)),
                _ => keys.append(&mut piece),
            }
        }
        Ok(())
    }

    /// Takes keys for as long as each comes within a time of the last.
    fn gather(&mut self, keys: &mut Vec<KeyEvent>, within: Duration) -> io::Result<()> {
        while self.held.is_none() {
            match self.keyboard.next(Some(within))? {
                Some(Event::Key(key)) => keys.push(key),
                None => break,
                other => self.held = other,
            }
        }
        Ok(())
    }
}

/// The terminal's own keyboard and mouse.
pub struct Crossterm;

impl Keyboard for Crossterm {
    fn next(&mut self, within: Option<Duration>) -> io::Result<Option<Event>> {
        while within.map_or(Ok(true), event::poll)? {
            // Releases and plain motion are not worth a frame.
            return Ok(Some(match event::read()? {
                event::Event::Key(key) if key.kind != KeyEventKind::Release => Event::Key(key),
                event::Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => {
                    Event::Mouse(mouse)
                }
                event::Event::Paste(text) => Event::Paste(text),
                event::Event::Resize(width, height) => Event::Resize(width, height),
                _ => continue,
            }));
        }
        Ok(None)
    }

    fn now(&self) -> Instant {
        Instant::now()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use crossterm::event::KeyCode;

    use super::*;

    /// Characters, each with the time at which it comes.
    struct Script(VecDeque<(Instant, char)>, Instant);

    impl Keyboard for Script {
        fn next(&mut self, within: Option<Duration>) -> io::Result<Option<Event>> {
            let deadline = within.map(|within| self.1 + within);
            let due =
                self.0.pop_front_if(|(at, _)| deadline.is_none_or(|deadline| *at <= deadline));
            self.1 = due
                .map(|(at, _)| at.max(self.1))
                .or(deadline)
                .ok_or(io::ErrorKind::UnexpectedEof)?;
            Ok(due.map(|(_, c)| Event::Key(KeyCode::Char(c).into())))
        }

        fn now(&self) -> Instant {
            self.1
        }
    }

    /// The events that pieces of text make, given the millisecond of each. A `+` follows a lead.
    fn events(pieces: &[(u64, &str)]) -> Vec<String> {
        let start = Instant::now();
        let timed = |&(ms, text): &(u64, &str)| {
            Vec::from_iter(text.chars().map(|c| (start + Duration::from_millis(ms), c)))
        };
        let mut reader = Reader::new(Script(pieces.iter().flat_map(timed).collect(), start));
        let text =
            |keys: &[KeyEvent]| keys.iter().filter_map(|&key| character(key)).collect::<String>();
        let spell = |(event, _)| match event {
            Event::Key(key) => text(&[key]),
            Event::Burst(Burst { lead: Some(lead), keys }) => text(&[lead]) + "+" + &text(&keys),
            Event::Burst(burst) => text(&burst.keys),
            other => panic!("{other:?}"),
        };
        std::iter::from_fn(|| reader.read().ok()).map(spell).collect()
    }

    #[test]
    fn typed_and_held_keys_come_one_by_one() {
        assert_eq!(events(&[(0, "l"), (15, "l"), (30, "l"), (90, "j")]), ["l", "l", "l", "j"]);
    }

    #[test]
    fn a_paste_is_one_burst_even_in_pieces() {
        assert_eq!(
            events(&[(0, "S.\n"), (30, "..\n"), (60, ".G"), (90, "q")]),
            ["S.\n..\n.G", "q"]
        );
    }

    #[test]
    fn a_paste_that_trickles_in_keeps_its_first_key() {
        assert_eq!(events(&[(0, "S"), (1, "."), (2, "G"), (200, "u")]), ["S", "S+.G", "u"]);
    }
}
