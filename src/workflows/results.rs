//! Sending one's results for a pack to its author, and keeping those that come in.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;
use marble_core::{Pack, Results};

use super::folders::tell_of_file;
use super::saving::export_ron;
use super::trash::tell_of_deleting;
use crate::locale::{Explain, Words, clipped, say};
use crate::model::results::Inbox;
use crate::model::save_queue::SaveQueue;
use crate::model::saving::{Saved, with_files};
use crate::model::trashing::{Failure, Trash};
use crate::ui::notices::Notify;
use crate::ui::prompt::ask_for_text;

pub fn send(In(pack): In<Arc<Pack>>, mut commands: Commands) {
    let write = move |In(name): In<String>, saved: Res<Saved>, mut commands: Commands| {
        let text = saved.progress().results(&pack, &name).and_then(|it| it.to_ron());
        let stem = format!("{} results {name}", clipped(pack.name(), 24));
        export_ron(
            &mut commands,
            stem,
            text.map_err(|error| error.explain()),
            |file, path, commands| {
                tell_of_file(
                    commands,
                    say!("results-exported"),
                    say!("results-exported-about", path = path),
                    file,
                    Vec::new(),
                )
            },
        );
    };
    ask_for_text(&mut commands, say!("results-name"), "", MAX_NAME_CHARS, write);
}

/// The inbox has gained or lost a set.
#[derive(Event)]
pub struct ResultsChanged;

/// Stores any that are `new`, and brings all that are kept into the inbox.
pub fn gather(commands: &mut Commands, new: Option<Arc<Results>>) {
    let work = move |queue: &SaveQueue| {
        let store = |results: Arc<Results>| -> Result<(), Words> {
            let text = results.to_ron().map_err(|error| error.explain())?;
            queue.data().keep_results(&results, &text).map(drop).map_err(|error| error.explain())
        };
        (
            new.map_or(Ok(()), store),
            Vec::from_iter(queue.data().kept_results().into_iter().map(|it| it.1)),
        )
    };
    with_files(commands, work, |(stored, kept), commands| {
        if let Err(cause) = stored {
            commands.warn(say!("results-not-kept", cause = cause));
        }
        commands.queue(|world: &mut World| world.resource_mut::<Inbox>().add_kept(kept));
        commands.trigger(ResultsChanged);
    });
}

/// Moves a set of results to the trash.
pub fn remove(In((results, trash)): In<(Arc<Results>, Trash)>, mut commands: Commands) {
    let unwanted = Arc::clone(&results);
    let work = move |queue: &SaveQueue| {
        let mut files = queue.data().kept_results().into_iter().filter(|it| it.1 == *unwanted);
        files
            .try_fold(None, |_, (file, _)| trash.applied_to(queue.data()).throw_away(&file))
            .map_err(Failure::from)
    };
    with_files(&mut commands, work, |trashed, commands| {
        if trashed.is_ok() {
            let removed = Arc::clone(&results);
            commands.queue(move |world: &mut World| world.resource_mut::<Inbox>().remove(&removed));
            commands.trigger(ResultsChanged);
        }
        tell_of_deleting(commands, trashed, remove, results);
    });
}
