//! Keys as data. Dispatch, dialogs, the footer, the help screen, the palette and the key reference
//! in the manual all read one table.

mod command;
pub(crate) mod keys;
mod table;

use std::sync::LazyLock;

use crossterm::event::KeyEvent;

use super::action::Action;
pub use command::{Binding, Command, Scope, Section};
pub use table::{DIALOG_SECTIONS, SECTIONS, VIM_COMMANDS};

pub fn commands(scope: Scope) -> impl Iterator<Item = &'static Command> {
    SECTIONS
        .iter()
        .chain(DIALOG_SECTIONS)
        .filter(move |section| section.scope == scope)
        .flat_map(|section| section.commands)
}

/// Every key of the table, spelt out once.
static BINDINGS: LazyLock<Vec<(Scope, Binding)>> = LazyLock::new(|| {
    let spell = |section: &'static Section| {
        section.commands.iter().flat_map(Command::bindings).map(|binding| (section.scope, binding))
    };
    SECTIONS.iter().chain(DIALOG_SECTIONS).flat_map(spell).collect()
});

pub fn bindings(scopes: &[Scope]) -> impl Iterator<Item = &'static Binding> {
    let of = |&wanted: &Scope| BINDINGS.iter().filter(move |(scope, _)| *scope == wanted);
    scopes.iter().flat_map(of).map(|(_, binding)| binding)
}

pub fn action(scopes: &[Scope], key: KeyEvent) -> Option<Action> {
    let name = keys::name(key)?;
    bindings(scopes).find(|binding| binding.key == name).map(|binding| binding.action)
}

/// The main key of an action, for a message to name.
pub fn key_for(action: Action) -> &'static str {
    let found = BINDINGS.iter().find(|(_, binding)| binding.action == action);
    found.map_or("", |(_, binding)| &binding.key)
}

/// Keys that the footer shows together, and the word for what they do.
pub struct KeyHint {
    pub keys: String,
    pub word: &'static str,
}

/// The hints of some scopes, the weightiest first.
pub fn hints(scopes: &[Scope]) -> Vec<KeyHint> {
    let all = scopes.iter().flat_map(|&scope| commands(scope));
    let mut hinted: Vec<_> = all.filter_map(|command| Some((command.hint?, command))).collect();
    hinted.sort_by_key(|(hint, _)| hint.place);
    let join = |alike: &[(command::Hint, &Command)]| KeyHint {
        keys: alike.iter().map(|(_, command)| keys::spelt(command.main_key())).collect(),
        word: alike[0].0.word,
    };
    hinted.chunk_by(|a, b| a.0 == b.0).map(join).collect()
}
