//! The names of keys, as the keymap and the screen spell them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::maze::Direction;

/// A key's name, such as `x`, `Space`, `Ctrl-S` or `Shift-←`.
pub fn name(key: KeyEvent) -> Option<String> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    let base = match key.code {
        KeyCode::Char(' ') => "Space",
        // Capitals carry Shift and `?` does not, so on a character it says nothing.
        KeyCode::Char(c) if control => return Some(format!("Ctrl-{}", c.to_ascii_uppercase())),
        KeyCode::Char(c) => return Some(c.to_string()),
        KeyCode::BackTab => return Some("Shift-Tab".to_owned()),
        KeyCode::Down => arrow(Direction::Down),
        KeyCode::Left => arrow(Direction::Left),
        KeyCode::Right => arrow(Direction::Right),
        KeyCode::Up => arrow(Direction::Up),
        KeyCode::Enter => "Enter",
        KeyCode::Esc => "Esc",
        KeyCode::Tab => "Tab",
        KeyCode::Home => "Home",
        KeyCode::End => "End",
        KeyCode::PageUp => "PageUp",
        KeyCode::PageDown => "PageDown",
        KeyCode::Backspace => "Backspace",
        KeyCode::Delete => "Delete",
        _ => return None,
    };
    let shift = key.modifiers.contains(KeyModifiers::SHIFT);
    Some(format!(
        "{}{base}",
        if control {
            "Ctrl-"
        } else if shift {
            "Shift-"
        } else {
            ""
        }
    ))
}

pub fn arrow(direction: Direction) -> &'static str {
    ["↓", "←", "→", "↑"][direction as usize]
}

/// One key out of a set of four: `arrows` after any modifier, or letters in the order of `hjkl`.
pub fn for_direction(set: &str, direction: Direction) -> String {
    match set.strip_suffix("arrows") {
        Some(modifier) => format!("{modifier}{}", arrow(direction)),
        None => set.chars().skip([1, 0, 3, 2][direction as usize]).take(1).collect(),
    }
}

/// Keys as the screen spells them.
pub fn spelt(keys: &str) -> String {
    keys.replace("arrows", "←↓↑→")
}

/// The character that a key stands for in pasted text, if any.
pub fn character(key: KeyEvent) -> Option<char> {
    let control = key.modifiers.contains(KeyModifiers::CONTROL);
    match (key.code, control, key.modifiers.contains(KeyModifiers::ALT)) {
        // AltGr comes as Ctrl with Alt.
        (KeyCode::Char(c), false, false) | (KeyCode::Char(c), true, true) => Some(c),
        (KeyCode::Char('j'), true, false) => Some('\n'),
        (KeyCode::Enter, false, false) => Some('\r'),
        (KeyCode::Tab, false, false) => Some('\t'),
        _ => None,
    }
}
