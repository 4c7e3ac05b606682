//! The solver's answer for each change that the brush could make to the sketch.
//!
//! They are thrown away in the frame in which the sketch changes, so none is ever stale.

use bevy::prelude::*;
use marble_core::{Cell, Grid, Tile};
use marble_work::{Terms, WouldBe};

use super::Editor;
use super::verdict::outlook_of;
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::platform::jobs::{Job, Jobs, updating};

#[derive(Default)]
pub struct WhatIf {
    question: Option<(Grid, Tile, Terms)>,
    answers: Vec<(Cell, WouldBe)>,
    coming: Option<Job>,
    cells_done: usize,
    /// The solver has given up on the sketch as it is, so no cell is tried unless the author insists.
    pub is_held_back: bool,
    pub is_insisted_on: bool,
}

impl WhatIf {
    /// The answers so far. A cell where the brush would change nothing, or leave no playable board, has none.
    pub fn answers(&self) -> &[(Cell, WouldBe)] {
        &self.answers
    }

    /// The number of cells done and the total. None once all are done.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let cells = self.question.as_ref().map(|(grid, ..)| grid.rows() * grid.columns())?;
        (self.cells_done < cells).then_some((self.cells_done, cells))
    }
}

pub(super) fn chart(
    mut editor: ResMut<Editor>,
    game: Option<Res<Game>>,
    jobs: Res<Jobs>,
    advice: Res<Advice>,
) {
    let brush = editor.tile_of(editor.brush).filter(|_| editor.shows_what_if);
    let question = brush.map(|brush| (editor.sketch.grid.clone(), brush, editor.sketch.terms()));
    let map = &mut editor.what_if;
    if question != map.question {
        *map = WhatIf { question, ..default() };
    }
    if let Some((grid, brush, terms)) = map.question.clone().filter(|_| map.coming.is_none()) {
        let outlook = outlook_of(&grid, game.as_deref(), &advice);
        map.is_held_back = outlook == Some(Outlook::GaveUp) && !map.is_insisted_on;
        if outlook != Some(Outlook::Thinking) && !map.is_held_back {
            map.coming =
                Some(jobs.stream(marble_work::WhatIf { grid, brush, terms }, updating(keep)));
        }
    }
}

fn keep(editor: &mut Editor, arrived: Vec<(Cell, Option<WouldBe>)>) {
    let map = &mut editor.what_if;
    map.cells_done += arrived.len();
    map.answers.extend(arrived.into_iter().filter_map(|(cell, answer)| Some((cell, answer?))));
}
