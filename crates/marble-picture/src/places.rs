//! Where a board is set out. Each is a folder of `assets/places`, which `art/places.py` makes.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::shapes::{Rgb, blend};

static PLACES: LazyLock<Vec<Place>> = LazyLock::new(|| {
    let places: BTreeMap<String, Place> =
        ron::from_str(include_str!(concat!(env!("OUT_DIR"), "/places.ron")))
            .expect("they are built in");
    places.into_iter().map(|(id, place)| Place { id, ..place }).collect()
});

/// A table at some hour, and the board that belongs on it.
#[derive(Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// The name of its folder, and what a level calls it.
    #[serde(skip)]
    pub id: String,
    /// The chapter of the campaign that is played there.
    pub chapter: String,
    /// Whether it is another place at another hour.
    pub is_side_path: bool,
    /// The mean colour of the table's picture.
    pub table: Rgb,
    /// The mean colour of the floor's picture.
    pub floor: Rgb,
    /// The mean colour of the walls' picture.
    pub wall: Rgb,
    /// The walls of a flat picture.
    pub ink: Rgb,
    /// How polished the walls are, from 0 to 1.
    pub gloss: f32,
    /// Where the shadow of a point one cell high falls: to the right, and down the rows.
    pub shadow: [f32; 2],
    /// What the board is heard to be made of.
    pub sound: Timbre,
}

/// The sound of a board.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
pub struct Timbre {
    /// The pitch of a knock, in hertz.
    pub pitch: f32,
    /// How long a knock rings, where wood is 1.
    pub ring: f32,
    /// The brightness of the sound of rolling, from 0 to 1.
    pub brightness: f32,
}

impl Place {
    /// Every place, sorted by id.
    pub fn all() -> &'static [Self] {
        &PLACES
    }

    /// The place with this id, ignoring letter case.
    pub fn with_id(id: &str) -> Option<&'static Self> {
        PLACES.iter().find(|place| place.id.eq_ignore_ascii_case(id.trim()))
    }

    /// The default place, for a level that names none.
    pub fn usual() -> &'static Self {
        Self::with_id("workshop").expect("it is built in")
    }

    /// The place with this id, or the default place if there is none.
    pub fn or_usual(id: &str) -> &'static Self {
        Self::with_id(id).unwrap_or_else(Self::usual)
    }

    /// The table's hue, dark enough for pale words.
    pub fn cloth(&self) -> Rgb {
        let lightest = self.table.into_iter().max().unwrap_or(0).max(1);
        blend([0; 3], self.table, (f32::from(0x46_u8) / f32::from(lightest)).min(1.0))
    }
}
