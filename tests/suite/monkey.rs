//! Random keys, clicks, pastes and sizes in every mode.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use maze_tui::app::Event;
use maze_tui::ui::Theme;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::session::{Session, parse_keys};
use crate::support::{mazes, seeded};

/// Every key but those that write files or quit. Whole phrases get past the dialogs.
const KEYS: &str = "h j k l H J K L <space> e s g u U v <c-a> P <enter> r p a m t T ] [ } { i I d D f F R S G w b \
    <pagedown> <pageup> <home> <end> c y x <esc> <esc> <esc> <left> <right> <up> <down> <s-left> <c-down> + - <tab> \
    <backtab> N 0 7 , . ? z Z <backspace> <a-r> 迷 =1x1<enter> =70x3<enter> =140x150<enter> /2,2<enter> \
    o<down><enter> o<end><enter> n<enter> n4x5<down><enter> :flip<enter> r5 pjl \
    <lt> > C N<enter> <tab>d <tab>J rg rgg rt rf rv rv<tab>9 rp rp1<enter> r5p2<enter>1 1 /9<enter> \
    2 3 B M | vjlR vjjlR vl| A1<down><down><enter><enter> pl<enter> <c-l>";

const PASTES: &[&str] = &[
    "S.#\n..G",
    "*",
    "legend: rough=~ pit=!\nstart: 0,0\n~!.\n.~G",
    "0 1 0\n0 0 0",
    "S.G\n\nG.S",
    "1 1 1\n1 1 1",
    "PX\x07\nXXE\nX迷X",
    "\x1b[2J",
    "",
    "[[0,0]] [0,0] [0,9]",
];

fn events() -> impl Strategy<Value = Vec<Event>> {
    let (left, right) = (MouseButton::Left, MouseButton::Right);
    let kinds = vec![
        MouseEventKind::Down(left),
        MouseEventKind::Down(right),
        MouseEventKind::Drag(left),
        MouseEventKind::Up(left),
        MouseEventKind::ScrollDown,
        MouseEventKind::ScrollLeft,
    ];
    let modifiers = select(vec![KeyModifiers::NONE, KeyModifiers::NONE, KeyModifiers::CONTROL]);
    prop_oneof![
        30 => select(KEYS.split(' ').collect::<Vec<_>>()).prop_map(|keys| parse_keys(keys).into_iter().map(Event::Key).collect()),
        6 => (select(kinds), 0..90_u16, 0..30_u16, modifiers).prop_map(|(kind, column, row, modifiers)| vec![Event::Mouse(MouseEvent { kind, column, row, modifiers })]),
        1 => select(PASTES).prop_map(|text| vec![Event::Paste(text.to_owned())]),
        1 => (0..45_u16, 0..15_u16).prop_map(|(width, height)| vec![Event::Resize(width, height)]),
        3 => (40..140_u16, 12..45_u16).prop_map(|(width, height)| vec![Event::Resize(width, height)]),
    ]
}

proptest! {
    #![proptest_config(seeded(250))]
    #[test]
    fn nothing_panics_the_maze_stays_valid_and_everything_undoes(maze in mazes(&[1, 2, 5, 9, 70]), script in proptest::collection::vec(events(), 0..120), monochrome: bool) {
        let mut session = Session::of(maze.clone());
        session.theme = Theme { monochrome, ..Theme::default() };
        for event in script.concat() {
            session = session.send(event).wait(70);
            // Only these dialogs lead to a file being written. Keys go on working on a screen that
            // is too small to show them.
            let (mut screen, (width, height)) = (session.screen(), session.size);
            if width < 40 || height < 12 {
                session = session.resize(80, 24);
                screen = session.screen();
            }
            let exits = [("╭ Save this", "d"), ("╭ Save", "<esc>"), ("╭ Export", "<esc>")];
            let keys = exits.iter().find(|(title, _)| screen.contains(title)).map_or("", |(_, keys)| keys);
            session = session.keys(keys).resize(width, height);
            let now = &session.app.level().maze;
            assert!(!now.grid().is_wall(now.start()) && !now.grid().is_wall(now.goal()));
        }
        let last = session.app.pack().clone();
        session = session.resize(80, 24).keys("<esc><esc><esc><esc>");
        let mut steps = 0;
        while !session.screen().contains("Nothing to undo") {
            (session, steps) = (session.keys("u"), steps + 1);
        }
        assert_eq!(session.app.level(), &maze.into());
        assert_eq!(session.keys(&"U".repeat(steps - 1)).app.pack(), &last);
    }
}
