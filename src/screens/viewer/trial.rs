//! Trying moves of one's own from a point of the replay. Each is judged at once.

use bevy::prelude::*;
use marble_core::{Mark, Replay, Status};
use marble_work::MarkMove;

use super::Viewer;
use crate::input::Action;
use crate::model::game::Game;
use crate::model::saving::Saved;
use crate::platform::jobs::{Failed, Job, Jobs, updating};

pub(super) struct Trial {
    /// How many moves of the replay come before it.
    pub from: usize,
    /// How many moves lead to where it began: the same, unless that is a room of the maze.
    pub opening: usize,
    /// Of the last move tried, once it is known.
    pub mark: Option<Mark>,
    /// With the revision of the game that it is for.
    judging: Option<(u64, Job)>,
}

pub(super) fn begin(mut viewer: ResMut<Viewer>, mut game: ResMut<Game>) {
    // No move can follow the end of a game.
    if game.session().status() != Status::Playing {
        game.undo();
    }
    (viewer.is_playing, viewer.races) = (false, false);
    let from = game.session().steps_done();
    viewer.trial = Some(Trial { from, opening: from, mark: None, judging: None });
}

/// From the end of `way`, and not from the replay.
pub(super) fn begin_after(way: &Replay, viewer: &mut Viewer, game: &mut Game) {
    let (from, opening) = (viewer.point(game), way.moves().len());
    (viewer.is_playing, viewer.races) = (false, false);
    viewer.trial = Some(Trial { from, opening, mark: None, judging: None });
    game.follow(way, opening);
}

impl Viewer {
    /// How many moves of the replay have been made.
    pub(super) fn point(&self, game: &Game) -> usize {
        self.trial.as_ref().map_or(game.session().steps_done(), |trial| trial.from)
    }

    pub(super) fn end_trial(&mut self, game: &mut Game) {
        if let Some(trial) = self.trial.take() {
            game.follow(&self.replay, trial.from);
        }
    }
}

/// Says whether a trial has taken the action.
pub(super) fn takes(action: Action, viewer: &mut Viewer, game: &mut Game) -> bool {
    let Some(trial) = &viewer.trial else { return false };
    match action {
        Action::Tilt(direction) => _ = game.tilt(direction),
        Action::Undo | Action::UndoHeld if game.session().steps_done() > trial.opening => {
            game.undo()
        }
        Action::Back | Action::Cancel | Action::Confirm | Action::TestOrSkip | Action::Undo => {
            viewer.end_trial(game)
        }
        Action::UndoHeld | Action::Redo | Action::Route => {}
        _ => return false,
    }
    true
}

pub(super) fn judge(
    mut viewer: ResMut<Viewer>,
    game: Res<Game>,
    mut saved: ResMut<Saved>,
    jobs: Res<Jobs>,
) {
    let Viewer { trial: Some(trial), replay, .. } = &mut *viewer else { return };
    if trial.judging.as_ref().is_some_and(|(revision, _)| *revision == game.revision()) {
        return;
    }
    (trial.mark, trial.judging) = (None, None);
    let session = game.session();
    let Some(last) = session.steps_done().checked_sub(1).filter(|&last| last >= trial.opening)
    else {
        return;
    };
    let Some(position) = session.position_after(last as u32).cloned() else { return };
    // The answers are enough to find the solution by.
    saved.note_shown(game.level());
    let is_at_the_replays_move =
        last == trial.from && replay.moves().starts_with(&session.moves()[..last]);
    let moves_left = session.moves_left().map_or(u32::MAX, |left| left + 1);
    let question = MarkMove {
        board: game.level().board().clone(),
        position,
        moves_left,
        direction: session.moves()[last],
    };
    let keep = updating(move |viewer: &mut Viewer, mark: Result<Mark, Failed>| {
        let (mark, Some(trial)) = (mark.unwrap_or(Mark::Unknown), &mut viewer.trial) else {
            return;
        };
        trial.mark = Some(mark);
        if mark == Mark::Optimal && is_at_the_replays_move {
            viewer.better.known.insert(last);
        }
    });
    trial.judging = Some((game.revision(), jobs.ask(question, keep)));
}
