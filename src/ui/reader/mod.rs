//! The game for a screen reader, through AccessKit.
//!
//! Bevy's own tree has no reading order, and reaches behind dialogs. So this one is made from the
//! elements, and only while a reader listens.

mod requests;
mod tree;

use std::collections::VecDeque;

use bevy::a11y::{AccessibilityRequested, ManageAccessibilityUpdates};
use bevy::prelude::*;

use crate::locale::Words;

/// How many announcements stay in the tree, where the player can read them again.
const ANNOUNCEMENTS_KEPT: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    app.init_resource::<Speech>()
        .add_plugins((tree::plugin, requests::plugin))
        .add_systems(PreUpdate, greet);
}

/// Each screen reader that connects sets the flag, and is given an empty tree until the next frame.
fn greet(requested: Res<AccessibilityRequested>, mut speech: ResMut<Speech>) {
    if requested.get() {
        requested.set(false);
        speech.is_heard = true;
    }
}

/// What is said to the player, apart from the control that has the focus.
#[derive(Resource, Default)]
pub struct Speech {
    pub is_heard: bool,
    waiting: Vec<String>,
    /// The status lines of the last frame.
    statuses: Vec<String>,
    /// Recent announcements, each with a number of its own, so that repeated words are spoken again.
    announced: VecDeque<(u64, String)>,
}

/// A condition for the systems that speak.
pub fn is_heard(speech: Res<Speech>) -> bool {
    speech.is_heard
}

impl Speech {
    pub fn say(&mut self, sentences: impl IntoIterator<Item = Words>) {
        self.waiting.extend(sentences.into_iter().map(String::from));
    }

    /// All that a frame has to say is one announcement, since AccessKit keeps no order among several.
    fn announce(&mut self, statuses: Vec<String>) {
        let before = std::mem::replace(&mut self.statuses, statuses);
        self.waiting.extend(self.statuses.iter().filter(|it| !before.contains(it)).cloned());
        if !self.waiting.is_empty() {
            let number = self.announced.back().map_or(0, |(last, _)| last + 1);
            self.announced.push_back((number, std::mem::take(&mut self.waiting).join("\n")));
            self.announced.drain(..self.announced.len().saturating_sub(ANNOUNCEMENTS_KEPT));
        }
    }
}
