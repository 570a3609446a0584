//! Dialogs, drawn over the screen.

mod legend;
mod picker;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::card::Card;
use super::replay::comparison;
use super::screen::Screen;
use super::text::fit;
use super::theme::{Role, Theme};
use crate::app::dialog::view::{COLUMN_WIDTH, DialogView, HelpLine, HelpView, QuestionView};
use crate::app::keymap::keys::spelt;
use crate::app::view::ModeView;

const NARROWEST: usize = 30;
const QUESTION_WIDTH: u16 = 56;

/// Less of the screen than this beside the help would only distract.
const SLIVER: u16 = 20;

/// Returns the place of the text cursor, if the dialog has a line of input.
pub fn draw(
    screen: Screen,
    dialog: DialogView,
    beneath: ModeView,
    buffer: &mut Buffer,
) -> Option<Position> {
    let Screen { size, theme, panes, .. } = screen;
    theme.fade(Rect { height: panes.footer.y, ..buffer.area }, buffer);
    let is_help = matches!(dialog, DialogView::Help(_));
    let card = match (dialog, beneath) {
        (DialogView::Picker(picker), _) => return picker::draw(screen, &picker, buffer),
        (DialogView::Legend(symbols), _) => {
            legend::draw(screen, &symbols, buffer);
            return None;
        }
        (DialogView::Help(keys), _) => help(&keys, theme),
        (DialogView::Question(asked), _) => question(screen, &asked),
        (DialogView::Compare, ModeView::Replay(replay)) => {
            comparison(replay, size.width - Card::MARGIN.0, theme)
        }
        (DialogView::Compare, _) => return None,
    };
    let text_width = card.lines.iter().map(Line::width).max().unwrap_or(0).max(NARROWEST);
    let width = text_width as u16 + Card::MARGIN.0;
    let width = if is_help && width + SLIVER > size.width { size.width } else { width };
    let area = screen.centred(width, card.height());
    card.draw(area, Role::Key, theme, buffer);
    None
}

fn help(help: &HelpView, theme: Theme) -> Card {
    let width = usize::from(COLUMN_WIDTH);
    let cell = |line: Option<&HelpLine>| match line {
        Some(HelpLine::Title(title)) => vec![theme.span(Role::Strong, format!("{title:width$}"))],
        Some(HelpLine::Command(command)) => {
            let keys = format!("{:11} ", spelt(command.keys).replace(' ', ", "));
            let name = format!("{:1$}", command.name, width.saturating_sub(keys.chars().count()));
            vec![theme.span(Role::Key, keys), theme.span(Role::Text, name)]
        }
        Some(HelpLine::Blank) | None => vec![theme.span(Role::Text, " ".repeat(width))],
    };
    let row = |row| help.columns.iter().flat_map(|column| cell(column.get(row))).collect();
    let foot = if help.below > 0 { format!("↓ {} more", help.below) } else { String::new() };
    Card { foot, ..Card::new("Keys", help.shown.clone().map(row).collect()) }
}

fn question(Screen { size, theme, .. }: Screen, question: &QuestionView) -> Card {
    /// What the top line, the footer, the box and the answers leave to the text.
    const OTHER_LINES: u16 = 7;
    let width = (size.width - Card::MARGIN.0).min(QUESTION_WIDTH);
    let text = fit(question.text, (size.height - OTHER_LINES).saturating_mul(width));
    let mut lines = theme.paragraph(Role::Text, &text, width);
    let padding = if width < QUESTION_WIDTH { "" } else { " " };
    let answers = question.answers.iter().enumerate().flat_map(|(index, answer)| {
        let is_chosen = index == question.chosen;
        let (key, label) =
            if is_chosen { (Role::Badge, Role::Badge) } else { (Role::Key, Role::Text) };
        [
            theme.span(key, format!("{padding}{} ", answer.main_key())),
            theme.span(label, format!("{}{padding}", answer.name)),
            theme.span(Role::Text, "  "),
        ]
    });
    lines.extend([Line::default(), answers.collect()]);
    Card::new(question.title, lines)
}
