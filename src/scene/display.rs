//! Puts the player's settings into effect.

use bevy::prelude::*;
use bevy::render::renderer::RenderAdapterInfo;
use bevy::window::PrimaryWindow;
use marble_store::Quality;

use crate::engine::phase::Phase;
use crate::model::designs;
use crate::model::saving::Preferences;
use crate::platform::rendering::is_software;
use crate::platform::window::USUAL_WINDOW;
use crate::scene::animation::Pace;
use crate::scene::board::Look;
use crate::ui::theme::AMPLE_ROOM;

/// The narrowest window that is laid out without shrinking.
const PHONE_WIDTH: f32 = 360.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, apply.in_set(Phase::Stage));
}

fn apply(
    settings: Res<Preferences>,
    adapter: Option<Res<RenderAdapterInfo>>,
    mut look: ResMut<Look>,
    mut pace: ResMut<Pace>,
    mut scale: ResMut<UiScale>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let low_quality = match settings.quality {
        Quality::Low => true,
        Quality::High => false,
        Quality::Automatic => adapter.is_some_and(|adapter| is_software(&adapter)),
    };
    look.set_if_neq(Look {
        flat: settings.flat_view,
        high_contrast: settings.high_contrast,
        low_quality,
        design: designs::index_of(&settings.marble),
    });
    let speed = match settings.animation_speed {
        0 => f32::INFINITY,
        percent => percent.clamp(25, 800) as f32 / 100.0,
    };
    (pace.speed, pace.reduced_motion) = (speed, settings.reduced_motion);

    // The interface is laid out for the usual window, and grows with a larger one.
    let for_window = (window.size() / USUAL_WINDOW).min_element().max(1.0).powf(0.85);
    let wanted = (for_window * settings.interface_scale.clamp(50, 300) as f32 / 100.0).min(
        (window.size() / AMPLE_ROOM).min_element().max((window.width() / PHONE_WIDTH).min(1.0)),
    );
    // In steps, since every new size of text is a new atlas of glyphs.
    let wanted = ((wanted * 16.0).floor() / 16.0).max(0.5);
    if scale.0 != wanted {
        scale.0 = wanted;
    }
}
