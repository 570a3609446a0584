//! What every mode has: the top line, the message and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::screen::{Captions, Screen};
use super::text::fit;
use super::theme::{self, Role};
use crate::app::keymap::KeyHint;
use crate::app::notice::Notice;
use crate::app::view::{DocumentView, WorkView};
use crate::maze::{Measure, Rules};

/// The columns of the top line that are kept for the name.
const NAME_ROOM: usize = 18;
const LONGEST_NAME: u16 = 40;
const LONGEST_TITLE: u16 = 60;

pub fn message(
    Screen { theme, panes, .. }: Screen,
    Captions { mut message, lasting, may_grow, .. }: Captions,
    work: Option<WorkView>,
    notice: &Notice,
    buffer: &mut Buffer,
) {
    let news = match (work, notice) {
        (Some(work), _) => Some((Role::Key, progress(work))),
        (None, Notice::News(text) | Notice::Aside(text)) => Some((Role::Text, text.clone())),
        (None, Notice::Warning(text)) => Some((Role::Warning, text.clone())),
        (None, Notice::None) => None,
    };
    let mut area = panes.message;
    let may_grow = may_grow || news.is_some();
    if let Some((role, text)) = news {
        if !matches!(notice, Notice::Aside(_)) {
            message.truncate(lasting);
        }
        message.extend(theme.paragraph(role, &text, area.width));
    }
    if may_grow {
        area.height = area.height.max(message.len() as u16).min(panes.message.bottom() - 1);
        area.y = panes.message.bottom() - area.height;
    }
    let is_cut = message.len() > area.height.into();
    Clear.render(area, buffer);
    Paragraph::new(message).render(area, buffer);
    if is_cut {
        buffer.set_string(
            area.right(),
            area.bottom() - 1,
            theme::ELLIPSIS.to_string(),
            theme.style(Role::Faint),
        );
    }
}

pub fn header(
    Screen { theme, panes, .. }: Screen,
    document: DocumentView,
    captions: &Captions,
    buffer: &mut Buffer,
) {
    let (level, area) = (document.level, panes.header);
    let mut right = theme.line([(Role::Key, captions.mode)]);
    let place =
        (document.levels > 1).then(|| format!("Level {}/{}", document.index + 1, document.levels));
    for detail in place.iter().chain(&captions.details) {
        if right.width() + detail.len() + NAME_ROOM <= area.width.into() {
            right.extend([theme.span(Role::Faint, " · "), theme.span(Role::Text, detail)]);
        }
    }
    let room = area.width.saturating_sub(right.width() as u16 + 1);
    let unsaved = if document.is_modified { format!(" {}", theme::BALL) } else { String::new() };
    let rule = if level.maze.rules() == Rules::Hole { "  hole" } else { "" };
    let measure = if level.maze.measure() == Measure::Rolls { "  rolls" } else { "" };
    let mut left = theme.line([
        (Role::Strong, &fit(document.name, room.saturating_sub(2).min(LONGEST_NAME))),
        (Role::Route, &unsaved),
    ]);
    let title = if captions.shows_title { "" } else { &level.title };
    for extra in [
        format!("  {}{rule}{measure}", level.maze.size()),
        format!("  {}", fit(title, LONGEST_TITLE)),
    ] {
        let extra = theme.span(Role::Faint, extra);
        if left.width() + extra.width() <= room.into() {
            left.push_span(extra);
        }
    }
    left.render(area, buffer);
    right
        .right_aligned()
        .render(Rect { x: area.x + room, width: area.width - room, ..area }, buffer);
}

fn progress(WorkView { kind, done, total }: WorkView) -> String {
    let far = match total {
        _ if done == 0 => String::new(),
        None => format!(" {done} steps"),
        Some(total) => format!(" {}% of the budget", 100 * done / total),
    };
    format!("{kind}{}{far}", theme::ELLIPSIS)
}

/// Shows as many hints as fit, and always the last.
pub fn footer(Screen { theme, panes, .. }: Screen, mut hints: Vec<KeyHint>, buffer: &mut Buffer) {
    loop {
        let spans = hints.iter().flat_map(|KeyHint { keys, word }| {
            [theme.span(Role::Key, keys), theme.span(Role::Faint, format!(" {word}  "))]
        });
        let line: Line = spans.collect();
        if line.width() <= usize::from(panes.footer.width) + 2 || hints.len() < 2 {
            return line.render(panes.footer, buffer);
        }
        hints.remove(hints.len() - 2);
    }
}
