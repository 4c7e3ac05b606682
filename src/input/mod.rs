//! From devices to [`Action`] messages, in the order of pressing.

mod bindings;
mod buttons;
mod composing;
mod double_click;
mod edge_mark;
mod keyboard;
mod keymap;
mod looking;
mod modifiers;
mod pad;
mod pointer;
mod pointer_queue;
mod presses;
mod scrolling;
mod sensor;
mod switches;
mod touch;
mod typing;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::Direction;

use crate::engine::phase::Phase;

pub use bindings::{BINDINGS, Binding, Rebinding, Slot};
pub use buttons::button_name;

pub use double_click::DoubleClick;
pub use keymap::Keymap;
pub use pointer::Gesture;
pub use presses::Presses;
pub use sensor::HasSensor;

pub fn plugin(app: &mut App) {
    app.add_message::<Action>()
        .init_resource::<Device>()
        .init_resource::<IsPointing>()
        .add_plugins((
            presses::plugin,
            bindings::plugin,
            modifiers::plugin,
            keyboard::plugin,
            typing::plugin,
            composing::plugin,
            keymap::plugin,
            pad::plugin,
            pointer::plugin,
            looking::plugin,
            switches::plugin,
            edge_mark::plugin,
            touch::plugin,
            scrolling::plugin,
            sensor::plugin,
        ))
        .add_plugins((double_click::plugin, pointer_queue::plugin))
        .add_systems(Update, note_the_room.after(Phase::Stage).before(Phase::Animation));
}

/// What the player asks for. One message type carries them all, so that a tilt and an undo in one
/// frame keep their order.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Tilt(Direction),
    Undo,
    /// An undo that is being held. It stops at a restart.
    UndoHeld,
    Redo,
    Restart,
    Help,
    Hint,
    Route,
    /// The rules of the pieces on the board.
    Pieces,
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
    /// A test run in the editor, and another board in endless play, which share a key.
    TestOrSkip,
    /// In the editor, on the key that restarts a game.
    NextBrush,
    /// In the editor, on the key that gives a hint in a game.
    WhatIf,
    Number(u8),
    Confirm,
    Back,
    /// Out of a game or an editor, past its menu.
    Leave,
    /// The pad's B while a control has the focus: back out of a menu, or undo on an ending's card.
    Cancel,
    FocusNext,
    FocusPrevious,
}

/// Whether the pointer was used after the keys and the pad.
#[derive(Resource, Default)]
pub struct IsPointing(pub bool);

/// The device whose keys the prompts show. The pointer is not one, or controls would change size under it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    /// A touch screen, which has no keys to show.
    Touch,
}

fn note_the_room(window: Single<&Window>, scale: Res<UiScale>, device: Res<Device>) {
    crate::ui::theme::set_room(window.size() / scale.0, *device == Device::Touch);
}

/// Keys that the editor has no use for do something else there: what they do in a game, and what in the editor.
const IN_THE_EDITOR: [(Action, Action); 2] =
    [(Action::Restart, Action::NextBrush), (Action::Hint, Action::WhatIf)];

impl Action {
    /// The action that this action's key performs in the editor.
    pub fn in_the_editor(self) -> Self {
        IN_THE_EDITOR.iter().find(|(in_a_game, _)| *in_a_game == self).map_or(self, |it| it.1)
    }

    /// The action whose key binding this action uses.
    pub fn as_bound(self) -> Self {
        IN_THE_EDITOR
            .iter()
            .find(|(_, in_the_editor)| *in_the_editor == self)
            .map_or(self, |it| it.0)
    }
}

/// Where the keyboard and the pad put what they read.
#[derive(SystemParam)]
struct DeviceOutput<'w> {
    presses: ResMut<'w, Presses>,
    device: ResMut<'w, Device>,
    pointing: ResMut<'w, IsPointing>,
    rebinding: ResMut<'w, Rebinding>,
}
