//! Contrast, and terminals that can show less.

use maze_tui::ui::{Role, Theme};
use ratatui::style::Color;

const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);

const WORDS: [Role; 5] = [Role::Faint, Role::Emphasis, Role::Key, Role::Settled, Role::Warning];
const CHIPS: [Role; 8] = [
    Role::Badge,
    Role::Cursor,
    Role::Start,
    Role::Goal,
    Role::Ball,
    Role::SettledTile,
    Role::Waiting,
    Role::Trap,
];
const GRAPHICS: [Role; 14] = [
    Role::Rough,
    Role::Pit,
    Role::Border,
    Role::Wall,
    Role::Selection,
    Role::Route,
    Role::Losing,
    Role::Waiting,
    Role::Trap,
    Role::Wave(0),
    Role::Wave(1),
    Role::Wave(2),
    Role::Wave(3),
    Role::Wave(4),
];

/// WCAG's ratio, for colours of xterm's palette.
fn contrast(one: Color, other: Color) -> f64 {
    let luminance = |colour| {
        let Color::Indexed(index @ 16..) = colour else {
            panic!("{colour} depends on the terminal")
        };
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let rgb = match index - 16 {
            cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(level),
            grey => [8 + 10 * (grey - 216); 3],
        };
        let [red, green, blue] = rgb.map(|part| match f64::from(part) / 255.0 {
            part if part <= 0.04045 => part / 12.92,
            part => ((part + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    };
    (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
}

#[test]
fn words_and_graphics_stand_out_on_black_and_on_white() {
    let theme = Theme::default();
    let least = |role| contrast(theme.colour(role), BLACK).min(contrast(theme.colour(role), WHITE));
    WORDS.into_iter().for_each(|role| assert!(least(role) >= 4.5, "{role:?}"));
    GRAPHICS.into_iter().for_each(|role| assert!(least(role) >= 3.0, "{role:?}"));
    for style in CHIPS.map(|role| theme.style(role)) {
        assert!(contrast(style.fg.unwrap(), style.bg.unwrap()) >= 4.5, "{style:?}");
    }
}

fn theme_with(setting: &str) -> Theme {
    Theme::for_terminal(|name| Some(setting.strip_prefix(name)?.strip_prefix('=')?.to_owned()))
}

#[test]
fn the_environment_picks_the_theme() {
    let settings = [
        ("TERM=xterm-256color", [false, false, false]),
        ("LANG=en_GB.UTF-8", [false, false, false]),
        ("LC_ALL=C", [true, false, false]),
        ("TERM=linux", [true, true, false]),
        ("TERM=vt100", [true, false, true]),
        ("NO_COLOR=1", [false, false, true]),
    ];
    for (setting, expected) in settings {
        let Theme { ascii, few_colours, monochrome } = theme_with(setting);
        assert_eq!([ascii, few_colours, monochrome], expected, "{setting}");
    }
}

#[test]
fn the_console_gets_only_its_own_colours_and_tells_walls_from_stops() {
    let theme = theme_with("TERM=linux");
    for role in [&WORDS[..], &CHIPS, &GRAPHICS].concat() {
        let colours = [theme.style(role).fg, theme.style(role).bg, Some(theme.colour(role))];
        assert!(
            !colours.iter().any(|colour| matches!(colour, Some(Color::Indexed(_)))),
            "{role:?}"
        );
    }
    assert_ne!(theme.colour(Role::Wall), theme.colour(Role::Settled));
}
