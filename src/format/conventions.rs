//! What the words around a grid say about how it is written.

use super::error::ReadError;
use super::labels::{is_among, words};
use super::table::{Meaning, Table};
use crate::maze::Rules;

/// How positions are written, where that is not row before column from 0.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Coordinates {
    pub column_first: bool,
    pub from_one: bool,
}

const FOR_WALL: &str = "wall walls blocked block obstacle obstacles rock rocks solid impassable";
const FOR_FLOOR: &str = "floor open empty free path passable walkable ice road";
const LINKS: &str =
    "= : - > ( is are means mean for represents represent denotes denote marks indicates";
const FILLERS: &str = "a an the s stands cell cells space spaces";
const ABOUT_POSITIONS: &str = "position positions coordinate coordinates coords format order";

/// Words, whole numbers and single signs, without quotes.
fn tokens(line: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some(first) = rest.chars().next() {
        let goes_on = |c: char| {
            c.is_ascii_digit() && first.is_ascii_digit()
                || c.is_alphabetic() && first.is_alphabetic()
                || c == '.' && first == '.'
        };
        let token;
        (token, rest) =
            rest.split_at(rest.find(|c| !goes_on(c)).unwrap_or(rest.len()).max(first.len_utf8()));
        tokens.extend((!first.is_whitespace() && !"\"'`".contains(first)).then_some(token));
    }
    tokens
}

/// The symbols that a line calls wall or floor, as in `0 = wall` or `walls are 0`.
fn stated_meanings(line: &str) -> Vec<(&str, Meaning)> {
    let tokens = tokens(line);
    let meaning = |word: &str| match is_among(word, FOR_WALL) || word.contains('墙') {
        true => Some(Meaning::Wall),
        false => is_among(word, FOR_FLOOR).then_some(Meaning::Floor),
    };
    let is_symbol = |index: usize| ["0", "1", "#", "."].contains(&tokens[index]);
    let stated = |first: usize| {
        let between = tokens[first + 1..]
            .iter()
            .take(6)
            .take_while(|word| is_among(word, LINKS) || is_among(word, FILLERS));
        let (last, is_linked) = (
            first + 1 + between.clone().count(),
            between.clone().any(|word| is_among(word, LINKS)),
        );
        let (one, other) = (tokens[first], *tokens.get(last)?);
        // Chinese has the link and the noun in one word.
        match (is_linked || other.contains('墙'), is_symbol(first), is_symbol(last)) {
            (true, true, _) => Some((one, meaning(other)?)),
            (true, _, true) if other != "." && !is_among(one, "path open free empty block") => {
                Some((other, meaning(one)?))
            }
            _ => None,
        }
    };
    (0..tokens.len()).filter_map(stated).collect()
}

/// Refuses a line that gives a symbol another meaning than the table does, unless a legend has spoken.
pub(super) fn check_meanings(line: &str, table: &Table) -> Result<(), ReadError> {
    let differs = |&(symbol, stated): &(&str, Meaning)| {
        !table.is_given(symbol) && table.get(symbol).is_some_and(|usual| usual != stated)
    };
    let Some((symbol, stated)) = stated_meanings(line).into_iter().find(differs) else {
        return Ok(());
    };
    let legend = if ["0", "1"].contains(&symbol) { "wall=0 floor=1" } else { "wall=. floor=#" };
    let kind = stated.kind();
    Err(ReadError::new(format!(
        "this says that {symbol} is {kind}, which is not the usual convention; to follow it, give --legend '{legend}'"
    )))
}

/// Whether words name the column before the row, as in `(col,row)` or `(x, y)`.
pub(super) fn is_column_first(text: &str) -> bool {
    let sides: Vec<bool> = words(text).filter_map(is_row_word).collect();
    sides.ends_with(&[false, true])
        || words(text).any(|word| is_among(word, "vector vec ivec")) && text.contains('2')
}

/// Whether a word names the row, if it names the row or the column.
pub(super) fn is_row_word(word: &str) -> Option<bool> {
    is_among(word, "row y col column x").then(|| is_among(word, "row y"))
}

impl Coordinates {
    /// Notes what a line says of all positions.
    pub fn note(&mut self, line: &str) -> Result<(), ReadError> {
        let tokens = tokens(line);
        let has = |names| tokens.iter().any(|word| is_among(word, names));
        let counts_from = |origin: &str| {
            let is_origin = |index: &usize| is_among(tokens[*index], origin);
            (0..tokens.len()).filter(is_origin).any(|index| {
                let after = tokens[index + 1..].iter().find(|&&word| word != "-").copied().unwrap_or("");
                let is_alone = !is_among(after, ", to") && after.parse::<u32>().is_err();
                let is_counted = has("count counts counted counting numbered numbering indexed indexes indices rows columns") || has(ABOUT_POSITIONS);
                is_among(after, "based indexed") || is_alone && is_counted && index > 0 && is_among(tokens[index - 1], "from at")
            })
        };
        let from_one = counts_from("1 one");
        let only_sides =
            || tokens.iter().all(|word| is_row_word(word).is_some() || "(),:#/".contains(word));
        let first_is_named = |pair: &[&str]| {
            is_among(pair[0], "column col x") && is_among(pair[1], "first before then")
        };
        let is_heading = !line.contains('=') && (has(ABOUT_POSITIONS) || only_sides());
        let sides: Vec<bool> = tokens.iter().filter_map(|word| is_row_word(word)).collect();
        let column_first =
            is_heading && sides == [false, true] || tokens.windows(2).any(first_is_named);
        if from_one && counts_from("0 zero") || (from_one || column_first) && has("not never") {
            return Err(ReadError::new(
                "it is not clear which convention this states; write positions as row,column from 0",
            ));
        }
        self.from_one |= from_one;
        self.column_first |= column_first;
        Ok(())
    }
}

/// Whether a line says anything about symbols or positions.
pub(super) fn is_stated(line: &str) -> bool {
    let mut coordinates = Coordinates::default();
    coordinates.note(line).is_err()
        || coordinates != Coordinates::default()
        || !stated_meanings(line).is_empty()
}

/// What a `rules` line comes to that is more than a rule's name: the rule that it begins with, or
/// none if it is a sentence that selects nothing. `None` if it may mean either rule.
pub(super) fn rules_in_words(key: &str, value: &str) -> Option<Option<Rules>> {
    let all: Vec<&str> = words(value).collect();
    let first = all.first()?.parse::<Rules>().ok().filter(|_| is_among(key, "rule rules"));
    let speaks_of = |rules: Rules| {
        all.windows(2).any(|pair| is_among(pair[1], rules.name()) && !is_among(pair[0], "no"))
    };
    match first {
        Some(rules) => (!speaks_of(rules.other())).then_some(Some(rules)),
        None => (is_among(key, "rule rules") && all.len() > 3 && !speaks_of(Rules::Hole))
            .then_some(None),
    }
}
