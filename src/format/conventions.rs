//! What the words around a grid say about how it is written.

use super::error::ReadError;
use super::header;
use super::legend::{CellKind, Legend};
use super::lines::{lines, pattern, span_of};
use super::sheet::{Sheet, survey};

const WALL: &str = r"\b(?:walls?|blocked|obstacles?|rocks?|solid|impassable)\b|墙";
const FLOOR: &str = r"\b(?:floor|open|empty|free|path|passable|walkable|ice)\b";
const SYMBOL: &str = r#"(?<symbol>\b[01]\b|[#.])["'`]?s?"#;
const LINK: &str = r#"["']?\s*(?:[-=:(]>?|表示|代表|是|\b(?:is|are|means?|for|represents?|denotes?|marks?|indicates?|stands for)\b)\s*(?:(?:an?|the) )?["'`]?"#;
const ORIGIN: &str = r"(?:(?:count|number|index|indices|position|coordinate|row|column)[a-z ]* (?:from|at) (1|one|0|zero)\b(?:$|[.;)]| [^t0-9])|\b(1|one|0|zero)[- ](?:based|indexed))";

/// How positions are written, where that is not row before column from 0.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Coordinates {
    pub column_first: bool,
    pub origin: i64,
}

/// The symbols that a line calls wall or floor, as in `0 = wall` or `walls are 0`.
fn stated_kinds(line: &str) -> impl Iterator<Item = (&str, CellKind)> {
    let forwards = pattern!("(?i)", SYMBOL, LINK, "(?:(?<wall>", WALL, ")|", FLOOR, ")");
    let backwards =
        pattern!("(?i)(?:(?<wall>", WALL, r")|\bfloor\b)", LINK, SYMBOL, r"(?:$|[^.#0-9])");
    forwards.captures_iter(line).chain(backwards.captures_iter(line)).filter_map(|found| {
        let kind = if found.name("wall").is_some() { CellKind::Wall } else { CellKind::Floor };
        Some((found.name("symbol")?.as_str(), kind))
    })
}

/// What a line says of all positions. `None` if it may mean one thing or the opposite.
fn stated_coordinates(line: &str) -> Option<Coordinates> {
    let column_first = pattern!(
        r"(?i)\b(?:col(?:umn)?|x) (?:first|before|then)\b|",
        r"(?:^[\s#/]*|\b(?:positions?|coord[a-z]*|format|order)\b[^=]*)",
        r"\(?\b(?:col(?:umn)?|x), *(?:row|y)\b\)?[^=]{0,40}$"
    )
    .is_match(line)
        && !line.contains('=');
    let origins = pattern!("(?i)", ORIGIN).captures_iter(line);
    let is_one = |origin: regex::Captures| origin.extract::<1>().1[0].starts_with(['1', 'o', 'O']);
    let from_one: Vec<bool> = origins.map(is_one).collect();
    let found = Coordinates { column_first, origin: from_one.contains(&true).into() };
    let is_unclear = from_one.contains(&false) && found.origin == 1 || line.contains("not ");
    (found == Coordinates::default() || !is_unclear).then_some(found)
}

/// How the prose says that positions are written. It must agree with the symbols' meanings.
pub(super) fn read(
    text: &str,
    prose: &[&str],
    sheets: &[Sheet],
    legend: &Legend,
) -> Result<Coordinates, ReadError> {
    let (table, mut all) = (sheets[0].table(legend), Coordinates::default());
    for line in prose.iter().flat_map(|part| lines(part)).filter(|line| may_state(line)) {
        let fault = |cause: &str| ReadError::on_line(text, span_of(text, line).start, cause);
        let differs = |&(symbol, kind): &_| {
            !table.is_given(symbol) && table.get(symbol).is_some_and(|usual| usual != kind)
        };
        if let Some((symbol, kind)) = stated_kinds(line).find(differs) {
            let flag = if "01".contains(symbol) { "wall=0 floor=1" } else { "wall=. floor=#" };
            let cause = format!(
                "this says that {symbol} is {kind}; to follow that convention, give --legend '{flag}'"
            );
            let unknown =
                survey(sheets, legend, |_, symbol| ["0", "1", "#", "."].contains(&symbol));
            return Err(ReadError { unknown: Some(unknown.into()), ..fault(&cause) });
        }
        let unclear =
            || fault("it is not clear which convention this states; write row,column from 0");
        let Coordinates { column_first, origin } = stated_coordinates(line).ok_or_else(unclear)?;
        all = Coordinates {
            column_first: all.column_first || column_first,
            origin: all.origin.max(origin),
        };
    }
    Ok(all)
}

/// Most lines have no word that matters, and need no pattern to be compiled.
fn may_state(line: &str) -> bool {
    const STEMS: &str = "wall block obst rock solid pass 墙 floor open empty free path walk ice \
        col x, x_first before then based index from at_";
    let line = line.to_lowercase().replace(' ', "_");
    STEMS.split(' ').any(|stem| line.contains(stem))
}

/// Whether a header line explains the grid in words, and so is not of our own form.
pub(super) fn is_in_words(key: &str, value: &str) -> bool {
    let line = format!("{key}: {value}");
    let states = || {
        stated_kinds(&line).next().is_some()
            || stated_coordinates(&line) != Some(Coordinates::default())
    };
    if header::is_ours(key, value) {
        rule_in_words(key, value) != Some(value)
    } else {
        may_state(&line) && states()
    }
}

/// The value of a header line as it is meant. A `rules` line may go on after the rule's name, or
/// be a sentence that has no hole in it, and so says nothing.
pub(super) fn rule_in_words<'a>(key: &str, value: &'a str) -> Option<&'a str> {
    if !key.to_ascii_lowercase().starts_with("rule") || value.chars().all(char::is_alphabetic) {
        return Some(value);
    }
    let named: Vec<_> = pattern!(r"(?i)\b(?:no hole|hole|stop)\b").find_iter(value).collect();
    match named[..] {
        [only] if only.start() < 2 => Some(only.as_str()),
        _ if value.split(' ').count() > 3
            && named.iter().all(|name| !name.as_str().eq_ignore_ascii_case("hole")) =>
        {
            None
        }
        _ => Some(value),
    }
}
