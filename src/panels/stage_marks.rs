//! Shows on the board what a stage's sentence is about.

use marble_core::{Cell, Colour, PlanStage, Position};

use super::pointing::Pointing;
use crate::locale::{colour, say};
use crate::ui::theme::ACCENT;

/// The marbles that matter and are not yet where the stage will have them.
pub fn still_to_arrive(stage: &PlanStage, now: &Position) -> Vec<(Colour, Cell)> {
    let is_there = |it: &(Colour, Cell)| {
        now.marbles().iter().any(|marble| (marble.colour, marble.cell) == *it)
    };
    stage.marbles.iter().copied().filter(|it| !is_there(it)).collect()
}

/// A ring round the event's cell, and a name for each ghost that another marble hides.
pub fn point_at_stage(stage: &PlanStage, now: &Position, pointing: &mut Pointing) {
    stage.event.cell.into_iter().for_each(|cell| pointing.ring(cell, ACCENT));
    for (ghost, cell) in still_to_arrive(stage, now) {
        if now.marble_on(cell).is_some() {
            let is_below = stage.marbles.iter().any(|(_, other)| other.row < cell.row);
            pointing.tag(cell, say!("ghost-here", colour = colour(ghost)), is_below);
        }
    }
}
