//! The boards that are one step simpler than another.

use super::judge_board::JudgeBoard;

/// All legal boards with one row, column or wall fewer than `case`, simplest first.
pub fn smaller_than(case: &JudgeBoard) -> Vec<JudgeBoard> {
    let without_wall = (0..case.walls.len())
        .filter(|&cell| case.walls[cell] && case.is_inside(cell))
        .map(|cell| {
            let mut opened = case.clone();
            opened.walls[cell] = false;
            opened
        });
    let without_column = without_a_row(&case.transposed()).into_iter().map(|it| it.transposed());
    let mut smaller: Vec<JudgeBoard> =
        without_a_row(case).into_iter().chain(without_column).chain(without_wall).collect();
    let mut seen = std::collections::HashSet::new();
    smaller.retain(|it| it.is_legal() && seen.insert(it.clone()));
    smaller.sort_by_key(JudgeBoard::size);
    smaller
}

/// A marble or the hole in the row moves to the one above it, or to the one below.
fn without_a_row(case: &JudgeBoard) -> Vec<JudgeBoard> {
    let columns = case.columns;
    let without = |row: usize, first_to_move: usize| {
        let mut shorter = case.clone();
        shorter.walls.drain(row * columns..(row + 1) * columns);
        shorter.red_blue_hole = case
            .red_blue_hole
            .map(|cell| if cell / columns >= first_to_move { cell - columns } else { cell });
        shorter
    };
    (1..case.rows() - 1).flat_map(|row| [without(row, row), without(row, row + 1)]).collect()
}
