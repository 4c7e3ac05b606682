//! What the player does with files, step by step: the questions and the notices. The rules are in `model/`.

mod browser;
pub mod choosing_files;
mod closing;
pub mod conflicts;
pub mod describing;
pub mod drafts;
pub mod editing;
pub mod folders;
pub mod installing;
pub mod opening;
pub mod own_data;
pub mod pictures;
pub mod results;
pub mod returning;
pub mod saving;
pub mod trash;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<trash::JustTrashed>().add_plugins((
        browser::plugin,
        closing::plugin,
        opening::plugin,
    ));
}
