//! The replay viewer. It moves through a session's history, so it shares play's rules and tweens.

mod choosing;
mod controls;
mod exporting;
mod race;
mod review;
mod timeline;

use bevy::prelude::*;
use marble_core::{Mark, Replay, Status};

use crate::animation::{Motions, PAUSE_BETWEEN_MOVES, Pace};
use crate::dialogs::Dialogs;
use crate::game::{Game, Origin};
use crate::ghosts::{self, Advice, Ghosts};
use crate::idle::Awake;
use crate::input::Action;
use crate::phase::Phase;
use crate::screen::{self, Screen, on};
use crate::{menus, play};
pub use choosing::{offer_replays, solution};
#[cfg(test)]
pub use race::Racer;
use review::Review;

const SPEEDS: [(f32, &str); 6] =
    [(0.25, "¼"), (0.5, "½"), (1.0, "1"), (2.0, "2"), (4.0, "4"), (8.0, "8")];
const USUAL_SPEED: usize = 2;
/// Long enough to see the ghost of the better move, or the end before a loop.
const PAUSE_TO_LOOK: f32 = 1.4;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (steer, advance).chain().in_set(Phase::Session).run_if(on(Screen::Replay)),
    )
    .add_systems(
        Update,
        show_better_move.in_set(Phase::Stage).after(ghosts::consult).run_if(on(Screen::Replay)),
    )
    .add_systems(Update, (set_pace, put_away).in_set(Phase::Stage))
    .add_plugins((controls::plugin, race::plugin));
}

#[derive(Resource)]
pub struct Viewer {
    pub replay: Replay,
    review: Review,
    /// The screen to go back to, and for play the game as it was.
    opened_from: (Screen, Option<Game>),
    is_playing: bool,
    loops: bool,
    races: bool,
    speed: usize,
    /// Seconds since the marbles came to rest.
    rested: f32,
}

pub fn watch(world: &mut World, replay: Replay, origin: Origin) {
    let game = world.remove_resource::<Game>();
    let opened_from = match world.remove_resource::<Viewer>() {
        Some(viewer) => viewer.opened_from,
        None => (*world.resource::<Screen>(), game),
    };
    world.insert_resource(Game::new(replay.session(), origin));
    let review = Review::begin(&replay, world.resource());
    world.insert_resource(Viewer {
        replay,
        review,
        opened_from,
        is_playing: true,
        loops: false,
        races: false,
        speed: USUAL_SPEED,
        rested: -0.5,
    });
    screen::enter(world, Screen::Replay);
}

fn leave(world: &mut World) {
    match world.remove_resource::<Viewer>().map(|viewer| viewer.opened_from) {
        Some((Screen::Play, Some(game))) => play::start(world, game.laid_again()),
        Some((screen @ (Screen::Levels | Screen::Replays), _)) => screen::enter(world, screen),
        _ => menus::go_to_title(world),
    }
}

/// Any unfinished game of the level stays in the history, behind a restart that can be undone.
fn take_over(world: &mut World) {
    let (watched, replay) = (world.resource::<Game>(), &world.resource::<Viewer>().replay);
    let par = world.resource::<Advice>().par(watched);
    let is_optimal = replay.status() == Status::Won
        && par.is_none_or(|par| par as usize == replay.moves().len());
    let (mut session, haunted) = play::resuming::as_left(world.resource(), watched.level().clone());
    session.restart();
    watched.session().moves().into_iter().for_each(|direction| _ = session.tilt(direction));
    let mut game = Game::new(session, watched.origin.clone()).haunted_at(haunted);
    if is_optimal || watched.has_seen_ghosts() {
        game.note_ghosts();
    }
    play::start(world, game);
}

/// Pauses at a move.
fn seek(world: &mut World, to: impl FnOnce(usize) -> usize) {
    world.resource_mut::<Viewer>().is_playing = false;
    let mut game = world.resource_mut::<Game>();
    let target = to(game.session().steps_done());
    game.seek(target);
}

fn step(world: &mut World, by: isize) {
    seek(world, |now| now.saturating_add_signed(by));
}

fn play_or_pause(world: &mut World) {
    let (is_playing, is_at_end) =
        (world.resource::<Viewer>().is_playing, !world.resource::<Game>().can_redo());
    if !is_playing && is_at_end {
        seek(world, |_| 0);
    }
    let mut viewer = world.resource_mut::<Viewer>();
    (viewer.is_playing, viewer.rested) = (!is_playing, if is_at_end { 0.0 } else { f32::MAX });
}

fn steer(mut actions: MessageReader<Action>, mut viewer: ResMut<Viewer>, mut commands: Commands) {
    for action in actions.read() {
        match action {
            Action::Undo | Action::UndoMore => commands.queue(|world: &mut World| step(world, -1)),
            Action::Redo => commands.queue(|world: &mut World| step(world, 1)),
            Action::Restart | Action::ToStart => {
                commands.queue(|world: &mut World| seek(world, |_| 0))
            }
            Action::ToEnd => commands.queue(|world: &mut World| seek(world, |_| usize::MAX)),
            Action::Route => viewer.races ^= true,
            Action::Back | Action::Cancel => return commands.queue(leave),
            _ => {}
        }
    }
}

fn advance(
    (mut viewer, mut game): (If<ResMut<Viewer>>, ResMut<Game>),
    (motions, time, dialogs): (Res<Motions>, Res<Time>, Res<Dialogs>),
    mut awake: ResMut<Awake>,
) {
    viewer.is_playing &= game.can_redo() || viewer.loops && !viewer.replay.moves().is_empty();
    if !viewer.is_playing || dialogs.top().is_some() {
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

fn show_better_move(
    mut viewer: ResMut<Viewer>,
    mut game: ResMut<Game>,
    mut ghosts: ResMut<Ghosts>,
) {
    viewer.review.catch_up();
    let better = viewer.review.mark(game.session().steps_done()).and_then(Mark::better);
    if let Some(better) = better.filter(|_| !viewer.races) {
        ghosts.show(&game, &[better]);
    }
    if better.is_some() || viewer.races {
        game.note_ghosts();
    }
}

fn set_pace(viewer: Option<Res<Viewer>>, mut pace: ResMut<Pace>) {
    pace.playback = viewer.map_or(1.0, |viewer| SPEEDS[viewer.speed].0);
}

/// However the viewer was left, its analysis stops.
fn put_away(screen: Res<Screen>, _: If<Res<Viewer>>, mut commands: Commands) {
    if *screen != Screen::Replay {
        commands.remove_resource::<Viewer>();
    }
}
