//! The lines that ghosts leave, and the arrow at the board's edge.

use std::collections::HashSet;

use bevy::prelude::*;
use marble_core::{Cell, Outcome};
use marble_picture::course::Course;

use crate::scene::board::{
    MarbleLook, Marks, MeshBuilder, Stage, edge_arrow, heading, marble_colour,
};
use crate::ui::theme::ACCENT;

/// Over the low pieces.
const HEIGHT: f32 = 0.17;

pub const MOST_MOVES: usize = 4;
/// More lines than this are a tangle, even where they do not touch.
const MOST_LINES: usize = 5;

/// How strongly the move so many ahead is drawn.
fn strength(moves_ahead: usize) -> f32 {
    0.95 * 0.62_f32.powi(moves_ahead as i32)
}

/// The first move, and those after it up to one whose line would touch an earlier move's.
fn clear_of_each_other(outcomes: &[Outcome]) -> &[Outcome] {
    let (mut used, mut lines) = (HashSet::<Cell>::new(), 0);
    let is_clear = |outcome: &&Outcome| {
        let rolls = || outcome.rolls.iter().filter(|roll| roll.length > 0);
        let cells: Vec<Cell> = rolls()
            .flat_map(|roll| Vec::from_iter(Course::of(outcome, roll).cells()))
            .map(|it| it.1)
            .collect();
        lines += rolls().count();
        let is_clear =
            used.is_empty() || lines <= MOST_LINES && cells.iter().all(|cell| !used.contains(cell));
        used.extend(cells.into_iter().chain(rolls().map(|roll| roll.from)));
        is_clear
    };
    &outcomes[..outcomes.iter().take_while(is_clear).count()]
}

/// The trails of the moves ahead. Only advice has the arrow.
pub fn mesh(stage: &Stage, outcomes: &[Outcome], is_advice: bool) -> Mesh {
    let mut mesh = lines(stage, clear_of_each_other(outcomes));
    if let Some(first) = outcomes.first().filter(|_| is_advice) {
        edge_arrow(&mut mesh, stage, first.direction, ACCENT);
    }
    mesh.build()
}

/// Each move is fainter than the one before. Red trails are whole, blue ones dashed and steel ones dotted.
pub fn lines(stage: &Stage, outcomes: &[Outcome]) -> MeshBuilder {
    let mut mesh = MeshBuilder::default();
    let width = 0.042 * (stage.size().max_element() / 16.0).max(1.0);
    for (ahead, outcome) in outcomes.iter().enumerate().rev() {
        let way = heading(outcome.direction);
        for roll in outcome.rolls.iter().filter(|roll| roll.distance() > 0) {
            let colour = outcome.position.marbles()[roll.marble].colour;
            let paint = marble_colour(colour).with_alpha(strength(ahead)).to_linear().to_vec4();
            let (dash, period) = match MarbleLook::of(colour).marks {
                Marks::Stripes => (f32::MAX, f32::MAX),
                Marks::Dots => (0.16, 0.27),
                Marks::Polish => (0.06, 0.16),
            };
            for [first, last] in
                outcome.path(roll).into_iter().map(|ends| ends.map(|it| stage.centre_of(it)))
            {
                let point = |cells: f32| first + way * cells;
                // Short of a tunnel's mouth, so that the point shows.
                let tip =
                    first.distance(last) - if last == stage.centre_of(roll.to) { 0.3 } else { 0.5 };
                for start in (0..)
                    .map(|count| 0.15 + period * count as f32)
                    .take_while(|&start| start < tip - 0.16)
                {
                    let (from, to) = (point(start), point((start + dash).min(tip - 0.16)));
                    mesh.rectangle(
                        Rect::from_corners(from - way.perp() * width, to + way.perp() * width),
                        HEIGHT,
                        paint,
                    );
                }
                let barb = way.perp() * width * 3.0;
                mesh.fan(
                    [point(tip), point(tip - 0.16) + barb, point(tip - 0.16) - barb],
                    HEIGHT,
                    paint,
                );
            }
        }
    }
    mesh
}

#[cfg(test)]
mod tests {
    use marble_core::{Board, parse_moves};

    #[test]
    fn trails_end_before_they_would_touch() {
        let board = Board::from_rows(&["R...", "....", "#..O"]).unwrap();
        let drawn = |moves: &str| {
            let outcomes: Vec<_> =
                board.tilts(board.start(), &parse_moves(moves).unwrap()).collect();
            super::clear_of_each_other(&outcomes).len()
        };
        assert_eq!([drawn("DRU"), drawn("DRUL"), drawn("RL")], [3, 3, 1]);
    }
}
