//! Dialogs, drawn over the screen.

mod picker;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::Screen;
use super::card::Card;
use super::replay::comparison;
use super::text::fit;
use super::theme::Role;
use crate::app::Mode;
use crate::app::dialog::{Dialog, Question};
use crate::app::help::{ARROWS, COLUMN_WIDTH, HelpLine};

/// Returns the place of the text cursor, if the dialog has a line of input.
pub fn draw(screen: Screen, dialog: &Dialog, buffer: &mut Buffer) -> Option<Position> {
    let behind = Rect { height: screen.panes.footer.y, ..buffer.area };
    screen.theme.fade(behind, buffer);
    let card = match (dialog, &screen.app.mode) {
        (Dialog::Picker(picker), _) => return picker::draw(screen, picker, buffer),
        (Dialog::Help(top), _) => help(screen, *top),
        (Dialog::Question(asked), _) => question(screen, asked),
        (Dialog::Compare, Mode::Replay(replay)) => {
            comparison(replay, screen.app.screen.width - Card::MARGIN.0, screen.theme)
        }
        (Dialog::Compare, _) => return None,
    };
    let width =
        card.lines.iter().map(Line::width).max().unwrap_or(0).max(30) as u16 + Card::MARGIN.0;
    // A sliver of the screen on each side would only distract.
    let width = if width + 20 > screen.app.screen.width && matches!(dialog, Dialog::Help(_)) {
        u16::MAX
    } else {
        width
    };
    let area = centred(screen, width, card.height());
    card.draw(area, Role::Key, screen.theme, buffer);
    None
}

/// The keys of a dialog, for the footer.
pub fn hints(dialog: &Dialog) -> Vec<(&'static str, &'static str)> {
    match dialog {
        Dialog::Help(_) => vec![("↓↑", "scroll"), (":", "find a command"), ("Esc", "close")],
        Dialog::Compare => vec![("↓↑", "algorithm"), ("Esc", "close")],
        Dialog::Question(_) => vec![("←→", "choose"), ("Enter", "confirm"), ("Esc", "cancel")],
        Dialog::Picker(picker) => {
            let takes_paths = picker.field.as_ref().is_some_and(|field| field.takes_paths());
            let hints = [
                Some(("Enter", "confirm")),
                (!picker.items.is_empty()).then_some(("↓↑", "choose")),
                takes_paths.then_some(("Tab", "complete")),
                Some(("Esc", "cancel")),
            ];
            hints.into_iter().flatten().collect()
        }
    }
}

/// A box of at most this size, between the top line and the footer.
fn centred(Screen { app, .. }: Screen, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(app.screen.width), height.min(app.screen.height - 2));
    Rect::new(
        (app.screen.width - width) / 2,
        1 + (app.screen.height - 2 - height) / 2,
        width,
        height,
    )
}

fn help(Screen { app, theme, .. }: Screen, top: u16) -> Card {
    let help = app.help();
    let all = help.columns.iter().map(Vec::len).max().unwrap_or(0);
    let shown = usize::from(top).min(all - usize::from(help.lines));
    let width = usize::from(COLUMN_WIDTH);
    let cell = |line: Option<&HelpLine>| match line {
        Some(HelpLine::Title(title)) => vec![theme.span(Role::Strong, format!("{title:width$}"))],
        Some(HelpLine::Command(command)) => {
            let keys = format!("{:11} ", command.keys.replace(' ', ", ").replace("arrows", ARROWS));
            let name = format!("{:1$}", command.name, width.saturating_sub(keys.chars().count()));
            vec![theme.span(Role::Key, keys), theme.span(Role::Text, name)]
        }
        Some(HelpLine::Blank) | None => vec![theme.span(Role::Text, " ".repeat(width))],
    };
    let rows = shown..shown + usize::from(help.lines);
    let foot = if rows.end < all { format!("↓ {} more", all - rows.end) } else { String::new() };
    Card {
        foot,
        ..Card::new(
            "Keys",
            rows.map(|row| help.columns.iter().flat_map(|column| cell(column.get(row))).collect())
                .collect(),
        )
    }
}

fn question(Screen { app, theme, .. }: Screen, question: &Question) -> Card {
    let width = (app.screen.width - Card::MARGIN.0).min(56);
    let mut lines =
        theme.paragraph(Role::Text, &fit(&question.text, (app.screen.height - 7) * width), width);
    let answers = question.answers.iter().enumerate().flat_map(|(index, answer)| {
        let (key, label) = if index == question.chosen {
            (Role::Badge, Role::Badge)
        } else {
            (Role::Key, Role::Text)
        };
        let shown = if answer.label == "Cancel" { "Esc" } else { &answer.keys[..1] };
        let padding = if width < 44 { "" } else { " " };
        [
            theme.span(key, format!("{padding}{shown} ")),
            theme.span(label, format!("{}{padding}", answer.label)),
            theme.span(Role::Text, "  "),
        ]
    });
    lines.extend([Line::default(), answers.collect()]);
    Card::new(question.title, lines)
}
