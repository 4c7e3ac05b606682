//! The window's sizes, and closing it.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

/// In logical pixels, where the monitor has room.
pub const USUAL_WINDOW: Vec2 = Vec2::new(1280.0, 720.0);
pub const SMALLEST_WINDOW: Vec2 = Vec2::new(800.0, 600.0);

/// As the window's own button does.
pub fn quit(
    window: Single<Entity, With<Window>>,
    mut requests: MessageWriter<WindowCloseRequested>,
) {
    requests.write(WindowCloseRequested { window: *window });
}
