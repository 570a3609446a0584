//! What the screen looks like.

use insta::assert_snapshot;
use maze_tui::app::Loaded;
use maze_tui::maze::{Level, Pos};
use maze_tui::ui::{Role, Theme};
use ratatui::style::Color;

use crate::support::session::{Session, edit};
use crate::support::{EXAMPLE, level};

fn built_in(name: &str) -> Session {
    Session::launch(Some(format!("assets/mazes/{name}.maze").as_ref()), None)
}

#[test]
fn editor_play_and_dialogs() {
    let screens = [
        ("opening", ""),
        ("solved", "<enter>"),
        ("analysis", "jhh<space>aj"),
        ("selection", "jhvhj"),
        ("play", "phji"),
        ("help", "?"),
        ("palette", ":flip"),
        ("collection", "o<down><down><down>"),
        ("new", "n"),
        ("export", "E"),
        ("quit", "j<space>q"),
        ("compare", "rc"),
        ("inspect", "r3ih"),
    ];
    for (name, keys) in screens {
        assert_snapshot!(name, built_in("example-1").keys(keys).screen());
    }
}

#[test]
fn a_pack_and_unknown_symbols() {
    let pack = "title: Warm-up\nS..\n#.G\n\ntitle: Walled in\nnote: No way out.\nS#.\n#.G";
    assert_snapshot!("levels", edit("SG").paste(pack).keys("<tab>j").screen());
    assert_snapshot!(
        "legend",
        edit("SG").paste("XXXXXX\nXA  ~X\nX X BX\nXXXXXX").keys("ws").screen()
    );
}

#[test]
fn each_kind_of_step() {
    let steps = [
        ("begin", "example-1", "alone on the frontier", ""),
        ("take", "example-1", "it is the nearest, ahead of", ""),
        ("take_tie", "example-1", "ties for nearest", ""),
        ("roll_new", "example-1", "rolls left 3 cells", ""),
        ("roll_loses", "example-1", "loses", ""),
        ("roll_ties", "photo-finish", "only ties", ""),
        ("roll_shortens", "second-thoughts", "becomes", ""),
        ("roll_passes_goal", "rolled-over", "passes over", ""),
        ("goal_not_final", "example-1", "not final", ""),
        ("goal_taken", "example-1", "The goal (4,4) is taken", ""),
        ("run_dry", "rolled-over", "run dry", ""),
        ("trace_back_tie", "photo-finish", "The search came from", ""),
        ("travel", "example-1", "so far is 7", ""),
        ("answer", "example-1", "Distance 12", ""),
        ("no_route", "rolled-over", "No route", ""),
        ("astar", "example-1", "ahead of", "<tab>"),
        ("queue_again", "twice-in-the-queue", "taken before", "<tab><tab>"),
        ("fewest_rolls", "few-rolls-long-way", "common", "<backtab>"),
    ];
    for (name, maze, words, algorithm) in steps {
        let mut session = built_in(maze).keys("r").keys(algorithm);
        for _ in 0..200 {
            if !session.screen().contains(words) {
                session = session.keys("l");
            }
        }
        assert_snapshot!(format!("step_{name}"), session.shows(words).screen());
    }
}

#[test]
fn other_sizes() {
    assert_snapshot!("smallest", edit(EXAMPLE).resize(40, 12).keys("r2").screen());
    assert_snapshot!("large", edit(EXAMPLE).resize(200, 50).keys("r3").screen());
    assert_snapshot!("overview", built_in("full-size").keys("<enter>").screen());
    edit(EXAMPLE).resize(39, 12).shows("needs 40 columns and 12 lines");
}

#[test]
fn a_judges_case_opens_whole_and_every_zoom_shows_what_matters() {
    let mut session = built_in("full-size").keys("<enter>l");
    assert_eq!(session.app.board().unwrap().cells.size().to_string(), "100x100");
    let (start, theme) = (session.app.level().maze.start(), session.theme);
    for _ in 0..8 {
        let (board, buffer) = (session.app.board().unwrap(), session.buffer());
        let has = |colour: Color| {
            board.area.positions().any(|at| buffer[at].fg == colour || buffer[at].bg == colour)
        };
        let cursor = board.place_of(Pos::new(start.row, start.col + 1)).unwrap();
        assert!(
            board.place_of(start).is_none() || session.cell(start.row, start.col).symbol() == "S"
        );
        assert!(
            [Role::Route, Role::Ball].iter().any(|&role| has(theme
                .style(role)
                .bg
                .or(theme.style(role).fg)
                .unwrap()))
        );
        assert!(
            buffer[cursor.as_position()].bg == theme.colour(Role::Cursor)
                || buffer[cursor.as_position()].symbol() == "┏"
        );
        session = session.keys("z");
    }
}

#[test]
fn colours_carry_their_meanings() {
    let session = edit(EXAMPLE).keys("rllllllllll");
    let roles = [
        ((0, 4), Role::Start),
        ((4, 4), Role::Goal),
        ((0, 2), Role::Wall),
        ((0, 3), Role::Settled),
        ((1, 0), Role::Waiting),
        ((1, 1), Role::Route),
    ];
    for ((row, col), role) in roles {
        let (cell, style) = (session.cell(row, col), session.theme.style(role));
        assert_eq!((Some(cell.fg), cell.bg), (style.fg, style.bg.unwrap_or_default()), "{role:?}");
    }
}

#[test]
fn without_colour_or_unicode_the_glyphs_still_differ() {
    for (name, maze, keys) in [
        ("plain_replay", "second-thoughts", "rn"),
        ("plain_analysis", "no-way-back", "a"),
        ("plain_overview", "full-size", "r4"),
    ] {
        let mut session = built_in(maze).keys(keys);
        session.theme = Theme { monochrome: true, ascii: true, few_colours: false };
        assert_snapshot!(name, session.screen());
        for keys in ["", "?", "<esc>z", "zz", "<esc>vjj", "<esc>o"] {
            session = session.keys(keys);
            assert!(session.screen().is_ascii(), "{}", session.screen());
            assert!(
                session
                    .buffer()
                    .content
                    .iter()
                    .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
            );
        }
    }
}

#[test]
fn a_users_text_puts_no_control_code_on_the_screen() {
    let hostile = "a\x1b[2J\x07\u{9b}\u{202e}b".to_owned();
    let mut session = Session::of(Level { title: hostile.clone(), note: hostile, ..level("S.G") });
    for keys in ["", "t", "<esc>W", "<esc>r"] {
        session = session.keys(keys);
        assert!(!session.screen().contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']));
    }
    let error =
        Loaded::at_launch(Some("Cargo.toml/\x1b[2J".as_ref()), Default::default()).err().unwrap();
    assert!(!format!("{error:#}").contains('\x1b'));
}

#[test]
fn an_overview_fills_its_pane() {
    for (width, height) in [(80, 24), (120, 36), (160, 45)] {
        let area = built_in("full-size").resize(width, height).app.board().unwrap().area;
        assert!(area.height + 10 >= height, "{area} at {width}x{height}");
    }
}
