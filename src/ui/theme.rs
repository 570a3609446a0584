//! Every colour and glyph.
//!
//! Colours are indexed, because RGB is garbled by some terminals. Each is a middle tone that a test
//! holds to WCAG's contrast on black and on white, or comes with a background of its own. What must be told apart
//! differs in blue against orange or in lightness, and wherever a cell has room, in glyph too.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use crate::maze::Direction;

#[derive(Clone, Copy, Debug, Default)]
pub struct Theme {
    /// No colour at all, for `NO_COLOR`.
    pub monochrome: bool,
    /// No character that East Asian terminals draw twice as wide.
    pub ascii: bool,
    /// Only the sixteen colours that every colour terminal has.
    pub few_colours: bool,
}

/// What something means, and so how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Text,
    Strong,
    Faint,
    Key,
    Warning,
    /// The chosen item of a list.
    Badge,
    Border,
    Wall,
    Rough,
    Pit,
    Selection,
    Cursor,
    Start,
    Goal,
    Ball,
    Route,
    /// Words about the route. No orange reads well on both black and white, and this is near.
    Emphasis,
    Losing,
    Settled,
    /// A settled stop in a cell with room for a tile.
    SettledTile,
    /// A settled stop in an overview, in one of the shades of [`WAVE`] by its distance.
    Wave(u8),
    Waiting,
    Trap,
}

impl Theme {
    /// What a terminal can show, going by the environment's variables.
    pub fn for_terminal(variable: impl Fn(&str) -> Option<String>) -> Theme {
        let given = |name| variable(name).filter(|value| !value.is_empty());
        let term = given("TERM").unwrap_or_default();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(given);
        let is_old = ["vt52", "vt100", "vt102", "vt220", "dumb"].contains(&&*term);
        let is_console = ["linux", "ansi", "cons25"].contains(&&*term);
        Theme {
            monochrome: is_old || given("NO_COLOR").is_some(),
            ascii: is_old
                || is_console
                || locale.is_some_and(|name| !name.to_lowercase().contains("utf")),
            few_colours: is_console || term.ends_with("-16color") || term.ends_with("-8color"),
        }
    }

    pub fn style(self, role: Role) -> Style {
        let (plain, bold) = (Style::new(), Style::new().add_modifier(Modifier::BOLD));
        let ink = |index| self.ink(index);
        let chip = |text, ground| bold.fg(ink(text)).bg(ink(ground));
        let coloured = match role {
            Role::Text => plain,
            Role::Strong => bold,
            Role::Faint => plain.fg(ink(243)),
            Role::Key | Role::Settled => bold.fg(ink(63)),
            Role::Warning => bold.fg(ink(163)),
            Role::Losing => bold.fg(ink(167)),
            Role::Emphasis => bold.fg(ink(131)),
            Role::Badge | Role::SettledTile => chip(231, 25),
            Role::Border | Role::Wall => plain.fg(ink(60)),
            Role::Rough => plain.fg(ink(16)).bg(ink(137)),
            Role::Pit => plain.fg(ink(167)),
            Role::Selection => plain.fg(ink(31)),
            Role::Cursor => chip(16, 117),
            Role::Start => chip(231, 29),
            Role::Goal => chip(231, 162),
            Role::Ball => chip(16, 208),
            Role::Route => bold.fg(ink(166)),
            Role::Wave(shade) => plain.fg(ink(WAVE[usize::from(shade)])),
            Role::Waiting => chip(16, 221),
            Role::Trap => chip(231, 160),
        };
        match role {
            _ if !self.monochrome => coloured,
            Role::Badge | Role::Cursor => bold.add_modifier(Modifier::REVERSED),
            Role::Ball => bold.add_modifier(Modifier::REVERSED | Modifier::UNDERLINED),
            _ => plain.add_modifier(coloured.add_modifier),
        }
    }

    /// The colour of a solid patch in this role.
    pub fn colour(self, role: Role) -> Color {
        let style = self.style(role);
        match role {
            // A chip is seen by its letters, but a patch has none, and this one is too pale on white.
            Role::Waiting if !self.monochrome => self.ink(136),
            _ => style.bg.or(style.fg).unwrap_or(Color::Reset),
        }
    }

    /// One of the 256 colours, or what stands for it among sixteen.
    fn ink(self, index: u8) -> Color {
        let basic =
            SIXTEEN.iter().find(|(indices, _)| self.few_colours && indices.contains(&index));
        basic.map_or(Color::Indexed(index), |&(_, colour)| colour)
    }

    /// Whether half a character can show a role by its colour.
    pub fn has_pixels(self) -> bool {
        !self.monochrome && !self.ascii
    }

    /// Takes the colour out of what a dialog lies over.
    pub fn fade(self, area: Rect, buffer: &mut Buffer) {
        let wall = self.colour(Role::Wall);
        for position in area.positions() {
            let Some(cell) = buffer.cell_mut(position) else { continue };
            let is_solid = cell.symbol().starts_with([WALL, UPPER_HALF, LOWER_HALF]);
            if is_solid && cell.fg != wall {
                cell.set_char(' ');
            }
            cell.fg = if is_solid { wall } else { self.colour(Role::Faint) };
            (cell.bg, cell.modifier) =
                (Color::Reset, if self.monochrome { Modifier::DIM } else { Modifier::empty() });
        }
    }

    /// What stands between an old number and a new one. A lone `>` would read as "more than".
    pub fn becomes(self) -> &'static str {
        if self.ascii { "->" } else { "→" }
    }

    /// Makes a finished frame ASCII, if that is wanted. Users' own letters are left alone.
    pub fn finish(self, buffer: &mut Buffer) {
        for cell in buffer.content.iter_mut().filter(|cell| self.ascii && !cell.symbol().is_ascii())
        {
            if let Some(&(_, plain)) = ASCII.iter().find(|(fancy, _)| fancy.contains(cell.symbol()))
            {
                cell.set_char(plain);
            }
        }
    }
}

/// From near to far.
pub const WAVE: [u8; 5] = [99, 63, 32, 30, 29];

const SIXTEEN: [(&[u8], Color); 10] = [
    (&[16], Color::Black),
    (&[231], Color::White),
    (&[243], Color::Gray),
    (&[25], Color::Blue),
    (&[60], Color::LightBlue),
    (&[30, 31, 32, 63, 99, 117], Color::Cyan),
    (&[29], Color::Green),
    (&[162, 163], Color::Magenta),
    (&[160, 167], Color::Red),
    (&[131, 136, 137, 166, 208, 221], Color::Yellow),
];

pub const WALL: char = '█';
pub const UPPER_HALF: char = '▀';
pub const LOWER_HALF: char = '▄';
pub const FLOOR: char = '·';
pub const ROUGH: char = '~';
pub const PIT: char = '▒';
pub const MARKED_WALL: char = '▓';
pub const MARKED_FLOOR: char = '░';
pub const BALL: char = '●';
pub const CURSOR: char = '+';
pub const ROUTE: char = '◆';
pub const SETTLED: char = '•';
pub const WAITING: char = '○';
pub const TRAP: char = '×';
pub const SUGGESTED: char = '□';
pub const STAR: char = '★';
pub const POINTER: char = '▸';
pub const ELLIPSIS: char = '…';
/// The frame, where the maze goes on beyond it: along the top or bottom, and down a side.
pub const OPEN_EDGE: [char; 2] = ['╌', '╎'];

pub fn arrowhead(direction: Direction) -> char {
    ['▼', '◀', '▶', '▲'][direction as usize]
}

/// The piece of line with arms in some directions, given as a bit for each.
pub fn line(arms: u8, heavy: bool) -> char {
    const LIGHT: [char; 16] =
        [' ', '│', '─', '╮', '─', '╭', '─', '┬', '│', '│', '╯', '┤', '╰', '├', '┴', '┼'];
    const HEAVY: [char; 16] =
        [' ', '┃', '━', '┓', '━', '┏', '━', '┳', '┃', '┃', '┛', '┫', '┗', '┣', '┻', '╋'];
    (if heavy { HEAVY } else { LIGHT })[usize::from(arms & 15)]
}

/// The bits for [`line`].
pub fn arms(directions: &[Direction]) -> u8 {
    directions.iter().fold(0, |arms, &direction| arms | 1 << direction as u8)
}

const ASCII: [(&str, char); 22] = [
    ("█", '#'),
    ("▀", '"'),
    ("▄", ','),
    ("·╌", '.'),
    ("▒", '!'),
    ("▓", '%'),
    ("░╎", ':'),
    ("●", '@'),
    ("◆★", '*'),
    ("•", '\''),
    ("○", 'o'),
    ("×", 'x'),
    ("□", '?'),
    ("…", '~'),
    ("▼↓", 'v'),
    ("◀←", '<'),
    ("▶→▸", '>'),
    ("▲↑", '^'),
    ("─", '-'),
    ("━", '='),
    ("│┃", '|'),
    ("╮╭┬╯┤╰├┴┼┓┏┳┛┫┗┣┻╋", '+'),
];
