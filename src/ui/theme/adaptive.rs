//! Sizes and containers that suit any window by themselves, so that a screen says only what it shows.

use bevy::prelude::*;

use super::{column, row, space, wide_or};
use crate::ui::interface::Element;

/// A gap or a padding, of which a compact layout keeps a third.
pub fn snug(size: f32) -> f32 {
    wide_or(size, (size / 3.0).floor())
}

/// The size of a picture or a title, of which a compact layout keeps two thirds.
pub fn ornament(size: f32) -> f32 {
    wide_or(size, (size * 2.0 / 3.0).floor())
}

/// A fixed height. In a compact layout words may wrap, and fingers set the least.
pub fn line_height(size: f32) -> Val {
    wide_or(px(size), auto())
}

/// Side by side where width is plentiful, and otherwise one over the other.
pub fn flow() -> Element {
    wide_or(row(space::MEDIUM), column(0.0).centred())
}

/// A picture and its words: over them in a tall side panel, and beside them in a compact layout's low one.
pub fn picture_and_words(picture: Element, words: Element) -> Element {
    wide_or(column(space::TINY), row(12.0)).centred().children([picture, words])
}
