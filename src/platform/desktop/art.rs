//! The pictures and models, compiled in, so that an installed game needs no folder beside it.

use bevy::asset::io::memory::{self, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId};
use bevy::prelude::*;
use include_dir::{Dir, DirEntry, include_dir};

static FOLDERS: [(&str, Dir); 4] = [
    ("map", include_dir!("$CARGO_MANIFEST_DIR/assets/map")),
    ("models", include_dir!("$CARGO_MANIFEST_DIR/assets/models")),
    ("pictures", include_dir!("$CARGO_MANIFEST_DIR/assets/pictures")),
    ("places", include_dir!("$CARGO_MANIFEST_DIR/assets/places")),
];

/// Makes them Bevy's default source of assets.
pub(super) struct BuiltInArt;

impl Plugin for BuiltInArt {
    fn build(&self, app: &mut App) {
        let root = memory::Dir::default();
        FOLDERS.iter().for_each(|(name, folder)| insert(&root, name, folder));
        let source =
            AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
        app.register_asset_source(AssetSourceId::Default, source);
    }
}

fn insert(root: &memory::Dir, top: &str, folder: &Dir<'static>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => insert(root, top, inner),
            DirEntry::File(file) => {
                root.insert_asset(&std::path::Path::new(top).join(file.path()), file.contents())
            }
        }
    }
}
