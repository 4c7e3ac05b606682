//! The player's preferences.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::versioned::{FileVersion, Versioned};

/// How much work goes into the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Quality {
    /// Low on a software adapter, and otherwise high.
    #[default]
    Automatic,
    /// Edges are smoothed only while nothing moves.
    Low,
    /// Edges are always smoothed.
    High,
}

/// What `settings.ron` holds. The file can be edited, so a reader must bound the numbers itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: FileVersion,
    /// In percent.
    pub volume: u32,
    /// In percent. 0 is instant.
    pub animation_speed: u32,
    /// No leaning, bouncing or flourishes.
    pub reduced_motion: bool,
    /// A white floor and black walls.
    pub high_contrast: bool,
    /// In percent.
    pub interface_scale: u32,
    /// How much work goes into the picture.
    pub quality: Quality,
    /// Whether a dead end is told without being asked.
    pub dead_end_notice: bool,
    /// The 2D view.
    pub flat_view: bool,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// The keys of each action that has been rebound.
    pub keys: BTreeMap<String, Vec<String>>,
    /// The width and height that the player last gave the window, in logical pixels.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window_size: Option<(u32, u32)>,
    /// In percent.
    #[serde(skip_serializing_if = "is::<USUAL_MUSIC_VOLUME>")]
    pub music_volume: u32,
    /// The [names](marble_core::Piece::name) of the pieces chosen for endless play.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub endless_pieces: Vec<String>,
    /// The author that new levels and packs begin with.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// A tag such as `ko`. Empty follows the system.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
    /// The pad button of each action that has been rebound. An empty name is no button.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub buttons: BTreeMap<String, String>,
    /// How far a stick is pushed to tilt, in percent.
    #[serde(skip_serializing_if = "is::<USUAL_STICK_THRESHOLD>")]
    pub stick_threshold: u32,
    /// How far the pointer is dragged to tilt, in logical pixels.
    #[serde(skip_serializing_if = "is::<USUAL_DRAG_THRESHOLD>")]
    pub drag_threshold: u32,
}

const USUAL_MUSIC_VOLUME: u32 = 50;
const USUAL_STICK_THRESHOLD: u32 = 65;
const USUAL_DRAG_THRESHOLD: u32 = 32;

fn is<const USUAL: u32>(value: &u32) -> bool {
    *value == USUAL
}

impl Settings {
    /// With the lowest version that holds them, so that an older release can go on reading the file.
    pub(crate) fn for_file(&self) -> Self {
        let fits_version_1 = self.window_size.is_none()
            && self.music_volume == USUAL_MUSIC_VOLUME
            && self.endless_pieces.is_empty()
            && self.author.is_empty()
            && self.language.is_empty()
            && self.buttons.is_empty()
            && self.stick_threshold == USUAL_STICK_THRESHOLD
            && self.drag_threshold == USUAL_DRAG_THRESHOLD;
        Self { version: FileVersion(if fits_version_1 { 1 } else { 2 }), ..self.clone() }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: FileVersion(1),
            volume: 70,
            animation_speed: 100,
            reduced_motion: false,
            high_contrast: false,
            interface_scale: 100,
            quality: Quality::Automatic,
            dead_end_notice: true,
            flat_view: false,
            full_screen: false,
            keys: BTreeMap::new(),
            window_size: None,
            music_volume: USUAL_MUSIC_VOLUME,
            endless_pieces: Vec::new(),
            author: String::new(),
            language: String::new(),
            buttons: BTreeMap::new(),
            stick_threshold: USUAL_STICK_THRESHOLD,
            drag_threshold: USUAL_DRAG_THRESHOLD,
        }
    }
}

impl Versioned for Settings {
    const VERSION: u64 = 2;
}
