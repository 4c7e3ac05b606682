//! What the system's keys mean.

/// Whether shortcuts go with the Command key as well as with Ctrl.
pub const HAS_COMMAND_KEY: bool = cfg!(target_os = "macos");
/// Whether AltGr arrives as Ctrl and Alt.
pub const ALT_GR_IS_CTRL_ALT: bool = cfg!(windows);
