//! The replay viewer. It moves through a session's history, so it shares play's rules and tweens.

mod commentary;
mod controls;
mod exploring;
mod exporting;
mod maze;
mod mistakes;
mod options;
mod race;
mod review;
mod stages;
mod timeline;
mod transport;
mod trial;

use bevy::prelude::*;
use marble_core::{Plan, Replay, Status};
use marble_work::FindPlan;

use crate::engine::phase::Phase;
use crate::locale::say;
use crate::model::advice::{self, Advice};
use crate::model::game::{Game, Origin};
use crate::model::location::{Location, origin_name};
use crate::model::navigation::{Destination, Navigate};
use crate::model::reasons::Reason;
use crate::model::resuming;
use crate::model::saving::Saved;
use crate::model::screens::{OpenScreens, Screen, ScreenState, screen};
use crate::panels::copying::{CopyWanted, PutOnClipboard};
use crate::platform::jobs::{Failed, Job, Jobs, updating};
use crate::scene::animation::Pace;
use crate::ui::dialogs::{Dialog, showing};
use review::Review;

#[cfg(test)]
pub use race::Racer;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((transport::plugin, race::plugin, exploring::plugin));
    screen::<Viewer>(app)
        .observe(copy)
        .during(
            Phase::Stage,
            (
                follow_the_review,
                mistakes::show_better_move,
                trial::judge,
                mistakes::explain_a_fatal_move,
                stages::annotate,
                maze::draw,
                maze::roll_the_marble,
            )
                .chain()
                .after(advice::consult),
        )
        .during(
            Phase::Presentation,
            (
                controls::show,
                mistakes::mark_why_it_is_fatal,
                stages::point,
                options::show.run_if(showing(Dialog::ViewerOptions)),
            ),
        );
}

#[derive(Resource)]
struct Viewer {
    replay: Replay,
    review: Review,
    /// None until it has been found, and where the level has none.
    plan: Option<Plan>,
    _planning: Job,
    /// Of the last move, if that was fatal.
    reason: Reason,
    better: mistakes::BetterMoves,
    maze: maze::ViewedMaze,
    /// While the player tries moves of their own.
    trial: Option<trial::Trial>,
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

pub(super) fn open(world: &mut World, replay: Replay, origin: Origin) {
    let mut saved = world.resource_mut::<Saved>();
    // The timeline shows all of its moves at once.
    if replay.status() == Status::Won && !tells_nothing_new(&replay, &saved) {
        saved.note_shown(replay.level());
    }
    // The commentary tells the plan, even of a game that is not won.
    if let Some(game) = world.resource_mut::<OpenScreens>().waiting_game_mut(Screen::Play) {
        game.has_seen_the_idea |=
            game.level().plays_like(replay.level()) && game.session().status() != Status::Won;
    }
    world.insert_resource(Game::new(replay.session(), origin));
    let keep = updating(|viewer: &mut Viewer, plan: Result<Option<Plan>, Failed>| {
        viewer.plan = plan.ok().flatten()
    });
    let _planning = world.resource::<Jobs>().ask(FindPlan { game: replay.clone() }, keep);
    let maze = maze::ViewedMaze::of(&replay, world.resource());
    OpenScreens::open(
        world,
        Viewer {
            replay,
            maze,
            plan: None,
            _planning,
            better: default(),
            trial: None,
            reason: default(),
            review: Review::default(),
            is_playing: true,
            loops: false,
            races: false,
            speed: transport::USUAL_SPEED,
            rested: -0.5,
        },
    );
}

pub(super) fn open_at_the_maze(world: &mut World, played: &Game) {
    world.resource_mut::<Saved>().note_shown(played.level());
    open(world, played.session().replay(), played.origin.clone());
    world.resource_mut::<Game>().seek(usize::MAX);
    let Viewer { maze, is_playing, .. } = world.resource_mut::<Viewer>().into_inner();
    (maze.games, maze.are_own_games, maze.is_large, *is_playing) =
        (played.lines_played(), true, true, false);
}

impl ScreenState for Viewer {
    const SCREEN: Screen = Screen::Viewer;

    fn location(&self, world: &World) -> Option<Location> {
        Some(Location::Viewer(self.replay.clone(), origin_name(world.get_resource()?)))
    }

    fn close(self, world: &mut World) {
        world.resource_mut::<Pace>().playback = 1.0;
    }
}

fn copy(_: On<CopyWanted>, viewer: Res<Viewer>, mut commands: Commands) {
    let text = viewer.replay.to_share_code();
    commands.trigger(PutOnClipboard { text, confirmation: say!("copied-replay-code") });
}

/// Any unfinished game of the level stays in the history, behind a restart that can be undone.
fn take_over(
    viewer: Res<Viewer>,
    watched: Res<Game>,
    screens: Res<OpenScreens>,
    mut saved: ResMut<Saved>,
    mut commands: Commands,
) {
    let waiting = screens.waiting_game(Screen::Play);
    let is_own = waiting.is_some_and(|it| it.session().replay() == viewer.replay);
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
    if is_own && waiting.is_some_and(Game::is_helped) {
        game.note_help();
    }
    commands.trigger(Navigate::To(Destination::Play(Box::new(game.laid_again()))));
}

fn follow_the_review(
    mut viewer: ResMut<Viewer>,
    game: Res<Game>,
    mut saved: ResMut<Saved>,
    advice: Res<Advice>,
    jobs: Res<Jobs>,
) {
    let Viewer { review, replay, .. } = &mut *viewer;
    review.catch_up(replay, advice.at_start(&game), &jobs);
    if viewer.races {
        saved.note_shown(game.level());
    }
}
