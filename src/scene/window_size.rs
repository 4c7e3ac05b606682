//! Fits the window to its monitor, and keeps its size and full screen in step with the settings.

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use crate::engine::phase::Phase;
use crate::model::saving::Preferences;
use crate::platform::host::Host;
use crate::platform::state::WindowState;
use crate::platform::window::{SMALLEST_WINDOW, USUAL_WINDOW};

pub(super) fn plugin(app: &mut App) {
    if !app.world().resource::<Host>().can.start_full_screen {
        app.add_systems(Startup, |mut settings: ResMut<Preferences>| settings.full_screen = false);
    }
    app.add_systems(Update, (open_or_remember, follow_full_screen).chain().in_set(Phase::Stage));
}

/// The window is hidden until its monitor is known, so that it does not open at a wrong size.
fn open_or_remember(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    state: Res<WindowState>,
    mut settings: ResMut<Preferences>,
    mut last_size: Local<Option<Vec2>>,
    mut last_room: Local<Vec2>,
) {
    let Some(room) = state.room else { return };
    let is_own_size =
        !(state.is_hidden || state.is_maximised || state.is_full_screen || settings.full_screen);
    let has_less_room =
        std::mem::replace(&mut *last_room, room) != room && window.size().cmpgt(room).any();
    if last_size.is_none() || has_less_room && is_own_size {
        *last_size = None;
        let remembered = settings.window_size.map(|size| UVec2::from(size).as_vec2());
        let least = SMALLEST_WINDOW.min(room);
        let size = remembered.unwrap_or(USUAL_WINDOW).max(least).min(room).min(Vec2::splat(8192.0));
        (window.resize_constraints.min_width, window.resize_constraints.min_height) = least.into();
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
        window.visible = true;
    }
    let size = window.size().round();
    if last_size.replace(size).is_some_and(|last| last != size) && is_own_size {
        settings.window_size = Some(size.as_uvec2().into());
    }
}

/// Syncs full screen with the setting in both directions, since the desktop can also switch it.
fn follow_full_screen(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    state: Res<WindowState>,
    mut settings: ResMut<Preferences>,
    mut was_full_screen: Local<bool>,
) {
    if std::mem::replace(&mut *was_full_screen, state.is_full_screen) != state.is_full_screen {
        settings.full_screen = state.is_full_screen;
    }
    let mode = match settings.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
