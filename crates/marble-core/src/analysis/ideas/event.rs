//! What marbles do in a tilt, in the terms that levels, JSON and the command use.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Board, Cell, Colour, Event, Outcome, Piece, Roll, Stop};

/// What a marble that has moved in a tilt does. Its cell is where the marble rests, unless it says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Act {
    /// It comes to rest, for any reason.
    Stops,
    /// Felt holds it.
    StopsOnFelt,
    /// A marble of this colour is next in its way.
    StopsAgainst(Colour),
    /// An arrow that points at the marble stops it.
    StopsAgainstArrow,
    /// A shut door stops the marble.
    StopsAgainstDoor,
    /// Its cell is the pane's.
    BreaksGlass,
    /// It comes to rest on a plate, whatever stopped it.
    PressesPlate,
    /// Its cell is the mouth that it entered.
    GoesThroughTunnel,
    /// Its cell is the hole.
    FallsInHole,
    /// Its cell is the cup.
    FillsCup,
}

/// A colour, an act and perhaps a cell, which is written as `red stops against blue at 4,5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MarbleEvent {
    /// Any marble of this colour will do.
    pub colour: Colour,
    /// What it does.
    pub act: Act,
    /// Where the event happens. None means anywhere.
    pub cell: Option<Cell>,
}

impl Act {
    /// Its words in an event, which do not change between releases.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stops => "stops",
            Self::StopsOnFelt => "stops on felt",
            Self::StopsAgainst(Colour::Red) => "stops against red",
            Self::StopsAgainst(Colour::Blue) => "stops against blue",
            Self::StopsAgainst(Colour::Steel) => "stops against steel",
            Self::StopsAgainstArrow => "stops against an arrow",
            Self::StopsAgainstDoor => "stops against a door",
            Self::BreaksGlass => "breaks glass",
            Self::PressesPlate => "presses a plate",
            Self::GoesThroughTunnel => "goes through a tunnel",
            Self::FallsInHole => "falls in a hole",
            Self::FillsCup => "fills a cup",
        }
    }

    /// Whether the marble leaves the board.
    pub fn is_fall(self) -> bool {
        matches!(self, Self::FallsInHole | Self::FillsCup)
    }

    /// The kind of piece that it cannot happen without.
    pub fn piece(self) -> Option<Piece> {
        match self {
            Self::Stops | Self::StopsAgainst(Colour::Red | Colour::Blue) | Self::FallsInHole => {
                None
            }
            Self::StopsOnFelt => Some(Piece::Felt),
            Self::StopsAgainst(Colour::Steel) => Some(Piece::Steel),
            Self::StopsAgainstArrow => Some(Piece::Arrow),
            Self::StopsAgainstDoor | Self::PressesPlate => Some(Piece::Door),
            Self::BreaksGlass => Some(Piece::Glass),
            Self::GoesThroughTunnel => Some(Piece::Tunnel),
            Self::FillsCup => Some(Piece::Cup),
        }
    }

    /// Whether no later tilt can undo it.
    pub fn is_for_good(self) -> bool {
        self.is_fall() || self == Self::BreaksGlass
    }
}

impl MarbleEvent {
    /// All that happened in a tilt of `board`, each with its cell.
    pub fn all_in(board: &Board, outcome: &Outcome) -> Vec<Self> {
        outcome.rolls.iter().flat_map(|roll| Self::of_roll(board, outcome, roll)).collect()
    }

    pub(super) fn of_roll(
        board: &Board,
        outcome: &Outcome,
        roll: &Roll,
    ) -> impl Iterator<Item = Self> {
        let colour_of = |marble: usize| outcome.position.marbles()[marble].colour;
        let mouths = outcome.events.iter().filter_map(|event| match *event {
            Event::WentThrough { marble, mouth, .. } if marble == roll.marble => {
                Some((Act::GoesThroughTunnel, mouth))
            }
            _ => None,
        });
        let ending = match roll.stop {
            Stop::Wall => None,
            Stop::Marble(other) => Some((Act::StopsAgainst(colour_of(other)), roll.to)),
            Stop::Felt => Some((Act::StopsOnFelt, roll.to)),
            Stop::Arrow => Some((Act::StopsAgainstArrow, roll.to)),
            Stop::Door => Some((Act::StopsAgainstDoor, roll.to)),
            Stop::Glass => Some((Act::BreaksGlass, roll.stopped_by)),
            Stop::Hole => Some((Act::FallsInHole, roll.to)),
            Stop::Cup => Some((Act::FillsCup, roll.to)),
        };
        let rest = (!roll.stop.is_fall()).then_some((Act::Stops, roll.to));
        let press = board.grid()[roll.to].opens_doors().then_some((Act::PressesPlate, roll.to));
        let colour = colour_of(roll.marble);
        let acts = mouths.chain(rest).chain(ending).chain(press).filter(|_| roll.length > 0);
        acts.map(move |(act, cell)| Self { colour, act, cell: Some(cell) })
    }

    /// The kinds of piece that it cannot happen without.
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        self.act.piece().into_iter().chain(self.colour.tile().piece())
    }

    /// The same event without its cell, so that it matches anywhere.
    pub fn anywhere(self) -> Self {
        Self { cell: None, ..self }
    }

    /// Whether it is among `events`, which have their cells.
    pub fn is_among(self, events: &[Self]) -> bool {
        events.iter().any(|&it| it == self || it.anywhere() == self)
    }
}

impl fmt::Display for MarbleEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.colour.name(), self.act.name())?;
        self.cell.map_or(Ok(()), |cell| write!(f, " at {},{}", cell.row + 1, cell.column + 1))
    }
}
