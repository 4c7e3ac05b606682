//! What the game knows and keeps. Nothing here draws.

pub mod advice;
pub mod campaign;
pub mod daily;
pub mod designs;
pub mod documents;
pub mod edited_pack;
pub mod endless;
mod findings;
pub mod following;
pub mod game;
pub mod installing;
pub mod language;
pub mod level_words;
pub mod library;
pub mod location;
pub mod navigation;
pub mod opening;
pub mod packs;
pub mod places;
pub mod reasons;
pub mod results;
pub mod resuming;
pub mod safeguards;
pub mod save_queue;
pub mod saving;
pub mod scores;
pub mod screens;
pub mod stars;
pub mod trashing;
pub mod up_next;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<results::Inbox>()
        .init_resource::<packs::InstalledPacks>()
        .add_plugins((saving::plugin, campaign::plugin, screens::plugin, following::plugin))
        .add_plugins((
            advice::plugin,
            daily::plugin,
            findings::plugin,
            resuming::plugin,
            up_next::plugin,
        ));
}
