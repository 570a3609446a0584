//! The keys of a mode.

use ratatui::layout::Size as Room;

use super::component::Dialog;
use super::view::{COLUMN_WIDTH, DialogView, HelpLine, HelpView};
use crate::app::action::{Action, DialogAction};
use crate::app::context::Context;
use crate::app::document::Document;
use crate::app::keymap::{SECTIONS, Scope, Section};
use crate::app::message::Outcome;

/// What the screen's top line, its footer and the box take, each way.
const MARGIN: u16 = 4;

pub struct Help {
    scopes: &'static [Scope],
    /// How far it is scrolled down.
    top: usize,
}

impl Help {
    pub fn new(scopes: &'static [Scope]) -> Help {
        Help { scopes, top: 0 }
    }

    /// The keys in as many columns as the screen has room for and they need.
    fn layout(&self, screen: Room) -> HelpView {
        let sections = || SECTIONS.iter().filter(|section| self.scopes.contains(&section.scope));
        let height = |section: &Section| section.commands.len() + 2;
        let total: usize = sections().map(height).sum();
        let room = usize::from(screen.height.saturating_sub(MARGIN).max(1));
        let most_columns = (screen.width.saturating_sub(MARGIN) / COLUMN_WIDTH).max(1);
        let count = total.div_ceil(room).min(most_columns.into());
        let mut columns: Vec<Vec<HelpLine>> = (0..count).map(|_| Vec::new()).collect();
        let mut placed = 0;
        for section in sections() {
            let column = &mut columns[(placed + section.commands.len() / 2) * count / total];
            column.extend((!column.is_empty()).then_some(HelpLine::Blank));
            column.push(HelpLine::Title(section.title));
            column.extend(section.commands.iter().map(HelpLine::Command));
            placed += height(section);
        }
        let all = columns.iter().map(Vec::len).max().unwrap_or(0);
        let end = (self.top + room).min(all);
        HelpView { columns, shown: end.saturating_sub(room)..end, below: all - end }
    }
}

impl Dialog for Help {
    fn scopes(&self) -> Vec<Scope> {
        vec![Scope::Help, Scope::List]
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Outcome {
        match action {
            Action::Dialog(DialogAction::Move(motion)) => {
                let HelpView { shown, below, .. } = self.layout(context.screen);
                self.top = motion.from(shown.start, shown.start + below);
                Outcome::Handled
            }
            Action::Back => Outcome::Close,
            _ => Outcome::Ignored,
        }
    }

    fn view(&self, screen: Room, _document: &Document) -> DialogView<'_> {
        DialogView::Help(self.layout(screen))
    }
}
