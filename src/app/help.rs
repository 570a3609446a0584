//! The keymap, arranged for the footer and the help screen.

use super::keymap::{self, Command, SECTIONS, Scope};
use super::{App, Mode};

/// The width of a command's line. Two fit side by side in 80 columns.
pub const COLUMN_WIDTH: u16 = 38;

/// How the screen spells `arrows`.
pub const ARROWS: &str = "←↓↑→";

pub(crate) enum HelpLine {
    Title(&'static str),
    Command(&'static Command),
    Blank,
}

pub(crate) struct Help {
    pub columns: Vec<Vec<HelpLine>>,
    /// How many lines show at a time.
    pub lines: u16,
}

impl App {
    /// The scopes whose keys apply now, the innermost first.
    pub(super) fn scopes(&self) -> &'static [Scope] {
        match &self.mode {
            Mode::Edit(editor) if editor.selection(self.cursor).is_some() => {
                &[Scope::Selection, Scope::Editor, Scope::Everywhere]
            }
            Mode::Edit(_) => &[Scope::Editor, Scope::Everywhere],
            Mode::Replay(replay) if replay.inspected.is_some() => {
                &[Scope::Inspect, Scope::Replay, Scope::Everywhere]
            }
            Mode::Replay(_) => &[Scope::Replay, Scope::Everywhere],
            Mode::Play(_) => &[Scope::Play, Scope::Everywhere],
        }
    }

    /// The keys that matter now, each with a word, the weightiest first. Help comes last.
    pub(crate) fn hints(&self) -> Vec<(String, &'static str)> {
        let hinted = |scope| {
            keymap::commands(scope)
                .filter_map(|command| Some((command.hint?, command.keys.split(' ').next()?)))
        };
        let mut hints: Vec<_> = hinted(self.scopes()[0]).collect();
        hints.sort_by_key(|&((place, _), _)| place);
        hints.extend(hinted(Scope::Everywhere));
        let keys = |alike: &[(_, &str)]| {
            alike.iter().map(|&(_, key)| key).collect::<String>().replace("arrows", ARROWS)
        };
        hints.chunk_by(|a, b| a.0 == b.0).map(|alike| (keys(alike), alike[0].0.1)).collect()
    }

    /// The keys of this mode, in as many columns as the screen has room for and they need.
    pub(crate) fn help(&self) -> Help {
        let scopes: &[Scope] = match self.mode {
            Mode::Edit(_) => &[Scope::Editor, Scope::Selection, Scope::Everywhere],
            Mode::Replay(_) => &[Scope::Replay, Scope::Inspect, Scope::Everywhere],
            Mode::Play(_) => &[Scope::Play, Scope::Everywhere],
        };
        let sections: Vec<_> =
            SECTIONS.iter().filter(|section| scopes.contains(&section.scope)).collect();
        let total: usize = sections.iter().map(|section| section.commands.len() + 2).sum();
        let room = self.screen.height.saturating_sub(4).max(1);
        let count = total
            .div_ceil(room.into())
            .min((self.screen.width.saturating_sub(4) / COLUMN_WIDTH).max(1).into());
        let mut columns: Vec<Vec<HelpLine>> = (0..count).map(|_| Vec::new()).collect();
        let mut placed = 0;
        for section in sections {
            let column = &mut columns[(placed + section.commands.len() / 2) * count / total];
            column.extend((!column.is_empty()).then_some(HelpLine::Blank));
            column.push(HelpLine::Title(section.title));
            column.extend(section.commands.iter().map(HelpLine::Command));
            placed += section.commands.len() + 2;
        }
        Help { lines: room.min(columns.iter().map(Vec::len).max().unwrap_or(0) as u16), columns }
    }
}
