//! A board whose size line has been read, filled row by row.

use super::glyphs::{classic_tile, read_tile};
use super::line::{after, has_terrain, is_remark, is_row_like, is_space, words};
use crate::formats::diagnostic::{Cause, Diagnostic, offset_in};
use crate::{Board, BoardError, Cell, Grid, Tile};

/// A line of the input.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    /// The line as it was typed. Offsets in `text` are valid here too.
    pub typed: &'a str,
}

impl Line<'_> {
    /// A diagnostic at the start of `part`, a slice of the line.
    pub(crate) fn fault(self, part: &str, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::in_line(self.number, self.typed, offset_in(self.text, part), message)
    }
}

#[derive(Default)]
pub(super) struct SizedBoard {
    pub rows: usize,
    pub columns: usize,
    /// Whether the size line began with `# `, so that the rows will.
    pub commented: bool,
    size_line: (usize, String, usize),
    tiles: Vec<Tile>,
    last_row_line: usize,
    /// The most lines from one row to the next: 2 in double-spaced text.
    spacing: usize,
}

impl SizedBoard {
    /// Starts again with the size that stands at `part` of `line`.
    pub(crate) fn begin(&mut self, line: Line, part: &str, rows: usize, columns: usize) {
        (self.rows, self.columns, self.spacing) = (rows, columns, 1);
        self.size_line.0 = line.number;
        line.typed.clone_into(&mut self.size_line.1);
        self.size_line.2 = offset_in(line.text, part);
        self.tiles.clear();
    }

    pub(crate) fn is_started(&self) -> bool {
        !self.tiles.is_empty()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.is_started() && self.tiles.len() == self.rows * self.columns
    }

    /// Takes `line` if it is a row and nothing else, as nearly all are.
    pub(crate) fn take_plain_row(&mut self, line: Line) -> bool {
        const TILE_OF_BYTE: [Option<Tile>; 256] = {
            let (mut table, mut byte) = ([None; 256], 0);
            while byte < 128 {
                table[byte as usize] = classic_tile(byte as u8 as char);
                byte += 1;
            }
            table
        };
        let tile = |byte: u8| TILE_OF_BYTE[usize::from(byte)];
        let plain = line.text.len() == self.columns
            && !self.commented
            && line.text.bytes().fold(true, |all, byte| all & tile(byte).is_some())
            && Grid::check_size(self.rows, self.columns).is_ok();
        if plain {
            self.note_row(line);
            self.tiles.extend(line.text.bytes().map(|byte| tile(byte).unwrap_or(Tile::Wall)));
        }
        plain
    }

    /// Whether `content` is a row of any tiles. Board text cannot hold pieces, but a row that has them must
    /// be refused instead of being skipped as prose.
    pub(crate) fn is_row_of_tiles(&self, content: &str) -> bool {
        content.len() == self.columns && content.chars().all(|it| Tile::from_glyph(it).is_some())
    }

    /// Takes the row in `content`, or the whole board if it is there, and returns what is left.
    pub(crate) fn take_rows<'a>(
        &mut self,
        line: Line,
        content: &'a str,
    ) -> Result<&'a str, Diagnostic> {
        Grid::check_size(self.rows, self.columns)
            .map_err(|error| Diagnostic::of_board(error, |it| self.fault(it)))?;
        if !is_row_like(content) && content.chars().count() != self.columns {
            return Err(self.too_few_rows(|message| line.fault(content, message)));
        }
        let is_first = !self.is_started();
        self.note_row(line);
        let mut rest = self.take_row(line, content)?;
        if rest.is_empty() || is_remark(rest) {
            return Ok("");
        }
        let cells_left = self.rows * self.columns - self.tiles.len();
        let holds_the_board =
            rest.chars().filter(|&it| !is_space(it)).take(cells_left).count() == cells_left;
        if !is_first || !holds_the_board {
            return Err(self.too_wide(line, rest));
        }
        while !self.is_full() {
            rest = self.take_row(line, rest)?;
        }
        Ok(rest)
    }

    /// Whether `content`, which follows the last row, is one row too many.
    pub(crate) fn is_extra_row(&self, line: Line, content: &str) -> bool {
        let width = || content.chars().filter(|&it| !is_space(it)).count();
        line.number - self.last_row_line <= self.spacing
            && is_row_like(content)
            && (content.contains('#')
                || width() == self.columns && (self.columns > 1 || has_terrain(content)))
    }

    pub(crate) fn too_many_rows(&self, line: Line, content: &str) -> Diagnostic {
        let (rows, number) = (self.rows, self.size_line.0);
        line.fault(content, format!("more rows than the {rows} that line {number} announces"))
            .because(Cause::RowCount(rows))
    }

    pub(crate) fn too_few_rows(&self, fault: impl FnOnce(String) -> Diagnostic) -> Diagnostic {
        let (found, rows, line) = (self.tiles.len() / self.columns, self.rows, self.size_line.0);
        fault(format!("the board ends after {found} of the {rows} rows that line {line} announces"))
            .because(Cause::RowCount(rows))
    }

    pub(crate) fn finish(&mut self) -> Result<Board, Diagnostic> {
        let grid = Grid::from_tiles(self.rows, self.columns, self.tiles.clone());
        Board::new(grid).map_err(|error| Diagnostic::of_board(error, |it| self.fault(it)))
    }

    /// A diagnostic at the size line.
    pub(crate) fn fault(&self, message: impl std::fmt::Display) -> Diagnostic {
        let (number, text, offset) = &self.size_line;
        Diagnostic::in_line(*number, text, *offset, message)
    }

    fn note_row(&mut self, line: Line) {
        if self.is_started() {
            self.spacing = self.spacing.max(line.number - self.last_row_line);
        }
        self.last_row_line = line.number;
    }

    fn take_row<'a>(&mut self, line: Line, content: &'a str) -> Result<&'a str, Diagnostic> {
        let (row, mut found) = (self.tiles.len() / self.columns, 0);
        let mut end = &content[..0];
        for word in words(content) {
            for (at, letter) in word.char_indices() {
                if found == self.columns {
                    return Err(self.too_wide(line, &word[at..]));
                }
                let tile = read_tile(Cell::new(row as u8, found as u8), letter);
                self.tiles.push(tile.map_err(|error| {
                    Diagnostic::of_board(error, |it| line.fault(&word[at..], it))
                })?);
                found += 1;
            }
            end = &word[word.len()..];
            if found == self.columns {
                return Ok(after(content, word));
            }
            // Cells are all spaced or not at all; a gap in a row is a missing cell.
            if word.len() > 1 {
                break;
            }
        }
        let error = BoardError::UnevenRow { row, found, expected: self.columns };
        Err(Diagnostic::of_board(error, |it| line.fault(end, it)))
    }

    fn too_wide(&self, line: Line, excess: &str) -> Diagnostic {
        let (columns, number) = (self.columns, self.size_line.0);
        line.fault(
            excess,
            format!("the row goes on past the {columns} columns that line {number} announces"),
        )
        .because(Cause::LongRow(columns))
    }
}
