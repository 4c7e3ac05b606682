//! Playing, pausing and moving through the replay.

use bevy::prelude::*;
use marble_core::Mark;

use super::Viewer;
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
/// Long enough to see the ghost of the better move, or the end before a loop.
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
    viewer.is_playing = false;
    let target = match *seek {
        Seek::To(target) => target,
        Seek::By(moves) => game.session().steps_done().saturating_add_signed(moves),
    };
    game.seek(target);
}

pub(super) fn play_or_pause(mut viewer: ResMut<Viewer>, mut game: ResMut<Game>) {
    let is_at_end = !game.can_redo();
    if !viewer.is_playing && is_at_end {
        game.seek(0);
    }
    viewer.is_playing ^= true;
    viewer.rested = if is_at_end { 0.0 } else { f32::MAX };
}

pub(super) fn to_next_mistake(viewer: Res<Viewer>, game: Res<Game>, mut commands: Commands) {
    viewer
        .review
        .mistake_after(game.session().steps_done())
        .into_iter()
        .for_each(|it| commands.trigger(Seek::To(it)));
}

fn steer(mut actions: MessageReader<Action>, mut commands: Commands) {
    for action in actions.read() {
        match action {
            Action::Undo | Action::UndoMore => commands.trigger(Seek::By(-1)),
            Action::Redo => commands.trigger(Seek::By(1)),
            Action::Restart | Action::ToStart => commands.trigger(Seek::To(0)),
            Action::ToEnd => commands.trigger(Seek::To(usize::MAX)),
            Action::Route => commands.run_system_cached(super::race::toggle),
            Action::StepOn => commands.run_system_cached(to_next_mistake),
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
    let is_mistake =
        viewer.review.mark(game.session().steps_done()).and_then(Mark::better).is_some();
    if viewer.rested
        >= if is_mistake || !game.can_redo() { PAUSE_TO_LOOK } else { PAUSE_BETWEEN_MOVES }
    {
        viewer.rested = 0.0;
        if game.can_redo() { game.redo() } else { game.seek(0) }
    }
}

fn set_pace(viewer: Res<Viewer>, mut pace: ResMut<Pace>) {
    pace.playback = SPEEDS[viewer.speed].0;
}
