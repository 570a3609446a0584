//! Keys as data. Dispatch, dialogs, the footer, the help screen, the palette and the key reference
//! in the manual all read one table.

mod command;
pub(crate) mod keys;
mod table;

use crossterm::event::KeyEvent;

use super::action::Action;
pub use command::{Binding, Command, Scope};
pub use table::SECTIONS;

pub fn commands(scope: Scope) -> impl Iterator<Item = &'static Command> {
    SECTIONS
        .iter()
        .filter(move |section| section.scope == scope)
        .flat_map(|section| section.commands)
}

pub fn bindings(scopes: &[Scope]) -> impl Iterator<Item = Binding> {
    scopes.iter().flat_map(|&scope| commands(scope)).flat_map(Command::bindings)
}

pub fn action(scopes: &[Scope], key: KeyEvent) -> Option<Action> {
    let name = keys::name(key)?;
    bindings(scopes).find(|binding| binding.key == name).map(|binding| binding.action)
}

/// The main key of an action, for a message to name.
pub fn key_for(action: Action) -> String {
    let all = SECTIONS.iter().flat_map(|section| section.commands).flat_map(Command::bindings);
    all.filter(|binding| binding.action == action)
        .map(|binding| binding.key)
        .next()
        .unwrap_or_default()
}
