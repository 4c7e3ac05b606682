//! The plan on the board: what the stage is about, and where the marbles have been in it.

use bevy::prelude::*;
use marble_core::PlanStage;

use super::Viewer;
use crate::model::game::Game;
use crate::panels::pointing::Pointing;
use crate::panels::stage_marks::{point_at_stage, still_to_arrive};
use crate::scene::ghosts::annotations::Annotations;

/// More trails than this are a tangle.
const MOST_TRAILS: usize = 8;

impl Viewer {
    /// Those that the replay sees to their end.
    pub(super) fn stages(&self) -> &[PlanStage] {
        self.plan.as_ref().map_or(&[], |plan| plan.stages_within(self.replay.moves()))
    }

    /// With its index. None where something else is being shown, or the replay has left the plan for good.
    pub(super) fn stage_at(&self, moves: usize) -> Option<(usize, &PlanStage)> {
        let plan = self
            .plan
            .as_ref()
            .filter(|_| self.trial.is_none() && !self.races && self.maze.pointed.is_none())?;
        let is_on_the_way = plan.route.get(..moves) == self.replay.moves().get(..moves);
        let index = plan.stage_at(moves);
        is_on_the_way.then(|| (index, &plan.stages[index]))
    }

    /// Likewise, unless the words are about a mistake or the level as a whole.
    fn stage_on_the_board(&self, moves: usize) -> Option<(usize, &PlanStage)> {
        let has_snag = moves == 0 && self.plan.as_ref()?.snag.is_some();
        self.stage_at(moves).filter(|_| !has_snag && self.better_move_at(moves).is_none())
    }
}

pub(super) fn annotate(viewer: Res<Viewer>, game: Res<Game>, mut annotations: ResMut<Annotations>) {
    let (session, at) = (game.session(), game.session().steps_done());
    let Some(((index, stage), plan)) = viewer.stage_on_the_board(at).zip(viewer.plan.as_ref())
    else {
        return;
    };
    annotations.ghosts = still_to_arrive(stage, session.position());
    let most_moves = (MOST_TRAILS / session.position().marbles().len()).max(1);
    let outcome = |done: usize| {
        Some(game.level().board().tilt(session.position_after(done as u32)?, plan.route[done]))
    };
    annotations.past_moves =
        (plan.start_of(index)..at).rev().take(most_moves).filter_map(outcome).collect();
}

pub(super) fn point(viewer: Res<Viewer>, game: Res<Game>, mut pointing: Pointing) {
    if let Some((_, stage)) = viewer.stage_on_the_board(game.session().steps_done()) {
        point_at_stage(stage, game.session().position(), &mut pointing);
    }
}
