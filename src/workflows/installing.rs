//! Putting someone's pack among the player's levels, in place of an earlier edition if so wished.

use bevy::prelude::*;
use marble_core::{Document, Pack};
use marble_store::FileName;

use super::trash::{self, explain_failure};
use crate::locale::{Words, clipped, say};
use crate::model::installing::{Changes, IncomingPack, Installed};
use crate::model::navigation::Navigate;
use crate::model::opening::{Source, destination};
use crate::model::save_queue::SaveQueue;
use crate::model::saving::{Data, Saved, with_files};
use crate::model::trashing::Trash;
use crate::ui::notices::{Notices, Notify};
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for;

pub fn install(In(incoming): In<IncomingPack>, data: Res<Data>, mut commands: Commands) {
    let data = data.0.clone();
    let find = move |_| Ok((incoming.find_installed(&data), incoming));
    wait_for(&mut commands, say!("opening"), find, offer);
}

fn offer(
    In((installed, incoming)): In<(Installed, IncomingPack)>,
    saved: Res<Saved>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let (replaceable, old) = match installed {
        Installed::Nothing => {
            return commands.run_system_cached_with(store, ((incoming, None), Trash::Use));
        }
        Installed::TheSame(file, pack) => {
            commands.trigger(to_its_levels(pack, file));
            return notices.tell(say!("pack-installed-already"));
        }
        Installed::ItsSource(pack) => (None, pack),
        Installed::AnEdition(file, pack) => (Some(file), pack),
    };
    let wins = |pack: &Pack| {
        pack.levels().iter().filter(|level| saved.progress().shortest_win(level).is_some()).count()
    };
    let mut sentences = what_changed(&old, &incoming.pack);
    sentences.extend(match replaceable {
        None => Some(say!("update-own")),
        Some(_) => (wins(&old) > 0).then(|| {
            say!("update-wins", kept = wins(&incoming.pack).min(wins(&old)), count = wins(&old))
        }),
    });
    let keep_both = Choice::runs(
        Icon::CopyPlus,
        say!("keep-both"),
        store,
        ((incoming.as_another_pack(), None), Trash::Use),
    );
    let replace = |file| {
        Choice::runs(
            Icon::RefreshCw,
            say!("update-replace"),
            store,
            ((incoming, Some(file)), Trash::Use),
        )
    };
    let choices =
        replaceable.map(replace).into_iter().chain([keep_both]).map(Choice::not_by_default);
    let title = say!("update-title", name = clipped(old.name(), 40));
    question::ask(&mut commands, title, Words::in_lines(sentences), choices);
}

fn what_changed(old: &Pack, new: &Pack) -> Vec<Words> {
    let Changes { added, revised, removed, is_reordered } = Changes::between(old, new);
    let names = |places: &[usize], pack: &Pack| {
        let name = |&place: &usize| {
            let level = say!(
                "level-by-number",
                number = place,
                name = clipped(pack.levels()[place - 1].name(), 24)
            );
            level.trim().to_owned()
        };
        let names: Vec<String> = places.iter().take(12).map(name).collect();
        (!names.is_empty()).then(|| clipped(&names.join(", "), 110))
    };
    let mut sentences = Vec::from_iter(
        [
            names(&added, new).map(|levels| say!("update-added", levels = levels)),
            names(&revised, new).map(|levels| say!("update-revised", levels = levels)),
            names(&removed, old).map(|levels| say!("update-removed", levels = levels)),
            is_reordered.then(|| say!("update-reordered")),
        ]
        .into_iter()
        .flatten(),
    );
    if sentences.is_empty() {
        sentences.push(say!("update-words-only"));
    }
    let [from, to] = [old, new].map(|pack| pack.revision().unwrap_or(1));
    sentences.insert(
        0,
        match to.cmp(&from) {
            std::cmp::Ordering::Greater => say!("update-newer", from = from, to = to),
            std::cmp::Ordering::Less => say!("update-older", from = from, to = to),
            std::cmp::Ordering::Equal => say!("update-same-revision"),
        },
    );
    sentences
}

/// Adds the pack, or puts it in place of the edition in the file that is given.
fn store(
    In(((incoming, replaced), trash)): In<((IncomingPack, Option<FileName>), Trash)>,
    mut commands: Commands,
) {
    let work = move |queue: &SaveQueue| {
        let stored = match replaced.clone() {
            Some(old) => incoming
                .replace(&old, &trash.applied_to(queue.data()))
                .map(|trashed| (old, trashed)),
            None => incoming.add(queue.data()).map(|file| (file, None)),
        };
        (stored, incoming, replaced)
    };
    with_files(&mut commands, work, |(stored, incoming, replaced), commands| match stored {
        Ok((file, trashed)) => {
            commands.trigger(to_its_levels(incoming.pack, file));
            commands.tell(if trashed.is_some() {
                say!("pack-replaced")
            } else {
                say!("pack-installed")
            });
            commands.run_system_cached_with(trash::note, trashed);
        }
        Err(failure) => {
            explain_failure(commands, failure, say!("replace-anyway"), store, (incoming, replaced))
        }
    });
}

fn to_its_levels(pack: Pack, file: FileName) -> Navigate {
    Navigate::To(destination(Document::Pack(pack), Source::File(file)))
}
