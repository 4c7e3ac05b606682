//! Everything about a game's board that a tilt can change.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Cell, Colour};

/// One marble of a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Marble {
    /// Its colour.
    pub colour: Colour,
    /// Where it rests, or the hole or cup that it fell into.
    pub cell: Cell,
    /// Whether it has left the board.
    pub fallen: bool,
}

/// Where every marble is, and which cups are full and panes broken. A marble keeps its index for
/// the whole game, also after it falls.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "(Vec<Marble>, Vec<Cell>)", from = "(Vec<Marble>, Vec<Cell>)")]
pub struct Position {
    pub(crate) marbles: Vec<Marble>,
    /// The cells of full cups and broken glass, sorted. The list is shared, since a long history repeats it.
    spent: Option<Arc<[Cell]>>,
}

impl From<Position> for (Vec<Marble>, Vec<Cell>) {
    fn from(position: Position) -> Self {
        (position.marbles.clone(), position.spent().to_vec())
    }
}

impl From<(Vec<Marble>, Vec<Cell>)> for Position {
    fn from((marbles, spent): (Vec<Marble>, Vec<Cell>)) -> Self {
        Self { marbles, spent: (!spent.is_empty()).then(|| spent.into()) }
    }
}

impl Position {
    pub(crate) fn new(marbles: Vec<Marble>) -> Self {
        Self { marbles, spent: None }
    }

    /// The marbles, in the reading order of their starting cells.
    pub fn marbles(&self) -> &[Marble] {
        &self.marbles
    }

    /// The cups that are full and the glass that is broken, in reading order. They are floor now.
    pub fn spent(&self) -> &[Cell] {
        self.spent.as_deref().unwrap_or_default()
    }

    /// Whether `cell` is one of [`Position::spent`].
    pub fn is_spent(&self, cell: Cell) -> bool {
        self.spent().binary_search(&cell).is_ok()
    }

    /// Whether every red marble has fallen and no blue one has.
    pub fn is_won(&self) -> bool {
        !self.is_lost() && self.on_board().all(|marble| !marble.colour.must_fall())
    }

    /// Whether a blue marble has fallen.
    pub fn is_lost(&self) -> bool {
        self.marbles.iter().any(|marble| marble.fallen && marble.colour.must_stay())
    }

    /// The index of the marble at rest on `cell`.
    pub fn marble_on(&self, cell: Cell) -> Option<usize> {
        self.marbles.iter().position(|marble| marble.cell == cell && !marble.fallen)
    }

    pub(crate) fn on_board(&self) -> impl Iterator<Item = &Marble> {
        self.marbles.iter().filter(|marble| !marble.fallen)
    }

    /// The position with every blue marble made steel, to ask what could be won if blue were allowed to fall.
    pub(crate) fn with_blue_as_steel(&self) -> Self {
        let mut lenient = self.clone();
        lenient
            .marbles
            .iter_mut()
            .filter(|it| it.colour.must_stay())
            .for_each(|it| it.colour = Colour::Steel);
        lenient
    }

    pub(crate) fn spend(&mut self, cell: Cell) {
        if let Err(at) = self.spent().binary_search(&cell) {
            let (before, after) = self.spent().split_at(at);
            self.spent = Some([before, &[cell], after].concat().into());
        }
    }

    /// One form for all positions that differ only by which marble of a colour is where.
    pub(crate) fn anonymous(mut self) -> Self {
        self.marbles.retain(|marble| !marble.fallen);
        self.marbles.sort_unstable_by_key(|marble| marble.cell);
        self
    }
}
