//! Where a replay stands, and how it moves.

use ratatui::buffer::Buffer;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::replay::{Playback, Timeline};
use crate::layout::tick_of;
use crate::maze::Direction::{Down, Left, Right, Up};
use crate::ui::screen::Screen;
use crate::ui::theme::{self, Role};

/// The bar, with a mark where the ending begins, and beside it a count such as `Step 3/40`.
pub fn draw(
    Screen { theme, panes, .. }: Screen,
    unit: &str,
    [now, ending, last]: [u32; 3],
    buffer: &mut Buffer,
) {
    let area = panes.timeline;
    let (head, ending) = (tick_of(area, now, last), tick_of(area, ending, last));
    let piece = |x: u16| {
        let arms = theme::arms(if x == ending { &[Down, Left, Right, Up] } else { &[Left, Right] });
        match x.cmp(&head) {
            std::cmp::Ordering::Less => theme.span(
                if x < ending { Role::Settled } else { Role::Route },
                theme::line(arms, true),
            ),
            std::cmp::Ordering::Equal => theme.span(Role::Route, theme::BALL),
            std::cmp::Ordering::Greater => theme.span(Role::Border, theme::line(arms, false)),
        }
    };
    (area.left()..area.right()).map(piece).collect::<Line>().render(area, buffer);
    theme
        .line([(Role::Strong, &format!("{unit} {now}/{last}"))])
        .right_aligned()
        .render(panes.counter, buffer);
}

pub fn pace(&Timeline { speed, playback, .. }: &Timeline) -> String {
    match playback {
        Playback::Running { forwards: true, .. } => format!("running {speed}/s"),
        Playback::Running { forwards: false, .. } => format!("rewinding {speed}/s"),
        Playback::Paused | Playback::Scrubbing => format!("paused · {speed}/s"),
    }
}
