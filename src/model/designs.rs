//! The designs of the red marble, which stars earn.

use crate::locale::{Words, say};

pub struct Design {
    /// Stored with the settings, so it never changes.
    pub id: &'static str,
    pub name: fn() -> Words,
    pub stars: u32,
    /// The stripes' frequency from pole to pole, how far they wander, how many wind round, and
    /// their narrowness.
    pub stripes: [f32; 4],
    /// Pale, so that red stays lighter than blue.
    pub colour: [u8; 3],
}

pub static DESIGNS: [Design; 7] = [
    Design {
        id: "classic",
        name: || say!("design-classic"),
        stars: 0,
        stripes: [7.5, 1.5, 0.0, 0.62],
        colour: [0xFF, 0xEB, 0xCC],
    },
    Design {
        id: "ribbon",
        name: || say!("design-ribbon"),
        stars: 15,
        stripes: [2.6, 0.0, 0.0, 0.72],
        colour: [0xFF, 0xFF, 0xFF],
    },
    Design {
        id: "pinstripe",
        name: || say!("design-pinstripe"),
        stars: 45,
        stripes: [27.0, 0.0, 0.0, 0.45],
        colour: [0xFF, 0xEB, 0xCC],
    },
    Design {
        id: "peppermint",
        name: || say!("design-peppermint"),
        stars: 90,
        stripes: [0.0, 0.0, 6.0, 0.15],
        colour: [0xFF, 0xFF, 0xFF],
    },
    Design {
        id: "agate",
        name: || say!("design-agate"),
        stars: 160,
        stripes: [13.0, 7.0, 0.0, 0.0],
        colour: [0xFF, 0xA8, 0xC0],
    },
    Design {
        id: "gilded",
        name: || say!("design-gilded"),
        stars: 260,
        stripes: [2.0, 0.0, 2.0, 0.0],
        colour: [0xFF, 0xC8, 0x28],
    },
    Design {
        id: "comet",
        name: || say!("design-comet"),
        stars: 400,
        stripes: [9.0, 0.0, -3.0, 0.5],
        colour: [0xC0, 0xFF, 0xB0],
    },
];

/// The index in [`DESIGNS`] of the design with this id. An unknown id gives the first design.
pub fn index_of(id: &str) -> usize {
    DESIGNS.iter().position(|design| design.id == id).unwrap_or(0)
}
