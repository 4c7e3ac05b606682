//! A short cut for one red and one blue marble on a small board.
//!
//! Such boards come by the hundred thousand, from the judge and the generator, and have so few
//! positions that surveying their lanes would cost more than the search. So this goes breadth first
//! on bit masks, with no tables. Axes alternate, as in the lane search.

use super::search::TILTS;
use crate::rules::Effect;
use crate::{Cell, Colour, Direction, Grid, Position, Tile};

const SIDE: usize = 16;
/// An upper bound on the memory that the queue needs.
pub(super) const MOST_BYTES: usize = 1 << 19;

/// A marble's line along the axis of the next tilt in the high four bits, and its place in the low.
type Spot = u8;

#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    red: Spot,
    blue: Spot,
    axis: u8,
    /// Which end of the other axis the tilt that led here went towards.
    end: u8,
    parent: u16,
}

/// A row or a column. Bit 0 is the edge before it, and bit `n + 1` is its cell `n`.
#[derive(Clone, Copy, Default)]
struct Line {
    stops: u32,
    holes: u32,
}

#[derive(Debug, Default)]
pub(super) struct PairSearch {
    /// Longer than what is in it, so that an entry can be written before it is known to be new.
    queue: Vec<Entry>,
    /// A bit for each pair of cells. It is all clear between searches.
    seen: Vec<u64>,
}

/// The red and the blue marble, if this search can take the position.
pub(super) fn marbles(grid: &Grid, position: &Position) -> Option<[Cell; 2]> {
    match position.marbles() {
        _ if grid.rows().max(grid.columns()) > SIDE - 2 => None,
        [one, other] if one.colour == Colour::Red && other.colour == Colour::Blue => {
            Some([one.cell, other.cell])
        }
        [one, other] if one.colour == Colour::Blue && other.colour == Colour::Red => {
            Some([other.cell, one.cell])
        }
        _ => None,
    }
}

/// A bit for each tile that ends a roll, of those that a board without pieces has.
const STOPPING: u32 = {
    let (mut bits, mut index) = (0_u32, 0);
    while index < Tile::ALL.len() {
        let tile = Tile::ALL[index];
        if tile.piece().is_none() && !matches!(tile.rule(Direction::Down).0, Effect::Passes) {
            bits |= 1 << index;
        }
        index += 1;
    }
    bits
};

fn survey(grid: &Grid) -> [[Line; SIDE]; 2] {
    let mut lines = [grid.columns(), grid.rows()]
        .map(|length| [Line { stops: 1 | 2 << length, holes: 0 }; SIDE]);
    let [across, down] = &mut lines;
    for (row, (tiles, across)) in grid.tiles().chunks(grid.columns()).zip(across).enumerate() {
        for (column, (&tile, down)) in tiles.iter().zip(down.iter_mut()).enumerate() {
            let stops = STOPPING >> tile as u32 & 1;
            across.stops |= stops << (column + 1);
            down.stops |= stops << (row + 1);
            if tile == Tile::Hole {
                across.holes |= 2 << column;
                down.holes |= 2 << row;
            }
        }
    }
    lines
}

/// Where a lone marble stops, and whether a hole stopped it.
#[inline]
fn roll(lines: &[Line; SIDE], spot: Spot, end: u8) -> (Spot, bool) {
    let (line, bit) = (lines[usize::from(spot >> 4)], u32::from(spot & 15) + 1);
    let (stop, place) = if end == 0 {
        let stop = (line.stops & ((1 << bit) - 1) | 1).ilog2();
        (stop, stop)
    } else {
        let stop = bit + (line.stops >> bit).trailing_zeros();
        (stop, stop - 2)
    };
    (spot & 0xF0 | place as u8, line.holes >> stop & 1 == 1)
}

impl Entry {
    /// The word and mask of this position in the visited set. Both axes share the bit: a position reached
    /// along one axis needs no tilt along it, since its predecessor had the same tilt sooner.
    fn seen_bit(self) -> (usize, u64) {
        let turn = 4 * u32::from(self.axis);
        let pair =
            usize::from(self.red.rotate_left(turn)) << 8 | usize::from(self.blue.rotate_left(turn));
        (pair / 64, 1 << (pair % 64))
    }
}

impl PairSearch {
    /// A shortest route of at most `most_moves` moves, if there is one, and the number of positions visited.
    pub(crate) fn shortest_route(
        &mut self,
        grid: &Grid,
        marbles: [Cell; 2],
        most_moves: u32,
    ) -> (Option<Vec<Direction>>, usize) {
        let [red, blue] = marbles.map(|cell| cell.row << 4 | cell.column);
        self.seen.resize(SIDE.pow(4) / 64, 0);
        self.queue.resize(self.queue.len().max(2), Entry::default());
        self.queue[..2].copy_from_slice(&[0, 1].map(|axis| Entry {
            red: red.rotate_left(4 * axis),
            blue: blue.rotate_left(4 * axis),
            axis: axis as u8,
            end: 0,
            parent: 0,
        }));
        let (route, visited) = self.search(&survey(grid), most_moves);
        self.queue[..visited].iter().for_each(|entry| self.seen[entry.seen_bit().0] = 0);
        (route, visited)
    }

    fn search(
        &mut self,
        lines: &[[Line; SIDE]; 2],
        most_moves: u32,
    ) -> (Option<Vec<Direction>>, usize) {
        let (mut depth, mut length) = (0..2, 2);
        for moves in 1..=most_moves {
            if self.queue.len() < length + 2 * depth.len() {
                self.queue.resize(length + 2 * depth.len(), Entry::default());
            }
            let (queue, seen) = (&mut self.queue[..], &mut self.seen[..SIDE.pow(4) / 64]);
            for index in depth.clone() {
                let from = queue[index];
                let lines = &lines[usize::from(from.axis & 1)];
                for end in [0, 1] {
                    let ((mut red, red_falls), (mut blue, blue_falls)) =
                        (roll(lines, from.red, end), roll(lines, from.blue, end));
                    if red_falls && !blue_falls {
                        return (Some(self.route(index, end, moves as usize)), length);
                    }
                    // The follower stops one cell short. This uses arithmetic, since a branch
                    // would often be mispredicted.
                    let (meet, red_follows) =
                        (u8::from(red == blue), u8::from((from.red < from.blue) == (end == 1)));
                    let back = if end == 0 { meet } else { meet.wrapping_neg() };
                    red = red.wrapping_add(back.wrapping_mul(red_follows));
                    blue = blue.wrapping_add(back.wrapping_mul(1 - red_follows));
                    let next = Entry {
                        red: red.rotate_left(4),
                        blue: blue.rotate_left(4),
                        axis: 1 - from.axis,
                        end,
                        parent: index as u16,
                    };
                    let (word, bit) = next.seen_bit();
                    let is_new = !blue_falls & (seen[word] & bit == 0);
                    seen[word] |= bit * u64::from(is_new);
                    queue[length] = next;
                    length += usize::from(is_new);
                }
            }
            depth = depth.end..length;
            if depth.is_empty() {
                break;
            }
        }
        (None, length)
    }

    fn route(&self, mut index: usize, mut end: u8, moves: usize) -> Vec<Direction> {
        let mut route = vec![Direction::Up; moves];
        for direction in route.iter_mut().rev() {
            let entry = self.queue[index];
            *direction = TILTS[usize::from(entry.axis)][usize::from(end)];
            (index, end) = (entry.parent.into(), entry.end);
        }
        route
    }
}
