//! The screen of a game.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::card::Card;
use super::route::roll_lines;
use super::screen::{Captions, Screen};
use super::text::{count, fit};
use super::theme::{self, Role, Theme};
use crate::app::action::{Action, PlayAction};
use crate::app::keymap::key_for;
use crate::app::play::Play;
use crate::app::solver_cache::Figures;
use crate::app::view::DocumentView;
use crate::design::{Outlook, is_claim};
use crate::maze::Measure;

const WINNING_WIDTH: u16 = 42;
const NOTE_LENGTH: u16 = 150;

/// Two stars are given for at most so many parts in a hundred of the par.
const NEAR_PAR: u64 = 150;

pub fn draw(screen: Screen, play: &Play, document: DocumentView, buffer: &mut Buffer) -> Captions {
    let (Screen { theme, panes, .. }, measure) = (screen, play.maze.measure());
    let (trail, rolls) = (&play.trail, play.trail.rolls().len());
    let best = Figures::of(&play.report.analysis).lengths;
    let (least, fewest) =
        best.map(|(least, fewest)| (least.to_string(), fewest.to_string())).unzip();
    let mut tallies =
        [("distance", "cell", trail.distance() as usize, least), ("rolls", "roll", rolls, fewest)];
    if measure == Measure::Rolls {
        tallies.reverse();
    }
    if let Some(side) = panes.side {
        let width = Card::text_width(side);
        let heading =
            theme.span(Role::Faint, format!("{:>1$}", "you    best", width.into())).into();
        let rows = tallies.iter().map(|(name, _, own, best)| {
            theme.entry(name, format!("{own:>8}{:>8}", best.as_deref().unwrap_or("-")), width)
        });
        let score = Card::new("Score", std::iter::once(heading).chain(rows).collect());
        let room = usize::from(side.height.saturating_sub(score.height() + Card::MARGIN.1));
        let history = roll_lines(trail, rolls.saturating_sub(room)..rolls, measure, width, theme);
        Card::stack([score, Card::new("Your rolls", history)], side, theme, buffer);
    }

    let [(own, par), (other, its_best)] =
        tallies.map(|(_, noun, own, best)| (count(own, noun), best));
    let word = if measure == Measure::Rolls { "par" } else { "best" };
    let mut message = vec![theme.line([
        (Role::Route, &own),
        (Role::Faint, &par.map_or(String::new(), |par| format!(" ({word} {par})"))),
        (Role::Strong, &format!(" · {other}")),
        (Role::Faint, &its_best.map_or(String::new(), |best| format!(" (best {best})"))),
    ])];
    if let Some((role, text)) = comment(play, &document.level.note) {
        message.extend(theme.paragraph(role, &text, panes.message.width));
    }
    if play.has_won() {
        let width = panes.maze.width.min(WINNING_WIDTH);
        let card = winning_card(play, document, theme);
        // It keeps clear of the goal, where the ball now is.
        let (pane, height) = (panes.maze, card.height().min(panes.maze.height));
        let is_goal_low = screen
            .board
            .place_of(play.ball())
            .is_some_and(|cell| cell.y > pane.y + pane.height / 2);
        let y = if is_goal_low { pane.y } else { pane.bottom() - height };
        card.draw(
            Rect::new(pane.x + (pane.width - width) / 2, y, width, height),
            Role::Route,
            theme,
            buffer,
        );
    }
    Captions {
        mode: "PLAY",
        details: vec![play.ball().to_string()],
        message,
        lasting: 1,
        shows_title: false,
        may_grow: true,
    }
}

fn key(action: PlayAction) -> &'static str {
    key_for(Action::Play(action))
}

fn in_words(cost: u32, measure: Measure) -> String {
    count(cost, if measure == Measure::Rolls { "roll" } else { "cell" })
}

fn comment(play: &Play, note: &str) -> Option<(Role, String)> {
    let way_back =
        format!("{} undoes, {} restarts.", key(PlayAction::Undo), key(PlayAction::Restart));
    Some(match (play.outlook(play.ball()), play.hint) {
        _ if play.has_won() => {
            (Role::Key, comparison(play, Figures::of(&play.report.analysis).lengths?))
        }
        _ if play.has_fallen() => (Role::Warning, format!("The ball fell into a pit. {way_back}")),
        _ if play.report.analysis.best().is_none() => {
            (Role::Warning, "This maze has no route, but you can still roll about.".to_owned())
        }
        (Some(Outlook::Trap), _) => {
            (Role::Warning, format!("Trapped: no way leads to the goal from here. {way_back}"))
        }
        (Some(Outlook::ToGo(left)), Some(hint)) => {
            let left = in_words(left, play.maze.measure());
            (Role::Key, format!("Hint: roll {}. The goal is {left} away.", hint.direction.name()))
        }
        _ if !play.trail.rolls().is_empty() => return None,
        // A level that counts rolls is made to be played, and so its note is for the player.
        _ if play.maze.measure() == Measure::Rolls && !note.is_empty() && !is_claim(note) => {
            (Role::Text, fit(note, NOTE_LENGTH))
        }
        _ => (Role::Faint, "Roll the ball to G with the arrows.".to_owned()),
    })
}

fn winning_card(play: &Play, document: DocumentView, theme: Theme) -> Card {
    let [cost, par] = play.cost_and_par();
    let is_near = 100 * u64::from(cost) <= NEAR_PAR * u64::from(par);
    let stars = 1 + usize::from(is_near) + usize::from(cost == par && play.hints_taken == 0);
    let hints = if play.hints_taken > 0 {
        format!(", with {}", count(play.hints_taken, "hint"))
    } else {
        String::new()
    };
    let mut lines = vec![theme.line([
        (Role::Route, &format!("{} ", theme::STAR).repeat(stars)),
        (Role::Faint, &format!("{} ", theme::FLOOR).repeat(3 - stars)),
        (Role::Strong, &format!(" {}, par {par}", in_words(cost, play.maze.measure()))),
    ])];
    let next = match (document.levels, document.index + 2) {
        (1, _) => "edit".to_owned(),
        (levels, next) if next > levels => format!("done: the last of {levels}"),
        (_, next) => format!("on to level {next}"),
    };
    let keys = [(key(PlayAction::Continue), next), (key(PlayAction::Restart), "again".to_owned())];
    let spans = keys.map(|(key, words)| {
        [theme.span(Role::Key, key), theme.span(Role::Text, format!(" {words}  "))]
    });
    lines.push(Line::from(spans.concat()));
    Card::new(format!("Solved{hints}!"), lines)
}

/// How a winning route stands beside the least distance and the fewest rolls.
fn comparison(play: &Play, (least, fewest): (u32, usize)) -> String {
    let (over, more) = (play.trail.distance() - least, play.trail.rolls().len() - fewest);
    let fewest = count(fewest, "roll");
    match (play.maze.measure(), over, more) {
        (_, 0, 0) => "The shortest route and the fewest rolls: perfect.".to_owned(),
        (Measure::Rolls, _, 0) => "The fewest rolls: perfect.".to_owned(),
        (Measure::Rolls, ..) => format!("The thin line takes only {fewest}."),
        (_, 0, _) => format!("A shortest route. Another takes only {fewest}."),
        (_, _, 0) => format!("The fewest rolls, but the thin line is {over} shorter."),
        _ => format!("The thin line is {over} shorter, and {fewest} would do."),
    }
}
