//! Asking for a file, with the system's dialog or, where there is none, by its path.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use marble_core::Control;
use marble_store::{FileName, Shelf};

use crate::engine::phase::Phase;
use crate::locale::say;
use crate::model::saving::Data;
use crate::platform::host::{Chosen, FileWanted, Host, typed_file};
use crate::ui::interface::{Effect, OneShot};
use crate::ui::notices::Notices;
use crate::ui::prompt::ask_for_text;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for_async;

const LONGEST_PATH: usize = 4096;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LateChoice>()
        .add_systems(Update, tell_of_a_late_choice.in_set(Phase::Session));
}

/// The system's dialog stays open after the game's Cancel, and a file has been chosen in it.
#[derive(Resource, Default)]
struct LateChoice(Arc<AtomicBool>);

fn tell_of_a_late_choice(late: Res<LateChoice>, mut notices: ResMut<Notices>) {
    if late.0.swap(false, Ordering::Relaxed) {
        notices.warn(say!("chosen-too-late"));
    }
}

/// Told the file, and whether the system has asked about replacing it.
type Then = Effect<(FileName, bool)>;

/// One to read, beginning in `folder`.
pub fn choose_file<M>(
    commands: &mut Commands,
    folder: FileName,
    then: impl OneShot<In<FileName>, M>,
) {
    let then = Effect::with_input(then);
    let read = move |In((file, _)): In<(FileName, bool)>, mut commands: Commands| {
        then.run(&mut commands, file)
    };
    let wanted = FileWanted { folder, new_name: None };
    commands.run_system_cached_with(ask_the_system, (wanted, Effect::with_input(read)));
}

/// One to write. `then` is also told whether the player has agreed to replace a file that is there.
pub fn choose_new_file<M>(
    commands: &mut Commands,
    folder: FileName,
    (stem, ending): (&str, &'static str),
    then: impl OneShot<In<(FileName, bool)>, M>,
) {
    let then = Effect::with_input(then);
    let complete = move |In((chosen, was_asked)): In<(FileName, bool)>, mut commands: Commands| {
        let file = chosen.or_ending(ending);
        then.run(&mut commands, (file.clone(), was_asked && file == chosen));
    };
    let wanted = FileWanted { folder, new_name: Some(format!("{stem}.{ending}")) };
    commands.run_system_cached_with(ask_the_system, (wanted, Effect::with_input(complete)));
}

fn ask_the_system(
    In((wanted, then)): In<(FileWanted, Then)>,
    (host, late): (Res<Host>, Res<LateChoice>),
    mut commands: Commands,
) {
    let (choose, asked) = (host.choose_file.clone(), wanted.clone());
    let finish = move |In(chosen): In<Chosen>, data: Res<Data>, mut commands: Commands| match chosen
    {
        Chosen::File(file) => then.run(&mut commands, (data.resolve(file), true)),
        Chosen::Nothing => {}
        Chosen::NoDialog => {
            let input = (wanted.clone(), then.clone());
            let type_it = Choice::runs(Icon::Keyboard, say!("type-a-path"), ask_for_path, input);
            question::ask(
                &mut commands,
                say!("no-file-dialog"),
                say!("no-file-dialog-about"),
                [type_it],
            );
        }
    };
    let late = Arc::clone(&late.0);
    let work = async move |control: Control| {
        let chosen = choose(asked).await;
        late.fetch_or(
            control.is_cancelled() && matches!(chosen, Chosen::File(_)),
            Ordering::Relaxed,
        );
        Ok(chosen)
    };
    wait_for_async(&mut commands, say!("choosing-a-file"), work, finish);
}

/// A bare name is one in My levels, or among the exports.
fn ask_for_path(
    In((wanted, then)): In<(FileWanted, Then)>,
    data: Res<Data>,
    mut commands: Commands,
) {
    let suggested = data.show(&wanted.folder.join(wanted.new_name.as_deref().unwrap_or_default()));
    let shelf =
        if wanted.folder == Shelf::Exports.folder() { Shelf::Exports } else { Shelf::Levels };
    let typed = move |In(text): In<String>, data: Res<Data>, mut commands: Commands| {
        if !text.is_empty() {
            then.run(&mut commands, (data.resolve(typed_file(&text, &shelf.folder())), false));
        }
    };
    ask_for_text(&mut commands, say!("type-a-path"), &suggested, LONGEST_PATH, typed);
}
