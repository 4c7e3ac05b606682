//! Row-like lines with no size line: the boards of a file that has no sizes, else diagrams.

use std::ops::Range;
use std::sync::Arc;

use super::glyphs::{classic_tile, read_tile};
use super::line::{has_terrain, is_glyph, is_space, words};
use super::quoted::is_whole_board;
use super::sized::Line;
use crate::formats::diagnostic::{Diagnostic, offset_in};
use crate::limits::MAX_SIDE;
use crate::{Board, Grid, Tile};

/// A row-like line, kept until it is known what it belongs to.
#[derive(Clone)]
pub(super) struct LooseRow {
    number: usize,
    /// The line as the parser reads it, and as it was typed.
    texts: Arc<[String; 2]>,
    content: Range<usize>,
    pub is_quoted: bool,
}

impl LooseRow {
    /// Rows from the same line share one copy of its text, so that a long line does not take
    /// quadratic memory.
    pub(crate) fn new(line: Line, content: &str, is_quoted: bool, earlier: Option<&Self>) -> Self {
        let start = offset_in(line.text, content);
        let shared = earlier.filter(|it| it.number == line.number).map(|it| Arc::clone(&it.texts));
        Self {
            number: line.number,
            texts: shared.unwrap_or_else(|| Arc::new([line.text, line.typed].map(str::to_owned))),
            content: start..start + content.len(),
            is_quoted,
        }
    }

    pub(crate) fn line(&self) -> Line<'_> {
        Line { number: self.number, text: &self.texts[0], typed: &self.texts[1] }
    }

    pub(crate) fn content(&self) -> &str {
        &self.texts[0][self.content.clone()]
    }

    pub(crate) fn fault(&self, part: Option<&str>, message: impl std::fmt::Display) -> Diagnostic {
        self.line().fault(part.unwrap_or(self.content()), message)
    }

    fn width(&self) -> usize {
        self.content().chars().filter(|&it| !is_space(it)).count()
    }

    fn could_stand_alone(&self) -> bool {
        [Tile::Red, Tile::Hole]
            .iter()
            .all(|&tile| self.content().chars().any(|it| classic_tile(it) == Some(tile)))
    }
}

/// Divides row-like lines with no prose between them into blocks.
pub(super) fn split(mut run: Vec<LooseRow>) -> Vec<Vec<LooseRow>> {
    drop_asides(&mut run);
    let gap = |pair: &[LooseRow]| pair[1].number - pair[0].number;
    let spacing = match run.iter().all(LooseRow::could_stand_alone) {
        true => 1,
        false => run.windows(2).map(gap).min().unwrap_or(1).max(1),
    };
    let is_whole = |row: &LooseRow| row.could_stand_alone() && is_whole_board(row.content());
    let follows = |row: &LooseRow, last: &LooseRow| {
        row.number - last.number <= spacing && !(is_whole(row) && is_whole(last))
    };
    let mut blocks: Vec<Vec<LooseRow>> = Vec::new();
    for row in run {
        match blocks.last_mut() {
            Some(block) if block.last().is_some_and(|last| follows(&row, last)) => block.push(row),
            _ => blocks.push(vec![row]),
        }
    }
    blocks.iter_mut().for_each(drop_asides);
    blocks.retain(|block| {
        let mut tiles = block.iter().flat_map(|row| row.content().chars().filter_map(classic_tile));
        let first = tiles.next();
        block.iter().any(|row| has_terrain(row.content())) && tiles.any(|tile| Some(tile) != first)
    });
    blocks
}

/// How seriously a block is to be taken.
#[derive(PartialEq, Eq)]
pub(super) enum Standing {
    Board,
    /// A whole frame with no marble in it.
    Diagram,
    /// Such as a comment `#rob`. It counts only where there is nothing better.
    Aside,
    /// It might be a board, but more likely is a piece of a program.
    Doubtful,
    Nothing,
}

pub(super) fn standing(block: &[LooseRow]) -> Standing {
    let has = |tile: Tile| {
        block.iter().flat_map(|row| row.content().chars()).any(|it| classic_tile(it) == Some(tile))
    };
    let is_small = block.len() < 3 && !is_whole_board(block[0].content());
    let cells = || block.iter().flat_map(|row| row.content().chars()).filter(|&it| !is_space(it));
    let is_legend = block.len() == 1
        && cells().count() == 5
        && [Tile::Wall, Tile::Floor, Tile::Hole, Tile::Red, Tile::Blue].into_iter().all(has);
    let is_frame = |row: &LooseRow| row.content().chars().all(|it| it == '#' || is_space(it));
    let is_framed = block.len() > 2 && is_frame(&block[0]) && block.last().is_some_and(is_frame);
    // Words can look like a board in any one of these ways.
    let signs = || {
        let has_inner_terrain =
            block.iter().any(|row| has_terrain(row.content().trim_start_matches('#')));
        [
            has_inner_terrain,
            cells().any(|it| "RBO".contains(it)),
            block.len() > 2,
            board(block).is_ok(),
        ]
    };
    match (block[0].is_quoted, has(Tile::Red), has(Tile::Hole)) {
        (true, true, true) if is_small && !is_legend => Standing::Doubtful,
        (true, red, hole) if is_small || !red && !hole => Standing::Nothing,
        (_, false, _) if is_framed && !has(Tile::Blue) && cells().all(is_glyph) => {
            Standing::Diagram
        }
        (false, ..) if !signs().contains(&true) => Standing::Nothing,
        (false, ..) if signs().into_iter().filter(|&it| it).count() < 2 => Standing::Aside,
        _ => Standing::Board,
    }
}

/// Removes, from both ends, answers such as `0` and words such as `or`.
fn drop_asides(rows: &mut Vec<LooseRow>) {
    let Some(width) = rows.iter().find(|row| has_terrain(row.content())).map(LooseRow::width)
    else {
        return;
    };
    let in_capitals = rows.iter().any(|row| row.content().contains(['R', 'B', 'O']));
    let belongs = |row: &LooseRow| {
        let is_word = in_capitals && row.content().chars().all(|it| it.is_ascii_lowercase());
        let is_answer = matches!(row.content(), "0" | "R" | "r" | "0 0") && row.width() != width;
        !is_word && !is_answer
    };
    rows.truncate(rows.iter().rposition(belongs).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(belongs).unwrap_or(0));
}

pub(super) fn board(block: &[LooseRow]) -> Result<Board, Diagnostic> {
    let is_spaced = |text: &str| words(text).all(|word| word.chars().count() == 1);
    let rows: Vec<(&LooseRow, &str)> = match block {
        [only]
            if !is_spaced(only.content())
                && words(only.content()).all(|word| word.starts_with(is_glyph)) =>
        {
            words(only.content()).take(MAX_SIDE + 1).map(|word| (only, word)).collect()
        }
        _ => block.iter().map(|row| (row, row.content())).collect(),
    };
    let cells = |text: &str| -> Vec<(usize, char)> {
        let spaced = is_spaced(text);
        text.char_indices().filter(|&(_, it)| !(spaced && is_space(it))).collect()
    };
    let glyphs: Vec<String> =
        rows.iter().map(|(_, text)| cells(text).into_iter().map(|it| it.1).collect()).collect();
    Grid::read_rows(&glyphs, read_tile).and_then(Board::new).map_err(|error| {
        let (row, column) = error.place().unwrap_or_default();
        let (line, text) = rows[row];
        let at = cells(text).get(column).map_or(text.len(), |cell| cell.0);
        Diagnostic::of_board(error, |it| line.fault(Some(&text[at..]), it))
    })
}
