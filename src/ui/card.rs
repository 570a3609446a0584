//! Lines of text in a titled box.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};

use super::text::fit;
use super::theme::{Role, Theme};

pub struct Card {
    pub title: String,
    pub lines: Vec<Line<'static>>,
    /// Stands in the bottom border.
    pub foot: String,
}

impl Card {
    /// The columns and the lines that the border and the padding take.
    pub const MARGIN: (u16, u16) = (4, 2);

    pub fn new(title: impl ToString, lines: Vec<Line<'static>>) -> Card {
        Card { title: title.to_string(), lines, foot: String::new() }
    }

    /// The width of the text in a card that fills a pane.
    pub fn text_width(pane: Rect) -> u16 {
        pane.width.saturating_sub(Card::MARGIN.0)
    }

    pub fn height(&self) -> u16 {
        self.lines.len() as u16 + Card::MARGIN.1
    }

    /// Draws it over whatever is there, and returns where the lines went.
    pub fn draw(self, area: Rect, border: Role, theme: Theme, buffer: &mut Buffer) -> Rect {
        let label = |role, text: &str| {
            theme.span(
                role,
                if text.is_empty() {
                    String::new()
                } else {
                    format!(" {} ", fit(text, Card::text_width(area)))
                },
            )
        };
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.style(border))
            .padding(Padding::horizontal(1))
            .title(label(Role::Strong, &self.title).fg(Color::Reset))
            .title_bottom(Line::from(label(Role::Faint, &self.foot).not_bold()).right_aligned());
        let inner = block.inner(area);
        Clear.render(area, buffer);
        Paragraph::new(self.lines).block(block).render(area, buffer);
        inner
    }

    /// Draws cards from the top of a pane down. The last that fits is cut, and later ones are left out.
    pub fn stack(
        cards: impl IntoIterator<Item = Card>,
        mut pane: Rect,
        theme: Theme,
        buffer: &mut Buffer,
    ) {
        for card in cards {
            let height = card.height().min(pane.height);
            if height > Card::MARGIN.1 {
                card.draw(Rect { height, ..pane }, Role::Border, theme, buffer);
            }
            (pane.y, pane.height) = (pane.y + height, pane.height - height);
        }
    }
}
