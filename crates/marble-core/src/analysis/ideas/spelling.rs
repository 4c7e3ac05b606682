//! Reading an event as an author types it.

use std::str::FromStr;

use super::{Act, MarbleEvent};
use crate::limits::MAX_SIDE;
use crate::{Cell, Colour};

/// Why some words are not an event.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum EventError {
    #[error("an event begins with red, blue or steel; the nearest is \"{0}\"")]
    Colour(MarbleEvent),
    #[error("this is no act that a marble has; the nearest is \"{0}\"")]
    Act(MarbleEvent),
    #[error("an event's cell is a row and a column from 1 to {MAX_SIDE}, as in \"{0} at 4,5\"")]
    Cell(MarbleEvent),
}

impl Act {
    /// Every act. Share codes number them in this order, so a new one goes last.
    pub const ALL: [Self; 12] = [
        Self::Stops,
        Self::StopsOnFelt,
        Self::StopsAgainst(Colour::Red),
        Self::StopsAgainst(Colour::Blue),
        Self::StopsAgainst(Colour::Steel),
        Self::StopsAgainstArrow,
        Self::StopsAgainstDoor,
        Self::BreaksGlass,
        Self::PressesPlate,
        Self::GoesThroughTunnel,
        Self::FallsInHole,
        Self::FillsCup,
    ];
}

impl MarbleEvent {
    /// Every event that has no cell.
    pub fn all() -> impl Iterator<Item = Self> {
        Colour::ALL.iter().flat_map(|&colour| Act::ALL.map(|act| Self { colour, act, cell: None }))
    }
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect::<String>().to_lowercase()
}

fn cell_of(text: &str) -> Option<Cell> {
    let index = |number: &str| {
        number.parse::<u8>().ok()?.checked_sub(1).filter(|&it| usize::from(it) < MAX_SIDE)
    };
    let (row, column) = text.strip_prefix("at")?.split_once(',')?;
    Some(Cell::new(index(row)?, index(column)?))
}

/// Parses an event, ignoring letter case and extra spaces.
impl FromStr for MarbleEvent {
    type Err = EventError;

    fn from_str(text: &str) -> Result<Self, EventError> {
        let typed = without_spaces(text);
        let words = &typed[..typed.find(|it: char| !it.is_alphabetic()).unwrap_or(typed.len())];
        let words = words.strip_suffix("at").unwrap_or(words);
        let spelling = |event: &Self| without_spaces(&event.to_string());
        let compared = &words[..words.floor_char_boundary(60)];
        let likeness = |event: &Self| {
            (1000.0 * strsim::normalized_damerau_levenshtein(&spelling(event), compared)) as u32
        };
        let nearest = Self::all().max_by_key(likeness).expect("there are events");
        match &typed[words.len()..] {
            _ if Colour::ALL.iter().all(|it| !words.starts_with(it.name())) => {
                Err(EventError::Colour(nearest))
            }
            _ if spelling(&nearest) != words => Err(EventError::Act(nearest)),
            "" => Ok(nearest),
            rest => {
                Ok(Self { cell: Some(cell_of(rest).ok_or(EventError::Cell(nearest))?), ..nearest })
            }
        }
    }
}
