//! The lines that ghosts leave, and the arrow at the board's edge.

use bevy::prelude::*;
use marble_core::Outcome;

use crate::scene::board::{
    MarbleLook, Marks, MeshBuilder, Stage, edge_arrow, heading, marble_colour,
};
use crate::ui::theme::ACCENT;

/// Over the low pieces.
const HEIGHT: f32 = 0.17;

/// How strongly the move so many ahead is drawn.
pub fn strength(moves_ahead: usize) -> f32 {
    0.95 * 0.87_f32.powi(moves_ahead as i32)
}

/// Red trails are whole, blue ones dashed and steel ones dotted.
pub fn mesh(stage: &Stage, outcomes: &[Outcome]) -> Mesh {
    let mut mesh = MeshBuilder::default();
    let width = 0.035 * (stage.size().max_element() / 16.0).max(1.0);
    for (ahead, outcome) in outcomes.iter().enumerate().rev() {
        let way = heading(outcome.direction);
        // Keeping to the right parts a trail from one that comes back along it.
        let aside = if outcomes.len() > 1 { way.perp() * 0.07 } else { Vec2::ZERO };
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
                let point = |cells: f32| first + aside + way * cells;
                // Short of a hood, so that the point shows.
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
    if let Some(first) = outcomes.first() {
        edge_arrow(&mut mesh, stage, first.direction, ACCENT);
    }
    mesh.build()
}
