//! A replay's mistakes. The better move is shown only once the player has found it, or asked for it.

use std::collections::BTreeSet;

use bevy::prelude::*;
use marble_core::{Direction, KeyEvent, Mark};
use marble_work::FindKeyEvent;

use super::Viewer;
use super::transport::Seek;
use crate::model::advice::{Advice, Outlook};
use crate::model::game::Game;
use crate::model::saving::Saved;
use crate::panels::pointing::Pointing;
use crate::platform::jobs::{Failed, Job, Jobs, updating};
use crate::scene::animation::Motions;
use crate::scene::ghosts::Ghosts;

#[derive(Default)]
pub(super) struct BetterMoves {
    /// The indices of the mistakes whose better move is no secret.
    pub known: BTreeSet<usize>,
    /// For the mistake at this index, what the better move leads to.
    gain: Option<(usize, Job, Option<KeyEvent>)>,
}

impl BetterMoves {
    pub fn gain_at(&self, index: usize) -> Option<&KeyEvent> {
        self.gain.as_ref().filter(|it| it.0 == index)?.2.as_ref()
    }
}

impl Viewer {
    /// If the move at `index` is a mistake.
    pub(super) fn better_move_at(&self, index: usize) -> Option<Direction> {
        self.review.mark(index).and_then(Mark::better).filter(|_| !self.races)
    }

    /// The index of the mistake that the player is at, or is trying to better, if its answer is still hidden.
    pub(super) fn open_question(&self, game: &Game) -> Option<usize> {
        let at = self.point(game);
        if self.maze.is_large {
            return None;
        }
        self.better_move_at(at).filter(|_| !self.better.known.contains(&at)).map(|_| at)
    }
}

pub(super) fn give_it_away(mut viewer: ResMut<Viewer>, game: Res<Game>, mut commands: Commands) {
    if let Some(index) = viewer.open_question(&game) {
        viewer.better.known.insert(index);
        commands.trigger(Seek::To(index));
    }
}

/// The player is asked to find the better move at once, unless that is known.
pub(super) fn to_next_mistake(viewer: Res<Viewer>, game: Res<Game>, mut commands: Commands) {
    let at = viewer.point(&game);
    if let Some(index) = viewer.review.mistake_after(at) {
        commands.trigger(Seek::To(index));
        if !viewer.better.known.contains(&index) {
            commands.run_system_cached(super::trial::begin);
        }
    }
}

pub(super) fn show_better_move(
    mut viewer: ResMut<Viewer>,
    game: Res<Game>,
    mut ghosts: ResMut<Ghosts>,
    mut saved: ResMut<Saved>,
    advice: Res<Advice>,
    jobs: Res<Jobs>,
) {
    let at = game.session().steps_done();
    let is_shown = viewer.trial.is_none()
        && viewer.maze.pointed.is_none()
        && viewer.better.known.contains(&at);
    let Some(better) = viewer.better_move_at(at).filter(|_| is_shown) else { return };
    saved.note_shown(game.level());
    let Outlook::Route(route) = advice.outlook(&game) else {
        return ghosts.show(&game, &[better], 0);
    };
    ghosts.show(&game, &route[..1], 0);
    if viewer.better.gain.as_ref().is_none_or(|it| it.0 != at) {
        let (level, position) = (game.level().clone(), game.session().position().clone());
        let moves_left = game.session().moves_left().unwrap_or(u32::MAX);
        let keep = updating(|viewer: &mut Viewer, found: Result<Option<KeyEvent>, Failed>| {
            if let Some((.., gain)) = &mut viewer.better.gain {
                *gain = found.ok().flatten();
            }
        });
        let job = jobs.ask(
            FindKeyEvent { level, position, route: route.to_vec(), moves_left, told: None },
            keep,
        );
        viewer.better.gain = Some((at, job, None));
    }
}

/// The reason is given after the move, when it can be seen on the board.
pub(super) fn explain_a_fatal_move(mut viewer: ResMut<Viewer>, game: Res<Game>, jobs: Res<Jobs>) {
    let last_mark = match &viewer.trial {
        Some(trial) => trial.mark,
        None => {
            game.session().steps_done().checked_sub(1).and_then(|last| viewer.review.mark(last))
        }
    };
    let is_fatal = matches!(last_mark, Some(Mark::Fatal { .. })) && !viewer.races;
    viewer.reason.look_at(
        &game,
        is_fatal.then(|| game.session().moves()),
        &jobs,
        |it: &mut Viewer| &mut it.reason,
    );
}

pub(super) fn mark_why_it_is_fatal(
    viewer: Res<Viewer>,
    motions: Res<Motions>,
    mut pointing: Pointing,
) {
    if motions.are_over() && viewer.maze.pointed.is_none() {
        viewer.reason.point(&mut pointing);
    }
}
