//! Reading JSON: objects with a grid and its ends, lists of those, and Tiled's maps.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::Range;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::case::{Case, Kind, Reading};
use super::conventions::Coordinates;
use super::error::ReadError;
use super::header::{Field, Header};
use super::import::{rest_of, stated_conventions, usual_for};
use super::labels::{Label, NAMES_OF_GRIDS, is_among, labels, words};
use super::legend::Legend;
use super::lines::{LineCounter, offset_of};
use super::row::{Row, RowSyntax};
use super::sheet::{Sheet, read_all};
use super::table::NUMBERS;
use crate::maze::Rules;

/// How far down in other objects and lists a level is looked for.
const DEEPEST: usize = 6;

type Object<'a> = BTreeMap<String, &'a RawValue>;

#[derive(Clone, Deserialize)]
#[serde(untagged)]
enum Position {
    List([f64; 2]),
    RowAndColumn {
        #[serde(alias = "r", alias = "y", alias = "Row", alias = "Y")]
        row: f64,
        #[serde(alias = "c", alias = "x", alias = "column", alias = "Col", alias = "X")]
        col: f64,
    },
}

/// A start or a goal, and the text that gives it.
type Mention<'a> = (Label, Position, &'a str);

/// What the objects of a text hold.
struct Levels<'a> {
    text: &'a str,
    sheets: Vec<Sheet<'a>>,
    /// For each sheet, the ends of each of its cases.
    ends: Vec<Vec<Vec<Mention<'a>>>>,
    /// The grids, titles and notes, in which no convention is stated.
    taken: Vec<Range<usize>>,
    /// Whether a grid is one flat list, which only this reader can fold.
    is_flat: bool,
}

/// `None` if the text is no JSON, or has no object with a grid and its ends under plain names.
pub(super) fn read(text: &str, legend: &Legend) -> Result<Option<Reading>, ReadError> {
    let opening = text.trim_start().trim_start_matches('[').trim_start();
    if !opening.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"')) {
        return Ok(None);
    }
    let mut levels =
        Levels { text, sheets: Vec::new(), ends: Vec::new(), taken: Vec::new(), is_flat: false };
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        match value {
            Ok(value) => levels.search(value, 0, legend)?,
            Err(error) => return syntax_error(text, &error).map_or(Ok(None), Err),
        }
    }
    let Levels { sheets, ends, mut taken, is_flat, .. } = levels;
    if sheets.is_empty() {
        return Ok(None);
    }
    let prose = rest_of(text, &mut taken);
    let coordinates = stated_conventions(text, &prose, &sheets, legend)?;
    let (mut cases, mut lines) = (Vec::new(), LineCounter::new(text));
    for (grid, ends) in read_all(text, &sheets, legend)?.iter().zip(ends) {
        for mentions in ends {
            let place = |case, mention: Mention| {
                let line = lines.line_of(offset_of(text, mention.2));
                place(case, mention, line, coordinates)
            };
            cases.push(mentions.into_iter().try_fold(grid.clone(), place)?);
        }
    }
    let kind = if sheets[0].usual == NUMBERS { Kind::Numbers } else { Kind::Picture };
    // Under other names, or as two numbers apart, positions are the importer's to find.
    let has_other_numbers =
        |span: &Range<usize>| text[span.clone()].contains(|c: char| c.is_ascii_digit());
    if !is_flat && !cases.iter().all(Case::is_complete) && prose.iter().any(has_other_numbers) {
        return Ok(None);
    }
    Ok(Some(Reading::new(cases, kind, Vec::new())))
}

/// `None` where the fault shows that the text is a literal of some other language, or has other
/// text behind it.
fn syntax_error(text: &str, error: &serde_json::Error) -> Option<ReadError> {
    let line_start: usize =
        text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let offset = text.floor_char_boundary(line_start + error.column().saturating_sub(1));
    let is_json = error.is_eof()
        || text[offset..].starts_with(|c: char| c.is_ascii_digit() || ",:[]{}\"".contains(c));
    let cause = error.to_string();
    let cause = cause.split(" at line").next().unwrap_or_default();
    is_json.then(|| ReadError::at(text, offset, format!("this is broken JSON: {cause}")))
}

fn place(
    mut case: Case,
    (label, position, _): Mention,
    line: usize,
    coordinates: Coordinates,
) -> Result<Case, ReadError> {
    let numbers = match position {
        Position::List([col, row]) if coordinates.column_first => [row, col],
        Position::List([row, col]) | Position::RowAndColumn { row, col } => [row, col],
    };
    if numbers.iter().any(|number| number.fract() != 0.0) {
        return Err(ReadError {
            line: Some(line),
            ..ReadError::new("a position is two whole numbers")
        });
    }
    if let Some(end) = label.end() {
        case.set_end(
            end,
            numbers.map(|number| (number as i64).saturating_sub(coordinates.from_one.into())),
            line,
        )?;
    }
    case.implied_rules = case.implied_rules.or((label == Label::Hole).then_some(Rules::Hole));
    Ok(case)
}

fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

impl<'a> Levels<'a> {
    fn search(
        &mut self,
        value: &'a RawValue,
        depth: usize,
        legend: &Legend,
    ) -> Result<(), ReadError> {
        let mut children: Vec<&RawValue> = match parse::<Object>(value) {
            _ if depth > DEEPEST || !value.get().contains('{') => return Ok(()),
            Some(object) if self.add_level(&object, legend)? => return Ok(()),
            Some(object) => object.into_values().collect(),
            None => parse(value).unwrap_or_default(),
        };
        children.sort_by_key(|child| child.get().as_ptr());
        children.into_iter().try_for_each(|child| self.search(child, depth + 1, legend))
    }

    /// Says whether the object is a level.
    fn add_level(&mut self, object: &Object<'a>, legend: &Legend) -> Result<bool, ReadError> {
        let text = self.text;
        let fault = |value: &RawValue, cause: &str| {
            ReadError::at(text, offset_of(text, value.get()), cause)
        };
        let is_tile_layer = object.get("type").is_some_and(|kind| kind.get() == "\"tilelayer\"");
        let is_grid = |key: &&String| words(key).any(|word| is_among(word, NAMES_OF_GRIDS));
        let found = object
            .keys()
            .filter(is_grid)
            .find_map(|key| Some((object[key], self.rows(object[key], object)?)));
        let (grid, rows) = match (found, object.get("data").filter(|_| is_tile_layer)) {
            (Some(_), Some(data)) if !self.sheets.is_empty() => {
                return Err(fault(
                    data,
                    "this is a second tile layer; keep only the one with the walls",
                ));
            }
            (Some(found), _) => found,
            (None, Some(data)) => {
                return Err(fault(
                    data,
                    "these tiles are packed; save the map with the tile layer format CSV",
                ));
            }
            (None, None) => return Ok(false),
        };
        let span = |value: &RawValue| {
            offset_of(text, value.get())..offset_of(text, value.get()) + value.get().len()
        };
        self.taken.push(span(grid));
        self.is_flat |= !grid.get()[1..].contains(['[', '"']);

        let mut header = Header::default();
        for (key, &value) in object {
            let Some(words) = parse::<String>(value) else { continue };
            match Field::new(key, &words).map_err(|error| fault(value, &error.cause))? {
                Field::Other(..) => continue,
                field => header.add(field).map_err(|error| fault(value, &error.cause))?,
            }
            self.taken.push(span(value));
        }
        // The numbers of tiles have no usual meaning.
        let usual = if is_tile_layer && legend.is_empty() { &[] } else { usual_for(&rows) };
        self.sheets.push(Sheet { rows, usual, header });

        let own = mentions(object);
        let lists = object.values().filter(|value| own.len() < 2 && value.get().contains('{'));
        let tests = lists.filter_map(|&list| parse::<Vec<Object>>(list)).flatten();
        let with_own = |test: Object<'a>| {
            Some(mentions(&test))
                .filter(|ends| !ends.is_empty())
                .map(|ends| Vec::from_iter(own.iter().cloned().chain(ends)))
        };
        let cases: Vec<Vec<Mention>> = tests.filter_map(with_own).collect();
        self.ends.push(if cases.is_empty() { vec![own] } else { cases });
        Ok(true)
    }

    /// The rows of a list of lists, a list of strings, or a flat list beside its `width`.
    fn rows(&self, grid: &'a RawValue, object: &Object) -> Option<Vec<Row<'a>>> {
        let inside = |value: &'a RawValue| value.get().strip_prefix('[')?.strip_suffix(']');
        let row = |part| Row::new(self.text, part, RowSyntax::Separated);
        let rows: Vec<Row> = if inside(grid)?.trim_start().starts_with(['[', '"']) {
            let decode = |value: &'a RawValue| match inside(value) {
                Some(cells) if !cells.contains('\\') => Some(row(cells)),
                Some(cells) => Some(Row {
                    text: parse::<serde_json::Value>(value)?
                        .to_string()
                        .trim_matches(['[', ']'])
                        .to_owned()
                        .into(),
                    ..row(cells)
                }),
                None => Some(Row {
                    text: parse::<String>(value)?.into(),
                    syntax: RowSyntax::Exact,
                    ..row(value.get().get(1..)?)
                }),
            };
            parse::<Vec<&RawValue>>(grid)?
                .into_iter()
                .map(|value| decode(value).unwrap_or(row(value.get())))
                .collect()
        } else {
            let width: NonZeroUsize =
                ["width", "cols", "columns"].iter().find_map(|&key| parse(object.get(key)?))?;
            let (cells, mut start) = (inside(grid).filter(|cells| !cells.contains('{'))?, 0);
            let ends = memchr::memchr_iter(b',', cells.as_bytes())
                .skip(width.get() - 1)
                .step_by(width.get());
            ends.chain([cells.len()])
                .map(|end| row(&cells[std::mem::replace(&mut start, end + 1)..end]))
                .collect()
        };
        Some(rows).filter(|rows| !rows.is_empty())
    }
}

fn mentions<'a>(object: &Object<'a>) -> Vec<Mention<'a>> {
    let mention = |(key, &value): (&String, &&'a RawValue)| {
        let label = labels(key).pop().filter(|label| label.end().is_some())?;
        Some((label, parse(value)?, value.get()))
    };
    object.iter().filter_map(mention).collect()
}
