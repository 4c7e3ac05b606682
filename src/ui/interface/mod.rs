//! The interface as a function of the game's state.
//!
//! Each frame, screens describe what they show as [`Element`]s. The nodes are then brought into
//! line with the description, so no screen has code to update or remove what it once spawned.

mod effect;
mod element;
mod focus;
mod picture;
mod reconcile;
mod scrollbar;
mod shortening;
mod wrapping;

use bevy::prelude::*;

pub use accesskit::Role;
pub use effect::{ControlAreas, ControlPressed, Effect, OneShot, triggers};
pub use element::{Element, Emphasis, Id, Spoken, UiControl};
pub use focus::{Focus, Navigator};
pub use picture::{picture_of, square_picture};
pub use scrollbar::ScrollbarOfSibling;

pub fn plugin(app: &mut App) {
    app.init_resource::<Interface>().add_plugins((
        reconcile::plugin,
        effect::plugin,
        focus::plugin,
        shortening::plugin,
        scrollbar::plugin,
    ));
}

/// From the back to the front.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// Labels pinned to the board.
    Board,
    Screen,
    Dialog,
    Notices,
}

impl Layer {
    const ALL: [Self; 4] = [Self::Board, Self::Screen, Self::Dialog, Self::Notices];
}

/// What has been described so far in this frame.
#[derive(Resource, Default)]
pub struct Interface([Vec<Element>; Layer::ALL.len()]);

impl Interface {
    pub fn show(&mut self, layer: Layer, element: Element) {
        self.0[layer as usize].push(element);
    }
}
