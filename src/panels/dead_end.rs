//! The reason for a dead end: one sentence, and one ring on the board.

use marble_core::{DeadEnd, Grid};

use super::pointing::Pointing;
use crate::locale::plans::act_of;
use crate::locale::{Words, colour, say};
use crate::model::reasons::Reason;
use crate::ui::theme::TROUBLE;

/// The reason for a dead end, worded to follow a colon.
pub fn reason_for(dead_end: DeadEnd, grid: &Grid) -> Words {
    match dead_end {
        DeadEnd::BlueFell(_) => say!("why-blue-fell"),
        DeadEnd::TooFewMoves => say!("why-too-few-moves"),
        DeadEnd::NoCupLeft(_) => say!("why-no-cup"),
        DeadEnd::WasNeeded(cell) if grid[cell].swallows() => say!("why-cup"),
        DeadEnd::WasNeeded(_) => say!("why-glass"),
        DeadEnd::BlueWouldFall(_) => say!("why-blue"),
        DeadEnd::Missed(event) => {
            say!("why-missed", colour = colour(event.colour), act = act_of(event))
        }
        DeadEnd::Stuck(_) => say!("why-stuck"),
    }
}

impl Reason {
    pub fn words(&self, grid: &Grid) -> Option<Words> {
        Some(reason_for(self.found?, grid))
    }

    pub fn point(&self, pointing: &mut Pointing) {
        self.found
            .and_then(DeadEnd::cell)
            .into_iter()
            .for_each(|cell| pointing.ring(cell, TROUBLE));
    }
}
