//! The real app on a screen in memory, with a clock and a worker that the test controls.

use std::path::Path;
use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use maze_tui::app::{App, Burst, Effect, Event, Job, Loaded, LoadedPack};
use maze_tui::format::Form;
use maze_tui::maze::{Level, Pos};
use maze_tui::ui::{self, Theme};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell};

pub struct Session {
    pub app: App,
    pub theme: Theme,
    pub clipboard: Option<String>,
    pub size: (u16, u16),
    now: Instant,
    /// The jobs that are held back, while they are.
    held: Option<Vec<Job>>,
}

/// Opens a picture whose rows are parted by `/`.
pub fn edit(picture: &str) -> Session {
    Session::of(super::level(picture))
}

impl Session {
    pub fn of(level: impl Into<Level>) -> Session {
        Session::start(Loaded::Pack(LoadedPack::named("test", level.into())), None)
    }

    /// As `maze-tui [FILE]` does.
    pub fn launch(file: Option<&Path>, drafts: Option<&Path>) -> Session {
        Session::start(Loaded::at_launch(file, Default::default()).unwrap(), drafts)
    }

    pub fn start(loaded: Loaded, drafts: Option<&Path>) -> Session {
        let now = Instant::now();
        let app = App::new(loaded, drafts.map(Path::to_owned), now);
        Session { app, theme: Theme::default(), clipboard: None, size: (0, 0), now, held: None }
            .resize(80, 24)
    }

    pub fn send(mut self, event: Event) -> Session {
        if let Event::Resize(width, height) = event {
            self.size = (width, height);
        }
        self.app.handle(event, self.now);
        let mut has_worked = false;
        for effect in self.app.settle() {
            match (effect, &mut self.held) {
                (Effect::Run(job), Some(held)) => held.push(job),
                (Effect::Run(job), None) => {
                    job();
                    has_worked = true;
                }
                (Effect::Copy(text), _) => self.clipboard = Some(text),
                (Effect::Suspend | Effect::Repaint, _) => {}
            }
        }
        self.app.frame_shown(self.now);
        if has_worked { self.send(Event::Wake) } else { self }
    }

    /// Types characters, and named keys such as `<enter>`, `<s-left>` and `<c-s>`.
    pub fn keys(self, keys: &str) -> Session {
        parse_keys(keys).into_iter().fold(self, |session, key| session.send(Event::Key(key)))
    }

    /// Keys that arrive all at once, with no frame between them.
    pub fn burst(self, keys: &str) -> Session {
        let keys = parse_keys(&keys.replace(['\r', '\n'], "<enter>"));
        self.send(Event::Burst(Burst { lead: None, keys }))
    }

    pub fn path(self, path: &Path) -> Session {
        self.paste(path.to_str().unwrap())
    }

    pub fn paste(self, text: &str) -> Session {
        self.send(Event::Paste(text.to_owned()))
    }

    pub fn resize(self, width: u16, height: u16) -> Session {
        self.send(Event::Resize(width, height))
    }

    pub fn wait(mut self, milliseconds: u64) -> Session {
        self.now += Duration::from_millis(milliseconds);
        self.send(Event::Wake)
    }

    pub fn mouse(self, kind: MouseEventKind, (column, row): (u16, u16)) -> Session {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Presses the left button on the first cell, and lets go on the last.
    pub fn drag(self, cells: &[(u16, u16)]) -> Session {
        let points: Vec<_> =
            cells.iter().map(|&(row, col)| self.middle_of(Pos::new(row, col))).collect();
        let pressed = self.mouse(MouseEventKind::Down(MouseButton::Left), points[0]);
        let dragged = points[1..].iter().fold(pressed, |session, &point| {
            session.mouse(MouseEventKind::Drag(MouseButton::Left), point)
        });
        dragged.mouse(MouseEventKind::Up(MouseButton::Left), points[points.len() - 1])
    }

    pub fn hold_jobs(self) -> Session {
        Session { held: Some(Vec::new()), ..self }
    }

    pub fn release_jobs(mut self) -> Session {
        self.held.take().into_iter().flatten().for_each(|job| job());
        self.send(Event::Wake)
    }

    pub fn buffer(&self) -> Buffer {
        let mut terminal = Terminal::new(TestBackend::new(self.size.0, self.size.1)).unwrap();
        terminal.draw(|frame| ui::draw(frame, &self.app, self.theme)).unwrap().buffer.clone()
    }

    pub fn screen(&self) -> String {
        let buffer = self.buffer();
        let lines = buffer.content.chunks(usize::from(self.size.0).max(1));
        lines
            .map(|line| {
                line.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned() + "\n"
            })
            .collect()
    }

    fn middle_of(&self, pos: Pos) -> (u16, u16) {
        let place = self.app.board().unwrap().place_of(pos).unwrap();
        (place.x + (place.width - 1) / 2, place.y + (place.height - 1) / 2)
    }

    /// The character in the middle of a cell of the maze.
    pub fn cell(&self, row: u16, col: u16) -> Cell {
        self.buffer()[self.middle_of(Pos::new(row, col))].clone()
    }

    fn has(&self, text: &str) -> bool {
        let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        words(&self.screen()).contains(&words(text))
    }

    #[track_caller]
    pub fn shows(self, text: &str) -> Session {
        assert!(self.has(text), "`{text}` is not on the screen:\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn hides(self, text: &str) -> Session {
        assert!(!self.has(text), "`{text}` is on the screen:\n{}", self.screen());
        self
    }

    /// What saving would write.
    pub fn text(&self) -> String {
        Form::Maze.write_pack(self.app.pack())
    }

    /// Asserts what saving would write.
    #[track_caller]
    pub fn holds(self, picture: &str) -> Session {
        assert_eq!(self.text().trim_end().replace('\n', "/"), picture);
        self
    }
}

pub fn parse_keys(mut text: &str) -> Vec<KeyEvent> {
    let mut keys = Vec::new();
    while let Some(first) = text.chars().next() {
        let name;
        (name, text) = if first == '<' {
            text[1..].split_once('>').unwrap()
        } else {
            text.split_at(first.len_utf8())
        };
        let prefixes = [
            ("c-", KeyModifiers::CONTROL),
            ("s-", KeyModifiers::SHIFT),
            ("a-", KeyModifiers::ALT),
            ("", KeyModifiers::NONE),
        ];
        let (name, modifiers) = prefixes
            .into_iter()
            .find_map(|(prefix, modifiers)| Some((name.strip_prefix(prefix)?, modifiers)))
            .unwrap();
        let code = match name {
            "space" => KeyCode::Char(' '),
            "lt" => KeyCode::Char('<'),
            "enter" => KeyCode::Enter,
            "esc" => KeyCode::Esc,
            "tab" => KeyCode::Tab,
            "backtab" => KeyCode::BackTab,
            "left" => KeyCode::Left,
            "right" => KeyCode::Right,
            "up" => KeyCode::Up,
            "down" => KeyCode::Down,
            "home" => KeyCode::Home,
            "end" => KeyCode::End,
            "pagedown" => KeyCode::PageDown,
            "pageup" => KeyCode::PageUp,
            "backspace" => KeyCode::Backspace,
            "delete" => KeyCode::Delete,
            character => KeyCode::Char(character.parse().unwrap()),
        };
        keys.push(KeyEvent::new(code, modifiers));
    }
    keys
}
