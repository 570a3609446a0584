//! Maps of the Moving AI grid benchmarks. Their `S` and `G` are terrain, not a start and a goal.

use super::block::{Certainty, Search};
use crate::format::error::ReadError;
use crate::format::lines::{head, is_blank, lines, pattern, span_of};
use crate::format::row::{Row, RowSyntax};
use crate::format::table::TERRAIN;
use crate::maze::Size;

/// A map's header lies within so many bytes of the beginning, or of the map before it.
const PREAMBLE: usize = 1000;

pub(super) fn find<'a>(search: &mut Search<'a>, mut part: &'a str) -> Result<(), ReadError> {
    let header = || {
        pattern!(
            r"(?i)\btype\b.*\s+(height|width)\s+([0-9]+)\s+(?:height|width)\s+([0-9]+)\s+map\b"
        )
    };
    let text = search.text;
    while let Some(found) = Some(head(part, PREAMBLE))
        .filter(|top| top.to_lowercase().contains("height"))
        .and_then(|top| header().captures(top))
    {
        let (whole, [first, one, other]) = found.extract();
        let sides = if first.eq_ignore_ascii_case("height") { [one, other] } else { [other, one] };
        let [height, width] = sides.map(|side| side.parse().unwrap_or(usize::MAX));
        let fault = |cause: String| ReadError::on_line(text, span_of(text, whole).start, cause);
        Size::new(height, width).map_err(|error| fault(error.to_string()))?;
        let filled =
            lines(&part[span_of(part, whole).end..]).map(|line| line.trim_matches(is_blank));
        let is_row = |&(index, row): &(usize, &str)| {
            index < height || row.len() == width && !row.contains(char::is_lowercase)
        };
        let rows = Vec::from_iter(
            filled.filter(|row| !row.is_empty()).enumerate().take_while(is_row).map(|(_, row)| row),
        );
        let Some(last) = rows.last().filter(|_| rows.len() == height && rows[0].len() == width)
        else {
            let found = format!("{}x{}", rows.len(), rows.first().map_or(0, |row| row.len()));
            return Err(fault(format!(
                "the header gives {height}x{width}, but the map is {found}"
            )));
        };
        let span = span_of(text, whole).start..span_of(text, last).end;
        part = &part[span_of(part, last).end..];
        let rows = rows.iter().map(|row| Row::new(text, row, RowSyntax::Exact)).collect();
        search.add(span, rows, Certainty::Grid).sheet.usual = TERRAIN;
    }
    Ok(())
}
