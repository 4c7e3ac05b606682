//! The solver's answer for each change that the brush could make to the sketch.
//!
//! They are thrown away in the frame in which the sketch changes, so none is ever stale.

use bevy::prelude::*;
use marble_core::{Answer, Cell, Grid, Tile};

use super::Editor;

use super::verdict::outlook_of;
use crate::engine::phase::Phase;
use crate::model::advice::{self, Advice, Outlook};
use crate::model::game::Game;
use crate::model::navigation::Screen;
use crate::platform::jobs::{Jobs, Stream};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WhatIf>()
        .add_systems(Update, chart.in_set(Phase::Stage).after(advice::consult));
}

#[derive(Resource, Default)]
pub struct WhatIf {
    question: Option<(Grid, Tile)>,
    answers: Vec<(Cell, Answer)>,
    coming: Option<Stream<(Cell, Option<Answer>)>>,
    cells_done: usize,
    /// The solver has given up on the sketch as it is, so no cell is tried unless the author insists.
    pub is_held_back: bool,
    pub is_insisted_on: bool,
}

impl WhatIf {
    /// So far. A cell where the brush would change nothing, or leave no playable board, has none.
    pub fn answers(&self) -> &[(Cell, Answer)] {
        &self.answers
    }

    /// The cells that are done, and all of them, while some are not.
    pub fn progress(&self) -> Option<(usize, usize)> {
        let cells = self.question.as_ref().map(|(grid, _)| grid.rows() * grid.columns())?;
        (self.cells_done < cells).then_some((self.cells_done, cells))
    }
}

fn chart(
    (editor, game): (Option<Res<Editor>>, Option<Res<Game>>),
    (screen, jobs, advice): (Res<Screen>, Res<Jobs>, Res<Advice>),
    mut map: ResMut<WhatIf>,
) {
    let editor = editor.filter(|editor| *screen == Screen::Editor && editor.shows_what_if);
    let question =
        editor.and_then(|editor| Some((editor.sketch.grid.clone(), editor.tile_of(editor.brush)?)));
    if question != map.question {
        *map = WhatIf { question, ..default() };
    }
    if let Some((grid, brush)) = map.question.clone().filter(|_| map.coming.is_none()) {
        let outlook = outlook_of(&grid, game.as_deref(), &advice);
        map.is_held_back = outlook == Some(Outlook::GaveUp) && !map.is_insisted_on;
        if outlook != Some(Outlook::Thinking) && !map.is_held_back {
            map.coming = Some(jobs.stream(marble_work::WhatIf { grid, brush }));
        }
    }
    let arrived = map.coming.as_mut().map_or(Vec::new(), Stream::take);
    map.cells_done += arrived.len();
    map.answers.extend(arrived.into_iter().filter_map(|(cell, answer)| Some((cell, answer?))));
}
