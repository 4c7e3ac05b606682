//! How the interface looks: colours, spacing, type and widgets.

mod adaptive;
mod controls;
mod glyphs;
mod room;
mod star;
mod typography;
mod widgets;

use bevy::prelude::*;

pub use adaptive::*;
pub use lucide_icons::Icon;
pub use room::*;
pub use star::{star, star_image, star_row};
pub use typography::*;
pub use widgets::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((typography::plugin, controls::plugin, glyphs::plugin, star::plugin));
}

pub const INK: Color = Color::srgb_u8(0xF6, 0xEF, 0xE2);
pub const MUTED: Color = Color::srgb_u8(0xD6, 0xC8, 0xB2);
pub const ACCENT: Color = Color::srgb_u8(0xF2, 0xBE, 0x5C);
pub const ON_ACCENT: Color = Color::srgb_u8(0x2A, 0x1D, 0x0A);
pub const TROUBLE: Color = Color::srgb_u8(0xFF, 0xB0, 0x9C);
pub const PANEL: Color = Color::srgb_u8(0x26, 0x19, 0x12);
/// What buttons and cards are made of.
pub const WOOD: Color = Color::srgb_u8(0x45, 0x2E, 0x1F);
pub const LINE: Color = Color::srgb_u8(0x7A, 0x5A, 0x34);

/// The one scale of gaps and paddings.
pub mod space {
    pub const TINY: f32 = 4.0;
    pub const SMALL: f32 = 8.0;
    pub const MEDIUM: f32 = 16.0;
    pub const LARGE: f32 = 24.0;
}
