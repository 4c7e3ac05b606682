//! What the game and the machine tell each other from frame to frame.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::locale::{Worded, say};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tree>()
        .init_resource::<WindowState>()
        .init_resource::<PageState>()
        .init_resource::<Phone>()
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

/// What a browser needs for its address, its Back button and a reload, and macOS for Quit.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageState {
    /// Whether there is a screen or a dialog to go back from.
    pub is_inside: bool,
    /// The screen may be about to change, once a file has been read.
    pub is_busy: bool,
    /// The open screens, as text that comes back in [`Incoming::Reloaded`].
    pub trail: String,
    /// Whether this screen is the one that a link opened.
    pub is_at_link: bool,
    pub has_unwritten_work: bool,
}

/// What is asked of a phone's sensor and motor.
#[derive(Resource, Clone, Copy, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Phone {
    pub is_sensor_wanted: bool,
    /// Whether tilting it plays now. The angle at which it is held as this comes on counts as flat.
    pub is_tilted: bool,
    /// How often the player has asked for the present angle to count as flat.
    pub levellings: u32,
    pub is_knocked: bool,
}

/// What a browser hands over of its own accord.
#[derive(Message, Clone, Debug, Deserialize)]
pub enum Incoming {
    Pasted(String),
    PasteRefused,
    /// The last text is on the clipboard.
    Copied,
    /// What followed the `#`.
    Link(String),
    Back,
    /// The page was loaded again. With the last [`PageState::trail`].
    Reloaded(String),
    StorageBlocked,
    /// There is something to lose now, and the browser may delete it.
    StorageUnsafe,
    /// The main pointer is touch. The value says whether the device may have a tilt sensor.
    Handheld(bool),
    /// The phone's lean to the right and down, where 1 is far enough to make a move.
    Leaned(f32, f32),
    /// A lean that makes a move, in the same units as `Leaned`.
    Tipped(f32, f32),
    SensorRefused,
}

/// What every write meets after [`Incoming::StorageBlocked`].
pub fn storage_is_blocked() -> std::io::Error {
    let words = Worded(say!("cause-browser-blocked"));
    std::io::Error::new(std::io::ErrorKind::PermissionDenied, words)
}
