//! The solver's answer for each change that the brush could make to the sketch.
//!
//! They are thrown away in the frame in which the sketch changes, so none is ever stale.

use bevy::prelude::*;
use marble_core::{Answer, Cell, Control, Grid, Solver, Tile};

use super::Editor;
use super::sketch::with_tile;
use crate::engine::jobs::{Jobs, Stream};
use crate::engine::phase::Phase;
use crate::model::navigation::Screen;

/// For one cell, so that a heavy one does not hold up the rest for long.
const MEMORY: usize = 32 << 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WhatIf>().add_systems(Update, chart.in_set(Phase::Stage));
}

#[derive(Resource, Default)]
pub struct WhatIf {
    question: Option<(Grid, Tile)>,
    answers: Vec<(Cell, Answer)>,
    coming: Option<Stream<(Cell, Answer)>>,
}

impl WhatIf {
    /// So far. A cell where the brush would change nothing, or leave no playable board, has none.
    pub fn answers(&self) -> &[(Cell, Answer)] {
        &self.answers
    }
}

/// The answer for each cell of `grid` with `brush` used there, until it is cancelled.
pub fn what_if(grid: &Grid, brush: Tile, control: Control) -> impl Iterator<Item = (Cell, Answer)> {
    let mut solver = Solver::new().with_memory(MEMORY).with_control(control.clone());
    grid.cells()
        .take_while(move |_| !control.is_cancelled())
        .filter_map(move |cell| Some((cell, solver.solve(&with_tile(grid, cell, brush)?))))
}

fn chart(
    editor: Option<Res<Editor>>,
    (screen, jobs): (Res<Screen>, Res<Jobs>),
    mut map: ResMut<WhatIf>,
) {
    let editor = editor.filter(|editor| *screen == Screen::Editor && editor.shows_what_if);
    let question =
        editor.and_then(|editor| Some((editor.sketch.grid.clone(), editor.tile_of(editor.brush)?)));
    if question != map.question {
        let coming = question.clone().map(|(grid, brush)| {
            jobs.stream(move |control, hand_over| {
                what_if(&grid, brush, control).for_each(hand_over)
            })
        });
        *map = WhatIf { question, answers: Vec::new(), coming };
    }
    let WhatIf { answers, coming, .. } = &mut *map;
    answers.extend(coming.iter().flat_map(Stream::take));
}
