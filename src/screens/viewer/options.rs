//! The viewer's menu, with the controls that are seldom needed.

use bevy::prelude::*;

use super::transport::SPEEDS;
use super::{Viewer, exporting, race, take_over};
use crate::locale::{Explain, Words, say};
use crate::model::saving::with_files;
use crate::panels::copying::{CopyWanted, copy_a_link};
use crate::platform::host::Host;
use crate::ui::dialogs::{self, Dialogs};
use crate::ui::interface::{Effect, Emphasis, Interface, Layer};
use crate::ui::notices::Notify;
use crate::ui::theme::*;

fn keep(viewer: Res<Viewer>, mut commands: Commands) {
    let replay = viewer.replay.clone();
    with_files(
        &mut commands,
        move |queue| queue.data().save_replay(&replay),
        |saved, commands| match saved {
            Ok(_) => commands.tell(say!("replay-kept")),
            Err(error) => commands.warn(say!("not-saved", cause = error.explain())),
        },
    );
}

pub(super) fn show(viewer: Res<Viewer>, host: Res<Host>, mut interface: ResMut<Interface>) {
    let speed = stepper(
        say!("speed"),
        say!("playback-speed", times = SPEEDS[viewer.speed].1),
        (viewer.speed, SPEEDS.len()),
        Effect::with_input(|In(speed): In<usize>, mut viewer: ResMut<Viewer>| viewer.speed = speed),
    );
    let looping = stepper(
        say!("loop"),
        if viewer.loops { say!("on") } else { say!("off") },
        (viewer.loops.into(), 2),
        Effect::with_input(|In(place): In<usize>, mut viewer: ResMut<Viewer>| {
            viewer.loops = place == 1
        }),
    );
    let choice = |symbol: Icon, words: Words, effect: Effect| {
        button(symbol, words, Emphasis::Plain).on_press(
            move |mut dialogs: ResMut<Dialogs>, mut commands: Commands| {
                dialogs.close();
                effect.run(&mut commands, ());
            },
        )
    };
    let race = if viewer.races { say!("race-stop").known_as(&say!("race")) } else { say!("race") };
    let lines = column(6.0).children([
        speed,
        looping,
        choice(Icon::Ghost, race, Effect::new(race::toggle)),
        choice(Icon::Hand, say!("play-from-here"), Effect::new(take_over)),
        choice(
            Icon::Link,
            copy_a_link(&host),
            Effect::new(|mut commands: Commands| commands.trigger(CopyWanted)),
        ),
        choice(Icon::Save, say!("keep-replay"), Effect::new(keep)),
        choice(Icon::Download, say!("export"), Effect::new(exporting::offer)),
        dialogs::back_button(),
    ]);
    interface.show(Layer::Dialog, dialogs::frame(say!("replay-options"), 380.0, [lines]));
}
