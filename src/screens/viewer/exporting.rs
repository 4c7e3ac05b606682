//! The replay as an animation, or its level as a picture.

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use marble_core::Control;

use super::Viewer;
use crate::locale::{Explain, say};
use crate::model::saving::Data;
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for;

pub(super) fn offer(mut commands: Commands) {
    let export_as = |ending: &'static str| {
        move |mut commands: Commands| commands.run_system_cached_with(export, ending)
    };
    let choices = [
        Choice::new(Icon::Film, say!("export-gif"), export_as("gif")),
        Choice::new(Icon::Image, say!("export-png"), export_as("png")),
    ];
    question::ask(&mut commands, say!("export"), say!("export-about"), choices);
}

fn export(
    In(ending): In<&'static str>,
    viewer: Res<Viewer>,
    data: Res<Data>,
    mut commands: Commands,
) {
    let (replay, folder) = (viewer.replay.clone(), data.0.clone());
    let work = move |control: Control, percent: &AtomicUsize| {
        let keep_going = |done: usize| {
            percent.store((100 * done / replay.moves().len()).max(1), Ordering::Relaxed);
            !control.is_cancelled()
        };
        let written = folder.export(replay.level().name(), ending, |file| match ending {
            "gif" => marble_picture::write_gif(&replay, file, keep_going),
            _ => marble_picture::write_png(replay.level().board().grid(), file),
        });
        written.map_err(|error| error.explain())
    };
    let tell = |In(path): In<PathBuf>, mut notices: ResMut<Notices>| {
        notices.tell(say!("saved-file", path = path.to_string_lossy()))
    };
    wait_for(&mut commands, say!("exporting"), work, tell);
}
