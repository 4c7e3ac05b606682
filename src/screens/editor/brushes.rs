//! The tiles that can be painted.

use bevy::prelude::*;
use marble_core::{Colour, Tile};

use crate::locale::{Words, say};
use crate::scene::board::{Palette, marble_colour};

pub(super) struct Brush {
    pub tile: Tile,
    pub name: fn() -> Words,
    /// The colour and the corner radius of its sample.
    pub swatch: fn() -> (Color, f32),
}

/// In the order of the number keys.
pub(super) const BRUSHES: [Brush; Tile::ALL.len()] = [
    Brush {
        tile: Tile::Wall,
        name: || say!("brush-wall"),
        swatch: || (Palette::WORKSHOP.wall, 5.0),
    },
    Brush {
        tile: Tile::Floor,
        name: || say!("brush-floor"),
        swatch: || (Palette::WORKSHOP.floor, 2.0),
    },
    Brush { tile: Tile::Hole, name: || say!("brush-hole"), swatch: || (Color::BLACK, 12.0) },
    Brush {
        tile: Tile::Red,
        name: || say!("brush-red"),
        swatch: || (marble_colour(Colour::Red), 12.0),
    },
    Brush {
        tile: Tile::Blue,
        name: || say!("brush-blue"),
        swatch: || (marble_colour(Colour::Blue), 12.0),
    },
];
