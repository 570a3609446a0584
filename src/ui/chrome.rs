//! What every mode has: the top line, the message and the footer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::text::fit;
use super::theme::{self, Role};
use super::{Captions, Screen, dialog};
use crate::app::{Busy, JobKind, Mode, PROGRESS_PERIOD};
use crate::maze::Rules;

pub fn draw(screen: Screen, captions: Captions, buffer: &mut Buffer) {
    let Screen { app, theme, panes, .. } = screen;
    header(screen, &captions, buffer);

    let Captions { mut message, lasting, .. } = captions;
    // Work that is over within a moment is not worth a flicker.
    let busy = app.busy.as_ref().filter(|busy| app.now >= busy.since + PROGRESS_PERIOD);
    let news = match (busy, &app.notice) {
        (Some(busy), _) => Some((Role::Key, progress(busy))),
        (None, Some(notice)) => {
            Some((if notice.is_warning { Role::Warning } else { Role::Text }, notice.text.clone()))
        }
        (None, None) => None,
    };
    let mut area = panes.message;
    // Only the replay's long sentences are cut. Other lines cover some of the maze instead.
    let may_grow = news.is_some() || !matches!(app.mode, Mode::Replay(_));
    if let Some((role, text)) = news {
        message.truncate(lasting);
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

    let hints = match (busy, &app.dialog) {
        (Some(busy), _) => {
            Vec::from_iter(busy.kind.can_be_cancelled().then(|| ("Esc".to_owned(), "cancel")))
        }
        (None, Some(open)) => {
            dialog::hints(open).into_iter().map(|(keys, word)| (keys.to_owned(), word)).collect()
        }
        (None, None) => app.hints(),
    };
    footer(screen, hints, buffer);
}

fn header(Screen { app, theme, panes, .. }: Screen, captions: &Captions, buffer: &mut Buffer) {
    let (level, area) = (app.level(), panes.header);
    let mut right = theme.line([(Role::Key, captions.mode)]);
    for detail in &captions.details {
        if right.width() + detail.len() + 18 <= area.width.into() {
            right.extend([theme.span(Role::Faint, " · "), theme.span(Role::Text, detail)]);
        }
    }
    let room = area.width.saturating_sub(right.width() as u16 + 1);
    let unsaved =
        if app.document.is_modified() { format!(" {}", theme::BALL) } else { String::new() };
    let rule = if level.maze.rules() == Rules::Hole { "  hole" } else { "" };
    let mut left = theme.line([
        (Role::Strong, &fit(&app.document.origin.name, room.saturating_sub(2).min(40))),
        (Role::Route, &unsaved),
    ]);
    let title_is_beside = panes.side.is_some() && matches!(app.mode, Mode::Edit(_));
    let title = if title_is_beside { "" } else { &level.title };
    for extra in [format!("  {}{rule}", level.maze.size()), format!("  {}", fit(title, 60))] {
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

fn progress(busy: &Busy) -> String {
    let doing = match busy.kind {
        JobKind::Editing => "Editing",
        JobKind::Reading => "Reading",
        JobKind::Saving => "Saving",
        JobKind::Exporting => "Exporting",
        JobKind::Recording => "Recording the search",
        JobKind::Analyzing => "Analyzing",
        JobKind::Generating => "Searching for a puzzle",
    };
    let far = match busy.progress().steps() {
        (0, _) => String::new(),
        (done, None) => format!(" {done} steps"),
        (done, Some(total)) => format!(" {}% of the budget", 100 * done / total),
    };
    format!("{doing}{}{far}", theme::ELLIPSIS)
}

/// Shows as many hints as fit, and always the last.
fn footer(
    Screen { theme, panes, .. }: Screen,
    mut hints: Vec<(String, &str)>,
    buffer: &mut Buffer,
) {
    loop {
        let spans = hints.iter().flat_map(|(keys, word)| {
            [theme.span(Role::Key, keys), theme.span(Role::Faint, format!(" {word}  "))]
        });
        let line: Line = spans.collect();
        if line.width() <= usize::from(panes.footer.width) + 2 || hints.len() < 2 {
            return line.render(panes.footer, buffer);
        }
        hints.remove(hints.len() - 2);
    }
}
