//! Bounds the memory that glyph atlases use.

use bevy::prelude::*;
use bevy::text::{FontAtlasSet, FontCx, FontHinting};
use bevy::ui::UiSystems;
use parley::fontique::SourceCache;

use crate::engine::phase::Phase;

/// More than any one screen needs.
const MOST_ATLAS_BYTES: u64 = 24 << 20;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LoadedFonts>()
        .add_systems(First, exchange)
        .add_systems(PostUpdate, exchange.after(UiSystems::PostLayout))
        .add_systems(Update, drop_stale_atlases.in_set(Phase::Interface));
}

/// Bevy drops a system font at the end of the second frame that did not shape it, and makes new
/// atlases for each copy that it loads. So between frames the fonts wait here, out of its reach.
#[derive(Resource, Default)]
struct LoadedFonts(SourceCache);

fn exchange(mut fonts: ResMut<FontCx>, mut loaded: ResMut<LoadedFonts>) {
    std::mem::swap(&mut fonts.bypass_change_detection().source_cache, &mut loaded.0);
}

/// Each size of each font has an atlas, which Bevy never frees.
fn drop_stale_atlases(
    mut atlases: ResMut<FontAtlasSet>,
    images: Res<Assets<Image>>,
    window: Single<&Window>,
    scale: Res<UiScale>,
    mut texts: Query<(&mut TextFont, Option<&mut FontHinting>)>,
    mut last_scale: Local<f32>,
    mut fresh_bytes: Local<Option<u64>>,
) {
    let (scale, bytes) = (scale.0 * window.scale_factor(), atlases.total_bytes(&images));
    let most = MOST_ATLAS_BYTES.max(2 * *fresh_bytes.get_or_insert(bytes));
    if std::mem::replace(&mut *last_scale, scale) != scale || bytes > most {
        atlases.clear();
        *fresh_bytes = None;
        for (mut font, hinting) in &mut texts {
            font.set_changed();
            // A text field is redrawn only when its hinting is marked as changed.
            hinting.into_iter().for_each(|mut it| it.set_changed());
        }
    }
}
