//! What is asked of the generator.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::limits::{MAX_MARBLES, MAX_SIDE};
use crate::{Act, Cell, Colour, Grid, MarbleEvent, Piece, Tile};

/// What kind of board to make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) par: RangeInclusive<u32>,
    pub(super) reds: usize,
    pub(super) blues: usize,
    pub(super) holes: usize,
    pub(super) needed: Vec<Piece>,
    pub(super) idea: Vec<MarbleEvent>,
    /// What the author has drawn, with a frame. The generator may change only its floor cells.
    pub(super) drawn: Option<Grid>,
}

impl Request {
    /// A board with one red, one blue and one hole. The size counts its frame of walls.
    pub fn new(rows: usize, columns: usize, par: RangeInclusive<u32>) -> Self {
        Self {
            rows,
            columns,
            par,
            reds: 1,
            blues: 1,
            holes: 1,
            needed: Vec::new(),
            idea: Vec::new(),
            drawn: None,
        }
    }

    /// The request with other numbers of marbles and holes.
    pub fn with_counts(self, reds: usize, blues: usize, holes: usize) -> Self {
        Self { reds, blues, holes, ..self }
    }

    /// The request for a board with one of each of `pieces`, all [needed](crate::PieceRole::Needed).
    /// Cups take the place of the holes, with at least one for each red and steel marble.
    pub fn needing(self, pieces: &[Piece]) -> Self {
        Self {
            needed: Piece::ALL.iter().copied().filter(|it| pieces.contains(it)).collect(),
            ..self
        }
    }

    /// The request for a board on which every win has all of `idea`. It gets the marbles and
    /// pieces that those events take, so ask for this last.
    pub fn with_idea(self, idea: &[MarbleEvent]) -> Self {
        let taken = |colour: Colour| marbles_taken(idea, colour);
        let pieces = Vec::from_iter(
            idea.iter().flat_map(|it| it.pieces()).chain(self.needed.iter().copied()),
        );
        let (reds, blues) =
            (self.reds.max(taken(Colour::Red)), self.blues.max(taken(Colour::Blue)));
        Self { idea: idea.to_vec(), reds, blues, ..self }.needing(&pieces)
    }

    /// Whether it asks for an event that no win can have.
    pub(super) fn has_a_hopeless_event(&self) -> bool {
        let is_inside = |at: u8, side: usize| (1..side - 1).contains(&usize::from(at));
        self.idea.iter().any(|event| {
            event.colour.must_stay() && event.act.is_fall()
                || event.cell.is_some_and(|it| {
                    !is_inside(it.row, self.rows) || !is_inside(it.column, self.columns)
                })
        })
    }

    /// The request for a board that keeps every tile of `drawn` other than floor. A frame is added if it has none.
    /// What is drawn counts towards the marbles, holes and pieces.
    pub fn around(self, drawn: &Grid) -> Self {
        let edge = u8::from(!drawn.is_framed());
        let [rows, columns] =
            [drawn.rows(), drawn.columns()].map(|side| side + 2 * usize::from(edge));
        let tile = |at: Cell| {
            drawn.tile(Cell::new(at.row.wrapping_sub(edge), at.column.wrapping_sub(edge)))
        };
        Self { rows, columns, drawn: Grid::from_fn(rows, columns, tile).ok(), ..self }
    }

    /// Scales the work that is allowed, since each piece or event that is asked for makes boards rarer.
    pub(super) fn effort_multiplier(&self) -> usize {
        self.needed.len().max(1) + 2 * self.idea.len()
    }

    /// Everything to be put on the board but floor and walls, with the number of each.
    pub(super) fn tiles(&self) -> Vec<(Tile, usize)> {
        // Steel that could never fall would be no more than a blue marble.
        let steel = usize::from(self.needed.contains(&Piece::Steel))
            .max(marbles_taken(&self.idea, Colour::Steel));
        let sinks = match self.needed.contains(&Piece::Cup) {
            true => (Tile::Cup, self.holes.max(self.reds.saturating_add(steel))),
            false => (Tile::Hole, self.holes),
        };
        let drawn = self.drawn.as_ref().map_or(&[][..], Grid::tiles);
        let is_wanted = |&&piece: &&Piece| {
            piece != Piece::Cup && drawn.iter().all(|it| it.piece() != Some(piece))
        };
        let pieces = self.needed.iter().filter(is_wanted).flat_map(|it| it.tiles());
        [sinks, (Tile::Red, self.reds), (Tile::Blue, self.blues)]
            .into_iter()
            .map(|(tile, count)| {
                (tile, count.saturating_sub(drawn.iter().filter(|&&it| it == tile).count()))
            })
            .chain(pieces.map(|&tile| (tile, if tile == Tile::Steel { steel } else { 1 })))
            .collect()
    }
}

/// How many marbles of `colour` the events of `idea` need.
fn marbles_taken(idea: &[MarbleEvent], colour: Colour) -> usize {
    let by = |it: &MarbleEvent| {
        usize::from(it.colour == colour) + usize::from(it.act == Act::StopsAgainst(colour))
    };
    idea.iter().map(by).max().unwrap_or(0)
}

/// Why no board was made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum GenerateError {
    #[error("a size, which counts the frame, is from 3 to {MAX_SIDE} each way")]
    Size,
    #[error(
        "a board needs at least one red marble and one hole, and holds at most {MAX_MARBLES} marbles"
    )]
    Pieces,
    #[error("par is at least 1, and a range of pars runs upwards")]
    Par,
    #[error("the marbles, holes and pieces do not fit inside the frame")]
    NoRoom,
    #[error("no win can have that idea: blue must not fall, and a cell must be inside the frame")]
    Idea,
    #[error("no new board with that par was found; try a larger size or another par")]
    NotFound,
    #[error("it was cancelled")]
    Cancelled,
}
