//! Shows what the session has already decided. Only this module knows `bevy_tweening`.

mod cues;
mod flourish;
mod lenses;
mod postures;
mod rehearsal;

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{AnimationSystem, Lens, Tween, TweenAnim, TweeningPlugin};
use marble_core::{Direction, Outcome, Position};
use marble_picture::beats::Beat;
use marble_picture::timing::Timing;

use crate::engine::idle::Awake;
use crate::engine::phase::Phase;
use crate::scene::board::{BoardMarble, BoardRoot, Lean, Pose, Stage, heading};
use crate::scene::pieces::BoardPiece;
pub use flourish::{LandingStar, Sparks};
use lenses::{HopLens, KnockLens, LeanLens, RollLens};
use postures::Pieces;
pub use rehearsal::{Leg, Rehearsal};

/// The pause in seconds between moves that are played automatically.
pub const PAUSE_BETWEEN_MOVES: f32 = 0.35;
const LEAN: f32 = 6.0_f32.to_radians();
const NUDGE: f32 = 1.4_f32.to_radians();
/// An undo is the roll played backwards, so many times as fast.
const UNDO_SPEED: f32 = 1.7;
const HOP: f32 = 0.3;
/// With more motions than this waiting, the oldest are skipped.
const LONGEST_BACKLOG: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_plugins(TweeningPlugin)
        .init_resource::<Motions>()
        .init_resource::<Pace>()
        .add_message::<flourish::Sparks>()
        .add_observer(flourish::drop_star)
        .add_systems(Update, (flourish::spread_sparks, flourish::chime).in_set(Phase::Presentation))
        .configure_sets(Update, AnimationSystem::AnimationUpdate.in_set(Phase::Animation))
        .add_systems(
            Update,
            (
                skip_backlog,
                begin_next,
                set_speed,
                cues::give,
                flourish::throw_sparks,
                rehearsal::begin,
                stay_awake,
            )
                .chain()
                .run_if(resource_exists::<Stage>)
                .in_set(Phase::Animation)
                .before(AnimationSystem::AnimationUpdate),
        );
}

/// One change of the position, to be shown.
#[derive(Clone, Debug)]
pub enum Motion {
    Roll(Outcome),
    /// A tilt that moved nothing.
    Nudge(Direction),
    /// To this position, back along the rolls of the tilt that was made from it.
    Rewind(Position, Outcome),
    /// Straight to this position.
    Hop(Position),
    /// At once.
    Place(Position),
}

impl Motion {
    fn destination(&self) -> Option<&Position> {
        match self {
            Self::Roll(outcome) => Some(&outcome.position),
            Self::Nudge(_) => None,
            Self::Rewind(position, _) | Self::Hop(position) | Self::Place(position) => {
                Some(position)
            }
        }
    }
}

/// How fast things move.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Pace {
    /// 1 is normal, and infinity shows only results.
    pub speed: f32,
    /// The replay viewer's speed, on top of that.
    pub playback: f32,
    /// No leaning, bouncing or repeating.
    pub reduced_motion: bool,
}

impl Default for Pace {
    fn default() -> Self {
        Self { speed: 1.0, playback: 1.0, reduced_motion: false }
    }
}

/// The motions still to be shown, oldest first.
#[derive(Resource, Default)]
pub struct Motions {
    waiting: VecDeque<Motion>,
    under_way: bool,
    cues: cues::Cues,
}

impl Motions {
    pub fn push(&mut self, motion: Motion) {
        self.waiting.push_back(motion);
    }

    /// The further behind the player the picture is, the faster it runs.
    fn speed(&self, pace: &Pace) -> f32 {
        pace.speed.min(100.0) * pace.playback * (1.0 + 1.5 * self.waiting.len() as f32)
    }

    /// Whether the marbles are drawn where the last motion left them.
    pub fn are_over(&self) -> bool {
        !self.under_way && self.waiting.is_empty()
    }
}

fn tween<T: Component<Mutability = bevy::ecs::component::Mutable>>(
    seconds: f32,
    lens: impl Lens<T> + Send + Sync + 'static,
) -> Tween {
    Tween::new(EaseFunction::Linear, Duration::from_secs_f32(seconds), lens)
}

fn skip_backlog(
    mut motions: ResMut<Motions>,
    mut marbles: Query<(Entity, &BoardMarble, &mut Pose)>,
    stage: Res<Stage>,
    pace: Res<Pace>,
    mut pieces: Pieces,
    mut awake: ResMut<Awake>,
    mut commands: Commands,
) {
    let kept = if pace.speed.is_finite() { LONGEST_BACKLOG } else { 0 };
    let placed = motions
        .waiting
        .iter()
        .rposition(|motion| matches!(motion, Motion::Place(_)))
        .map_or(0, |last| last + 1);
    let surplus = motions.waiting.len().saturating_sub(kept).max(placed);
    let skipped: Vec<Motion> = motions.waiting.drain(..surplus).collect();
    match skipped.last() {
        Some(Motion::Roll(outcome)) if kept == 0 => motions.cues.add(outcome, &stage),
        Some(Motion::Place(_)) => motions.cues = default(),
        _ => {}
    }
    let Some(position) = skipped.iter().rev().find_map(Motion::destination) else { return };
    awake.redraw();
    stage.board.iter().for_each(|board| pieces.place(board, position));
    for (entity, &BoardMarble { index, .. }, mut pose) in &mut marbles {
        if let Some(marble) = position.marbles().get(index) {
            *pose = Pose::resting(&stage, marble.cell, marble.fallen);
            commands.entity(entity).remove::<TweenAnim>();
        }
    }
}

fn begin_next(
    mut motions: ResMut<Motions>,
    marbles: Query<(Entity, &BoardMarble, &Pose, Has<TweenAnim>)>,
    root: Single<(Entity, &Lean), With<BoardRoot>>,
    stage: Res<Stage>,
    pace: Res<Pace>,
    mut pieces: Pieces,
    mut commands: Commands,
) {
    motions.under_way = marbles.iter().any(|(.., rolling)| rolling);
    if motions.under_way {
        return;
    }
    let Some(motion) = motions.waiting.pop_front() else { return };
    motions.under_way = true;
    let mut lean = None;
    match &motion {
        Motion::Roll(outcome) => {
            motions.cues.add(outcome, &stage);
            let timings = Timing::of(outcome);
            for (entity, &BoardMarble { index, .. }, ..) in &marbles {
                if let Some(timing) = timings.iter().find(|timing| timing.roll.marble == index) {
                    let lens = RollLens::new(&stage, timing, &timings, pace.reduced_motion);
                    commands.entity(entity).insert(TweenAnim::new(tween(lens.seconds(), lens)));
                } else if let Some(lens) = KnockLens::new(&stage, outcome, &timings, index)
                    .filter(|_| !pace.reduced_motion)
                {
                    commands.entity(entity).insert(TweenAnim::new(tween(lens.seconds(), lens)));
                }
            }
            if let Some(board) = &stage.board {
                let beats = Beat::of(board, outcome);
                match pace.reduced_motion {
                    true => pieces.switch(&beats),
                    false => pieces.act(board, &beats, &outcome.position),
                }
            }
            let last_stop = Timing::last_arrival(&timings);
            lean = Some((heading(outcome.direction) * LEAN, last_stop + 0.22));
        }
        Motion::Nudge(direction) => lean = Some((heading(*direction) * NUDGE, 0.18)),
        Motion::Rewind(_, outcome) => {
            motions.cues.add_undoing(outcome);
            let timings = Timing::of(outcome);
            let seconds = Timing::last_seen(&timings);
            for (entity, &BoardMarble { index, .. }, ..) in &marbles {
                if let Some(timing) = timings.iter().find(|timing| timing.roll.marble == index) {
                    let lens = RollLens::undoing(&stage, timing, seconds);
                    commands
                        .entity(entity)
                        .insert(TweenAnim::new(tween(seconds / UNDO_SPEED, lens)));
                }
            }
        }
        Motion::Hop(position) | Motion::Place(position) => {
            for (entity, &BoardMarble { index, .. }, &from, _) in &marbles {
                let to = position
                    .marbles()
                    .get(index)
                    .map(|it| Pose::resting(&stage, it.cell, it.fallen));
                if let Some(to) = to.filter(|&to| to != from) {
                    commands
                        .entity(entity)
                        .insert(TweenAnim::new(tween(HOP, HopLens { from, to })));
                }
            }
        }
    }
    match (&stage.board, motion.destination().filter(|_| !matches!(motion, Motion::Roll(_)))) {
        (Some(board), Some(position)) if pace.reduced_motion => pieces.place(board, position),
        (Some(board), Some(position)) => pieces.restore(board, position),
        _ => {}
    }
    if let Some((peak, seconds)) = lean.filter(|_| !pace.reduced_motion) {
        let (root, &Lean(from)) = *root;
        commands.entity(root).insert(TweenAnim::new(tween(seconds, LeanLens { from, peak })));
    }
}

fn set_speed(
    mut tweens: Query<&mut TweenAnim, Or<(With<BoardMarble>, With<BoardPiece>, With<BoardRoot>)>>,
    motions: Res<Motions>,
    pace: Res<Pace>,
) {
    for mut tween in &mut tweens {
        tween.speed = motions.speed(&pace).into();
    }
}

fn stay_awake(tweens: Query<(), With<TweenAnim>>, motions: Res<Motions>, mut awake: ResMut<Awake>) {
    if !tweens.is_empty() || !motions.are_over() || !motions.cues.are_over() {
        awake.redraw();
    }
}
