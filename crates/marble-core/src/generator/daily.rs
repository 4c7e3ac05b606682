//! The board of each day. It is the same in every release: `tests/samples` has many months of each method.

use serde::{Deserialize, Serialize};

use super::{GenerateError, Generator, Request};
use crate::analysis::Method;
use crate::{Board, Control, Piece};

/// From Monday to Sunday: the side with its frame, and the least and most par.
const WEEK: [(usize, u32, u32); 7] =
    [(7, 4, 5), (7, 5, 6), (7, 6, 7), (8, 7, 8), (8, 9, 10), (9, 11, 13), (9, 15, 18)];
/// Listed here, so that a new kind of piece changes no day.
const TURNS: [Piece; 7] =
    [Piece::Felt, Piece::Arrow, Piece::Glass, Piece::Steel, Piece::Cup, Piece::Door, Piece::Tunnel];

/// A day, as the method that makes its board counts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Day {
    /// With no piece. The date is the number YYYYMMDD.
    Classic(u32),
    /// With a piece, and harder as the week goes on. It counts from 0, which is a Monday.
    InWeeks(u32),
    /// Like `InWeeks`, but [chosen](Generator::choosy) among several boards. It counts from the same Monday.
    Chosen(u32),
}

impl Day {
    /// Its board. It fails only if `control` cancels it.
    pub fn board(self, control: &Control) -> Result<Board, GenerateError> {
        let (request, number) = match self {
            Self::Classic(date) => (Request::new(9, 9, 10..=15), date),
            Self::InWeeks(number) | Self::Chosen(number) => {
                let (week, weekday) = (number as usize / 7, number as usize % 7);
                let (side, least, most) = WEEK[weekday];
                (
                    Request::new(side, side, least..=most).needing(&[TURNS[(week + weekday) % 7]]),
                    number,
                )
            }
        };
        let mut seed = u64::from(number);
        loop {
            let generator = Generator::new(request.clone(), seed)?.with_control(control.clone());
            let is_choosy = matches!(self, Self::Chosen(_));
            match (Generator { method: Method::Pinned, is_choosy, ..generator }).board() {
                Err(GenerateError::NotFound) => seed += 1 << 32,
                made => return made,
            }
        }
    }
}
