//! The player's preferences.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::versioned::{Slot, Version, Versioned, fields_in, to_text};
use crate::{DataFolder, StoreError};

/// How much work goes into the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]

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
///
/// A new setting needs no new version: one that is missing has its default, and one that is not
/// known is kept as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: Version<4>,
    /// The text of each setting that this release does not know, by its name.
    #[serde(skip)]
    unknown: BTreeMap<String, String>,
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
    /// Whether a dead end is announced at once, instead of a few moves later.
    pub dead_end_at_once: bool,
    /// Whether the player has been told that a restart can be undone.
    pub knows_restart_undoes: bool,
    /// Whether the player has made a move, and so needs no word on the goal.
    pub knows_how_to_play: bool,
    /// The 2D view.
    pub flat_view: bool,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// The keys of each action that has been rebound.
    pub keys: BTreeMap<String, Vec<String>>,
    /// The width and height that the player last gave the window, in logical pixels.
    pub window_size: Option<(u32, u32)>,
    /// In percent.
    pub music_volume: u32,
    /// The [names](marble_core::Piece::name) of the pieces chosen for endless play.
    pub endless_pieces: Vec<String>,
    /// The author that new levels and packs begin with.
    pub author: String,
    /// A tag such as `ko`. Empty follows the system.
    pub language: String,
    /// The pad button of each action that has been rebound. An empty name is no button.
    pub buttons: BTreeMap<String, String>,
    /// How far a stick is pushed to tilt, in percent.
    pub stick_threshold: u32,
    /// How far the pointer is dragged to tilt, in logical pixels.
    pub drag_threshold: u32,
    /// The design of the red marble. One that is not known is the first.
    pub marble: String,
    /// Whether tilting a phone plays. None until that has been offered.
    pub tilts_the_phone: Option<bool>,
}

impl Settings {
    /// Takes over each field, and each action's binding, in which `after` differs from `before`.
    pub fn apply_changes(&mut self, before: &Self, after: &Self) {
        macro_rules! merge {
            ($($field:ident),*) => {
                // A new field fails to compile until it is listed.
                let Self { version: _, unknown: _, keys: _, buttons: _, $($field),* } = after;
                $(if *$field != before.$field {
                    self.$field.clone_from($field);
                })*
            };
        }
        merge! {
            volume, animation_speed, reduced_motion, high_contrast, interface_scale, quality,
            dead_end_notice, dead_end_at_once, knows_restart_undoes, knows_how_to_play, flat_view, full_screen,
            window_size, music_volume, endless_pieces, author, language, stick_threshold,
            drag_threshold, marble, tilts_the_phone
        }
        merge_bindings(&mut self.keys, &before.keys, &after.keys);
        merge_bindings(&mut self.buttons, &before.buttons, &after.buttons);
    }
}

fn merge_bindings<T: Clone + PartialEq>(
    own: &mut BTreeMap<String, T>,
    before: &BTreeMap<String, T>,
    after: &BTreeMap<String, T>,
) {
    own.retain(|action, _| after.contains_key(action) || !before.contains_key(action));
    let changed = after.iter().filter(|&(action, binding)| before.get(action) != Some(binding));
    own.extend(changed.map(|(action, binding)| (action.clone(), binding.clone())));
}

impl DataFolder {
    fn settings(&self) -> Slot<'_> {
        Slot { data: self, stem: "settings".to_owned() }
    }

    /// The stored settings, or the last good copy, or the defaults; and anything to tell the player.
    pub fn load_settings(&self) -> (Settings, Option<StoreError>) {
        let (settings, trouble) = self.settings().load::<Settings>();
        let unknown = Vec::from_iter(settings.unknown.keys().map(String::as_str)).join(", ");
        (
            settings,
            trouble.or((!unknown.is_empty()).then_some(StoreError::UnknownSettings(unknown))),
        )
    }

    /// Stores what differs between `before` and `after`, and leaves what another running copy has
    /// set. Returns word of any damage that was found on the way.
    pub fn save_settings(
        &self,
        before: &Settings,
        after: &Settings,
    ) -> Result<Option<StoreError>, StoreError> {
        let change = |stored: &mut Settings| match self.settings().exists() {
            true => stored.apply_changes(before, after),
            false => stored.clone_from(after),
        };
        Ok(self.settings().update(change)?.1)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Version,
            unknown: BTreeMap::new(),
            volume: 70,
            animation_speed: 100,
            reduced_motion: false,
            high_contrast: false,
            interface_scale: 100,
            quality: Quality::Automatic,
            dead_end_notice: true,
            dead_end_at_once: false,
            knows_restart_undoes: false,
            knows_how_to_play: false,
            flat_view: false,
            full_screen: false,
            keys: BTreeMap::new(),
            window_size: None,
            music_volume: 50,
            endless_pieces: Vec::new(),
            author: String::new(),
            language: String::new(),
            buttons: BTreeMap::new(),
            stick_threshold: 65,
            drag_threshold: 32,
            marble: String::new(),
            tilts_the_phone: None,
        }
    }
}

impl Versioned for Settings {
    const VERSION: u64 = 4;

    fn keep_unknown_fields(&mut self, text: &str) {
        let known = fields_in(&to_text(&Self::default()).unwrap_or_default());
        self.unknown = fields_in(text);
        self.unknown.retain(|name, _| !known.contains_key(name));
    }

    fn unknown_fields(&self) -> Option<&BTreeMap<String, String>> {
        Some(&self.unknown)
    }
}
