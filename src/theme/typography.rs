//! One family in two weights, and icons. Other scripts fall back on the system's fonts.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::text::FontWeight;

use super::{INK, Icon, MUTED};
use crate::interface::Element;

const REGULAR: Handle<Font> = uuid_handle!("6d1f6a52-1b0e-4d5c-9a31-7f0c2e8b4a01");
const BOLD: Handle<Font> = uuid_handle!("6d1f6a52-1b0e-4d5c-9a31-7f0c2e8b4a02");
const ICONS: Handle<Font> = uuid_handle!("6d1f6a52-1b0e-4d5c-9a31-7f0c2e8b4a03");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (handle, bytes) in [
        (REGULAR, notosans::REGULAR_TTF),
        (BOLD, notosans::BOLD_TTF),
        (ICONS, lucide_icons::LUCIDE_FONT_BYTES),
    ] {
        fonts
            .insert(&handle, Font::from_bytes(bytes.to_vec()))
            .expect("a UUID handle is always valid");
    }
}

fn font(handle: Handle<Font>, size: f32) -> TextFont {
    let weight = if handle == BOLD { FontWeight::BOLD } else { FontWeight::NORMAL };
    TextFont { font: handle.into(), font_size: FontSize::Px(size), weight, ..default() }
}

pub fn bold(text: impl Into<String>, size: f32) -> Element {
    Element::text(text, font(BOLD, size), INK)
}

pub fn heading(text: impl Into<String>) -> Element {
    bold(text, 26.0)
}

pub fn label(text: impl Into<String>) -> Element {
    bold(text, 16.0)
}

pub fn body(text: impl Into<String>) -> Element {
    Element::text(text, font(REGULAR, 16.0), INK)
}

pub fn caption(text: impl Into<String>) -> Element {
    Element::text(text, font(REGULAR, 14.0), MUTED)
}

pub fn icon(icon: Icon, size: f32) -> Element {
    Element::text(icon.unicode(), font(ICONS, size), INK).unbroken()
}

/// Someone's text as one safe line: `most` characters, and an ellipsis or the only one left.
pub fn clipped(text: &str, most: usize) -> String {
    // The font draws a backtick as an accent on the next letter, and errors quote with them.
    let mut quotes = ['‘', '’'].into_iter().cycle();
    let quoted = |it: char| if it == '`' { quotes.next().unwrap_or(it) } else { it };
    let text: String = marble_core::printable(text).chars().map(quoted).collect();
    match text.char_indices().nth(most).filter(|_| text.chars().count() > most + 1) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text,
    }
}

/// "1 move", "2 moves".
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(u64::MAX) {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

pub fn field_font() -> TextFont {
    font(REGULAR, 18.0)
}
