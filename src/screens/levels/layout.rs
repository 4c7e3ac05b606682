//! Where a chapter's boards lie on the table: along a rail that winds down it, row by row.

use bevy::prelude::*;

use crate::panels::run::Track;

/// Of the room for one board. Smaller ones could not be told apart, so the table scrolls instead.
const LEAST: Vec2 = Vec2::new(104.0, 92.0);
const MOST: Vec2 = Vec2::new(210.0, 170.0);
/// What the rail's turn at the end of a row takes, as a part of a board's room.
const TURN: f32 = 0.1;
/// Under the last row, for the name of a board.
const FOOT: f32 = 36.0;

pub(super) struct Layout {
    /// For each place along the rail, whether its board hangs off it.
    branches: Vec<bool>,
    columns: usize,
    cell: Vec2,
}

impl Layout {
    /// As large as fits `space`, or else as many to a row as its width takes.
    pub fn new(branches: Vec<bool>, space: Vec2) -> Self {
        let width = |columns: usize| (space.x / (columns as f32 + 2.0 * TURN)).min(MOST.x);
        let cell = |columns: usize| {
            let height = (space.y - FOOT) / branches.len().div_ceil(columns) as f32;
            Vec2::new(width(columns), height.min(width(columns)).clamp(LEAST.y, MOST.y)).floor()
        };
        let fits = |columns: usize| {
            cell(columns).y * branches.len().div_ceil(columns) as f32 <= space.y - FOOT
        };
        let most = ((space.x / LEAST.x - 2.0 * TURN) as usize).clamp(2, branches.len().max(2));
        let fitting = (2..=most).rev().filter(|&it| fits(it));
        let columns = fitting.max_by_key(|&it| side_in(cell(it)) as u32).unwrap_or(most);
        Self { cell: cell(columns), columns, branches }
    }

    pub fn size(&self) -> Vec2 {
        let rows = self.branches.len().div_ceil(self.columns) as f32;
        (self.cell * Vec2::new(self.columns as f32 + 2.0 * TURN, rows) + Vec2::Y * FOOT).floor()
    }

    pub fn gauge(&self) -> f32 {
        (self.cell.y / 15.0).round()
    }

    /// Of the board at `place`.
    pub fn side(&self, place: usize) -> f32 {
        (side_in(self.cell) * if self.branches[place] { 0.74 } else { 1.0 }).round()
    }

    pub fn middle(&self, place: usize) -> Vec2 {
        let (row, along) = (place / self.columns, place % self.columns);
        let column = if row % 2 == 0 { along } else { self.columns - 1 - along };
        let down = if self.branches[place] { 0.55 } else { 0.44 };
        (self.cell * Vec2::new(column as f32 + 0.5 + TURN, row as f32 + down)).round()
    }

    /// The rail goes under a board of the main path, and passes above any other.
    fn on_the_rail(&self, place: usize) -> Vec2 {
        self.middle(place) - Vec2::Y * self.cell.y * 0.46 * f32::from(self.branches[place])
    }

    /// The stretch that ends at `place`.
    pub fn way_to(&self, place: usize) -> Track {
        let to = self.on_the_rail(place);
        let Some(before) = place.checked_sub(1) else {
            return Track::through([to.with_x(self.gauge()), to]);
        };
        let from = self.on_the_rail(before);
        let onwards = Vec2::X
            * self.cell.x
            * if (before / self.columns).is_multiple_of(2) { 1.0 } else { -1.0 };
        match place % self.columns {
            0 => Track::curve([from, from + 0.7 * onwards, to + 0.7 * onwards, to]),
            _ => Track::curve([from, from + 0.6 * onwards, to - 0.6 * onwards, to]),
        }
    }

    /// From the rail to a board that hangs off it.
    pub fn spur_to(&self, place: usize) -> Option<Track> {
        self.branches[place].then(|| Track::through([self.on_the_rail(place), self.middle(place)]))
    }
}

/// There is room for the marble beside a board, and for its stars under it.
fn side_in(cell: Vec2) -> f32 {
    (cell.x * 0.68).min(cell.y - 24.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_number_of_boards_lie_apart_and_on_the_table_in_any_window() {
        for space in [Vec2::new(878.0, 590.0), Vec2::new(304.0, 420.0), Vec2::new(700.0, 240.0)] {
            for count in 1..=61 {
                let layout = Layout::new((0..count).map(|it| it % 7 == 6).collect(), space);
                let board =
                    |it| Rect::from_center_size(layout.middle(it), Vec2::splat(layout.side(it)));
                let table = Rect::from_corners(Vec2::ZERO, layout.size());
                assert!(layout.size().x <= space.x && layout.side(0) >= 44.0, "{space} {count}");
                for place in 0..count {
                    assert_eq!(board(place).union(table), table, "{space} {count}");
                    assert!(
                        (0..place).all(|other| board(other).intersect(board(place)).is_empty())
                    );
                }
            }
        }
    }
}
