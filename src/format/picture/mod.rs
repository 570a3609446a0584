//! Pictures: blocks of `#`, `.` and letters.

mod cells;
mod row;

use super::bytes::all;
use super::case::{blank_lines, check_all_complete};
use super::error::ReadError;
use super::limits::{MAX_ROWS, too_many};
use super::lines::{
    Line, count_line_breaks, filled_line_after, is_blank, line_after, line_at, line_before,
    line_number,
};
use super::reading::{Kind, Reading};
use super::{header, numbers};
pub(super) use row::RowSyntax;
use row::{Row, contain, damage, have_both_ends};

/// The blocks of a text that may be pictures.
pub(super) struct Candidates<'a> {
    text: &'a str,
    syntax: RowSyntax,
    blocks: Vec<Vec<Row<'a>>>,
    /// Whether any line is neither a row nor a header.
    has_other_text: bool,
}

fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let first = Some(line_at(text, text.len() - text.trim_start_matches(is_blank).len()));
    std::iter::successors(first.filter(|line| line.end() > line.offset), move |&line| {
        filled_line_after(text, line)
    })
}

impl<'a> Candidates<'a> {
    pub fn find(text: &'a str, syntax: RowSyntax) -> Result<Candidates<'a>, ReadError> {
        let mut found = Candidates { text, syntax, blocks: Vec::new(), has_other_text: false };
        let (mut block, mut count) = (Vec::<Row>::new(), 0);
        for line in filled_lines(text) {
            let Some(rows) = syntax.rows(line) else {
                found.has_other_text = found.has_other_text || !header::is_whole_field(line.text);
                found.keep(std::mem::take(&mut block));
                continue;
            };
            for row in rows {
                let between =
                    block.last().map_or("", |last| &text[last.line.end()..row.line.offset]);
                block.push(Row { parted: count_line_breaks(between) > 1, ..row });
                count += 1;
                if count > MAX_ROWS {
                    return Err(too_many());
                }
            }
        }
        found.keep(block);
        Ok(found)
    }

    fn keep(&mut self, block: Vec<Row<'a>>) {
        // Without a `.` beside it, `0` is a number. Without floor or letters, `#` is a banner.
        let has_letters = block.iter().any(|row| row.ends != [false; 2]);
        let has_blanks =
            || block.len() > 2 && block.iter().any(|row| row.line.text.trim().contains(' '));
        if contain(&block, '.') || !contain(&block, '0') && (has_letters || has_blanks()) {
            self.blocks.push(block);
        } else {
            self.has_other_text |= !block.is_empty();
        }
    }

    /// Whether some block can hardly be anything but a picture.
    pub fn are_convincing(&self) -> bool {
        self.blocks.iter().any(|block| self.is_convincing(block))
    }

    fn is_convincing(&self, block: &[Row]) -> bool {
        let is_marked = have_both_ends(block) && block[0].width * block.len() > 1;
        let is_drawn = || {
            block.len() > 1
                && block
                    .iter()
                    .any(|row| row.line.text.contains("..") || row.line.text.contains(". ."))
        };
        match self.syntax {
            RowSyntax::Plain => {
                is_marked && (contain(block, '.') || !contain(block, '*')) || is_drawn()
            }
            RowSyntax::Quoted => {
                contain(block, '.') && (is_marked || block.len() > 1 && contain(block, '#'))
            }
        }
    }

    pub fn read(mut self) -> Result<Reading, ReadError> {
        let (text, all_blocks) = (self.text, self.blocks.len());
        let mut widths: Vec<usize> = self
            .blocks
            .iter()
            .filter(|block| self.is_convincing(block))
            .map(|block| block[0].width)
            .collect();
        if !widths.is_empty() {
            // A stray line as wide as a picture may be a row that has come apart from it.
            widths.sort_unstable();
            let blocks = std::mem::take(&mut self.blocks).into_iter();
            let belongs = |block: &Vec<Row>| {
                self.is_convincing(block)
                    || have_both_ends(block)
                    || widths.binary_search(&block[0].width).is_ok()
            };
            self.blocks = blocks.filter(belongs).collect();
        }

        let (mut cases, mut remarks) = (Vec::new(), Vec::new());
        for block in &self.blocks {
            let (first, last) = (
                line_at(text, block[0].line.offset),
                line_at(text, block[block.len() - 1].line.offset),
            );
            let touching = [line_before(text, first), line_after(text, last)];
            self.refuse_damage(touching.into_iter().flatten(), block[0].width)?;
            let parts = block.chunk_by(|_, next| !next.parted);
            let pictures =
                if parts.clone().all(have_both_ends) { parts.collect() } else { vec![&block[..]] };
            for rows in pictures {
                let case = cells::read(text, rows, &mut remarks)?;
                let partings: Vec<_> =
                    rows.iter().map(|row| (row.line.offset, row.parted)).collect();
                if remarks.is_empty() && usize::from(case.size().rows()) == rows.len() {
                    remarks.extend(blank_lines(text, &case, &partings)?);
                }
                cases.push(case);
            }
        }
        match (&mut cases[..], self.blocks.first().and_then(|block| block.last())) {
            ([], _) => {
                self.refuse_damage(
                    filled_lines(text).take(100).filter(|line| line.text.contains(['.', '#'])),
                    0,
                )?;
                return Err(ReadError::new(
                    "no maze in the file; give a picture of # . S G, or rows of 0 and 1",
                ));
            }
            ([case], Some(last)) if self.has_other_text && !case.is_complete() => {
                numbers::add_named_positions(text, case.offset..last.line.end(), case)?;
            }
            _ => check_all_complete(text, &cases)?,
        }

        if self.has_other_text && remarks.is_empty() {
            remarks.extend(self.overlooked());
        }

        let is_ours = |row: &Row| {
            all(row.line.text.as_bytes(), |byte| matches!(byte, b'.' | b'#' | b'S' | b'G' | b'*'))
        };
        let is_alone =
            cases.len() == 1 && all_blocks == 1 && !self.has_other_text && remarks.is_empty();
        let kind = if is_alone && self.blocks[0].iter().all(is_ours) {
            Kind::Native
        } else {
            Kind::Picture
        };
        Ok(Reading { cases, kind, remarks })
    }

    /// A remark about text beside the pictures that looks like one more maze.
    fn overlooked(&self) -> Option<String> {
        let ends = self.blocks.iter().map(|block| block[block.len() - 1].line.end());
        let starts = self.blocks.iter().map(|block| block[0].line.offset).chain([self.text.len()]);
        let offset = std::iter::once(0).chain(ends).zip(starts).find_map(|(from, to)| {
            let other = &self.text[from..to];
            let is_drawn = |line: &Line| {
                line.text.len() > 2
                    && !line.text.contains(' ')
                    && !line.text.contains(char::is_lowercase)
            };
            let mut pairs = filled_lines(other).zip(filled_lines(other).skip(1));
            let drawn = pairs.find(|(a, b)| {
                is_drawn(a)
                    && is_drawn(b)
                    && a.text.len() == b.text.len()
                    && a.text.contains(['S', 'G', '.', '#'])
            });
            let numbers = || Some(numbers::read(other).ok()??.cases.first()?.offset);
            drawn.map(|(first, _)| first.offset).or_else(numbers).map(|offset| from + offset)
        })?;
        Some(format!(
            "what begins in line {} looks like another maze, and was not read; put it in a file of its own",
            line_number(self.text, offset)
        ))
    }

    fn refuse_damage(
        &self,
        mut lines: impl Iterator<Item = Line<'a>>,
        width: usize,
    ) -> Result<(), ReadError> {
        let Some((offset, odd)) = lines.find_map(|line| damage(line, width, self.syntax)) else {
            return Ok(());
        };
        let name = if odd == ',' {
            "the comma `,`".to_owned()
        } else {
            format!("`{}`", odd.escape_debug())
        };
        Err(ReadError::at(
            self.text,
            offset,
            format!("{name} is no cell; a picture has # for wall, . for floor, S and G"),
        ))
    }
}
