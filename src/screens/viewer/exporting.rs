//! The replay as an animation, or its level as a picture.

use bevy::prelude::*;
use marble_work::{Draw, Subject};

use super::Viewer;
use crate::locale::plans;
use crate::locale::say;
use crate::model::advice::Advice;
use crate::model::game::Game;
use crate::model::level_words::shown_name;
use crate::model::places::place_of;
use crate::panels::captions::captioned;
use crate::platform::host::Host;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::workflows::pictures;

#[derive(Clone, Copy)]
enum Format {
    Gif,
    Png,
}

pub(super) fn offer(host: Res<Host>, mut commands: Commands) {
    let choices = [
        Choice::runs(Icon::Film, say!("export-gif"), export, (Format::Gif, true)),
        Choice::runs(Icon::Image, say!("export-png"), export, (Format::Png, true)),
        Choice::runs(Icon::Film, say!("export-gif-bare"), export, (Format::Gif, false)),
        Choice::runs(Icon::Image, say!("export-png-bare"), export, (Format::Png, false)),
    ];
    let about =
        if host.can.show_folders { say!("export-about") } else { say!("export-downloaded") };
    question::ask(&mut commands, say!("export"), about, choices);
}

fn export(
    In((format, has_caption)): In<(Format, bool)>,
    viewer: Res<Viewer>,
    game: Res<Game>,
    advice: Res<Advice>,
    mut commands: Commands,
) {
    let level = viewer.replay.level();
    let export =
        has_caption.then(|| captioned(&shown_name(level), level.author(), advice.par(&game)));
    let export = export.unwrap_or_default().in_place(place_of(level, &game.origin));
    let stages = viewer.stages().iter().filter(|_| has_caption && matches!(format, Format::Gif));
    let export =
        export.with_stages(stages.map(|it| (it.end, plans::sentence(it).into())).collect());
    let subject = match format {
        Format::Gif => Subject::Replay(viewer.replay.clone()),
        Format::Png => Subject::Board(level.board().grid().clone()),
    };
    pictures::export(&mut commands, level.name().to_owned(), Draw { export, subject });
}
