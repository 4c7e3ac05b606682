//! Takes a document, wherever it came from, to the screen that suits it.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use marble_core::Document;
use marble_store::name_from_path;

use crate::campaign::Chapter;
use crate::game::Origin;
use crate::saving::Data;
use crate::{menus, play, replay};

/// Plays a level, watches a replay, or lists a pack. The file names what has no name.
pub fn open(world: &mut World, document: Document, path: Option<&Path>) {
    let name = path.map_or("Pasted level".to_owned(), name_from_path);
    // A pipe or a share code cannot be read again.
    let lasting = path.filter(|path| path.is_file() || path.is_dir());
    match document {
        Document::Replay(found) => replay::watch(world, found.named_or(&name), Origin::Single),
        Document::Pack(pack) => {
            let chapter = Chapter::of_pack(pack, &name, lasting, world.resource::<Data>());
            menus::browse(world, Arc::new(chapter), None);
        }
        other => {
            let origin = lasting.map_or(Origin::Single, |path| Origin::File(path.to_owned()));
            play::resuming::open(world, other.levels()[0].clone().named_or(&name), origin);
        }
    }
}
