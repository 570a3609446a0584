//! The screen of a game.

use ratatui::buffer::Buffer;
use ratatui::text::Line;

use super::card::Card;
use super::route::roll_lines;
use super::screen::{Captions, Screen};
use super::text::count;
use super::theme::{Role, Theme};
use crate::app::action::{Action, PlayAction};
use crate::app::keymap::key_for;
use crate::app::play::Play;
use crate::design::Outlook;

pub fn draw(Screen { theme, panes, .. }: Screen, play: &Play, buffer: &mut Buffer) -> Captions {
    let (trail, rolls) = (&play.trail, play.trail.rolls().len());
    let analysis = &play.report.analysis;
    let best = analysis
        .shortest()
        .zip(analysis.fewest())
        .map(|(shortest, fewest)| (shortest.distance(), fewest.rolls().len()));
    if let Some(side) = panes.side {
        let width = Card::text_width(side);
        let row = |name: &str, own: String, best: String| {
            theme.entry(name, format!("{own:>8}{best:>8}"), width)
        };
        let (least, fewest) = best.map_or(("-".to_owned(), "-".to_owned()), |(least, fewest)| {
            (least.to_string(), fewest.to_string())
        });
        let heading =
            theme.span(Role::Faint, format!("{:>1$}", "you    best", width.into())).into();
        let score = Card::new(
            "Score",
            vec![
                heading,
                row("distance", trail.distance().to_string(), least),
                row("rolls", rolls.to_string(), fewest),
            ],
        );
        let room = usize::from(side.height.saturating_sub(score.height() + Card::MARGIN.1));
        let history = Card::new(
            "Your rolls",
            roll_lines(trail, rolls.saturating_sub(room)..rolls, width, theme),
        );
        Card::stack([score, history], side, theme, buffer);
    }

    let out_of =
        |best: Option<String>| best.map_or(String::new(), |best| format!(" (best {best})"));
    let (least, fewest) =
        best.map(|(least, fewest)| (least.to_string(), fewest.to_string())).unzip();
    let (cells, turns) = (count(trail.distance(), "cell"), format!(" · {}", count(rolls, "roll")));
    let mut message = vec![theme.line([
        (Role::Route, &cells),
        (Role::Faint, &out_of(least)),
        (Role::Strong, &turns),
        (Role::Faint, &out_of(fewest)),
    ])];
    message.extend(comment(play, best, panes.message.width, theme));
    Captions {
        mode: "PLAY",
        details: vec![play.ball().to_string()],
        message,
        lasting: 1,
        shows_title: false,
        may_grow: true,
    }
}

fn comment(
    play: &Play,
    best: Option<(u32, usize)>,
    width: u16,
    theme: Theme,
) -> Vec<Line<'static>> {
    let key = |action| key_for(Action::Play(action));
    let (distance, rolls) = (play.trail.distance(), play.trail.rolls().len());
    let (role, text) = match (best, play.outlook(play.ball()), play.hint) {
        (None, ..) => {
            (Role::Warning, "This maze has no route, but you can still roll about.".to_owned())
        }
        (Some((least, fewest)), ..) if play.has_won() => {
            let hints = if play.hints_taken > 0 {
                format!(", with {}", count(play.hints_taken, "hint"))
            } else {
                String::new()
            };
            let comparison = match (distance - least, rolls - fewest) {
                (0, 0) => "The shortest route and the fewest rolls: perfect.".to_owned(),
                (0, _) => {
                    format!("A shortest route. Another takes only {}.", count(fewest, "roll"))
                }
                (over, 0) => format!("The fewest rolls, but the thin line is {over} shorter."),
                (over, more) => format!(
                    "The thin line is {over} shorter, and {} would do.",
                    count(rolls - more, "roll")
                ),
            };
            (Role::Key, format!("Solved{hints}! {comparison}"))
        }
        (_, Some(Outlook::Trap), _) => (
            Role::Warning,
            format!(
                "Trapped: no way leads to the goal from here. {} undoes, {} restarts.",
                key(PlayAction::Undo),
                key(PlayAction::Restart)
            ),
        ),
        (_, Some(Outlook::ToGo(left)), Some(hint)) => (
            Role::Key,
            format!(
                "Hint: roll {}. The goal is {} away.",
                hint.direction.name(),
                count(left, "cell")
            ),
        ),
        _ if rolls == 0 => (Role::Faint, "Roll the ball to G with the arrows.".to_owned()),
        _ => return Vec::new(),
    };
    theme.paragraph(role, &text, width)
}
