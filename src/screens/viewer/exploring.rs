//! Pointing at the rooms of the large maze, which shows each on the board, and going to one.

use bevy::prelude::*;
use marble_core::{Direction, Edge, Replay};

use super::Viewer;
use super::maze::ViewedMaze;
use super::trial;
use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{Words, say, telling};
use crate::model::advice;
use crate::model::game::Game;
use crate::model::screens::screen;
use crate::scene::animation::{Motion, Motions};
use crate::scene::board::heading;
use crate::ui::dialogs::no_dialog;
use crate::ui::reader::Speech;

/// A room that is further from the pointer than this is not meant.
const REACH: f32 = 36.0;

pub(super) fn plugin(app: &mut App) {
    screen::<Viewer>(app)
        .observe(point::<Move>)
        .observe(point::<Press>)
        .observe(|out: On<Pointer<Out>>, canvases: Canvases, mut viewer: ResMut<Viewer>| {
            viewer
                .maze
                .pointed
                .take_if(|_| canvases.contains(out.entity) && out.pointer_id.is_mouse());
        })
        .observe(|click: On<Pointer<Click>>, canvases: Canvases, mut commands: Commands| {
            if canvases.contains(click.entity) && click.button == PointerButton::Primary {
                commands.run_system_cached(go_there);
            }
        })
        .during(Phase::Stage, show_on_the_board.after(advice::consult).run_if(no_dialog));
}

#[derive(Component)]
pub(super) struct MazeCanvas;

type Canvases<'w, 's> =
    Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<MazeCanvas>>;

fn point<E: std::fmt::Debug + Clone + Reflect>(
    pointer: On<Pointer<E>>,
    canvases: Canvases,
    window: Single<&Window>,
    mut viewer: ResMut<Viewer>,
) {
    let Ok((node, place)) = canvases.get(pointer.entity) else { return };
    let corner = place.translation - node.size() / 2.0;
    let at = (pointer.pointer_location.position * window.scale_factor() - corner)
        * node.inverse_scale_factor();
    let nearness = |point: Vec2| Some(point.distance(at)).filter(|&it| it < REACH);
    let room = viewer.maze.view.drawn().and_then(|drawn| drawn.room_with_least(nearness));
    // A pointer that rests where the game is must not hide what is tried from there.
    let is_here = viewer.maze.here.is_some_and(|(_, here)| here.to() == room);
    viewer.maze.pointed = room.filter(|_| !is_here || viewer.trial.is_none());
    viewer.is_playing &= room.is_none();
}

impl ViewedMaze {
    /// To the nearest room that way on the picture.
    fn point_towards(&mut self, direction: Direction) {
        let Some(drawn) = self.view.drawn() else { return };
        let place = self.pointed.map(|room| Edge::To(room as u32)).or(self.here.map(|it| it.1));
        let Some(from) = place.and_then(|it| drawn.point_of(it)) else { return };
        let cost = |to: Vec2| {
            let (along, aside) = (
                (to - from).dot(heading(direction)),
                (to - from).perp_dot(heading(direction)).abs(),
            );
            (along > 0.01).then_some(along + 3.0 * aside)
        };
        self.pointed = drawn.room_with_least(cost).or(self.pointed);
    }

    /// What is known of the room that is pointed at.
    pub(super) fn about_the_pointed(&self) -> Option<Words> {
        let room = self.view.drawn()?.maze.rooms.get(self.pointed?)?;
        Some(match room.moves_to_win {
            None => say!("room-lost"),
            Some(count) if room.is_passed => say!("room-passed", count = count),
            Some(count) => say!("room-open", count = count),
        })
    }
}

/// Says whether the large maze has taken the action.
pub(super) fn takes(action: Action, viewer: &mut Viewer, commands: &mut Commands) -> bool {
    if !viewer.maze.is_large || viewer.trial.is_some() {
        viewer.maze.pointed = None;
        return false;
    }
    match action {
        Action::Tilt(direction) => {
            viewer.is_playing = false;
            viewer.maze.point_towards(direction);
        }
        Action::Confirm if viewer.maze.pointed.is_some() => commands.run_system_cached(go_there),
        Action::Confirm => commands.run_system_cached(super::transport::play_or_pause),
        // The maze is all that was asked for from a win's card, so Back goes on to that.
        Action::Back | Action::Cancel if !viewer.maze.are_own_games => {
            (viewer.maze.is_large, viewer.maze.pointed) = (false, None)
        }
        _ => {
            viewer.maze.pointed = None;
            return false;
        }
    }
    true
}

fn go_there(mut viewer: ResMut<Viewer>, mut game: ResMut<Game>) {
    let Some((room, drawn)) = viewer.maze.pointed.take().zip(viewer.maze.view.drawn()) else {
        return;
    };
    // The maze does not count the move limit, so neither do the moves that are tried in it.
    let level = viewer.replay.level().clone();
    let level = level.clone().with_move_limit(None).unwrap_or(level);
    let (way, _) = Replay::as_far_as_possible(level, &drawn.maze.moves_to(room));
    trial::begin_after(&way, &mut viewer, &mut game);
}

/// Only the picture changes, and not the game.
fn show_on_the_board(
    viewer: Res<Viewer>,
    game: Res<Game>,
    mut motions: ResMut<Motions>,
    mut speech: ResMut<Speech>,
    mut shown: Local<Option<(u64, usize)>>,
) {
    let wanted = viewer.maze.pointed.map(|room| (game.id(), room));
    if std::mem::replace(&mut *shown, wanted) == wanted {
        return;
    }
    let board = game.level().board();
    let moves = viewer
        .maze
        .pointed
        .zip(viewer.maze.view.drawn())
        .map(|(room, drawn)| drawn.maze.moves_to(room));
    let position = match moves {
        Some(moves) => board
            .tilts(board.start(), &moves)
            .last()
            .map_or(board.start().clone(), |it| it.position),
        None => game.session().position().clone(),
    };
    if wanted.is_some() && speech.is_heard {
        speech.say(telling::marbles(board, &position));
    }
    motions.push(Motion::Place(position));
}
