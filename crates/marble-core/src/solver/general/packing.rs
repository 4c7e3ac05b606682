//! Where each thing stands among a key's bits.

use super::steps::code_bits;
use super::tracks::Tracks;

pub(super) const AXIS: usize = 0;
pub(super) const PRESSED: usize = 1;
/// Whether any door is open: by a plate, or by a marble in it.
pub(super) const AJAR: usize = 2;
/// A bit for each piece that works once. The marbles' codes follow, in the order of their slots.
pub(super) const SPENT: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct KeyPacking {
    pub marbles: usize,
    pub first_marble: usize,
    pub width: usize,
}

impl KeyPacking {
    pub(crate) fn of(tracks: &Tracks, marbles: usize) -> Self {
        let lanes = tracks.axes[0].lanes.len().max(tracks.axes[1].lanes.len());
        Self { marbles, first_marble: SPENT + tracks.spendable, width: code_bits(lanes) }
    }

    pub(crate) fn words(self) -> usize {
        self.place(self.marbles).div_ceil(64)
    }

    pub(crate) fn place(self, marble: usize) -> usize {
        self.first_marble + marble * self.width
    }
}
