//! The order of a frame.

use bevy::prelude::*;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Devices become presses.
    Devices,
    /// Presses become actions, or work the control that has the focus.
    Input,
    /// Actions change the game.
    Session,
    /// What was to follow any work that has ended off the frame.
    Replies,
    /// The board is laid and the solver consulted for the game as it now is.
    Stage,
    /// Motions that are already decided become tweens, and the tweens advance.
    Animation,
    /// Poses become transforms, and screens describe their interface.
    Presentation,
    /// The descriptions become nodes.
    Interface,
}

pub fn plugin(app: &mut App) {
    use Phase::*;
    app.configure_sets(
        Update,
        (Devices, Input, Session, Replies, Stage, Animation, Presentation, Interface).chain(),
    );
}
