//! The search for boards with any pieces.
//!
//! As in the lane search, an arrangement is each marble's lane on one axis, in order. To that it
//! adds what has been spent, and whether a plate is pressed. A tilt can change any of those, and
//! then the same axis is worth another tilt.

mod atlas;
mod bits;
mod distances;
mod packing;
mod steps;
mod successors;
mod tracks;

use super::search::{Bounds, Found, Scratch};
use crate::{Board, Position};
use packing::KeyPacking;
use successors::Arrangements;
use tracks::Tracks;

/// Runs the search on the narrowest key and arrays that the board allows.
pub(super) fn shortest_route(board: &Board, position: &Position, bounds: Bounds) -> Found {
    let tracks = Tracks::of(board);
    let packing = KeyPacking::of(&tracks, position.on_board().count());
    let search = match (packing.marbles, packing.words()) {
        (..=4, 1) => sized::<4, 1>,
        (..=6, 1) => sized::<6, 1>,
        (..=8, 1) => sized::<8, 1>,
        (..=8, 2) => sized::<8, 2>,
        (..=16, ..=2) => sized::<16, 2>,
        (..=32, ..=5) => sized::<32, 5>,
        (_, ..=16) => sized::<64, 16>,
        // A bit for every cell of the largest board, and 64 marbles.
        _ => sized::<64, 79>,
    };
    search(&tracks, packing, board, position, bounds)
}

fn sized<const N: usize, const WORDS: usize>(
    tracks: &Tracks,
    packing: KeyPacking,
    board: &Board,
    position: &Position,
    bounds: Bounds,
) -> Found {
    let space = Arrangements::<N, WORDS>::new(tracks, packing, board.grid(), position);
    Scratch::default().shortest_route(&space, bounds)
}
