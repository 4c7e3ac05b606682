//! A list follows a finger, and runs on when it is let go.

use bevy::prelude::*;

use crate::engine::idle::Awake;
use crate::engine::phase::Phase;

/// How fast a released list slows down, per second.
const FRICTION: f32 = 3.0;
/// The speed below which a list stops, in pixels a second.
const STANDSTILL: f32 = 30.0;
/// The finger's speed is averaged over about this many seconds.
const MEMORY: f32 = 0.06;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Scrolling>().add_systems(Update, scroll.in_set(Phase::Input));
}

#[derive(Resource, Default)]
pub(super) struct Scrolling {
    list: Option<Entity>,
    is_held: bool,
    /// How far the finger has dragged in this frame, in logical pixels.
    dragged: f32,
    speed: f32,
}

impl Scrolling {
    pub fn take_hold_of(&mut self, list: Option<Entity>) {
        *self = Self { list, is_held: true, ..default() };
    }

    /// Takes hold of a list that is running on, if there is one.
    pub fn catch(&mut self) -> bool {
        self.take_hold_of(self.list.filter(|_| self.speed.abs() > 3.0 * STANDSTILL));
        self.list.is_some()
    }

    pub fn drag(&mut self, pixels: f32) {
        self.dragged += pixels;
    }

    pub fn let_go(&mut self) {
        self.is_held = false;
    }
}

fn scroll(
    mut scrolling: ResMut<Scrolling>,
    mut lists: Query<(&ComputedNode, &mut ScrollPosition)>,
    time: Res<Time>,
    scale: Res<UiScale>,
    mut awake: ResMut<Awake>,
) {
    let Some((node, mut position)) = scrolling.list.and_then(|it| lists.get_mut(it).ok()) else {
        return scrolling.list = None;
    };
    awake.redraw();
    let (seconds, mut step) =
        (time.delta_secs().max(0.001), std::mem::take(&mut scrolling.dragged));
    if scrolling.is_held || step != 0.0 {
        scrolling.speed = (step / seconds).lerp(scrolling.speed, (-seconds / MEMORY).exp());
    } else {
        step = scrolling.speed * seconds;
        scrolling.speed *= (-FRICTION * seconds).exp();
    }
    let end = ((node.content_size().y - node.size().y) * node.inverse_scale_factor).max(0.0);
    let wanted = position.y + step / scale.0;
    position.y = wanted.clamp(0.0, end);
    if !scrolling.is_held && (position.y != wanted || scrolling.speed.abs() < STANDSTILL) {
        *scrolling = default();
    }
}
