//! Putting picked levels in order, and writing them as one file.

use bevy::prelude::*;
use marble_core::Pack;
use marble_core::limits::MAX_NAME_CHARS;

use super::own_levels::Collection;
use crate::dialogs::{self, Dialog, Dialogs, showing};
use crate::interface::{Interface, Kind, Layer};
use crate::notices::Notices;
use crate::phase::Phase;
use crate::prompt::ask_for_text;
use crate::question::{self, Choice};
use crate::saving::Data;
use crate::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(showing(Dialog::Packing)));
}

pub(super) fn arrange(world: &mut World) {
    world.resource_mut::<Dialogs>().open(Dialog::Packing);
}

fn show(collection: Res<Collection>, mut interface: ResMut<Interface>) {
    let levels = collection.picked.as_deref().unwrap_or_default();
    let line = |index: usize| {
        let swap = |symbol: Icon, verb: &str, other: usize| {
            icon_button(symbol, &format!("{verb} {index}"), Kind::Plain, other < levels.len())
                .on_press(move |world| {
                    world
                        .resource_mut::<Collection>()
                        .picked
                        .iter_mut()
                        .for_each(|picked| picked.swap(index, other))
                })
        };
        let name = body(format!("{}.  {}", index + 1, clipped(levels[index].name(), 30))).grow();
        row(space::TINY).children([
            name,
            swap(Icon::ArrowUp, "raise", index.wrapping_sub(1)),
            swap(Icon::ArrowDown, "lower", index + 1),
        ])
    };
    let name_it = |world: &mut World| {
        ask_for_text(world, "Name of the pack", "My pack", MAX_NAME_CHARS, export)
    };
    let buttons = row(space::SMALL).children([
        dialogs::back_button().grow(),
        button(Icon::Download, "Export", Kind::Primary).grow().on_press(name_it),
    ]);
    interface.show(
        Layer::Dialog,
        dialogs::frame("Order of play", 480.0, [scroller((0..levels.len()).map(line)), buttons]),
    );
}

fn export(world: &mut World, name: String) {
    let levels = world.resource::<Collection>().picked.clone().unwrap_or_default();
    let author = levels.first().map(|level| level.author().to_owned());
    let author = author
        .filter(|author| levels.iter().all(|level| level.author() == author))
        .unwrap_or_default();
    let text = Pack::new(levels)
        .and_then(|pack| pack.with_name(&name)?.with_author(&author)?.to_ron())
        .map_err(|error| error.to_string());
    let write = |text: String| {
        world
            .resource::<Data>()
            .export(&name, "ron", |file| file.write_all(text.as_bytes()))
            .map_err(|error| error.to_string())
    };
    match text.and_then(write) {
        Ok(path) => {
            world.resource_mut::<Collection>().picked = None;
            dialogs::close(world);
            let text = format!("Send this file to your players: {}", path.display());
            let show = Choice::new(Icon::FolderOpen, "Open its folder", move |world| {
                super::own_actions::open_folder(world, path.parent().unwrap_or(&path))
            });
            question::ask(
                world,
                "The pack is exported",
                &clipped(&text, 240),
                [show.not_by_default()],
            );
        }
        Err(cause) => world.resource_mut::<Notices>().warn(cause),
    }
}
