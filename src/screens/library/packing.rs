//! Putting picked levels in order, and writing them as one file.

use bevy::prelude::*;
use marble_core::Pack;
use marble_core::limits::MAX_NAME_CHARS;

use super::Library;
use crate::engine::phase::Phase;
use crate::locale::{Explain, Words, clipped, say};
use crate::model::saving::Data;
use crate::ui::dialogs::{self, Dialog, Dialogs, showing};
use crate::ui::interface::{Emphasis, Interface, Layer};
use crate::ui::notices::Notices;
use crate::ui::prompt::ask_for_text;
use crate::ui::question::{self, Choice};
use crate::ui::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.in_set(Phase::Presentation).run_if(showing(Dialog::Packing)));
}

fn show(library: Res<Library>, mut interface: ResMut<Interface>) {
    let levels = library.picked.as_deref().unwrap_or_default();
    let line = |index: usize| {
        let swap = |symbol: Icon, name: Words, other: usize| {
            let id = format!("{} {index}", name.id);
            icon_button(symbol, name, Emphasis::Plain, other < levels.len()).id(id).on_press(
                move |mut library: ResMut<Library>| {
                    library.picked.iter_mut().for_each(|picked| picked.swap(index, other))
                },
            )
        };
        let name = clipped(levels[index].name(), MAX_NAME_CHARS);
        row(space::TINY).children([
            body(say!("numbered-level", number = index + 1, name = name)).shortened().grow(),
            swap(Icon::ArrowUp, say!("raise"), index.wrapping_sub(1)),
            swap(Icon::ArrowDown, say!("lower"), index + 1),
        ])
    };
    let name_it = |mut commands: Commands| {
        ask_for_text(
            &mut commands,
            say!("pack-name"),
            &say!("pack-usual-name"),
            MAX_NAME_CHARS,
            export,
        )
    };
    let buttons = row(space::SMALL).children([
        dialogs::back_button().grow(),
        button(Icon::Download, say!("export"), Emphasis::Primary).grow().on_press(name_it),
    ]);
    let content = [scroller((0..levels.len()).map(line)), buttons];
    interface.show(Layer::Dialog, dialogs::frame(say!("pack-order"), 480.0, content));
}

fn export(
    In(name): In<String>,
    (mut library, data): (ResMut<Library>, Res<Data>),
    (mut dialogs, mut notices): (ResMut<Dialogs>, ResMut<Notices>),
    mut commands: Commands,
) {
    let levels = library.picked.clone().unwrap_or_default();
    let author = levels.first().map(|level| level.author().to_owned());
    let author = author
        .filter(|author| levels.iter().all(|level| level.author() == author))
        .unwrap_or_default();
    let text = Pack::new(levels)
        .and_then(|pack| pack.with_name(&name)?.with_author(&author)?.to_ron())
        .map_err(|error| error.explain());
    let write = |text: String| {
        data.export(&name, "ron", |file| file.write_all(text.as_bytes()))
            .map_err(|error| error.explain())
    };
    match text.and_then(write) {
        Ok(path) => {
            library.picked = None;
            dialogs.close();
            let about = say!("pack-exported-about", path = clipped(&path.to_string_lossy(), 200));
            let folder = path.parent().unwrap_or(&path).to_owned();
            let show = Choice::new(
                Icon::FolderOpen,
                say!("open-its-folder"),
                move |mut commands: Commands| {
                    commands.run_system_cached_with(super::actions::open_folder, folder.clone())
                },
            );
            question::ask(&mut commands, say!("pack-exported"), about, [show.not_by_default()]);
        }
        Err(cause) => notices.warn(cause),
    }
}
