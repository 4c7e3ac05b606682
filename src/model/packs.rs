//! The packs among the player's levels.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Document, Pack};
use marble_store::{DataFolder, FileName};

use super::campaign::Chapter;
use super::documents::AddedLevel;
use super::saving::Data;
use crate::locale::{clipped, say};
use crate::platform::jobs::Jobs;

/// A cache of the packs from when the map was last opened, so that the map need not wait for them again.
#[derive(Resource, Default)]
pub struct InstalledPacks(pub Vec<Arc<Chapter>>);

/// Levels for the end of the pack that is being edited.
#[derive(Event, Clone)]
pub struct PutInPack(pub Vec<AddedLevel>);

pub fn installed(data: &DataFolder) -> impl Iterator<Item = (FileName, Pack)> {
    data.own_levels().into_iter().filter_map(|(file, read)| match read {
        Ok(Document::Pack(pack)) => Some((file, pack)),
        _ => None,
    })
}

/// Keeps a copy of a pack from elsewhere, so that a reload or Continue can open it again.
pub fn keep_copy(chapter: &Chapter, commands: &mut Commands) {
    if let Some((copy, pack)) = chapter.copy.clone().zip(chapter.pack.clone()) {
        commands.queue(move |world: &mut World| {
            let data = world.resource::<Data>().0.clone();
            world.resource::<Jobs>().start_unattended(move || data.keep_recent_pack(&copy, &pack));
        });
    }
}

/// What a pack says of itself, as separate facts.
pub fn about(author: &str, revision: Option<u32>, note: &str) -> Vec<String> {
    let author =
        (!author.is_empty()).then(|| say!("by-author", author = clipped(author, 60)).into());
    let revision = revision.map(|number| say!("revision-number", number = number).into());
    author
        .into_iter()
        .chain(revision)
        .chain((!note.is_empty()).then(|| clipped(note, 300)))
        .collect()
}
