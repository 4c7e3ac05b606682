//! What the keys mean, on a system that is not known when the game is built.

pub const HAS_COMMAND_KEY: bool = true;
/// The page's own fields take what is typed.
pub const ALT_GR_IS_CTRL_ALT: bool = false;

/// What the key in each place, such as `KeyW`, types by itself.
pub type Typed = std::collections::HashMap<String, char>;
