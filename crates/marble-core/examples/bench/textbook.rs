//! Breadth-first searches as a good textbook would give them, to measure the solver against.

use std::collections::{HashSet, VecDeque};

use foldhash::fast::FixedState;
use marble_core::Board;

pub const MOST_MARBLES: usize = 10;
const GONE: u16 = u16::MAX;

/// Glyphs row by row. The board has a frame of walls.
fn glyphs(board: &Board) -> Vec<u8> {
    board.grid().cells().map(|cell| board.grid()[cell].glyph() as u8).collect()
}

fn steps(board: &Board) -> [isize; 4] {
    let columns = board.grid().columns() as isize;
    [-columns, columns, -1, 1]
}

/// A contest's answer, for one red and one blue on at most 10 × 10 cells.
pub fn classic_par(board: &Board) -> Option<u32> {
    let cells = glyphs(board);
    let find = |glyph: u8| cells.iter().position(|&it| it == glyph);
    let (mut seen, mut queue) = ([0_u128; 100], VecDeque::from([(find(b'R')?, find(b'B')?, 0)]));
    while let Some((red, blue, moves)) = queue.pop_front() {
        for step in steps(board) {
            let roll = |mut at: usize| {
                while cells[at] != b'O' && cells[at.wrapping_add_signed(step)] != b'#' {
                    at = at.wrapping_add_signed(step);
                }
                at
            };
            let (mut to_red, mut to_blue) = (roll(red), roll(blue));
            if cells[to_blue] == b'O' {
                continue;
            } else if cells[to_red] == b'O' {
                return Some(moves + 1);
            } else if to_red == to_blue {
                let rear = if red.abs_diff(to_red) > blue.abs_diff(to_blue) {
                    &mut to_red
                } else {
                    &mut to_blue
                };
                *rear = rear.wrapping_add_signed(-step);
            }
            if seen[to_red] >> to_blue & 1 == 0 {
                seen[to_red] |= 1 << to_blue;
                queue.push_back((to_red, to_blue, moves + 1));
            }
        }
    }
    None
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// Sorted. Each is a cell times four, plus 0 for red, 1 for blue or 2 for steel.
    marbles: [u16; MOST_MARBLES],
    /// A bit for each cup and pane.
    spent: u32,
}

pub struct Search {
    cells: Vec<u8>,
    steps: [isize; 4],
    /// For a cup or a pane its bit, and for a mouth its twin.
    links: Vec<usize>,
}

impl Search {
    pub fn of(board: &Board) -> Self {
        let cells = glyphs(board);
        let link = |(at, &glyph): (usize, &u8)| match glyph {
            b'C' | b'%' => cells[..at].iter().filter(|it| b"C%".contains(it)).count(),
            _ => (0..cells.len()).find(|&other| other != at && cells[other] == glyph).unwrap_or(0),
        };
        Self { links: cells.iter().enumerate().map(link).collect(), steps: steps(board), cells }
    }

    /// Par, and the number of positions stored. None if that would pass `most`.
    pub fn par(&self, most: usize) -> Option<(Option<u32>, usize)> {
        let mut start = State { marbles: [GONE; MOST_MARBLES], spent: 0 };
        let coloured = |(at, glyph): (usize, &u8)| {
            Some((at * 4 + b"RBS".iter().position(|it| it == glyph)?) as u16)
        };
        start
            .marbles
            .iter_mut()
            .zip(self.cells.iter().enumerate().filter_map(coloured))
            .for_each(|(slot, it)| *slot = it);
        let mut seen: HashSet<State, FixedState> = HashSet::from_iter([start]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((state, moves)) = queue.pop_front() {
            for next in (0..4).filter_map(|way| self.tilt(&state, way)) {
                if next.marbles.iter().all(|it| it % 4 != 0) {
                    return Some((Some(moves + 1), seen.len()));
                } else if seen.insert(next) {
                    queue.push_back((next, moves + 1));
                }
            }
            if seen.len() > most {
                return None;
            }
        }
        Some((None, seen.len()))
    }

    /// None if a blue falls.
    fn tilt(&self, before: &State, way: usize) -> Option<State> {
        let (mut now, mut begun) = (*before, 0);
        let count = before.marbles.iter().take_while(|&&it| it != GONE).count();
        let mut taken = [false; 256];
        before.marbles[..count].iter().for_each(|it| taken[usize::from(it / 4)] = true);
        for turn in 0..count {
            self.roll(
                if way.is_multiple_of(2) { turn } else { count - 1 - turn },
                way,
                before,
                (&mut now, &mut taken, &mut begun),
            )?;
        }
        now.marbles.sort_unstable();
        Some(now)
    }

    fn roll(
        &self,
        marble: usize,
        way: usize,
        before: &State,
        (now, taken, begun): (&mut State, &mut [bool; 256], &mut u16),
    ) -> Option<()> {
        if *begun >> marble & 1 == 1 {
            return Some(());
        }
        *begun |= 1 << marble;
        let (from, colour) = (usize::from(before.marbles[marble] / 4), before.marbles[marble] % 4);
        let stood_on =
            |cell: usize| before.marbles.iter().position(|it| usize::from(it / 4) == cell);
        let is_pressed = || {
            before.marbles.iter().any(|&it| it != GONE && self.cells[usize::from(it / 4)] == b'_')
        };
        let mut at = from;
        taken[from] = false;
        loop {
            let mut next = at.wrapping_add_signed(self.steps[way]);
            while self.cells[next].is_ascii_digit() {
                next = self.links[next].wrapping_add_signed(self.steps[way]);
            }
            let bit = 1_u32.wrapping_shl(self.links[next] as u32);
            match self.cells[next] {
                b'#' => break,
                b'%' if before.spent & bit == 0 => {
                    now.spent |= if at == from { 0 } else { bit };
                    break;
                }
                b'D' if !is_pressed() && stood_on(next).is_none() => break,
                glyph if glyph == b"v^><"[way] => break,
                _ => {}
            }
            // Beyond a tunnel there can be one that has not had its turn.
            if taken[next]
                && let Some(other) = stood_on(next)
            {
                self.roll(other, way, before, (now, taken, begun))?;
            }
            if taken[next] {
                break;
            }
            at = next;
            match self.cells[at] {
                b'~' => break,
                b'C' if now.spent & bit != 0 => {}
                glyph @ (b'O' | b'C') => {
                    now.spent |= if glyph == b'C' { bit } else { 0 };
                    now.marbles[marble] = GONE;
                    return (colour != 1).then_some(());
                }
                _ => {}
            }
        }
        (taken[at], now.marbles[marble]) = (true, at as u16 * 4 + colour);
        Some(())
    }
}
