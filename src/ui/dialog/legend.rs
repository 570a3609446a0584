//! A text's grid, its unknown symbols, and the maze that it would be.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use crate::app::dialog::view::LegendView;
use crate::format::{CellKind, Legend};
use crate::ui::card::Card;
use crate::ui::screen::Screen;
use crate::ui::text::{count, fit};
use crate::ui::theme::{self, Role, Theme};

const WIDEST: u16 = 110;
const LIST_WIDTH: u16 = 24;
const LONGEST_SYMBOL: u16 = 6;

/// The lines above and below the three columns.
const HEAD: u16 = 2;
const FOOT: u16 = 3;

pub fn draw(screen: Screen, view: &LegendView, buffer: &mut Buffer) {
    let theme = screen.theme;
    let rows = view.symbols.sample.len().max(view.symbols.counts.len()) as u16 + 1;
    let area =
        screen.centred((screen.size.width - 2).min(WIDEST), rows + HEAD + FOOT + Card::MARGIN.1);
    let inner =
        Card::new("What are these symbols?", Vec::new()).draw(area, Role::Key, theme, buffer);
    let [head, body, foot] =
        Layout::vertical([Constraint::Length(HEAD), Constraint::Fill(1), Constraint::Length(FOOT)])
            .areas(inner);
    let [list, text, maze] = Layout::horizontal([
        Constraint::Length(LIST_WIDTH),
        Constraint::Fill(1),
        Constraint::Fill(1),
    ])
    .spacing(2)
    .areas(body);

    let place = view.line.map_or(String::new(), |line| format!(" Reading stopped at line {line}."));
    theme
        .span(Role::Text, fit(&format!("Give each a kind.{place}"), head.width))
        .render(head, buffer);
    column("Symbol", symbols(view, list, theme), list, theme, buffer);
    column("The text", as_written(view, theme), text, theme, buffer);
    column("The maze", as_maze(view, theme), maze, theme, buffer);
    let last_words = match view.problem {
        Some(problem) => theme.paragraph(Role::Warning, problem, foot.width),
        None if view.legend.is_empty() => Vec::new(),
        None => theme.paragraph(
            Role::Faint,
            &format!("In a shell: --legend '{}'", view.legend),
            foot.width,
        ),
    };
    Paragraph::new(last_words)
        .render(Rect { y: foot.y + 1, height: foot.height.saturating_sub(1), ..foot }, buffer);
}

fn column(
    title: &str,
    mut lines: Vec<Line<'static>>,
    area: Rect,
    theme: Theme,
    buffer: &mut Buffer,
) {
    lines.insert(0, theme.span(Role::Strong, title).into());
    Paragraph::new(lines).render(area, buffer);
}

fn padded(symbol: &str, width: usize) -> String {
    let symbol = fit(symbol, LONGEST_SYMBOL);
    format!("{symbol}{}", " ".repeat(width.saturating_sub(symbol.width())))
}

fn symbols(view: &LegendView, area: Rect, theme: Theme) -> Vec<Line<'static>> {
    let top = (view.chosen + 2).saturating_sub(area.height.into());
    let line = |(index, (symbol, times)): (usize, &(String, usize))| {
        let kind = view.legend.get(symbol).map_or("?".to_owned(), |kind| kind.to_string());
        let symbol = padded(Legend::spell(symbol), LONGEST_SYMBOL.into());
        let role = if index == view.chosen { Role::Badge } else { Role::Text };
        theme.span(role, format!(" {symbol}{:>10} {kind:6}", count(times, "cell"))).into()
    };
    view.symbols.counts.iter().enumerate().skip(top).map(line).collect()
}

fn as_written(view: &LegendView, theme: Theme) -> Vec<Line<'static>> {
    let chosen = view.symbols.counts.get(view.chosen).map(|(symbol, _)| symbol);
    let width =
        view.symbols.sample.iter().flatten().map(|(symbol, _)| symbol.width()).max().unwrap_or(1);
    let cell = |(symbol, known): &(String, Option<CellKind>)| {
        let role = match known {
            Some(_) => Role::Faint,
            None if Some(symbol) == chosen => Role::Badge,
            None => Role::Strong,
        };
        [theme.span(role, padded(symbol, width.min(LONGEST_SYMBOL.into()))), Span::raw(" ")]
    };
    view.symbols.sample.iter().map(|row| row.iter().flat_map(cell).collect()).collect()
}

fn as_maze(view: &LegendView, theme: Theme) -> Vec<Line<'static>> {
    let cell = |(symbol, known): &(String, Option<CellKind>)| match known
        .or_else(|| view.legend.get(symbol))
    {
        Some(CellKind::Wall) => theme.span(Role::Wall, theme::WALL.to_string().repeat(2)),
        Some(CellKind::Floor) => theme.span(Role::Faint, format!("{} ", theme::FLOOR)),
        Some(CellKind::Rough) => theme.span(Role::Rough, theme::ROUGH.to_string().repeat(2)),
        Some(CellKind::Pit) => theme.span(Role::Pit, theme::PIT.to_string().repeat(2)),
        Some(CellKind::Start) => theme.span(Role::Start, "S "),
        Some(CellKind::Goal) => theme.span(Role::Goal, "G "),
        None => theme.span(Role::Warning, "? "),
    };
    view.symbols.sample.iter().map(|row| row.iter().map(cell).collect()).collect()
}
