//! My levels: the player's drafts, levels and packs.

mod actions;
mod packing;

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
use crate::model::navigation::{Arrive, Destination, Manuscript, Navigate, Screen, goes_to, on};
use crate::model::saving::{Data, Saved};
use crate::model::scores::Scores;
use crate::panels::gallery::{self, Gallery, Page};
use crate::panels::prompts::Prompts;
use crate::panels::thumbnails::Thumbnails;
use crate::scene::board::Palette;
use crate::ui::dialogs::{Dialog, opens};
use crate::ui::interface::{Element, Interface, Layer};
use crate::ui::theme::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_plugins(packing::plugin)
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
    reading: Option<Job<Items>>,
    /// Takes the focus, and decides the page.
    chosen: usize,
    /// The levels picked so far, while a pack is being made.
    picked: Option<Vec<Level>>,
    /// Each deleted file: where it is now, and where it was.
    trashed: Vec<(PathBuf, PathBuf)>,
}

/// The folder may have changed.
#[derive(Event)]
struct Reread;

fn arrive(_: On<Arrive>, mut library: ResMut<Library>, mut commands: Commands) {
    (library.items, library.picked) = (None, None);
    commands.trigger(Reread);
}

fn reread(
    _: On<Reread>,
    (data, saved, jobs): (Res<Data>, Res<Saved>, Res<Jobs>),
    mut library: ResMut<Library>,
) {
    let (folder, flush) = (data.0.clone(), saved.flusher());
    library.reading = Some(jobs.start(move |_| {
        flush();
        let drafts = folder.drafts().into_iter().map(|(id, draft)| Item::Draft(id, draft));
        let files = folder.own_levels().into_iter().map(|(path, read)| Item::File(path, read));
        let damaged = folder
            .unreadable_drafts()
            .into_iter()
            .map(|(path, cause)| Item::File(path, Err(cause)));
        drafts.chain(damaged).chain(files).map(Arc::new).collect()
    }));
}

fn keep_current(
    mut focused: MessageReader<WindowFocused>,
    mut library: ResMut<Library>,
    mut commands: Commands,
) {
    // The player may be back from putting files in the folder.
    if focused.read().any(|window| window.focused) {
        commands.trigger(Reread);
    }
    if let Some(items) = library.reading.as_ref().and_then(Job::take) {
        let items = items.unwrap_or_default();
        library.chosen = library.chosen.min(items.len().saturating_sub(1));
        library.items = Some(items);
    }
}

fn act(mut actions: MessageReader<Action>, mut library: ResMut<Library>, mut commands: Commands) {
    if actions.read().any(|action| matches!(action, Action::Back | Action::Cancel))
        && library.picked.take().is_none()
    {
        commands.trigger(Navigate::Back);
    }
}

fn show(
    library: Res<Library>,
    (mut thumbnails, mut scores): (Thumbnails, Scores),
    prompts: Prompts,
    mut interface: ResMut<Interface>,
) {
    let gallery = Gallery::new(thumbnails.room());
    let items = library.items.as_deref().unwrap_or_default();
    let page = Page { chosen: library.chosen, count: items.len() };
    let content = match &library.items {
        None => gallery::nothing_yet(Icon::Hourglass, say!("reading-levels")),
        Some(_) if items.is_empty() => {
            gallery::nothing_yet(Icon::PencilRuler, say!("no-own-levels"))
        }
        Some(_) => gallery.grid(page, |index| {
            card(
                (&items[index], index),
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
    let turner = page.turner(|In(index), mut library: ResMut<Library>| library.chosen = index);
    let header = [heading(title), turner];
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
            vec![done.on_press(opens(Dialog::Packing))]
        }
        None => vec![
            tool(Icon::Plus, say!("new-level"))
                .on_press(goes_to(Destination::Editor(Manuscript::Blank))),
            tool(Icon::Package, say!("pack-make"))
                .on_press(|mut library: ResMut<Library>| library.picked = Some(Vec::new())),
            tool(Icon::FolderOpen, say!("open-folder")).on_press(
                |data: Res<Data>, mut commands: Commands| {
                    commands.run_system_cached_with(actions::open_folder, data.levels())
                },
            ),
        ],
    };
    let restore = tool(Icon::Undo2, say!("undo-delete")).on_press(actions::restore);
    tools.extend((!library.trashed.is_empty()).then_some(restore));
    tools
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
    let (grid, name, mut details) = match &*item {
        Item::Draft(_, draft) => (
            Grid::from_rows(&draft.rows).ok(),
            draft.name.clone(),
            words(say!("unsaved-draft"), ACCENT),
        ),
        Item::File(path, Err(error)) => {
            let place = error.place().map_or(say!("unreadable"), |(line, column)| {
                say!("broken-at", line = line, column = column)
            });
            (None, name_from_path(path), words(place, TROUBLE))
        }
        Item::File(path, Ok(document)) => {
            let level = &document.levels()[0];
            let (name, details) = match document {
                Document::Pack(pack) => {
                    (pack.name(), words(say!("pack-of", count = pack.levels().len()), MUTED))
                }
                _ => {
                    (level.name(), star_row(scores.of(level).map_or(0, |score| score.stars), 14.0))
                }
            };
            (
                Some(level.board().grid().clone()),
                if name.is_empty() { name_from_path(path) } else { name.to_owned() },
                details,
            )
        }
    };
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
    let name = if name.is_empty() { say!("untitled").into() } else { name };
    gallery.card(format!("item {index}"), picture, &name, details).on_press(
        move |mut library: ResMut<Library>, data: Res<Data>, mut commands: Commands| {
            library.chosen = index;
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
