//! Closing the window, after a question if that would lose work or the storage does not answer.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use crate::engine::phase::Phase;
use crate::locale::{Words, say};
use crate::model::save_queue::{SaveQueue, Unwritten};
use crate::model::saving::{Saved, with_files};
use crate::platform::window::quit;
use crate::ui::dialogs::{self, Dialog, showing};
use crate::ui::interface::{Emphasis, Interface, Layer};
use crate::ui::question::{self, Choice};
use crate::ui::theme::*;

pub(super) fn plugin(app: &mut App) {
    // After the editors have queued this frame's changes.
    let systems = (close, tell_of_slow_storage.run_if(showing(Dialog::SlowStorage)));
    app.init_resource::<IsClosing>().add_systems(Update, systems.in_set(Phase::Presentation));
}

/// The window is to close once all is written.
#[derive(Resource, Default)]
struct IsClosing(bool);

fn close(
    mut requests: MessageReader<WindowCloseRequested>,
    mut is_closing: ResMut<IsClosing>,
    mut commands: Commands,
) {
    if requests.read().count() > 0 {
        is_closing.0 = true;
        let write = |queue: &SaveQueue| queue.prepare_to_quit().inspect(|()| queue.finish());
        with_files(&mut commands, write, |written, commands| {
            commands.run_system_cached_with(exit_or_ask, written)
        });
    }
}

fn exit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}

fn exit_or_ask(
    In(written): In<Result<(), Unwritten>>,
    mut is_closing: ResMut<IsClosing>,
    mut commands: Commands,
) {
    if !std::mem::take(&mut is_closing.0) {
        return;
    }
    let Err(Unwritten { drafts, wins, has_a_game }) = written else {
        return commands.run_system_cached(exit);
    };
    let about = [
        (drafts > 0).then(|| say!("closing-drafts", count = drafts)),
        (wins > 0).then(|| say!("closing-wins", count = wins)),
        has_a_game.then(|| say!("closing-game")),
        Some(say!("closing-advice")),
    ];
    let choices = [
        Choice::new(Icon::RefreshCw, say!("try-again"), quit),
        Choice::new(Icon::Upload, say!("data-export"), super::own_data::export),
        Choice::new(Icon::LogOut, say!("closing-anyway"), exit).not_by_default(),
    ];
    let about = Words::in_lines(about.into_iter().flatten().collect());
    question::ask(&mut commands, say!("closing"), about, choices);
}

fn tell_of_slow_storage(is_closing: Res<IsClosing>, mut interface: ResMut<Interface>) {
    let give_up = |mut saved: ResMut<Saved>, mut commands: Commands| {
        saved.abandon();
        commands.run_system_cached(exit);
    };
    let choices = is_closing.0.then(|| {
        [
            body(say!("slow-storage-closing")).coloured(TROUBLE),
            button(Icon::X, say!("cancel"), Emphasis::Primary)
                .on_press(|mut is_closing: ResMut<IsClosing>| is_closing.0 = false),
            button(Icon::LogOut, say!("closing-anyway"), Emphasis::Plain).on_press(give_up),
        ]
    });
    let about = column(0.0).announced().child(body(say!("slow-storage-about")).coloured(MUTED));
    let content = [about].into_iter().chain(choices.into_iter().flatten());
    interface.show(Layer::Dialog, dialogs::frame(say!("slow-storage"), 420.0, content));
}
