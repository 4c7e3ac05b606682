//! The four tilts, and lists of them as text.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Which way the board is tilted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Direction {
    /// Towards the last row.
    Down,
    /// Towards the first column.
    Left,
    /// Towards the last column.
    Right,
    /// Towards the first row.
    Up,
}

impl Direction {
    /// All four, in the order of their letters.
    pub const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    /// `D`, `L`, `R` or `U`.
    pub fn letter(self) -> char {
        ['D', 'L', 'R', 'U'][self as usize]
    }

    /// The direction that a letter of either case stands for.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(|it| it.letter() == letter)
    }

    /// The other way along the same axis.
    pub fn opposite(self) -> Self {
        [Self::Up, Self::Right, Self::Left, Self::Down][self as usize]
    }

    pub(crate) fn clockwise(self) -> Self {
        [Self::Left, Self::Up, Self::Down, Self::Right][self as usize]
    }

    /// The change of row and of column in one step.
    pub fn offset(self) -> (i8, i8) {
        [(1, 0), (0, -1), (0, 1), (-1, 0)][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["down", "left", "right", "up"][*self as usize])
    }
}

/// A character in a list of moves that is not a direction's letter.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {} is {found:?}, but a move is U, D, L or R", index + 1)]
pub struct MovesError {
    pub(crate) index: usize,
    found: char,
}

/// Reads moves such as `"DLU rdr"`: either case, with spaces ignored.
pub fn parse_moves(text: &str) -> Result<Vec<Direction>, MovesError> {
    text.chars()
        .filter(|letter| !letter.is_whitespace())
        .enumerate()
        .map(|(index, found)| Direction::from_letter(found).ok_or(MovesError { index, found }))
        .collect()
}

/// Writes moves as capital letters, such as `"DLURDR"`.
pub fn format_moves(moves: &[Direction]) -> String {
    moves.iter().map(|direction| direction.letter()).collect()
}
