//! My levels: the player's drafts, levels and packs.

mod actions;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use marble_core::{Diagnostic, Document, Grid, Level};
use marble_store::{Draft, name_from_path};

use crate::engine::jobs::{Job, Jobs};
use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{Words, say};
use crate::model::files::name_of;
use crate::model::navigation::{
    Arrive, Destination, EditorSource, Navigate, PackSource, Screen, goes_to, on,
};
use crate::model::packs::PutInPack;
use crate::model::saving::{Data, Saved};
use crate::model::scores::Scores;
use crate::panels::gallery::{self, Gallery};
use crate::panels::listing::{Facts, Listing, Order};
use crate::panels::prompts::Prompts;
use crate::panels::thumbnails::Thumbnails;
use crate::panels::{folders, sharing};
use crate::scene::board::Palette;

use crate::ui::interface::{Element, Focus, Interface, Layer};
use crate::ui::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_observer(arrive.run_if(on(Screen::Library)))
        .add_observer(reread)
        .add_systems(
            Update,
            ((act, keep_current).in_set(Phase::Session), show.in_set(Phase::Presentation))
                .distributive_run_if(on(Screen::Library)),
        );
}

enum Item {
    Draft(u64, Draft),
    File(PathBuf, Result<Document, Diagnostic>),
}

impl Item {
    fn name(&self) -> String {
        match self {
            Self::Draft(_, draft) if draft.name.is_empty() => say!("untitled").into(),
            Self::Draft(_, draft) => draft.name.clone(),
            Self::File(_, Ok(document)) if !name_of(document).is_empty() => {
                name_of(document).to_owned()
            }
            Self::File(path, _) => name_from_path(path),
        }
    }

    fn facts(&self) -> Facts {
        let (path, document) = match self {
            Self::Draft(_, draft) => {
                return Facts::new(&self.name(), [&*draft.author], None, draft.rows.concat().len());
            }
            Self::File(path, read) => (path, read.as_ref().ok()),
        };
        let levels = document.map_or(&[][..], Document::levels);
        let of_pack = if let Some(Document::Pack(pack)) = document { pack.author() } else { "" };
        let words = levels.iter().flat_map(|level| [level.name(), level.author()]).chain([of_pack]);
        let cells = levels.iter().map(|level| level.board().grid().cells().count());
        Facts::new(&self.name(), words, Some(path), cells.sum())
    }

    /// If it is one playable level.
    fn level(&self) -> Option<Level> {
        match self {
            Self::File(path, Ok(Document::Level(level))) => {
                Some(level.clone().named_or(&name_from_path(path)))
            }
            _ => None,
        }
    }
}

type Items = Vec<Arc<Item>>;

#[derive(Resource, Default)]
struct Library {
    /// None until the folder has been read.
    items: Option<Items>,
    reading: Option<Job<(Items, Vec<Facts>)>>,
    /// Whether a pack waits for what is picked.
    is_adding: bool,
    /// The levels picked so far, while a pack is being made.
    picked: Option<Vec<Level>>,
    /// Each deleted file: where it is now, and where it was.
    trashed: Vec<(PathBuf, PathBuf)>,
}

/// The folder may have changed.
#[derive(Event)]
struct Reread;

fn arrive(
    arrive: On<Arrive>,
    mut library: ResMut<Library>,
    mut listing: ResMut<Listing>,
    mut commands: Commands,
) {
    library.is_adding = matches!(arrive.0, Destination::Picking);
    (library.items, library.picked) = (None, library.is_adding.then(Vec::new));
    *listing = Listing::new(&[Order::File, Order::Name, Order::Newest, Order::Smallest]);
    commands.trigger(Reread);
}

fn reread(
    _: On<Reread>,
    (data, saved, jobs): (Res<Data>, Res<Saved>, Res<Jobs>),
    mut library: ResMut<Library>,
) {
    let (folder, flush, only_levels) = (data.0.clone(), saved.flusher(), library.is_adding);
    library.reading = Some(jobs.start(move |_| {
        flush();
        let drafts = folder.drafts().into_iter().map(|(id, draft)| Item::Draft(id, draft));
        let files = folder.own_levels().into_iter().map(|(path, read)| Item::File(path, read));
        let damaged = folder
            .unreadable_drafts()
            .into_iter()
            .map(|(path, cause)| Item::File(path, Err(cause)));
        let all = drafts
            .chain(damaged)
            .chain(files)
            .filter(|item| !only_levels || item.level().is_some());
        all.map(|item| (item.facts(), Arc::new(item))).map(|(facts, item)| (item, facts)).unzip()
    }));
}

fn keep_current(
    mut focused: MessageReader<WindowFocused>,
    (mut library, mut listing): (ResMut<Library>, ResMut<Listing>),
    mut commands: Commands,
) {
    // The player may be back from putting files in the folder.
    if focused.read().any(|window| window.focused) {
        commands.trigger(Reread);
    }
    if let Some(items) = library.reading.as_ref().and_then(Job::take) {
        let (items, facts) = items.unwrap_or_default();
        listing.fill(facts);
        library.items = Some(items);
    }
}

fn act(
    mut actions: MessageReader<Action>,
    (mut library, mut listing, mut focus): (ResMut<Library>, ResMut<Listing>, ResMut<Focus>),
    mut commands: Commands,
) {
    if actions.read().any(|action| matches!(action, Action::Back | Action::Cancel))
        && !listing.end_search(&mut focus)
        && (library.is_adding || library.picked.take().is_none())
    {
        commands.trigger(Navigate::Back);
    }
}

fn show(
    (library, listing): (Res<Library>, Res<Listing>),
    (mut thumbnails, mut scores): (Thumbnails, Scores),
    prompts: Prompts,
    mut interface: ResMut<Interface>,
) {
    let gallery = Gallery::new(thumbnails.room());
    let items = library.items.as_deref().unwrap_or_default();
    let page = listing.page();
    let content = match &library.items {
        None => gallery::nothing_yet(Icon::Hourglass, say!("reading-levels")),
        Some(_) if items.is_empty() => {
            gallery::nothing_yet(Icon::PencilRuler, say!("no-own-levels"))
        }
        Some(_) if page.count == 0 => listing.nothing_found(),
        Some(_) => gallery.grid(page, |index| {
            card(
                (&items[listing.file_of(index).unwrap_or(0)], index),
                library.picked.as_deref(),
                gallery,
                &mut thumbnails,
                &mut scores,
            )
        }),
    };
    let title = if library.picked.is_some() { say!("pack-pick") } else { say!("my-levels") };
    // Until the cards are there, nothing else must take the focus.
    let mut keys = if library.items.is_some() { tools(&library) } else { Vec::new() };
    keys.push(prompts.chip(Action::Cancel, say!("back"), false));
    let header = [gallery::title(&title, &[]), listing.controls()];
    interface.show(
        Layer::Screen,
        gallery::screen(
            "library",
            thumbnails.backdrop(Palette::WORKSHOP),
            header,
            vec![content],
            keys,
        ),
    );
}

fn tools(library: &Library) -> Vec<Element> {
    let tool = |symbol: Icon, name: Words| small_button(symbol, name, false);
    let mut tools = match library.picked.as_deref() {
        Some([]) => Vec::new(),
        Some(picked) => {
            let done = small_button(Icon::Check, say!("pack-them", count = picked.len()), true);
            vec![done.on_press(pack_them)]
        }
        None => vec![
            tool(Icon::Plus, say!("new-level"))
                .on_press(goes_to(Destination::Editor(EditorSource::Blank))),
            tool(Icon::Package, say!("pack-make")).on_press(make_a_pack),
            tool(Icon::FileUp, say!("open-file")).on_press(sharing::open_file),
            tool(Icon::FolderOpen, say!("open-folder")).on_press(
                |data: Res<Data>, mut commands: Commands| {
                    commands.run_system_cached_with(folders::open_folder, data.levels())
                },
            ),
        ],
    };
    let restore = tool(Icon::Undo2, say!("undo-delete")).on_press(actions::restore);
    tools.extend((!library.trashed.is_empty()).then_some(restore));
    tools
}

/// With no level to pick, it begins empty.
fn make_a_pack(mut library: ResMut<Library>, mut commands: Commands) {
    library.picked = Some(Vec::new());
    if library.items.iter().flatten().all(|item| item.level().is_none()) {
        commands.run_system_cached(pack_them);
    }
}

fn pack_them(mut library: ResMut<Library>, mut commands: Commands) {
    let levels = library.picked.take().unwrap_or_default();
    if library.is_adding {
        commands.trigger(PutInPack { place: None, levels });
        commands.trigger(Navigate::Back);
    } else {
        commands.trigger(Navigate::To(Destination::Pack(PackSource::New(levels))));
    }
}

fn card(
    (item, index): (&Arc<Item>, usize),
    picked: Option<&[Level]>,
    gallery: Gallery,
    thumbnails: &mut Thumbnails,
    scores: &mut Scores,
) -> Element {
    let item = Arc::clone(item);
    let words = |text: Words, colour: Color| caption(text).unbroken().coloured(colour);
    let first_grid = |document: &Document| Some(document.levels()[0].board().grid().clone());
    let (grid, mut details) = match &*item {
        Item::Draft(_, draft) => {
            (Grid::from_rows(&draft.rows).ok(), words(say!("unsaved-draft"), ACCENT))
        }
        Item::File(_, Err(error)) => {
            let place = error.place().map_or(say!("unreadable"), |(line, column)| {
                say!("broken-at", line = line, column = column)
            });
            (None, words(place, TROUBLE))
        }
        Item::File(_, Ok(pack @ Document::Pack(_))) => {
            (first_grid(pack), words(say!("pack-of", count = pack.levels().len()), MUTED))
        }
        Item::File(_, Ok(document)) => {
            (first_grid(document), gallery.weight(scores.weight(&document.levels()[0])))
        }
    };
    let stars = item
        .level()
        .and_then(|level| scores.of(&level))
        .map(|score| star_row(score.stars, 12.0).pinned(Vec2::splat(5.0)));
    if let Some(place) = picked
        .zip(item.level())
        .and_then(|(picked, level)| picked.iter().position(|it| *it == level))
    {
        details = bold(say!("place-in-pack", number = place + 1), 14.0).unbroken().coloured(ACCENT);
    }
    let picture = grid.map_or_else(
        || gallery.no_picture(),
        |grid| thumbnails.of(&grid, Palette::WORKSHOP, gallery.picture_side()),
    );
    let name = item.name();
    gallery.card(format!("item {index}"), picture, &name, details).children(stars).on_press(
        move |(mut library, mut listing): (ResMut<Library>, ResMut<Listing>),
              data: Res<Data>,
              mut commands: Commands| {
            listing.chosen = index;
            match (&mut library.picked, item.level()) {
                (Some(picked), Some(level)) if picked.contains(&level) => {
                    picked.retain(|it| *it != level)
                }
                (Some(picked), level) => picked.extend(level),
                (None, _) => actions::offer(&mut commands, &data, &item, &name),
            }
        },
    )
}
