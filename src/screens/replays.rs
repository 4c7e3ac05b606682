//! The saved replays.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::{Diagnostic, Replay, Status};
use marble_store::{DataFolder, FileName};

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{Explain, clipped, say, short_date};
use crate::model::game::Origin;
use crate::model::level_words::shown_name;
use crate::model::location::Location;
use crate::model::navigation::{Destination, Navigate};
use crate::model::places::{Place, place_of};
use crate::model::saving::Saved;
use crate::model::scores::Scores;
use crate::model::screens::{Screen, ScreenState, screen};
use crate::model::trashing::Trash;
use crate::panels::gallery::{self, Gallery};
use crate::panels::listing::{self, Listing, Lists, SearchKeys, SortOrder};
use crate::panels::prompts::Prompts;
use crate::panels::rating::rating;
use crate::panels::thumbnails::Thumbnails;
use crate::platform::clock::local_time;
use crate::platform::jobs::{Failed, Job, Jobs, updating};
use crate::ui::interface::{Element, Focus, Interface, Layer};
use crate::ui::notices::Notify;
use crate::ui::question::{self, Choice};
use crate::ui::theme::*;
use crate::workflows::trash::{self, FilesChanged};

pub(super) fn plugin(app: &mut App) {
    screen::<Replays>(app)
        .observe(reread)
        .during(Phase::Session, (act, listing::act::<Replays>))
        .during(Phase::Presentation, show);
}

struct SavedReplay {
    name: FileName,
    replay: Result<Replay, Diagnostic>,
    search_keys: SearchKeys,
}

impl SavedReplay {
    fn new((file, replay): (FileName, Result<Replay, Diagnostic>), data: &DataFolder) -> Arc<Self> {
        let (name, author, moves) = replay.as_ref().map_or((String::new(), "", 0), |it| {
            (shown_name(it.level()), it.level().author(), it.moves().len())
        });
        Arc::new(Self {
            search_keys: SearchKeys::new(&name, [author], Some((&file, data)), moves),
            name: file,
            replay,
        })
    }
}

#[derive(Resource)]
pub(super) struct Replays {
    reading: Option<Job>,
    files: Vec<Arc<SavedReplay>>,
    listing: Listing,
}

impl Replays {
    pub fn new() -> Self {
        let listing = Listing::new(&[
            SortOrder::Newest,
            SortOrder::Oldest,
            SortOrder::Name,
            SortOrder::Shortest,
        ]);
        Self { reading: None, files: Vec::new(), listing }
    }
}

impl Lists for Replays {
    fn listing(&mut self) -> &mut Listing {
        &mut self.listing
    }
}

impl ScreenState for Replays {
    const SCREEN: Screen = Screen::Replays;

    fn location(&self, _: &World) -> Option<Location> {
        Some(Location::Replays)
    }

    fn enter(world: &mut World) {
        world.commands().trigger(FilesChanged);
    }
}

fn reread(_: On<FilesChanged>, saved: Res<Saved>, jobs: Res<Jobs>, mut replays: ResMut<Replays>) {
    let queue = Arc::clone(saved.queue());
    let read = move |_| {
        queue.flush();
        queue
            .data()
            .saved_replays()
            .into_iter()
            .map(|it| SavedReplay::new(it, queue.data()))
            .collect()
    };
    let list = updating(|replays: &mut Replays, files: Result<Vec<Arc<SavedReplay>>, Failed>| {
        (replays.files, replays.reading) = (files.unwrap_or_default(), None);
        replays.listing.fill(replays.files.iter().map(|file| file.search_keys.clone()).collect());
    });
    replays.reading = Some(jobs.start(read, list));
}

fn act(
    mut actions: MessageReader<Action>,
    mut replays: ResMut<Replays>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    for action in actions.read() {
        match (action, focus.card()) {
            (Action::Back | Action::Cancel, _) if !replays.listing.end_search(&mut focus) => {
                commands.trigger(Navigate::Back)
            }
            (Action::Delete, Some(index)) => {
                commands.run_system_cached_with(offer_to_delete, index)
            }
            _ => {}
        }
    }
}

fn offer_to_delete(In(index): In<usize>, mut replays: ResMut<Replays>, mut commands: Commands) {
    let Replays { files, listing, .. } = &mut *replays;
    let Some(file) = listing.file_of(index).map(|file| files[file].name.clone()) else {
        return;
    };
    listing.chosen = index;
    let about = say!("replay-delete-about", file = clipped(&file.last_part(), 80));
    let delete = Choice::runs(Icon::Trash2, say!("delete"), trash::throw_away, (file, Trash::Use))
        .not_by_default();
    question::ask(&mut commands, say!("replay-delete"), about, [delete]);
}

fn show(
    replays: Res<Replays>,
    mut thumbnails: Thumbnails,
    mut scores: Scores,
    prompts: Prompts,
    mut interface: ResMut<Interface>,
) {
    let Replays { reading, files, listing } = &*replays;
    let gallery = Gallery::new();
    let page = listing.page();
    let mut keys = vec![prompts.chip(Action::Cancel, say!("main-menu"), false)];
    keys.extend((page.count > 0).then(|| prompts.chip(Action::Delete, say!("delete"), false)));
    let content = match page.count {
        0 if reading.is_some() => gallery::nothing_yet(Icon::Hourglass, say!("reading-replays")),
        0 if files.is_empty() => gallery::nothing_yet(Icon::Film, say!("no-replays")),
        0 => listing.nothing_found(),
        _ => gallery.grid(page, |index| {
            let file = &files[listing.file_of(index).unwrap_or(0)];
            card(Arc::clone(file), index, gallery, &mut thumbnails, &mut scores)
        }),
    };
    let header = [gallery::title(&say!("replays"), &[]), listing.controls::<Replays>()];
    interface.show(
        Layer::Screen,
        gallery::screen("replays", Place::usual(), header, vec![content], keys),
    );
}

fn card(
    file: Arc<SavedReplay>,
    index: usize,
    gallery: Gallery,
    thumbnails: &mut Thumbnails,
    scores: &mut Scores,
) -> Element {
    let (side, id) = (gallery.picture_side(), format!("replay {index}"));
    let card = match &file.replay {
        Ok(replay) => {
            let count = replay.moves().len();
            let result = match replay.status() {
                Status::Won => {
                    rating(scores.stars_for(replay.level(), replay.moves().len() as u32), 14.0)
                }
                _ => row(0.0).child(caption(say!("no-win")).unbroken()),
            };
            let about =
                match file.search_keys.changed.and_then(local_time).filter(|_| gallery.is_wide()) {
                    Some(date) => {
                        say!("moves-on-date", count = count, date = short_date(date.date()))
                    }
                    None => say!("move-count", count = count),
                };
            let result = result.child(
                caption(about).unbroken().style(|node| node.margin = px(space::TINY).left()),
            );
            let picture = thumbnails.of(
                replay.level().board().grid(),
                place_of(replay.level(), &Origin::Single),
                side,
            );
            gallery.card(id, picture, &shown_name(replay.level()), result)
        }
        Err(_) => {
            let picture = gallery.no_picture((Icon::TriangleAlert, TROUBLE));
            gallery.card(
                id,
                picture,
                &file.name.stem(),
                caption(say!("unreadable")).unbroken().coloured(TROUBLE),
            )
        }
    };
    let delete =
        gallery.corner_button(Icon::Trash2, say!("delete")).id(format!("delete {index}")).on_press(
            move |mut commands: Commands| commands.run_system_cached_with(offer_to_delete, index),
        );
    // At the bottom of a narrow card it would lie over the count of moves.
    let delete = delete.style(|node| (node.top, node.bottom) = (px(0), auto()));
    let watch = move |mut replays: ResMut<Replays>, mut commands: Commands| {
        replays.listing.chosen = index;
        match &file.replay {
            Ok(replay) => {
                commands.trigger(Navigate::To(Destination::Viewer(replay.clone(), Origin::Single)))
            }
            Err(error) => commands.warn(error.explain()),
        }
    };
    card.child(delete).on_press(watch)
}
