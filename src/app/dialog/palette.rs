//! Finding a command by its name.

use std::collections::HashSet;

use super::source::{Item, Listing, Pick, Prompt, Source, Syntax};
use super::view::Shape;
use crate::app::action::Action;
use crate::app::keymap::{self, Binding, Command, Scope, VIM_COMMANDS};
use crate::app::message::Message;

const ROWS: u16 = 12;

/// The commands of these scopes.
pub struct Palette(pub &'static [Scope]);

impl Source for Palette {
    fn title(&self) -> &'static str {
        "Commands"
    }

    fn prompt(&self) -> Option<Prompt> {
        Some(Prompt::new("Find", Syntax::Short, ""))
    }

    fn shape(&self) -> Shape {
        Shape::Rows(ROWS)
    }

    /// Vim's command of that name, and then those whose names hold every word that was typed.
    fn listing(&self, typed: &str) -> Listing {
        let typed = typed.trim().to_lowercase();
        let mut keys = HashSet::new();
        // A key that an inner scope has taken no longer leads to its command.
        let mut found: Vec<Binding> = keymap::bindings(self.0)
            .filter(|binding| keys.insert(binding.key.clone()) && binding.action != Action::Palette)
            .filter(|binding| {
                typed.split_whitespace().all(|word| binding.name.to_lowercase().contains(word))
            })
            .cloned()
            .collect();
        found.sort_by_key(|binding| {
            (!binding.name.to_lowercase().starts_with(&typed), binding.name.contains(", "))
        });
        let vim = VIM_COMMANDS.iter().flat_map(Command::bindings).filter(|vim| vim.key == typed);
        let vim = vim.map(|vim| Binding { key: format!(":{}", vim.key), ..vim });
        let mut names = HashSet::new();
        let once = vim.chain(found).filter(|binding| names.insert(binding.name.clone()));
        let item = |Binding { key, name, action }| {
            Item::new(name, key, Pick::Send(Message::Action(action)))
        };
        let mut listing = Listing::of(once.map(item));
        if listing.items.is_empty() {
            listing.advice = "No command here has that name.".to_owned();
        }
        listing
    }

    fn submit(&self, _typed: &str) -> Pick {
        Pick::Refuse("no command here has that name".to_owned())
    }
}
