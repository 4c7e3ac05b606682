//! What the game and the machine tell each other from frame to frame.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tree>()
        .init_resource::<WindowState>()
        .init_resource::<Whereabouts>()
        .add_message::<Incoming>();
}

/// The whole accessibility tree of this frame.
#[derive(Resource, Default)]
pub struct Tree(pub Option<accesskit::TreeUpdate>);

/// The window as the machine has it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct WindowState {
    /// The most that its inside can be, in logical pixels. None until it is open, and in a browser.
    pub room: Option<Vec2>,
    /// Minimised, or wholly covered.
    pub is_hidden: bool,
    pub is_full_screen: bool,
    pub is_maximised: bool,
}

/// For a browser's address, its Back button and a reload.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Whereabouts {
    /// Whether there is a screen or a dialog to go back from.
    pub is_inside: bool,
    pub is_playing: bool,
    /// Whether this screen is the one that a link opened.
    pub is_at_link: bool,
    pub has_unwritten_work: bool,
}

/// What a browser hands over of its own accord.
#[derive(Message, Clone, Debug, Deserialize)]
pub enum Incoming {
    Pasted(String),
    PasteRefused,
    /// What followed the `#`.
    Link(String),
    Back,
    /// The page was loaded again in the middle of a game.
    Reloaded,
    StorageBlocked,
}
