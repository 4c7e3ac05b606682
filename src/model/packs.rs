//! The packs among the player's levels.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Document, Pack};
use marble_store::{DataFolder, FileName};

use super::campaign::Chapter;
use super::documents::AddedLevel;
use super::navigation::{Arrive, Screen, on};
use super::saving::Data;
use crate::engine::phase::Phase;
use crate::locale::{clipped, say};
use crate::platform::jobs::{Job, Jobs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InstalledPacks>()
        .add_observer(reread.run_if(on(Screen::Map)))
        .add_systems(Update, collect.in_set(Phase::Session));
}

/// As they were when the map was last opened.
#[derive(Resource, Default)]
pub struct InstalledPacks {
    pub chapters: Vec<Arc<Chapter>>,
    reading: Option<Job<Vec<Arc<Chapter>>>>,
}

/// Levels for the end of the pack that is being edited.
#[derive(Event, Clone)]
pub struct PutInPack(pub Vec<AddedLevel>);

pub fn installed(data: &DataFolder) -> impl Iterator<Item = (FileName, Pack)> {
    data.own_levels().into_iter().filter_map(|(file, read)| match read {
        Ok(Document::Pack(pack)) => Some((file, pack)),
        _ => None,
    })
}

fn reread(_: On<Arrive>, (data, jobs): (Res<Data>, Res<Jobs>), mut packs: ResMut<InstalledPacks>) {
    let data = data.0.clone();
    packs.reading = Some(jobs.start(move |_| {
        let chapter = |(file, pack): (FileName, Pack)| {
            Arc::new(Chapter::of_pack(pack, &file.stem(), Some(file)))
        };
        installed(&data).map(chapter).collect()
    }));
}

fn collect(mut packs: ResMut<InstalledPacks>) {
    if let Some(chapters) = packs.reading.as_ref().and_then(Job::take) {
        *packs = InstalledPacks { chapters: chapters.unwrap_or_default(), reading: None };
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
