//! What goes into the app, and what comes out.

use std::collections::BTreeSet;

use crossterm::event::{KeyEvent, MouseEvent};

use super::jobs::Job;
use super::keymap::keys;
use crate::format;

#[derive(Clone, Debug)]
pub enum Event {
    Key(KeyEvent),
    Burst(Burst),
    Mouse(MouseEvent),
    Paste(String),
    /// The new width and height.
    Resize(u16, u16),
    /// A job is done, or the time that the app asked for has come.
    Wake,
}

/// What the app needs done for it.
pub enum Effect {
    Run(Job),
    Copy(String),
    Suspend,
    /// Something else has written on the screen.
    Repaint,
}

/// Keys that came faster than anybody types: from a slow connection or a script, or as a paste
/// on Windows or on a terminal without bracketed paste.
#[derive(Clone, Debug)]
pub struct Burst {
    /// The key that began it, if that was passed on before the next had come.
    pub lead: Option<KeyEvent>,
    pub keys: Vec<KeyEvent>,
}

/// Text of several lines is no run of commands once it has so many characters of so many kinds.
const PROSE_LENGTH: usize = 40;
const PROSE_VARIETY: usize = 12;

/// No more keys than this are typed at one go, whatever they are.
const MOST_KEYS: usize = 100_000;

impl Burst {
    /// Its text, if it is a paste.
    pub(super) fn pasted_text(&self) -> Option<String> {
        let keys = self.lead.iter().chain(&self.keys);
        let text: String = keys.map(|&key| keys::character(key)).collect::<Option<_>>()?;
        (text.len() > MOST_KEYS || is_prose(&text) || holds_maze(&text)).then_some(text)
    }
}

fn is_prose(text: &str) -> bool {
    text.len() >= PROSE_LENGTH
        && text.trim().contains(['\r', '\n'])
        && text.chars().collect::<BTreeSet<_>>().len() >= PROSE_VARIETY
}

/// `SG` and `...` are mazes to the reader, but they are also keys that anyone might type.
fn holds_maze(text: &str) -> bool {
    let is_more_than_keys = |case: &format::Case| {
        let is_grid = case.size().rows() > 1 && case.size().cols() > 1;
        is_grid || case.level(Default::default()).is_ok() && text.contains(['.', '#', '0'])
    };
    match format::read(text) {
        Ok(reading) => reading.cases.iter().any(is_more_than_keys),
        Err(error) => error.unknown.is_some_and(|symbols| {
            symbols.sample.len() > 2 || symbols.sample.len() > 1 && text.contains(['.', '#'])
        }),
    }
}
