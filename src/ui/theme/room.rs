//! The window as the interface sees it: its size, its shape, and whether fingers work it.

use std::cell::Cell;

use bevy::prelude::*;

use crate::platform::window::USUAL_WINDOW;

/// In less than this the interface is laid out for a phone.
pub const AMPLE_ROOM: Vec2 = Vec2::new(740.0, 520.0);
/// The least width and height of what a finger must hit.
pub const FINGER: f32 = 44.0;

thread_local! {
    /// The window's size, and whether it is worked by touch. It is not a resource, since every
    /// widget depends on it. All systems run on one thread (`platform/setup.rs`).
    static ROOM: Cell<(Vec2, bool)> = const { Cell::new((USUAL_WINDOW, false)) };
    static HEIGHT_OF_NOTICES: Cell<f32> = const { Cell::new(0.0) };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Wide,
    /// Panels go under the board.
    Upright,
    /// A phone on its side, where the board needs all of the height.
    Low,
}

pub fn set_room(size: Vec2, is_touched: bool) {
    ROOM.set((size, is_touched));
}

/// Reserves `height` at the top of the window for notices. Returns whether it has changed.
pub fn set_height_of_notices(height: f32) -> bool {
    HEIGHT_OF_NOTICES.replace(height) != height
}

/// The window's size in the interface's units.
pub fn window_room() -> Vec2 {
    ROOM.get().0
}

/// The part of the window that is left for a screen or a dialog.
pub fn room() -> Vec2 {
    window_room() - Vec2::Y * HEIGHT_OF_NOTICES.get()
}

pub fn is_small() -> bool {
    window_room().cmplt(AMPLE_ROOM).any()
}

pub fn is_for_fingers() -> bool {
    ROOM.get().1 || is_small()
}

pub fn shape() -> Shape {
    let Vec2 { x: width, y: height } = window_room();
    match () {
        _ if !is_for_fingers() => Shape::Wide,
        _ if height > width || width < 560.0 => Shape::Upright,
        // Targets for fingers need more than the least window has.
        _ if is_small() || height < 700.0 => Shape::Low,
        _ => Shape::Wide,
    }
}

pub fn is_compact() -> bool {
    shape() != Shape::Wide
}

/// Returns `compact` in a compact layout, and `wide` otherwise.
pub fn wide_or<T>(wide: T, compact: T) -> T {
    if is_compact() { compact } else { wide }
}

/// `size`, or more where a finger must hit it.
pub fn target(size: f32) -> f32 {
    if is_for_fingers() { size.max(FINGER) } else { size }
}
