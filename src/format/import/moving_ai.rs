//! Maps of the Moving AI grid benchmarks. Their `S` and `G` are terrain, not a start and a goal.

use std::ops::Range;

use super::block::{Block, Certainty};
use crate::format::error::ReadError;
use crate::format::lines::{Line, is_blank, lines_in};
use crate::format::row::{Row, RowSyntax};
use crate::format::table::{TERRAIN, Table};
use crate::maze::Size;

/// The lines that may stand above a map's header, such as a title.
const PREAMBLE: usize = 8;

pub(super) fn find<'a>(
    text: &'a str,
    span: Range<usize>,
    _: &Table,
) -> Result<Vec<Block<'a>>, ReadError> {
    let (mut lines, mut maps) =
        (lines_in(text, span).filter(|line| !line.is_blank()).peekable(), Vec::new());
    while let Some(first) =
        lines.by_ref().take(PREAMBLE).find(|&line| value(line, "type").is_some())
    {
        let header: Vec<Line> = lines.by_ref().take(3).collect();
        let side = |key| header.iter().find_map(|&line| value(line, key));
        let (Some(height), Some(width), Some(_)) = (side("height"), side("width"), side("map"))
        else {
            break;
        };
        let fault = |cause: String| ReadError::on_line(text, header[0].offset, cause);
        let (Ok(height), Ok(width)) = (height.parse(), width.parse()) else {
            return Err(fault("the height and the width must be whole numbers".to_owned()));
        };
        Size::new(height, width).map_err(|error| fault(error.to_string()))?;
        let mut rows: Vec<Row> = Vec::new();
        while let Some(line) = lines.next_if(|line| {
            rows.len() < height
                || line.text.trim().len() == width
                    && !line.text.trim().contains(' ')
                    && !line.text.contains(char::is_lowercase)
        }) {
            rows.push(Row::new(text, line.text.trim_matches(is_blank), RowSyntax::Exact));
        }
        let last = match rows.last() {
            Some(last) if rows.len() == height && rows[0].text.chars().count() == width => last,
            Some(_) if rows.len() == height => {
                return Err(fault(format!(
                    "the header gives a width of {width}, but the first row has another"
                )));
            }
            _ => {
                return Err(fault(format!(
                    "the header gives a height of {height}, but {} rows follow",
                    rows.len()
                )));
            }
        };
        let span = first.offset..last.offset + last.text.len();
        maps.push(Block {
            span,
            rows,
            usual: TERRAIN,
            certainty: Certainty::Grid,
            width,
            fault: None,
            remark: None,
            parting: None,
        });
    }
    Ok(maps)
}

fn value<'a>(line: Line<'a>, key: &str) -> Option<&'a str> {
    let (word, value) = line.text.trim_start_matches(is_blank).split_at_checked(key.len())?;
    (word.eq_ignore_ascii_case(key) && !value.starts_with(char::is_alphanumeric))
        .then(|| value.trim_matches(is_blank))
}
