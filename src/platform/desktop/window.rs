//! What Bevy does not say or do about the window, asked of winit itself.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{OnMonitor, PrimaryWindow, WindowFocused, WindowOccluded, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use winit::window::{Icon, Window as NativeWindow};

use crate::platform::state::WindowState;

/// What a taskbar or a dock takes from the monitor, which winit cannot be asked.
const TASKBAR: f32 = 48.0;
/// Longer than any desktop takes to put a window away.
const MINIMISING: std::time::Duration = std::time::Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, observe).add_observer(outlive_the_monitor);
}

/// Bevy despawns a window with the monitor that it is on, when that is unplugged or sleeps.
fn outlive_the_monitor(linked: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(linked.entity).try_remove::<OnMonitor>();
}

#[derive(Default)]
struct SeenSoFar {
    is_covered: bool,
    has_frame: bool,
    last_change: std::time::Duration,
}

/// Some of these are round trips to the display server, so they are asked only after a change.
fn observe(
    mut resized: MessageReader<WindowResized>,
    mut focused: MessageReader<WindowFocused>,
    mut occluded: MessageReader<WindowOccluded>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut state: ResMut<WindowState>,
    mut awake: ResMut<crate::engine::idle::Awake>,
    time: Res<Time<Real>>,
    mut seen: Local<SeenSoFar>,
    _: NonSendMarker,
) {
    let (entity, window) = *window;
    let SeenSoFar { is_covered, has_frame, last_change } = &mut *seen;
    let covered = occluded.read().last().map(|event| event.occluded);
    *is_covered = covered.unwrap_or(*is_covered);
    let has_changed = resized.read().count() + focused.read().count() > 0 || covered.is_some();
    // No event marks the moment of minimising on X11; it comes some time after the focus is lost.
    let may_be_minimised = !window.focused;
    if has_changed {
        *last_change = time.elapsed();
    }
    if let Some(wait) =
        (*last_change + MINIMISING).checked_sub(time.elapsed()).filter(|_| may_be_minimised)
    {
        awake.wake_in(wait);
    }
    WINIT_WINDOWS.with_borrow(|windows| {
        let Some(native) = windows.get_window(entity) else { return };
        if state.room.is_none() {
            native.set_window_icon(icon());
            super::file_dialog::set_parent_of_dialogs(native);
            state.room = Some(room_for(native));
        } else if has_changed {
            // On X11 the frame is known only once the window is shown.
            if !*has_frame && native.outer_size() != native.inner_size() {
                *has_frame = true;
                state.room = Some(room_for(native));
            }
            state.is_full_screen = is_full_screen(native);
            state.is_maximised = native.is_maximized();
        }
        if has_changed || may_be_minimised {
            state.is_hidden = *is_covered || native.is_minimized() == Some(true);
        }
    });
    awake.is_hidden = state.is_hidden;
}

fn icon() -> Option<Icon> {
    let file = std::io::Cursor::new(include_bytes!("../../../assets/marble-escape.png"));
    let mut reader = png::Decoder::new(file).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let picture = reader.next_frame(&mut pixels).ok()?;
    Icon::from_rgba(pixels, picture.width, picture.height).ok()
}

fn room_for(native: &NativeWindow) -> Vec2 {
    // Wayland names no monitor for a window that has not been drawn yet.
    let monitor = native.current_monitor().or_else(|| native.available_monitors().next());
    let Some(monitor) = monitor.filter(|it| it.size().width > 0) else { return Vec2::INFINITY };
    let logical = |size: winit::dpi::PhysicalSize<u32>, scale: f64| {
        UVec2::new(size.width, size.height).as_vec2() / scale as f32
    };
    let [outer, inner] =
        [native.outer_size(), native.inner_size()].map(|it| logical(it, native.scale_factor()));
    // A desktop that draws no frame has no taskbar either, or fits its windows itself.
    let taskbar = if outer == inner { 0.0 } else { TASKBAR };
    let scale = monitor.scale_factor().max(native.scale_factor());
    (logical(monitor.size(), scale) - (outer - inner) - Vec2::Y * taskbar).floor()
}

fn is_full_screen(native: &NativeWindow) -> bool {
    #[cfg(target_os = "linux")]
    if let Some(is_full_screen) = is_full_screen_on_x11(native) {
        return is_full_screen;
    }
    native.fullscreen().is_some()
}

#[cfg(target_os = "linux")]
pub(super) static X_SERVER: std::sync::LazyLock<Option<x11rb::rust_connection::RustConnection>> =
    std::sync::LazyLock::new(|| {
        Some(x11rb::rust_connection::RustConnection::connect(None).ok()?.0)
    });

/// On X11 winit knows only what it asked for itself, and not what the window manager did.
#[cfg(target_os = "linux")]
fn is_full_screen_on_x11(native: &NativeWindow) -> Option<bool> {
    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

    let RawWindowHandle::Xlib(handle) = native.window_handle().ok()?.as_raw() else { return None };
    let server = X_SERVER.as_ref()?;
    let atom =
        |name: &str| Some(server.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom);
    let (states, full_screen) = (atom("_NET_WM_STATE")?, atom("_NET_WM_STATE_FULLSCREEN")?);
    let property = server.get_property(false, handle.window as u32, states, AtomEnum::ATOM, 0, 64);
    Some(property.ok()?.reply().ok()?.value32()?.any(|state| state == full_screen))
}
