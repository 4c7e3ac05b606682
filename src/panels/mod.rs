//! What several screens show or offer.

pub mod calendar;
pub mod captions;
pub mod copying;
pub mod dead_end;
pub mod details;
pub mod emblem;
pub mod endless;
pub mod gallery;
pub mod hud;
pub mod hud_layout;
pub mod listing;
pub mod maze;
pub mod move_strip;
mod narrator;
mod places;
pub mod pointing;
pub mod portraits;
pub mod prompts;
pub mod rating;
pub mod replay_choice;
pub mod run;
pub mod stage_marks;
pub mod thumbnails;
pub mod window_title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        calendar::plugin,
        endless::plugin,
        gallery::plugin,
        narrator::plugin,
        places::plugin,
        copying::plugin,
        window_title::plugin,
    ));
}
