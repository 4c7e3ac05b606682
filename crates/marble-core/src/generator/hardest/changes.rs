//! The random changes that annealing tries on a layout.

use super::bit_board::{BitBoard, Room};
use crate::Direction;
use crate::generator::Random;

/// The layout after one random change. Flipping one cell helps most often, but the other changes make more of
/// the large gains.
pub(super) fn changed(room: Room, layout: BitBoard, random: &mut Random) -> BitBoard {
    let BitBoard { mut floor, mut hole } = layout;
    let cell = room.any_cell(random);
    let near = cell.step(random.pick(&Direction::ALL));
    match random.below(16) {
        0..5 => floor ^= room.bit(cell),
        5..7 => floor ^= room.bit(cell) ^ room.bit(near),
        7..10 => floor ^= room.bit(cell) ^ room.bit(near.step(random.pick(&Direction::ALL))),
        10 => hole = room.bit(cell),
        11 => (floor, hole) = (floor | hole, room.bit(cell)),
        12..14 => return with_rows_changed(room, layout, random),
        _ => {
            let room = Room { rows: room.columns, columns: room.rows };
            return with_rows_changed(room, layout.transposed(), random).transposed();
        }
    }
    BitBoard { floor: floor & !hole, hole }
}

/// The layout with rows, or parts of rows, rearranged. A route depends on how lanes meet and not on where
/// they lie, so much of it survives.
fn with_rows_changed(room: Room, layout: BitBoard, random: &mut Random) -> BitBoard {
    let (mut floor, mut hole) = (layout.floor.to_le_bytes(), layout.hole.to_le_bytes());
    let (from, to, kind) = (random.below(room.rows), random.below(room.rows), random.below(3));
    if kind == 0 {
        let mut columns_before = || ((1_u16 << random.below(room.columns + 1)) - 1) as u8;
        let (stretch, next) = (columns_before() ^ columns_before(), (from + 1) % room.rows);
        for rows in [&mut floor, &mut hole] {
            let differing = (rows[from] ^ rows[next]) & stretch;
            rows[from] ^= differing;
            rows[next] ^= differing;
        }
    } else {
        for rows in [&mut floor, &mut hole] {
            match from < to {
                true => rows[from..=to].rotate_left(1),
                false => rows[to..=from].rotate_right(1),
            }
        }
        if kind == 1 && hole[to] == 0 {
            let beside = (to + 1) % room.rows;
            floor[to] = floor[beside] | hole[beside];
        }
    }
    BitBoard { floor: u64::from_le_bytes(floor), hole: u64::from_le_bytes(hole) }
}
