//! Asking for a file, with the system's dialog or, where there is none, by its path.

use bevy::prelude::*;
use marble_core::Control;
use marble_store::{FileName, Shelf};

use crate::locale::say;
use crate::model::saving::{Data, with_files};
use crate::platform::host::{Chosen, FileWanted, Host, typed_file};
use crate::ui::interface::{Effect, OneShot};
use crate::ui::notices::Notices;
use crate::ui::prompt::Form;
use crate::ui::waiting::wait_to_the_end;

const LONGEST_PATH: usize = 4096;

/// A callback that gets the file, and whether the system has asked about replacing it.
type WhenChosen = Effect<(FileName, bool)>;

/// Asks for a file to read, beginning in `folder`.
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

/// Asks for a file to write. `then` is also told whether the player has agreed to replace an existing file.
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
    In((wanted, then)): In<(FileWanted, WhenChosen)>,
    host: Res<Host>,
    mut commands: Commands,
) {
    let (choose, asked) = (host.choose_file.clone(), wanted.clone());
    let finish = move |In((chosen, is_cancelled)): In<(Chosen, bool)>,
                       data: Res<Data>,
                       mut notices: ResMut<Notices>,
                       mut commands: Commands| match (chosen, is_cancelled) {
        (Chosen::File(file), false) => pass_on(&mut commands, file, true, then.clone()),
        // The system's dialog stays open after the game's Cancel.
        (Chosen::File(_), true) => notices.warn(say!("chosen-too-late")),
        (Chosen::NoDialog, false) => ask_for_path(&mut commands, &data, &wanted, then.clone()),
        (Chosen::Nothing | Chosen::NoDialog, _) => {}
    };
    let work = async move |control: Control| (choose(asked).await, control.is_cancelled());
    wait_to_the_end(&mut commands, say!("choosing-a-file"), work, finish);
}

/// A bare name is one in My levels, or among the exports.
fn ask_for_path(commands: &mut Commands, data: &Data, wanted: &FileWanted, then: WhenChosen) {
    let suggested = data.show(&wanted.folder.join(wanted.new_name.as_deref().unwrap_or_default()));
    let shelf =
        if wanted.folder == Shelf::Exports.folder() { Shelf::Exports } else { Shelf::Levels };
    let typed = move |In(text): In<String>, mut commands: Commands| {
        if !text.is_empty() {
            pass_on(&mut commands, typed_file(&text, &shelf.folder()), false, then.clone());
        }
    };
    let form = Form::of_text(say!("type-a-path"), &suggested, LONGEST_PATH, typed);
    form.about(say!("no-file-dialog-about")).open(commands);
}

/// Passes `file` to `then`, under the name that listings would give it.
fn pass_on(commands: &mut Commands, file: FileName, was_asked: bool, then: WhenChosen) {
    with_files(
        commands,
        |queue| queue.data().resolve(file),
        move |file, commands| then.run(commands, (file, was_asked)),
    );
}
