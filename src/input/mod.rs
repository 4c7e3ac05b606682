//! From devices to [`Action`] messages, in the order of pressing.

mod bindings;
mod buttons;
mod edge_mark;
mod keyboard;
mod looking;
mod modifiers;
mod pad;
mod pointer;
mod presses;
mod switches;
mod typing;

use bevy::prelude::*;
use marble_core::Direction;

pub use bindings::{BINDINGS, Binding, KeyboardLayout, Rebinding, Slot};
pub use buttons::button_name;

pub use presses::Presses;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>().init_resource::<Device>().add_plugins((
        presses::plugin,
        bindings::plugin,
        modifiers::plugin,
        keyboard::plugin,
        typing::plugin,
        pad::plugin,
        pointer::plugin,
        looking::plugin,
        switches::plugin,
        edge_mark::plugin,
    ));
}

/// What the player asks for. One message type carries them all, so that a tilt and an undo in one
/// frame keep their order.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Tilt(Direction),
    Undo,
    /// An undo that is being held. It stops at a restart.
    UndoMore,
    Redo,
    Restart,
    Nudge,
    Hint,
    Route,
    /// Along the route that the ghosts show, or to a mistake in a replay.
    StepBack,
    StepOn,
    SetBookmark,
    ToBookmark,
    View,
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    Pan(Direction),
    /// For a screen reader.
    ReadMarbles,
    ReadHoles,
    ReadRow,
    FullScreen,
    ToStart,
    ToEnd,
    PreviousPage,
    NextPage,
    Find,
    Copy,
    Paste,
    Delete,
    Save,
    /// A test run in the editor, and another board in endless play.
    TestOrSkip,
    Number(u8),
    Confirm,
    Back,
    /// The pad's B while a control has the focus: back out of a menu, or undo on an ending's card.
    Cancel,
    FocusNext,
    FocusPrevious,
}

/// What was used last, and so what prompts show.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Pad,
}
