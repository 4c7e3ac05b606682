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
    /// The callbacks of finished background jobs run.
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
