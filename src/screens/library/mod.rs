//! My levels: the player's drafts, levels and packs.

mod actions;
mod items;

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use marble_core::Document;
use marble_store::{FileName, Shelf, Trashed, TrashedKind};

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{Explain, Words, date_and_time, say};
use crate::model::documents::{AddedLevel, OpenPack};
use crate::model::edited_pack::EditedPack;
use crate::model::location::Location;
use crate::model::navigation::{Destination, EditorSource, Navigate, goes_to};
use crate::model::packs::PutInPack;
use crate::model::places::Place;
use crate::model::saving::{Data, Preferences, Saved};
use crate::model::scores::Scores;
use crate::model::screens::{Screen, ScreenState, screen};
use crate::panels::gallery::{self, Gallery};
use crate::panels::listing::{self, Listing, Lists, SearchKeys, SortOrder};
use crate::panels::prompts::Prompts;
use crate::panels::rating::rating;
use crate::panels::thumbnails::Thumbnails;
use crate::platform::clock::local_time;
use crate::platform::host::Host;
use crate::platform::jobs::{Failed, Job, Jobs, updating};
use crate::ui::interface::{Element, Focus, Interface, Layer};
use crate::ui::theme::*;
use crate::ui::waiting::wait_for;
use crate::workflows::trash::{FilesChanged, JustTrashed};
use crate::workflows::{folders, opening};
use items::{Item, what_is_trashed};

pub(super) fn plugin(app: &mut App) {
    screen::<Library>(app)
        .observe(reread)
        .during(Phase::Session, (act, listing::act::<Library>, reread_on_return))
        .during(Phase::Presentation, show);
}

type Items = Vec<Arc<Item>>;

#[derive(Resource, Default)]
pub(super) struct Library {
    /// None until the folder has been read.
    items: Option<Items>,
    reading: Option<Job>,
    listing: Listing,
    /// Whether a pack waits for what is picked.
    is_adding: bool,
    /// The files of the levels picked so far, while a pack is being made.
    picked: Option<Vec<FileName>>,
    shows_trash: bool,
}

impl Library {
    pub fn new(is_adding: bool) -> Self {
        let listing = Listing::new(&[
            SortOrder::File,
            SortOrder::Name,
            SortOrder::Newest,
            SortOrder::Smallest,
        ]);
        Self { listing, is_adding, picked: is_adding.then(Vec::new), ..default() }
    }
}

impl Lists for Library {
    fn listing(&mut self) -> &mut Listing {
        &mut self.listing
    }
}

impl ScreenState for Library {
    const SCREEN: Screen = Screen::Library;

    fn location(&self, _: &World) -> Option<Location> {
        (!self.is_adding).then_some(Location::Library)
    }

    fn enter(world: &mut World) {
        world.commands().trigger(FilesChanged);
    }
}

fn turn_to(
    In(shows_trash): In<bool>,
    mut library: ResMut<Library>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    *library = Library { shows_trash, ..Library::new(false) };
    focus.forget();
    commands.trigger(FilesChanged);
}

fn reread(_: On<FilesChanged>, saved: Res<Saved>, jobs: Res<Jobs>, mut library: ResMut<Library>) {
    let (queue, only_levels, shows_trash) =
        (Arc::clone(saved.queue()), library.is_adding, library.shows_trash);
    let read = move |_| {
        let mut items = match shows_trash {
            true => queue.data().trash().into_iter().map(Item::Trashed).collect(),
            false => items::own(&queue),
        };
        items.retain(|item| !only_levels || item.level().is_some());
        let search_keys = items.iter().map(|item| item.search_keys(queue.data())).collect();
        (items.into_iter().map(Arc::new).collect(), search_keys)
    };
    let list = updating(|library: &mut Library, read: Result<(Items, Vec<SearchKeys>), Failed>| {
        let (items, search_keys) = read.unwrap_or_default();
        library.listing.fill(search_keys);
        library.items = Some(items);
    });
    library.reading = Some(jobs.start(read, list));
}

/// The player may be back from putting files in the folder.
fn reread_on_return(mut focused: MessageReader<WindowFocused>, mut commands: Commands) {
    if focused.read().any(|window| window.focused) {
        commands.trigger(FilesChanged);
    }
}

fn act(
    mut actions: MessageReader<Action>,
    mut library: ResMut<Library>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    if !actions.read().any(|action| matches!(action, Action::Back | Action::Cancel))
        || library.listing.end_search(&mut focus)
    {
        return;
    }
    if library.shows_trash {
        commands.run_system_cached_with(turn_to, false);
    } else if library.is_adding || library.picked.take().is_none() {
        commands.trigger(Navigate::Back);
    }
}

fn show(
    library: Res<Library>,
    just: Res<JustTrashed>,
    host: Res<Host>,
    mut thumbnails: Thumbnails,
    mut scores: Scores,
    prompts: Prompts,
    pack: Option<Res<EditedPack>>,
    mut interface: ResMut<Interface>,
) {
    let listing = &library.listing;
    let gallery = Gallery::new();
    let items = library.items.as_deref().unwrap_or_default();
    let page = listing.page();
    let content = match &library.items {
        None => gallery::nothing_yet(Icon::Hourglass, say!("reading-levels")),
        Some(_) if items.is_empty() && library.shows_trash => {
            gallery::nothing_yet(Icon::Trash2, say!("trash-is-empty"))
        }
        Some(_) if items.is_empty() => {
            gallery::nothing_yet(Icon::PencilRuler, say!("no-own-levels"))
        }
        Some(_) if page.count == 0 => listing.nothing_found(),
        Some(_) => gallery.grid(page, |index| {
            card(
                (&items[listing.file_of(index).unwrap_or(0)], index),
                (library.picked.as_deref(), pack.as_ref().map_or(0, |it| it.sketch.levels.len())),
                gallery,
                &mut thumbnails,
                &mut scores,
            )
        }),
    };
    let title = match library.picked {
        Some(_) => say!("pack-pick"),
        None if library.shows_trash => say!("trash"),
        None => say!("my-levels"),
    };
    // Until the cards are there, nothing else must take the focus.
    let mut keys = if library.items.is_some() { tools(&library, &just, &host) } else { Vec::new() };
    keys.push(prompts.chip(Action::Cancel, say!("back"), false));
    let trash = small_button(Icon::Trash2, say!("trash"), library.shows_trash)
        .switch(library.shows_trash)
        .on_press(|library: Res<Library>, mut commands: Commands| {
            commands.run_system_cached_with(turn_to, !library.shows_trash)
        });
    let has_trash = library.items.is_some() && library.picked.is_none();
    let header = [
        gallery::title(&title, &[]),
        listing.controls::<Library>().children(has_trash.then_some(trash)),
    ];
    interface.show(
        Layer::Screen,
        gallery::screen(title.id, Place::usual(), header, vec![content], keys),
    );
}

fn tools(library: &Library, just: &JustTrashed, host: &Host) -> Vec<Element> {
    let tool = |symbol: Icon, name: Words| small_button(symbol, name, false);
    let open_folder = |mut commands: Commands| {
        commands.run_system_cached_with(folders::open_folder, Shelf::Levels.folder())
    };
    match library.picked.as_deref() {
        Some(picked) => {
            let done = small_button(
                Icon::Check,
                say!("pack-them", count = picked.len()),
                !picked.is_empty(),
            );
            vec![done.sized(px(240), px(36)).on_press(pack_them).enabled_if(!picked.is_empty())]
        }
        None if library.shows_trash => vec![
            tool(Icon::Trash2, say!("trash-empty"))
                .on_press(actions::ask_to_empty_the_trash)
                .enabled_if(library.items.iter().flatten().next().is_some()),
        ],
        None => [
            tool(Icon::Plus, say!("new-level"))
                .on_press(goes_to(Destination::Editor(EditorSource::Blank(None)))),
            tool(Icon::Package, say!("pack-make")).on_press(make_a_pack),
            tool(Icon::FileUp, say!("open-file")).on_press(opening::open_file),
        ]
        .into_iter()
        .chain(
            host.can
                .show_folders
                .then(|| tool(Icon::FolderOpen, say!("open-folder")).on_press(open_folder)),
        )
        .chain([tool(Icon::Undo2, say!("undo-delete"))
            .on_press(actions::undo_delete)
            .enabled_if(!just.0.is_empty())])
        .collect(),
    }
}

/// Starts picking levels for a new pack. With no level to pick, the pack begins empty.
fn make_a_pack(mut library: ResMut<Library>, mut commands: Commands) {
    library.picked = Some(Vec::new());
    if library.items.iter().flatten().all(|item| item.level().is_none()) {
        commands.run_system_cached(pack_them);
    }
}

fn pack_them(library: Res<Library>, data: Res<Data>, mut commands: Commands) {
    let (files, data) = (library.picked.clone().unwrap_or_default(), data.0.clone());
    let read = move |_| {
        let levels: Result<Vec<_>, _> =
            files.iter().map(|it| AddedLevel::all_in_file(it, &data)).collect();
        Ok(levels.map_err(|error| error.explain())?.concat())
    };
    let pack = |In(levels),
                library: Res<Library>,
                preferences: Res<Preferences>,
                mut commands: Commands| {
        if library.is_adding {
            commands.trigger(PutInPack(levels));
            commands.trigger(Navigate::Back);
        } else {
            let pack = OpenPack::of_levels(levels, &preferences.author);
            commands.trigger(Navigate::To(Destination::Pack(Box::new(pack))));
        }
    };
    wait_for(&mut commands, say!("opening"), read, pack);
}

fn card(
    (item, index): (&Arc<Item>, usize),
    (picked, in_the_pack): (Option<&[FileName]>, usize),
    gallery: Gallery,
    thumbnails: &mut Thumbnails,
    scores: &mut Scores,
) -> Element {
    let item = Arc::clone(item);
    let words = |text: Words, colour: Color| caption(text).unbroken().coloured(colour);
    let mut details = match &*item {
        Item::Draft(..) => words(say!("unsaved-draft"), ACCENT),
        Item::File(_, Err(error)) | Item::Trashed(Trashed { kind: Err(error), .. }) => {
            let place = error.place().map_or(say!("unreadable"), |(line, column)| {
                say!("broken-at", line = line, column = column)
            });
            words(place, TROUBLE)
        }
        Item::File(_, Ok(Document::Pack(pack))) => {
            words(say!("pack-of", count = pack.levels().len()), MUTED)
        }
        Item::File(_, Ok(document)) => gallery.weight(scores.weight(&document.levels()[0])),
        Item::Trashed(Trashed { kind: Ok(TrashedKind::Earlier(_)), since, .. })
            if let Some(moment) = since.and_then(local_time) =>
        {
            caption(say!("trashed-earlier-until", moment = date_and_time(moment))).shortened()
        }
        Item::Trashed(Trashed { kind: Ok(kind), .. }) => words(what_is_trashed(kind), MUTED),
    };
    let stars = item
        .level()
        .and_then(|level| scores.of(&level))
        .map(|score| rating(score.stars, 12.0).pinned(Vec2::splat(5.0)));
    if let Some(place) =
        picked.and_then(|picked| picked.iter().position(|it| Some(it) == item.file()))
    {
        details = bold(say!("place-in-pack", number = in_the_pack + place + 1), 14.0)
            .unbroken()
            .coloured(ACCENT);
    }
    let picture = item.grid().map_or_else(
        || {
            gallery.no_picture(match &*item {
                Item::Trashed(Trashed { kind: Ok(TrashedKind::Export), .. }) => {
                    (Icon::Database, ACCENT)
                }
                Item::Trashed(Trashed { kind: Ok(_), .. }) => (Icon::Trophy, ACCENT),
                _ => (Icon::TriangleAlert, TROUBLE),
            })
        },
        |grid| {
            thumbnails.of(
                &grid,
                item.level().map_or_else(Place::usual, |level| Place::or_usual(level.place())),
                gallery.picture_side(),
            )
        },
    );
    gallery.card(format!("item {index}"), picture, &item.name(), details).children(stars).on_press(
        move |mut library: ResMut<Library>, mut commands: Commands| {
            library.listing.chosen = index;
            match (&mut library.picked, item.level().and(item.file())) {
                (Some(picked), Some(file)) if picked.contains(file) => {
                    picked.retain(|it| it != file)
                }
                (Some(picked), file) => picked.extend(file.cloned()),
                (None, _) => actions::offer(&mut commands, &item),
            }
        },
    )
}
