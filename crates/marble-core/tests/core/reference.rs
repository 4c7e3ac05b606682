//! The rules on a plain picture of the board, one cell at a time, sharing nothing with the product.

use std::collections::HashSet;

use marble_core::{Direction, Grid};

pub type Picture = Vec<Vec<u8>>;

pub fn picture(grid: &Grid) -> Picture {
    grid.to_rows().into_iter().map(String::into_bytes).collect()
}

pub fn is_won(picture: &Picture) -> bool {
    !picture.iter().any(|row| row.contains(&b'R'))
}

/// None if a blue marble falls.
pub fn tilt(before: &Picture, direction: Direction) -> Option<Picture> {
    let (down, right) = match direction.letter() {
        'U' => (-1, 0),
        'D' => (1, 0),
        'L' => (0, -1),
        _ => (0, 1),
    };
    let mut now = before.clone();
    loop {
        let unchanged = now.clone();
        for row in 0..now.len() {
            for column in 0..now[0].len() {
                let (next_row, next_column) =
                    (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
                match (now[row][column], now.get(next_row).and_then(|cells| cells.get(next_column)))
                {
                    (b'B', Some(b'O')) => return None,
                    (b'R', Some(b'O')) => now[row][column] = b'.',
                    (marble @ (b'R' | b'B'), Some(b'.')) => {
                        now[next_row][next_column] = marble;
                        now[row][column] = b'.';
                    }
                    _ => {}
                }
            }
        }
        if now == unchanged {
            return Some(now);
        }
    }
}

pub fn par(start: &Picture) -> Option<u32> {
    let mut seen = HashSet::from([start.clone()]);
    let mut layer = vec![start.clone()];
    for moves in 0.. {
        if layer.is_empty() {
            break;
        }
        if layer.iter().any(is_won) {
            return Some(moves);
        }
        let after = layer
            .iter()
            .flat_map(|picture| Direction::ALL.map(|direction| tilt(picture, direction)));
        layer = after.flatten().filter(|picture| seen.insert(picture.clone())).collect();
    }
    None
}
