//! Asking for a file, with the system's dialog or, where there is none, by its path.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::engine::host::{Chosen, FileWanted, Host};
use crate::locale::say;
use crate::model::files::{path_in, typed_path};
use crate::ui::interface::{Effect, OneShot};
use crate::ui::prompt::ask_for_text;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for;

const LONGEST_PATH: usize = 4096;

/// `then` is also told whether the system has asked about replacing a file that is there.
pub fn choose_file<M>(
    commands: &mut Commands,
    wanted: FileWanted,
    then: impl OneShot<In<(PathBuf, bool)>, M>,
) {
    commands.run_system_cached_with(ask_the_system, (wanted, Effect::with_input(then)));
}

type Then = Effect<(PathBuf, bool)>;

fn ask_the_system(
    In((wanted, then)): In<(FileWanted, Then)>,
    host: Res<Host>,
    mut commands: Commands,
) {
    let choose = host.choose_file.clone();
    let suggested = wanted.folder.join(wanted.new_name.as_deref().unwrap_or_default());
    let finish = move |In(chosen): In<Chosen>, mut commands: Commands| match chosen {
        Chosen::File(path) => then.run(&mut commands, (path, true)),
        Chosen::Nothing => {}
        Chosen::NoDialog => {
            offer_typing(&mut commands, suggested.to_string_lossy().into(), then.clone())
        }
    };
    wait_for(&mut commands, say!("choosing-a-file"), move |_, _: &_| Ok(choose(&wanted)), finish);
}

fn offer_typing(commands: &mut Commands, suggested: String, then: Then) {
    let typed = move |In(text): In<String>, mut commands: Commands| {
        if !text.is_empty() {
            then.run(&mut commands, (path_in(&text).unwrap_or_else(|| typed_path(&text)), false));
        }
    };
    let type_it =
        Choice::new(Icon::Keyboard, say!("type-a-path"), move |mut commands: Commands| {
            ask_for_text(
                &mut commands,
                say!("type-a-path"),
                &suggested,
                LONGEST_PATH,
                typed.clone(),
            );
        });
    question::ask(commands, say!("no-file-dialog"), say!("no-file-dialog-about"), [type_it]);
}
