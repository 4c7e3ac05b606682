//! The replay as an animation, or its level as a picture.

use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use marble_core::{Control, Replay};

use super::Viewer;
use crate::notices::Notices;
use crate::question::{self, Choice};
use crate::saving::Data;
use crate::theme::Icon;
use crate::waiting::wait_for;

pub(super) fn offer(world: &mut World) {
    let export_as = |ending: &'static str| {
        move |world: &mut World| {
            let replay = world.resource::<Viewer>().replay.clone();
            export(world, replay, ending);
        }
    };
    let choices = [
        Choice::new(Icon::Film, "Animation (GIF)", export_as("gif")),
        Choice::new(Icon::Image, "Picture of the level (PNG)", export_as("png")),
    ];
    question::ask(world, "Export", "The file goes into “exports” in your data folder.", choices);
}

fn export(world: &mut World, replay: Replay, ending: &'static str) {
    let folder = world.resource::<Data>().0.clone();
    let work = move |control: Control, percent: &AtomicUsize| {
        let keep_going = |done: usize| {
            percent.store((100 * done / replay.moves().len()).max(1), Ordering::Relaxed);
            !control.is_cancelled()
        };
        let written = folder.export(replay.level().name(), ending, |file| match ending {
            "gif" => marble_picture::write_gif(&replay, file, keep_going),
            _ => marble_picture::write_png(replay.level().board().grid(), file),
        });
        written.map_err(|error| error.to_string())
    };
    wait_for(world, "Exporting…", work, |world, path| {
        world.resource_mut::<Notices>().tell(format!("Saved {}", path.display()))
    });
}
