//! The replay as an animation, or its level as a picture.

use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::prelude::*;
use marble_core::{Control, Replay};
use marble_picture::Export;

use super::Viewer;
use crate::locale::{Explain, Words, say};
use crate::model::advice::Advice;
use crate::model::game::Game;
use crate::model::saving::Data;
use crate::panels::captions::{captioned, title_of};
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for;

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Gif,
    Png,
}

pub(super) fn offer(mut commands: Commands) {
    let choice = |symbol: Icon, words: Words, form: (Format, bool)| {
        Choice::new(symbol, words, move |mut commands: Commands| {
            commands.run_system_cached_with(prepare, form)
        })
    };
    let choices = [
        choice(Icon::Film, say!("export-gif"), (Format::Gif, true)),
        choice(Icon::Image, say!("export-png"), (Format::Png, true)),
        choice(Icon::Film, say!("export-gif-bare"), (Format::Gif, false)),
        choice(Icon::Image, say!("export-png-bare"), (Format::Png, false)),
    ];
    question::ask(&mut commands, say!("export"), say!("export-about"), choices);
}

#[derive(Clone)]
struct Order {
    replay: Replay,
    export: Export,
    format: Format,
}

fn prepare(
    In((format, has_caption)): In<(Format, bool)>,
    (viewer, game, advice): (Res<Viewer>, Res<Game>, Res<Advice>),
    mut commands: Commands,
) {
    let (level, par) = (viewer.replay.level(), advice.par(&game));
    let title = title_of(level, &game.origin);
    let export =
        if has_caption { captioned(&title, level.author(), par) } else { Export::default() };
    let order = Order { replay: viewer.replay.clone(), export, format };
    let measure = move |_, _: &_| {
        Ok((
            (format == Format::Gif)
                .then(|| order.export.bytes_of_large_gif(&order.replay))
                .flatten(),
            order,
        ))
    };
    wait_for(&mut commands, say!("exporting"), measure, confirm);
}

fn confirm(In((large_size, order)): In<(Option<u64>, Order)>, mut commands: Commands) {
    let Some(bytes) = large_size else { return commands.run_system_cached_with(export, order) };
    let about = say!("export-large-about", megabytes = bytes / 1_000_000);
    let go_on =
        move |mut commands: Commands| commands.run_system_cached_with(export, order.clone());
    question::ask(
        &mut commands,
        say!("export-large"),
        about,
        [Choice::new(Icon::Film, say!("export-anyway"), go_on).not_by_default()],
    );
}

fn export(
    In(Order { replay, export, format }): In<Order>,
    data: Res<Data>,
    mut commands: Commands,
) {
    let folder = data.0.clone();
    let work = move |control: Control, percent: &AtomicUsize| {
        let keep_going = |done: usize| {
            percent.store((100 * done / replay.moves().len()).max(1), Ordering::Relaxed);
            !control.is_cancelled()
        };
        let (name, grid) = (replay.level().name(), replay.level().board().grid());
        let written = match format {
            Format::Gif => {
                folder.export(name, "gif", |file| export.write_gif(&replay, file, keep_going))
            }
            Format::Png => folder.export(name, "png", |file| export.write_png(grid, file)),
        };
        written.map(|file| folder.show(&file)).map_err(|error| error.explain())
    };
    let tell = |In(path): In<String>, mut notices: ResMut<Notices>| {
        notices.tell(say!("saved-file", path = path))
    };
    wait_for(&mut commands, say!("exporting"), work, tell);
}
