//! The replay viewer. It moves through a session's history, so it shares play's rules and tweens.

mod controls;
mod exporting;
mod options;
mod race;
mod review;
mod timeline;
mod transport;

use bevy::prelude::*;
use marble_core::{Mark, Replay, Status};

use crate::engine::phase::Phase;
use crate::locale::say;
use crate::model::advice::{self, Advice};
use crate::model::game::Game;
use crate::model::navigation::{Arrive, Destination, Leave, Navigate, ReturnStack, Screen, on};
use crate::model::reasons::Reasons;
use crate::model::resuming;
use crate::model::saving::Saved;
use crate::panels::copying::{CopyWanted, PutOnClipboard};
use crate::panels::dead_end::ReasonShown;
use crate::platform::jobs::Jobs;
use crate::scene::ghosts::Ghosts;
#[cfg(test)]
pub use race::Racer;
use review::Review;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(arrive)
        .add_observer(leave)
        .add_observer(copy.run_if(on(Screen::Viewer)))
        .add_systems(
            Update,
            (show_better_move, explain_a_fatal_move)
                .chain()
                .in_set(Phase::Stage)
                .after(advice::consult)
                .run_if(on(Screen::Viewer)),
        )
        .add_plugins((transport::plugin, controls::plugin, options::plugin, race::plugin));
}

#[derive(Resource)]
struct Viewer {
    replay: Replay,
    review: Review,
    is_playing: bool,
    loops: bool,
    races: bool,
    speed: usize,
    /// Seconds since the marbles came to rest.
    rested: f32,
}

/// Whether the player has won the level without help, in no more moves than `replay` has.
fn tells_nothing_new(replay: &Replay, saved: &Saved) -> bool {
    let unaided = saved.progress().shortest_unaided_win(replay.level());
    unaided.is_some_and(|own| own.len() <= replay.moves().len() || replay.status() != Status::Won)
}

fn arrive(arrive: On<Arrive>, mut saved: ResMut<Saved>, mut commands: Commands) {
    let Destination::Viewer(replay, origin) = &arrive.0 else { return };
    // The timeline shows all of its moves at once.
    if replay.status() == Status::Won && !tells_nothing_new(replay, &saved) {
        saved.note_shown(replay.level());
    }
    commands.insert_resource(Game::new(replay.session(), origin.clone()));
    commands.insert_resource(Viewer {
        replay: replay.clone(),
        review: Review::default(),
        is_playing: true,
        loops: false,
        races: false,
        speed: transport::USUAL_SPEED,
        rested: -0.5,
    });
}

/// This stops the analysis too.
fn leave(leave: On<Leave>, mut commands: Commands) {
    if leave.0 == Screen::Viewer {
        commands.remove_resource::<Viewer>();
    }
}

fn copy(_: On<CopyWanted>, viewer: Res<Viewer>, mut commands: Commands) {
    let text = viewer.replay.to_share_code();
    commands.trigger(PutOnClipboard { text, confirmation: say!("copied-replay-code") });
}

/// Any unfinished game of the level stays in the history, behind a restart that can be undone.
fn take_over(
    (viewer, watched): (Res<Viewer>, Res<Game>),
    (stack, mut saved): (Res<ReturnStack>, ResMut<Saved>),
    mut commands: Commands,
) {
    let is_own = stack.waiting_game().is_some_and(|it| it.session().replay() == viewer.replay);
    if !is_own && watched.session().move_count() > 0 && !tells_nothing_new(&viewer.replay, &saved) {
        saved.note_shown(watched.level());
    }
    let mut game =
        resuming::as_left(saved.progress(), watched.level().clone(), watched.origin.clone());
    let mut moves = watched.session().moves();
    // The last move of a win is left to the player, whose win it would be.
    moves.pop_if(|_| watched.session().status() == Status::Won);
    game.restart();
    moves.into_iter().for_each(|direction| _ = game.tilt(direction));
    if is_own && stack.waiting_game().is_some_and(Game::is_helped) {
        game.note_help();
    }
    commands.trigger(Navigate::To(Destination::Play(Box::new(game.laid_again()))));
}

fn show_better_move(
    (mut viewer, game): (ResMut<Viewer>, Res<Game>),
    (mut ghosts, mut saved): (ResMut<Ghosts>, ResMut<Saved>),
    (advice, jobs): (Res<Advice>, Res<Jobs>),
) {
    let Viewer { review, replay, .. } = &mut *viewer;
    review.catch_up(replay, advice.at_start(&game), &jobs);
    let better = viewer.review.mark(game.session().steps_done()).and_then(Mark::better);
    if let Some(better) = better.filter(|_| !viewer.races) {
        ghosts.show(&game, &[better], 0);
    }
    if better.is_some() || viewer.races {
        saved.note_shown(game.level());
    }
}

fn explain_a_fatal_move(
    (viewer, game): (Res<Viewer>, Res<Game>),
    mut reasons: Reasons,
    mut shown: ResMut<ReasonShown>,
) {
    let at = game.session().steps_done();
    let is_fatal = matches!(viewer.review.mark(at), Some(Mark::Fatal { .. })) && !viewer.races;
    let fatal = viewer.replay.moves().get(at).filter(|_| is_fatal);
    let after =
        fatal.map(|&way| game.level().board().tilt(game.session().position(), way).position);
    shown.0 = reasons.of(&game, after.as_ref());
}
