//! My levels: the player's drafts, levels and packs.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::WindowFocused;
use marble_core::{Diagnostic, Document, Grid, Level};
use marble_store::{Draft, name_from_path};

use super::gallery::{self, Gallery, Page};
use super::thumbnails::Thumbnails;
use super::{go_to_title, own_actions, packing};
use crate::board::Palette;
use crate::editor::{self, Sketch};
use crate::input::{Action, Prompts};
use crate::interface::{Element, Interface, Layer};
use crate::jobs::{Job, Jobs};
use crate::phase::Phase;
use crate::saving::{Data, Saved};
use crate::screen::{self, Screen, on};
use crate::stars::{Scores, star_row};
use crate::theme::*;
use crate::waiting::wait_for;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Collection>().add_systems(
        Update,
        ((act, reread_on_focus).in_set(Phase::Session), show.in_set(Phase::Presentation))
            .distributive_run_if(on(Screen::OwnLevels)),
    );
}

pub(super) enum Item {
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
pub(super) struct Collection {
    items: Items,
    rereading: Option<Job<Items>>,
    /// Takes the focus, and decides the page.
    chosen: usize,
    /// The levels picked so far, while a pack is being made.
    pub picked: Option<Vec<Level>>,
    /// Each deleted file: where it is now, and where it was.
    pub trashed: Vec<(PathBuf, PathBuf)>,
}

impl Collection {
    fn restock(&mut self, items: Items) {
        self.chosen = self.chosen.min(items.len().saturating_sub(1));
        self.items = items;
    }
}

/// For another thread to call.
fn reader(data: &Data, saved: &Saved) -> impl FnOnce() -> Items + use<> {
    let (folder, flush) = (data.0.clone(), saved.flusher());
    move || {
        flush();
        let drafts = folder.drafts().into_iter().map(|(id, draft)| Item::Draft(id, draft));
        let files = folder.own_levels().into_iter().map(|(path, read)| Item::File(path, read));
        let damaged = folder
            .unreadable_drafts()
            .into_iter()
            .map(|(path, cause)| Item::File(path, Err(cause)));
        drafts.chain(damaged).chain(files).map(Arc::new).collect()
    }
}

pub fn go_to_own_levels(world: &mut World) {
    let read = reader(world.resource(), world.resource());
    wait_for(
        world,
        "Reading your levels…",
        move |_, _| Ok(read()),
        |world, items| {
            let mut collection = world.resource_mut::<Collection>();
            (collection.picked, collection.rereading) = (None, None);
            collection.restock(items);
            screen::enter(world, Screen::OwnLevels);
        },
    );
}

/// The player may be back from putting files in the folder.
fn reread_on_focus(
    mut focused: MessageReader<WindowFocused>,
    (data, saved, jobs): (Res<Data>, Res<Saved>, Res<Jobs>),
    mut collection: ResMut<Collection>,
) {
    if focused.read().any(|window| window.focused) {
        let read = reader(&data, &saved);
        collection.rereading = Some(jobs.start(|_| read()));
    }
    if let Some(items) = collection.rereading.as_ref().and_then(Job::take) {
        collection.restock(items);
    }
}

fn act(
    mut actions: MessageReader<Action>,
    mut collection: ResMut<Collection>,
    mut commands: Commands,
) {
    if actions.read().any(|action| matches!(action, Action::Back | Action::Cancel))
        && collection.picked.take().is_none()
    {
        commands.queue(go_to_title);
    }
}

fn show(
    collection: Res<Collection>,
    (mut thumbnails, mut scores): (Thumbnails, Scores),
    prompts: Prompts,
    mut interface: ResMut<Interface>,
) {
    let gallery = Gallery::new(thumbnails.room(), 0.0);
    let page = Page { chosen: collection.chosen, count: collection.items.len() };
    let content = match page.count {
        0 => gallery::nothing_yet(
            Icon::PencilRuler,
            "Nothing here yet. Make a level, or put level files in the folder.",
        ),
        _ => gallery
            .grid(page, |index| card(&collection, index, gallery, &mut thumbnails, &mut scores)),
    };
    let tool = |symbol: Icon, text: &str| small_button(symbol, text, false);
    let (title, mut keys) = match &collection.picked {
        Some(picked) => {
            let done = small_button(
                Icon::Check,
                &format!("Pack {}", counted(picked.len(), "level")),
                true,
            )
            .control(|control| control.id = "pack them".into());
            (
                "Pick the pack's levels",
                Vec::from_iter((!picked.is_empty()).then(|| done.on_press(packing::arrange))),
            )
        }
        None => (
            "My levels",
            vec![
                tool(Icon::Plus, "New level")
                    .on_press(|world| editor::open(world, Sketch::blank(), None)),
                tool(Icon::Package, "Make a pack")
                    .on_press(|world| world.resource_mut::<Collection>().picked = Some(Vec::new())),
                tool(Icon::FolderOpen, "Open folder").on_press(|world| {
                    let folder = world.resource::<Data>().levels();
                    own_actions::open_folder(world, &folder)
                }),
            ],
        ),
    };
    keys.extend(
        (!collection.trashed.is_empty())
            .then(|| tool(Icon::Undo2, "Undo delete").on_press(own_actions::restore)),
    );
    keys.push(prompts.chip(Action::Cancel, "Back", false));
    let turner = page.turner(|world, index| world.resource_mut::<Collection>().chosen = index);
    let header = [heading(title), turner];
    interface.show(
        Layer::Screen,
        gallery::screen(
            "own levels",
            thumbnails.backdrop(Palette::WORKSHOP),
            header,
            vec![content],
            keys,
        ),
    );
}

fn card(
    collection: &Collection,
    index: usize,
    gallery: Gallery,
    thumbnails: &mut Thumbnails,
    scores: &mut Scores,
) -> Element {
    let item = Arc::clone(&collection.items[index]);
    let words = |text: String, colour: Color| caption(text).unbroken().coloured(colour);
    let (grid, name, mut details) = match &*item {
        Item::Draft(_, draft) => (
            Grid::from_rows(&draft.rows).ok(),
            draft.name.clone(),
            words("Unsaved draft".into(), ACCENT),
        ),
        Item::File(path, Err(error)) => {
            let place = error.place().map_or("Cannot be read".into(), |(line, column)| {
                format!("Broken at {line}:{column}")
            });
            (None, name_from_path(path), words(place, TROUBLE))
        }
        Item::File(path, Ok(document)) => {
            let level = &document.levels()[0];
            let (name, details) = match document {
                Document::Pack(pack) => {
                    (pack.name(), words(format!("Pack of {}", pack.levels().len()), MUTED))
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
    if let Some(place) = collection
        .picked
        .as_ref()
        .zip(item.level())
        .and_then(|(picked, level)| picked.iter().position(|it| *it == level))
    {
        details = bold(format!("No. {} in the pack", place + 1), 14.0).unbroken().coloured(ACCENT);
    }
    let picture = grid.map_or_else(
        || gallery.no_picture(),
        |grid| thumbnails.of(&grid, Palette::WORKSHOP, gallery.picture_side()),
    );
    let name = if name.is_empty() { "Untitled".to_owned() } else { name };
    gallery.card(format!("item {index}"), picture, &name, details).on_press(move |world| {
        let mut collection = world.resource_mut::<Collection>();
        collection.chosen = index;
        match (&mut collection.picked, item.level()) {
            (Some(picked), Some(level)) if picked.contains(&level) => {
                picked.retain(|it| *it != level)
            }
            (Some(picked), level) => picked.extend(level),
            (None, _) => own_actions::offer(world, &item, &name),
        }
    })
}
