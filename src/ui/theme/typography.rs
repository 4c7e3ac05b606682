//! One family for text, one for titles, and icons. Other scripts fall back on the system's fonts.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::text::FontWeight;

use super::{INK, Icon, MUTED, is_for_fingers, is_small};
use crate::ui::interface::Element;

const REGULAR: Handle<Font> = uuid_handle!("6d1f6a52-1b0e-4d5c-9a31-7f0c2e8b4a01");
const BOLD: Handle<Font> = uuid_handle!("6d1f6a52-1b0e-4d5c-9a31-7f0c2e8b4a02");
const TITLES: Handle<Font> = uuid_handle!("6d1f6a52-1b0e-4d5c-9a31-7f0c2e8b4a04");
const ICONS: Handle<Font> = uuid_handle!("6d1f6a52-1b0e-4d5c-9a31-7f0c2e8b4a03");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (handle, bytes) in [
        (REGULAR, notosans::REGULAR_TTF),
        (BOLD, notosans::BOLD_TTF),
        (TITLES, include_bytes!("../../../assets/fonts/Vollkorn-Bold.ttf")),
        (ICONS, lucide_icons::LUCIDE_FONT_BYTES),
    ] {
        fonts
            .insert(&handle, Font::from_bytes(bytes.to_vec()))
            .expect("a UUID handle is always valid");
    }
}

fn font(handle: Handle<Font>, size: f32) -> TextFont {
    let weight =
        if handle == BOLD || handle == TITLES { FontWeight::BOLD } else { FontWeight::NORMAL };
    let size = if is_for_fingers() && handle != ICONS { size.max(14.0) } else { size };
    TextFont { font: handle.into(), font_size: FontSize::Px(size), weight, ..default() }
}

pub fn bold(text: impl Into<String>, size: f32) -> Element {
    Element::text(text, font(BOLD, size), INK)
}

pub fn titled(text: impl Into<String>, size: f32) -> Element {
    Element::text(text, font(TITLES, size), INK)
}

pub fn heading(text: impl Into<String>) -> Element {
    titled(text, text_size(26.0))
}

pub fn label(text: impl Into<String>) -> Element {
    bold(text, text_size(16.0))
}

pub fn body(text: impl Into<String>) -> Element {
    Element::text(text, font(REGULAR, text_size(16.0)), INK)
}

pub fn caption(text: impl Into<String>) -> Element {
    Element::text(text, font(REGULAR, 14.0), MUTED)
}

pub fn icon(icon: Icon, size: f32) -> Element {
    Element::text(icon.unicode(), font(ICONS, size), INK).unbroken().unspoken()
}

pub fn field_font() -> TextFont {
    font(REGULAR, 18.0)
}

/// On a phone, sizes come halfway down to that of a caption.
pub(super) fn text_size(size: f32) -> f32 {
    if is_small() { size.midpoint(14.0) } else { size }
}
