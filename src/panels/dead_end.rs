//! The reason for a dead end, in words and on the board.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::{Colour, DeadEnd, Grid, Tile};

use super::pointing::Pointing;
use crate::locale::{Words, say};
use crate::model::game::Game;
use crate::model::reasons::Reason;
use crate::scene::animation::Motions;
use crate::scene::ghosts::shading::Shading;
use crate::ui::theme::TROUBLE;

impl Reason {
    pub fn words(&self, grid: &Grid) -> Option<Words> {
        let goal = if grid.count(Tile::Hole) > 0 { "hole" } else { "cup" };
        Some(match self.found.as_ref()? {
            DeadEnd::NoCupLeft => say!("why-no-cup"),
            DeadEnd::WasNeeded(cell) if grid[*cell].swallows() => say!("why-cup"),
            DeadEnd::WasNeeded(_) => say!("why-glass"),
            DeadEnd::BlueWouldFall => say!("why-blue"),
            DeadEnd::ShutOut { barrier, .. } if grid[*barrier] == Tile::Door => say!("why-door"),
            DeadEnd::ShutOut { .. } => say!("why-arrow"),
            DeadEnd::NothingStops { .. } => say!("why-no-brake", goal = goal),
            DeadEnd::Confined { .. } => say!("why-confined"),
        })
    }
}

/// Draws a [`Reason`] on the board, once the marbles are at rest.
#[derive(SystemParam)]
pub struct ReasonMarks<'w, 's> {
    game: Res<'w, Game>,
    motions: Res<'w, Motions>,
    pointing: Pointing<'w, 's>,
    shading: ResMut<'w, Shading>,
}

pub fn mark_the_reason(reason: &Reason, marks: ReasonMarks) {
    let ReasonMarks { game, motions, mut pointing, mut shading } = marks;
    let Some(reason) = reason.found.as_ref().filter(|_| motions.are_over()) else { return };
    let marbles = game.session().position().marbles();
    let all = |colour: Colour| {
        marbles.iter().filter(|it| it.colour == colour && !it.fallen).map(|it| it.cell).collect()
    };
    let among_several = |marble: &usize| {
        let reds = marbles.iter().filter(|it| it.colour == Colour::Red && !it.fallen).count();
        marbles.get(*marble).filter(|_| reds > 1).map(|it| it.cell)
    };
    let (ringed, shaded): (Vec<_>, &[_]) = match reason {
        DeadEnd::NoCupLeft => (all(Colour::Red), &[]),
        DeadEnd::WasNeeded(cell) => (vec![*cell], &[]),
        DeadEnd::BlueWouldFall => (all(Colour::Blue), &[]),
        DeadEnd::ShutOut { marble, reach, barrier } => {
            (among_several(marble).into_iter().chain([*barrier]).collect(), reach)
        }
        DeadEnd::NothingStops { marble, reach, crossings } => {
            (among_several(marble).into_iter().chain(crossings.iter().copied()).collect(), reach)
        }
        DeadEnd::Confined { marble, reach } => (Vec::from_iter(among_several(marble)), reach),
    };
    ringed.into_iter().for_each(|cell| pointing.ring(cell, TROUBLE));
    shading.0 = shaded.to_vec();
}
