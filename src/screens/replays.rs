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
use crate::model::navigation::{Arrive, Destination, Leave, Navigate, Screen, on};
use crate::model::places::{Place, place_of};
use crate::model::saving::Saved;
use crate::model::scores::Scores;
use crate::model::trashing::Trash;
use crate::panels::gallery::{self, Gallery};
use crate::panels::listing::{Facts, Listing, Order};
use crate::panels::prompts::Prompts;
use crate::panels::rating::rating;
use crate::panels::thumbnails::Thumbnails;
use crate::platform::clock::local_time;
use crate::platform::jobs::{Job, Jobs};
use crate::ui::interface::{Element, Focus, Interface, Layer};
use crate::ui::notices::Notices;
use crate::ui::question::{self, Choice};
use crate::ui::theme::*;
use crate::workflows::trash::{self, FilesChanged};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReplayList>()
        .add_observer(arrive.run_if(on(Screen::Replays)))
        .add_observer(leave)
        .add_observer(reread.run_if(on(Screen::Replays)))
        .add_systems(
            Update,
            ((collect, act).in_set(Phase::Session), show.in_set(Phase::Presentation))
                .distributive_run_if(on(Screen::Replays)),
        );
}

struct SavedReplay {
    name: FileName,
    replay: Result<Replay, Diagnostic>,
    facts: Facts,
}

impl SavedReplay {
    fn new((file, replay): (FileName, Result<Replay, Diagnostic>), data: &DataFolder) -> Arc<Self> {
        let (name, author, moves) = replay.as_ref().map_or((String::new(), "", 0), |it| {
            (shown_name(it.level()), it.level().author(), it.moves().len())
        });
        Arc::new(Self {
            facts: Facts::new(&name, [author], Some((&file, data)), moves),
            name: file,
            replay,
        })
    }
}

#[derive(Resource, Default)]
struct ReplayList {
    reading: Option<Job<Vec<Arc<SavedReplay>>>>,
    files: Vec<Arc<SavedReplay>>,
}

impl ReplayList {
    fn facts(&self) -> Vec<Facts> {
        self.files.iter().map(|file| file.facts.clone()).collect()
    }
}

fn arrive(_: On<Arrive>, mut listing: ResMut<Listing>, mut commands: Commands) {
    *listing = Listing::new(&[Order::Newest, Order::Oldest, Order::Name, Order::Shortest]);
    commands.trigger(FilesChanged);
}

fn reread(
    _: On<FilesChanged>,
    (saved, jobs): (Res<Saved>, Res<Jobs>),
    mut list: ResMut<ReplayList>,
) {
    let queue = Arc::clone(saved.queue());
    list.reading = Some(jobs.start(move |_| {
        queue.flush();
        queue
            .data()
            .saved_replays()
            .into_iter()
            .map(|it| SavedReplay::new(it, queue.data()))
            .collect()
    }));
}

fn leave(leave: On<Leave>, mut list: ResMut<ReplayList>) {
    if leave.0 == Screen::Replays {
        *list = ReplayList::default();
    }
}

fn collect(mut list: ResMut<ReplayList>, mut listing: ResMut<Listing>) {
    if let Some(files) = list.reading.as_ref().and_then(Job::take) {
        (list.files, list.reading) = (files.unwrap_or_default(), None);
        listing.fill(list.facts());
    }
}

fn act(
    mut actions: MessageReader<Action>,
    (mut listing, mut focus): (ResMut<Listing>, ResMut<Focus>),
    mut commands: Commands,
) {
    for action in actions.read() {
        match (action, focus.number_after("replay ")) {
            (Action::Back | Action::Cancel, _) if !listing.end_search(&mut focus) => {
                commands.trigger(Navigate::Back)
            }
            (Action::Delete, Some(index)) => {
                commands.run_system_cached_with(offer_to_delete, index)
            }
            _ => {}
        }
    }
}

fn offer_to_delete(
    In(index): In<usize>,
    (list, mut listing): (Res<ReplayList>, ResMut<Listing>),
    mut commands: Commands,
) {
    let Some(file) = listing.file_of(index).map(|file| list.files[file].name.clone()) else {
        return;
    };
    listing.chosen = index;
    let about = say!("replay-delete-about", file = clipped(&file.last_part(), 80));
    let delete = Choice::runs(Icon::Trash2, say!("delete"), trash::throw_away, (file, Trash::Use))
        .not_by_default();
    question::ask(&mut commands, say!("replay-delete"), about, [delete]);
}

fn show(
    (list, listing): (Res<ReplayList>, Res<Listing>),
    (mut thumbnails, mut scores): (Thumbnails, Scores),
    prompts: Prompts,
    mut interface: ResMut<Interface>,
) {
    let gallery = Gallery::new(listing.page());
    let page = listing.page();
    let mut keys = vec![prompts.chip(Action::Cancel, say!("main-menu"), false)];
    keys.extend((page.count > 0).then(|| prompts.chip(Action::Delete, say!("delete"), false)));
    let content = match page.count {
        0 if list.reading.is_some() => {
            gallery::nothing_yet(Icon::Hourglass, say!("reading-replays"))
        }
        0 if list.files.is_empty() => gallery::nothing_yet(Icon::Film, say!("no-replays")),
        0 => listing.nothing_found(),
        _ => gallery.grid(page, |index| {
            let file = &list.files[listing.file_of(index).unwrap_or(0)];
            card(Arc::clone(file), index, gallery, &mut thumbnails, &mut scores)
        }),
    };
    let header = [gallery::title(&say!("replays"), &[]), listing.controls()];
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
            let about = match file.facts.changed.and_then(local_time).filter(|_| gallery.is_wide())
            {
                Some(date) => say!("moves-on-date", count = count, date = short_date(date.date())),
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
    // On a narrow card it would lie over the count of moves.
    let delete =
        delete.style(|node| (node.top, node.bottom) = wide_or((auto(), px(0)), (px(0), auto())));
    let watch = move |mut listing: ResMut<Listing>,
                      mut notices: ResMut<Notices>,
                      mut commands: Commands| {
        listing.chosen = index;
        match &file.replay {
            Ok(replay) => {
                commands.trigger(Navigate::To(Destination::Viewer(replay.clone(), Origin::Single)))
            }
            Err(error) => notices.warn(error.explain()),
        }
    };
    card.child(delete).on_press(watch)
}
