//! Reading JSON: objects with a grid and its ends, lists of those, and Tiled's maps.

use std::num::NonZeroUsize;

use serde::Deserialize;
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::case::{Case, Kind, Reading};
use super::conventions;
use super::error::ReadError;
use super::import::{rest_of, usual_for};
use super::legend::Legend;
use super::lines::span_of;
use super::row::{Row, RowSyntax};
use super::sheet::{Sheet, read_all};
use crate::maze::End;

/// A level, a test on its parent's grid, a Tiled map or layer, or a list of any of those.
#[derive(Deserialize)]
struct Object<'a> {
    #[serde(borrow, alias = "grid", alias = "map", alias = "board", alias = "rows")]
    #[serde(alias = "tiles", alias = "cells", alias = "data")]
    maze: Option<&'a RawValue>,
    #[serde(alias = "cols")]
    width: Option<NonZeroUsize>,
    #[serde(borrow, alias = "ball", alias = "source", alias = "from", alias = "player")]
    start: Option<&'a RawValue>,
    #[serde(borrow, alias = "destination", alias = "dest", alias = "end", alias = "exit")]
    #[serde(alias = "target", alias = "finish", alias = "to")]
    goal: Option<&'a RawValue>,
    #[serde(borrow)]
    hole: Option<&'a RawValue>,
    #[serde(alias = "rule")]
    rules: Option<String>,
    #[serde(borrow)]
    title: Option<&'a RawValue>,
    #[serde(borrow)]
    note: Option<&'a RawValue>,
    minimize: Option<String>,
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(borrow, default, alias = "layers", alias = "cases", alias = "tests", alias = "mazes")]
    levels: Vec<Object<'a>>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Position {
    List([i64; 2]),
    Named {
        row: i64,
        #[serde(alias = "column")]
        col: i64,
    },
    Axes {
        x: i64,
        y: i64,
    },
}

fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

/// `None` if the text is no JSON, or has its levels under names that only the importer can weigh.
pub(super) fn read(text: &str, legend: &Legend) -> Result<Option<Reading>, ReadError> {
    let Some(objects) = objects(text)? else { return Ok(None) };
    let (mut levels, mut open) = (Vec::new(), Vec::from_iter(objects.iter().rev()));
    while let Some(object) = open.pop() {
        match object.maze {
            Some(grid) => levels.push((object, grid)),
            None => open.extend(object.levels.iter().rev()),
        }
    }
    let (mut sheets, mut taken) = (Vec::new(), Vec::new());
    for &(level, grid) in &levels {
        let fault = |cause: &str| ReadError::at(text, span_of(text, grid.get()).start, cause);
        let is_tiles = level.kind.as_deref() == Some("tilelayer");
        let rows = match rows(text, grid, level.width).filter(|rows| !rows.is_empty()) {
            Some(rows) if !is_tiles || sheets.is_empty() => rows,
            _ if is_tiles => {
                return Err(fault("a map must have one tile layer, in the tile layer format CSV"));
            }
            _ => return Ok(None),
        };
        // The numbers of tiles have no usual meaning.
        let usual = if is_tiles && legend.is_empty() { &[] } else { usual_for(&rows) };
        let mut sheet = Sheet { rows, usual, ..Sheet::default() };
        let words = [("title", level.title), ("note", level.note)]
            .map(|(key, value)| (key, value.and_then(parse)));
        for (key, value) in words
            .into_iter()
            .chain([("rules", level.rules.clone()), ("minimize", level.minimize.clone())])
        {
            value
                .map_or(Ok(()), |value| sheet.header.add(key, &value))
                .map_err(|error| fault(&error.to_string()))?;
        }
        let values = [level.maze, level.title, level.note].into_iter().flatten();
        taken.extend(values.map(|value| span_of(text, value.get())));
        sheets.push(sheet);
    }
    let Some(first) = sheets.first() else { return Ok(None) };
    let prose = rest_of(text, &mut taken);
    let (stated, mut cases) = (conventions::read(text, &prose, &sheets, legend)?, Vec::new());
    for (grid, (level, _)) in read_all(text, &sheets, legend)?.into_iter().zip(&levels) {
        let grid = with_ends(text, grid, level, stated)?;
        for test in &level.levels {
            cases.push(with_ends(text, grid.clone(), test, stated)?);
        }
        cases.extend(level.levels.is_empty().then_some(grid));
    }
    let has_other_numbers = prose.iter().any(|part| part.contains(|c: char| c.is_ascii_digit()));
    let is_flat = levels.iter().any(|(_, grid)| !grid.get()[1..].contains(['[', '"']));
    let is_sure = is_flat || !has_other_numbers || cases.iter().all(Case::is_complete);
    Ok(is_sure.then(|| Reading::new(text, cases, Kind::of(first.usual))))
}

/// `None` for a literal of some other language, and for JSON of another shape.
fn objects(text: &str) -> Result<Option<Vec<Object<'_>>>, ReadError> {
    let opening = text.trim_start().trim_start_matches('[').trim_start().strip_prefix('{');
    let parsed = match opening.filter(|rest| rest.trim_start().starts_with('"')) {
        None => return Ok(None),
        Some(_) if text.trim_start().starts_with('[') => serde_json::from_str(text),
        Some(_) => serde_json::Deserializer::from_str(text).into_iter().collect(),
    };
    parsed.map(Some).or_else(|error| {
        let above = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = above.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let is_ours =
            text.as_bytes().get(offset).is_some_and(|byte| b",:[]{}\"0123456789".contains(byte));
        let cause = format!("this is broken JSON: {error}");
        let fault = ReadError::at(text, offset, cause.split(" at line").next().unwrap_or_default());
        if error.is_eof() || error.classify() == Category::Syntax && is_ours {
            Err(fault)
        } else {
            Ok(None)
        }
    })
}

/// The rows of a list of lists, a list of strings, or a flat list beside its `width`.
fn rows<'a>(
    text: &'a str,
    grid: &'a RawValue,
    width: Option<NonZeroUsize>,
) -> Option<Vec<Row<'a>>> {
    let inside = |value: &'a RawValue| value.get().strip_prefix('[')?.strip_suffix(']');
    let (cells, row) = (inside(grid)?, |part| Row::new(text, part, RowSyntax::Separated));
    if !cells.trim_start().starts_with(['[', '"']) {
        let (width, mut start) = (width?.get(), 0);
        let ends = memchr::memchr_iter(b',', cells.as_bytes()).skip(width - 1).step_by(width);
        let until = |end: usize| row(&cells[std::mem::replace(&mut start, end + 1)..end]);
        return Some(ends.chain([cells.len()]).map(until).collect());
    }
    let decode = |value: &'a RawValue| match inside(value) {
        Some(cells) if !cells.contains('\\') => Some(row(cells)),
        Some(cells) => {
            Some(Row { text: parse::<Vec<String>>(value)?.join(",").into(), ..row(cells) })
        }
        None => Some(Row {
            text: parse::<String>(value)?.into(),
            syntax: RowSyntax::Exact,
            ..row(&value.get()[1..])
        }),
    };
    parse::<Vec<&RawValue>>(grid)?.into_iter().map(decode).collect()
}

fn with_ends(
    text: &str,
    mut case: Case,
    object: &Object,
    stated: conventions::Coordinates,
) -> Result<Case, ReadError> {
    let ends = [(End::Start, object.start), (End::Goal, object.goal), (End::Goal, object.hole)];
    for (end, value) in ends {
        let Some((value, position)) = value.zip(value.and_then(parse)) else { continue };
        let numbers = match position {
            Position::List([col, row]) if stated.column_first => [row, col],
            Position::List([row, col])
            | Position::Named { row, col }
            | Position::Axes { y: row, x: col } => [row, col],
        };
        let numbers = numbers.map(|number| number.saturating_sub(stated.origin));
        case.set_end(end, numbers, text, span_of(text, value.get()).start)?;
    }
    case.has_hole |= object.hole.and_then(parse::<Position>).is_some();
    Ok(case)
}
