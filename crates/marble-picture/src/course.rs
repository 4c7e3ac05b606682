//! The line that a marble rolls along.

use marble_core::{Cell, Outcome, Roll};

/// Straight stretches, joined by tunnels.
#[derive(Clone, Debug, PartialEq)]
pub struct Course(Vec<[Cell; 2]>);

fn length([from, to]: [Cell; 2]) -> f32 {
    f32::from(from.row.abs_diff(to.row) + from.column.abs_diff(to.column))
}

impl Course {
    /// The course of one of the outcome's rolls.
    pub fn of(outcome: &Outcome, roll: &Roll) -> Self {
        Self(outcome.path(roll))
    }

    /// The course of a marble that stays on `cell`.
    pub fn still(cell: Cell) -> Self {
        Self(vec![[cell; 2]])
    }

    /// The length of the course, in cells.
    pub fn length(&self) -> f32 {
        self.0.iter().copied().map(length).sum()
    }

    /// The column and the row after so many cells. Past its end it goes straight on.
    pub fn point(&self, cells: f32) -> [f32; 2] {
        let (mut left, mut stretches) = (cells, &self.0[..]);
        while stretches.len() > 1 && left > length(stretches[0]) {
            (left, stretches) = (left - length(stretches[0]), &stretches[1..]);
        }
        let [from, to] = stretches[0].map(|cell| [cell.column, cell.row].map(f32::from));
        let part = left / length(stretches[0]).max(1.0);
        [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * part)
    }

    /// How hidden a marble is after rolling `cells`: 1 under the middle of a tunnel's mouth, and
    /// 0 when clear of it.
    pub fn hooded(&self, cells: f32) -> f32 {
        let mut mouth = 0.0;
        let nearness = self.0[..self.0.len() - 1].iter().map(|&stretch| {
            mouth += length(stretch);
            ((0.95 - (cells - mouth).abs()) / 0.6).min(1.0)
        });
        nearness.fold(0.0, f32::max)
    }

    /// Each cell after the first, with the number of cells to it. A mouth and its twin have the same.
    pub fn cells(&self) -> impl Iterator<Item = (f32, Cell)> {
        let mut before = 0.0;
        let stretches = self.0.iter().flat_map(move |&[from, to]| {
            let (start, steps) = (before, length([from, to]) as u8);
            before += f32::from(steps);
            let towards =
                |from: u8, to: u8, by: u8| if to < from { from - by } else { to.min(from + by) };
            (0..=steps).map(move |by| {
                let cell =
                    Cell::new(towards(from.row, to.row, by), towards(from.column, to.column, by));
                (start + f32::from(by), cell)
            })
        });
        stretches.skip(1)
    }
}
