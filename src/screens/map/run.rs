//! The map, with as much of the marble run on it as has been built.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::picture::{PaintedMap, Painting, Stop};
use crate::model::campaign::{Campaign, Chapter};
use crate::model::saving::Saved;
use crate::panels::run::wheel;
use crate::scene::board::Look;
use crate::ui::interface::Element;
use crate::ui::pictures::Pictures;

/// How far a place is painted once it has been reached, and before it is finished.
const BEGUN: f32 = 0.6;

#[derive(SystemParam)]
pub(super) struct RunOnTheMap<'w, 's> {
    pub campaign: Res<'w, Campaign>,
    pub saved: Res<'w, Saved>,
    pub look: Res<'w, Look>,
    pub pictures: Pictures<'w, 's>,
    materials: ResMut<'w, Assets<PaintedMap>>,
}

/// Where things are that move.
pub(super) struct Moment<'a> {
    /// The marble is on the road to it.
    pub bound_for: &'a Arc<Chapter>,
    /// How far along that it is, from 0 to 1.
    pub rolled: f32,
    /// How far the wheels are through a spin, from 0 to 1.
    pub spun: f32,
}

impl RunOnTheMap<'_, '_> {
    /// The map, and the marble that goes on top of all that is added to it.
    pub fn elements(
        &mut self,
        painting: &mut Painting,
        size: Vec2,
        moment: &Moment,
    ) -> [Element; 2] {
        let (progress, pictures) = (self.saved.progress(), &mut self.pictures);
        let rolled = EaseFunction::SmoothStep.sample_clamped(moment.rolled);
        let life = |chapter: &Arc<Chapter>| {
            let life = match chapter.missing(progress).count() {
                0 => 1.0,
                missing if missing < chapter.main_length() => BEGUN,
                _ => BEGUN * rolled * f32::from(Arc::ptr_eq(chapter, moment.bound_for)),
            };
            (Stop::of(chapter).middle(), life)
        };
        let lives = self.campaign.0.iter().map(life).collect();
        let picture = painting.element(size, lives, pictures, &mut self.materials);
        let mut map = Element::default().sized(px(size.x), px(size.y)).child(picture);

        let gauge = (size.x / 110.0).max(4.0);
        let main_path = Vec::from_iter(self.campaign.main_path());
        for (chapter, next) in main_path.iter().zip(main_path.iter().cycle().skip(1)) {
            let is_built = chapter.missing(progress).next().is_none();
            let laid = if Arc::ptr_eq(next, moment.bound_for) { 1.5 * moment.rolled } else { 1.0 };
            let road = Stop::of(next).road(size);
            let turns = 2.0 * EaseFunction::CubicOut.sample_clamped(moment.spun);
            let above = road.at(0.5) - Vec2::Y * 2.6 * gauge;
            map = map.child(road.rail(gauge, laid * f32::from(is_built), pictures)).children(
                is_built
                    .then(|| wheel(chapter.place, above, (4.4 * gauge).round(), turns, pictures)),
            );
        }
        let side = (size.x * 0.026).round().max(16.0);
        [
            map,
            Stop::of(moment.bound_for).road(size).marble(rolled, self.look.design, side, pictures),
        ]
    }
}
