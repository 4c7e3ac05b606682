//! Putting someone's pack among the player's levels, in place of an earlier edition if so wished.

use std::path::PathBuf;

use bevy::prelude::*;
use marble_core::{Document, Pack};

use crate::locale::{Explain, Words, clipped, say};
use crate::model::files::text_of;
use crate::model::navigation::Navigate;
use crate::model::opening::destination;
use crate::model::packs::{self, Changes, are_editions};
use crate::model::saving::{Data, Saved};
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::Icon;
use crate::ui::waiting::wait_for;

#[derive(Clone)]
pub struct Newcomer {
    pub pack: Pack,
    /// Whose comments are kept.
    pub file: Option<PathBuf>,
}

pub fn install(In(newcomer): In<Newcomer>, data: Res<Data>, mut commands: Commands) {
    let data = data.0.clone();
    let find = move |_, _: &_| {
        let editions = packs::installed(&data).filter(|(_, it)| are_editions(it, &newcomer.pack));
        let earlier = editions.max_by_key(|(_, it)| (*it == newcomer.pack, it.revision()));
        Ok((newcomer, earlier))
    };
    wait_for(&mut commands, say!("opening"), find, offer);
}

fn offer(
    In((newcomer, earlier)): In<(Newcomer, Option<(PathBuf, Pack)>)>,
    (saved, data): (Res<Saved>, Res<Data>),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some((path, old)) = earlier else {
        return commands.run_system_cached_with(store, (newcomer, None));
    };
    if old == newcomer.pack {
        commands.trigger(Navigate::To(destination(Document::Pack(old), Some(&path), &data)));
        return notices.tell(say!("pack-installed-already"));
    }
    let wins = |pack: &Pack| {
        pack.levels().iter().filter(|level| saved.progress().shortest_win(level).is_some()).count()
    };
    let mut sentences = what_changed(&old, &newcomer.pack);
    sentences.extend((wins(&old) > 0).then(|| {
        say!("update-wins", kept = wins(&newcomer.pack).min(wins(&old)), count = wins(&old))
    }));
    let stores = |replaced: Option<PathBuf>| {
        let newcomer = newcomer.clone();
        move |mut commands: Commands| {
            commands.run_system_cached_with(store, (newcomer.clone(), replaced.clone()))
        }
    };
    let replace = Choice::new(Icon::RefreshCw, say!("update-replace"), stores(Some(path)));
    let is_older = newcomer.pack.revision() < old.revision();
    let choices = [
        if is_older { replace.not_by_default() } else { replace },
        Choice::new(Icon::CopyPlus, say!("update-keep-both"), stores(None)).not_by_default(),
    ];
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

/// What is replaced goes to the trash.
fn store(
    In((newcomer, replaced)): In<(Newcomer, Option<PathBuf>)>,
    data: Res<Data>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let (name, document) = (newcomer.pack.name().to_owned(), Document::Pack(newcomer.pack));
    let original = newcomer.file.as_deref().and_then(marble_store::read_bytes);
    let stored = text_of(&document, original.as_deref()).and_then(|text| {
        let trashed = replaced
            .as_deref()
            .map(|old| data.move_to_trash(old))
            .transpose()
            .map_err(|error| error.explain())?;
        data.add_own(&name, &text).map_err(|error| {
            let _ = trashed.zip(replaced).map(|(trashed, old)| std::fs::rename(trashed, old));
            error.explain()
        })
    });
    match stored {
        Ok(path) => {
            commands.trigger(Navigate::To(destination(document, Some(&path), &data)));
            notices.tell(say!("pack-installed"));
        }
        Err(cause) => notices.warn(cause),
    }
}
