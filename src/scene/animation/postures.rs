//! Tweens for the pieces. They hold nothing up: the next tilt may begin while shards still fly.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_tweening::{Lens, TweenAnim};
use marble_core::{Board, Position};
use marble_picture::beats::{Beat, posture_at_rest};

use super::tween;
use crate::scene::pieces::{BoardPiece, Posture};

/// For glass to mend, and for plates and doors to go back.
const RESTORING: f32 = 0.25;

#[derive(SystemParam)]
pub(super) struct Pieces<'w, 's> {
    pieces: Query<'w, 's, (Entity, &'static BoardPiece, &'static mut Posture)>,
    commands: Commands<'w, 's>,
}

impl Pieces<'_, '_> {
    /// Each piece acts out its beats, and ends as `after` has it.
    pub fn act(&mut self, board: &Board, beats: &[Beat], after: &Position) {
        for (entity, piece, posture) in &self.pieces {
            let beats: Vec<Beat> =
                beats.iter().filter(|beat| beat.cell == piece.cell).copied().collect();
            let Some(seconds) = beats.iter().map(Beat::end).reduce(f32::max) else { continue };
            let to = posture_at_rest(board, after, piece.cell);
            // A dip or a glow that is cut short must not stay.
            let from = if beats[0].act.posture_after().is_some() { posture.0 } else { to };
            let lens = BeatLens { beats, seconds, from, to };
            self.commands.entity(entity).insert(TweenAnim::new(tween(seconds, lens)));
        }
    }

    /// Tweens the pieces straight to their state in `position`.
    pub fn restore(&mut self, board: &Board, position: &Position) {
        for (entity, piece, posture) in &self.pieces {
            let (from, to) = (posture.0, posture_at_rest(board, position, piece.cell));
            let mut entity = self.commands.entity(entity);
            match from == to {
                true => entity.remove::<TweenAnim>(),
                false => entity.insert(TweenAnim::new(tween(RESTORING, SlideLens { from, to }))),
            };
        }
    }

    /// Sets the pieces to their state in `position`, without animation.
    pub fn place(&mut self, board: &Board, position: &Position) {
        for (entity, piece, mut posture) in &mut self.pieces {
            posture.set_if_neq(Posture(posture_at_rest(board, position, piece.cell)));
            self.commands.entity(entity).remove::<TweenAnim>();
        }
    }

    /// Each piece that changes does so in one step, when its beat begins.
    pub fn switch(&mut self, beats: &[Beat]) {
        for (entity, piece, posture) in &self.pieces {
            let Some(beat) = beats.iter().find(|beat| beat.cell == piece.cell) else { continue };
            let Some(to) = beat.act.posture_after() else { continue };
            let lens = SwitchLens { from: posture.0, to };
            self.commands.entity(entity).insert(TweenAnim::new(tween(beat.start.max(0.01), lens)));
        }
    }
}

struct BeatLens {
    beats: Vec<Beat>,
    seconds: f32,
    from: f32,
    to: f32,
}

impl Lens<Posture> for BeatLens {
    fn lerp(&mut self, mut posture: Mut<Posture>, ratio: f32) {
        let now =
            self.beats.iter().fold(self.from, |it, beat| beat.posture(it, ratio * self.seconds));
        posture.0 = if ratio < 1.0 { now } else { self.to };
    }
}

struct SlideLens {
    from: f32,
    to: f32,
}

impl Lens<Posture> for SlideLens {
    fn lerp(&mut self, mut posture: Mut<Posture>, ratio: f32) {
        posture.0 = if ratio < 1.0 { self.from.lerp(self.to, ratio) } else { self.to };
    }
}

struct SwitchLens {
    from: f32,
    to: f32,
}

impl Lens<Posture> for SwitchLens {
    fn lerp(&mut self, mut posture: Mut<Posture>, ratio: f32) {
        posture.0 = if ratio < 1.0 { self.from } else { self.to };
    }
}
