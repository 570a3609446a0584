//! A line of input, a list, and a preview of the chosen maze.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph, Widget};

use crate::app::dialog::view::{LineView, MOST_ROWS, PickerView, Row, Shape};
use crate::layout::Board;
use crate::maze::{Level, Pos};
use crate::scene::Scene;
use crate::text::printable;
use crate::ui::card::Card;
use crate::ui::maze::SceneView;
use crate::ui::screen::Screen;
use crate::ui::text::fit;
use crate::ui::theme::{Role, Theme};

const NARROWEST_PREVIEW: u16 = 24;
const WIDTH: u16 = 62;
const GALLERY_WIDTH: u16 = 110;

pub fn draw(screen: Screen, picker: &PickerView, buffer: &mut Buffer) -> Option<Position> {
    let theme = screen.theme;
    let row_at = |index: usize| picker.rows.get(index.checked_sub(picker.first)?);
    let (width, list_height) = match picker.shape {
        Shape::Gallery { .. } => ((screen.size.width - 2).min(GALLERY_WIDTH), MOST_ROWS),
        Shape::Rows(rows) => (WIDTH, rows),
        Shape::Fitted => (WIDTH, picker.rows.len() as u16),
    };
    let input_height = if picker.line.is_some() { 2 } else { 0 };
    let area = screen.centred(width, input_height + list_height + Card::MARGIN.1);
    let foot = picker
        .chosen
        .filter(|_| picker.total > 5)
        .map_or(String::new(), |chosen| format!("{} of {}", chosen + 1, picker.total));
    let inner =
        Card { foot, ..Card::new(picker.title, Vec::new()) }.draw(area, Role::Key, theme, buffer);

    let mut list = Rect { y: inner.y + input_height, height: inner.height - input_height, ..inner };
    if let Shape::Gallery { list_width } = picker.shape
        && picker.rows.iter().any(|row| row.preview.is_some())
        && list.width >= list_width + NARROWEST_PREVIEW
    {
        let pane = Rect { x: list.x + list_width + 2, width: list.width - list_width - 2, ..list };
        if let Some(Row { preview: Some(level), new_walls, .. }) = picker.chosen.and_then(row_at) {
            preview(level, new_walls, pane, theme, buffer);
        }
        list.width = list_width;
    }
    let top = (picker.chosen.unwrap_or(0) + 1).saturating_sub(list.height.into());
    let rows =
        (top..top + usize::from(list.height)).map_while(|index| Some((index, row_at(index)?)));
    Paragraph::new(
        rows.map(|(index, item)| row(item, picker.chosen == Some(index), list.width, theme))
            .collect::<Vec<_>>(),
    )
    .render(list, buffer);

    let remark = match picker.error {
        Some(error) => theme.paragraph(Role::Warning, error, inner.width),
        None => theme.paragraph(Role::Faint, &fit(picker.advice, inner.width), inner.width),
    };
    let height = (remark.len() as u16).min(inner.height - input_height / 2);
    let place = Rect {
        y: if input_height > 0 { inner.y + 1 } else { inner.bottom() - height },
        height,
        ..inner
    };
    Clear.render(place, buffer);
    Paragraph::new(remark).render(place, buffer);
    Some(input(picker.line.as_ref()?, Rect { height: 1, ..inner }, theme, buffer))
}

fn row(item: &Row, is_chosen: bool, width: u16, theme: Theme) -> Line<'static> {
    let detail = fit(&item.detail, width.saturating_sub(13));
    let label = theme.span(
        Role::Text,
        fit(&item.label, width.saturating_sub(detail.chars().count() as u16 + 3)),
    );
    let gap =
        " ".repeat(usize::from(width).saturating_sub(label.width() + detail.chars().count() + 2));
    let (first, second) =
        if is_chosen { (Role::Badge, Role::Badge) } else { (Role::Text, Role::Faint) };
    theme.line([(first, &format!(" {}{gap}", label.content)), (second, &format!("{detail} "))])
}

fn input(typed: &LineView, area: Rect, theme: Theme, buffer: &mut Buffer) -> Position {
    let prompt = theme.line([(Role::Key, typed.label), (Role::Text, "  ")]);
    let line = Rect {
        x: area.x + prompt.width() as u16,
        width: area.width - prompt.width() as u16,
        ..area
    };
    prompt.render(area, buffer);
    let scroll = typed.input.visual_scroll(usize::from(line.width) - 1);
    let text = match typed.input.value() {
        "" => theme.span(Role::Faint, fit(typed.placeholder, line.width)),
        value => theme.span(Role::Text, printable(value)),
    };
    Paragraph::new(text)
        .style(Style::new().underlined())
        .scroll((0, scroll as u16))
        .render(line, buffer);
    Position::new(
        line.x + (typed.input.visual_cursor().saturating_sub(scroll) as u16).min(line.width - 1),
        line.y,
    )
}

fn preview(level: &Level, new_walls: &[Pos], pane: Rect, theme: Theme, buffer: &mut Buffer) {
    let mut note = theme.paragraph(Role::Text, &level.note, pane.width);
    note.truncate(usize::from(pane.height / 3));
    let (above, height) = (pane.height - pane.height / 3, note.len() as u16);
    Paragraph::new(note).render(Rect { y: pane.y + above, height, ..pane }, buffer);
    if let Some(board) = Board::bare(Rect { height: above, ..pane }, level.maze.size()) {
        let scene = Scene { new_walls, ..Scene::new(&level.maze, board.window()) };
        SceneView { scene: &scene, board, theme }.render(pane, buffer);
    }
}
