//! Going back to where the player was, after a reload or with Continue.

use bevy::prelude::*;
use marble_store::{DataFolder, Progress};

use super::drafts::offer_draft;
use crate::model::location::Location;
use crate::model::navigation::{Destination, Navigate};
use crate::model::saving::{Saved, with_files};

/// Opens each of `trail` in turn, so that Back leads through them.
pub fn return_to(In(trail): In<Vec<Location>>, saved: Res<Saved>, mut commands: Commands) {
    let is_in_a_file = trail.iter().any(Location::is_in_a_file);
    let find = |data: &DataFolder, progress: &Progress| {
        Vec::from_iter(trail.into_iter().map_while(|it| it.destination(data, progress)))
    };
    let open = |destinations: Vec<Destination>, commands: &mut Commands| {
        let edited = destinations.iter().rev().find_map(Destination::edited_file);
        destinations.into_iter().for_each(|it| commands.trigger(Navigate::To(it)));
        if edited.is_some() {
            commands.run_system_cached_with(offer_draft, edited);
        }
    };
    // The campaign opens at once, even while the storage does not answer.
    if !is_in_a_file {
        return open(find(saved.queue().data(), saved.progress()), &mut commands);
    }
    let progress = saved.progress().clone();
    with_files(&mut commands, move |queue| find(queue.data(), &progress), open);
}
