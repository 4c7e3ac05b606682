//! Playing, pausing and moving through the replay.

use bevy::prelude::*;

use super::{Viewer, exploring, mistakes, trial};
use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::input::Action;
use crate::model::game::Game;
use crate::model::navigation::Navigate;
use crate::model::screens::screen;
use crate::scene::animation::{Motions, PAUSE_BETWEEN_MOVES, Pace};
use crate::ui::dialogs::Dialogs;

pub(super) const SPEEDS: [(f32, &str); 6] =
    [(0.25, "¼"), (0.5, "½"), (1.0, "1"), (2.0, "2"), (4.0, "4"), (8.0, "8")];
pub(super) const USUAL_SPEED: usize = 2;
/// Long enough to read the sentence of a stage.
const PAUSE_TO_READ: f32 = 2.6;
/// Long enough to notice a mistake, or the end before a loop.
const PAUSE_TO_LOOK: f32 = 1.4;

pub(super) fn plugin(app: &mut App) {
    screen::<Viewer>(app)
        .observe(seek)
        .during(Phase::Session, (steer, advance).chain())
        .during(Phase::Stage, set_pace);
}

/// Pauses at a move.
#[derive(Event, Clone, Copy)]
pub(super) enum Seek {
    To(usize),
    By(isize),
}

fn seek(seek: On<Seek>, mut viewer: ResMut<Viewer>, mut game: ResMut<Game>) {
    viewer.end_trial(&mut game);
    (viewer.is_playing, viewer.maze.pointed) = (false, None);
    let target = match *seek {
        Seek::To(target) => target,
        Seek::By(moves) => game.session().steps_done().saturating_add_signed(moves),
    };
    game.seek(target);
}

pub(super) fn play_or_pause(mut viewer: ResMut<Viewer>, mut game: ResMut<Game>) {
    viewer.end_trial(&mut game);
    let is_at_end = !game.can_redo();
    if !viewer.is_playing && is_at_end {
        game.seek(0);
    }
    viewer.is_playing ^= true;
    viewer.rested = if is_at_end { 0.0 } else { f32::MAX };
}

fn steer(
    mut actions: MessageReader<Action>,
    mut viewer: ResMut<Viewer>,
    mut game: ResMut<Game>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match action {
            _ if exploring::takes(*action, &mut viewer, &mut commands) => {}
            _ if trial::takes(*action, &mut viewer, &mut game) => {}
            Action::TestOrSkip => commands.run_system_cached(trial::begin),
            Action::Hint | Action::Help | Action::Delete => {
                commands.run_system_cached(mistakes::give_it_away)
            }
            Action::Undo | Action::UndoHeld => commands.trigger(Seek::By(-1)),
            Action::Redo => commands.trigger(Seek::By(1)),
            Action::Restart | Action::ToStart => commands.trigger(Seek::To(0)),
            Action::ToEnd => commands.trigger(Seek::To(usize::MAX)),
            Action::Route => commands.run_system_cached(super::race::toggle),
            Action::StepOn => commands.run_system_cached(mistakes::to_next_mistake),
            Action::Back | Action::Cancel => return commands.trigger(Navigate::Back),
            _ => {}
        }
    }
}

fn advance(
    mut viewer: ResMut<Viewer>,
    mut game: ResMut<Game>,
    motions: Res<Motions>,
    time: Res<Time>,
    dialogs: Res<Dialogs>,
    mut awake: ResMut<Awake>,
) {
    viewer.is_playing &= game.can_redo() || viewer.loops && !viewer.replay.moves().is_empty();
    if !viewer.is_playing || dialogs.is_open() {
        return;
    }
    awake.redraw();
    if motions.are_over() {
        viewer.rested += time.delta_secs() * SPEEDS[viewer.speed].0;
    }
    let at = game.session().steps_done();
    let ends_a_stage = viewer.stage_at(at).is_some_and(|(_, stage)| at == 0 || stage.end == at);
    let pause = match () {
        _ if ends_a_stage || viewer.reason.found.is_some() => PAUSE_TO_READ,
        _ if viewer.better_move_at(at).is_some() || !game.can_redo() => PAUSE_TO_LOOK,
        _ => PAUSE_BETWEEN_MOVES,
    };
    if viewer.rested >= pause {
        viewer.rested = 0.0;
        if game.can_redo() { game.redo() } else { game.seek(0) }
    }
}

fn set_pace(viewer: Res<Viewer>, mut pace: ResMut<Pace>) {
    pace.playback = SPEEDS[viewer.speed].0;
}
