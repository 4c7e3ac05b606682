//! The campaign as islands on a map. All are open from the start.

mod designs;
mod finale;
mod picture;
mod run;
mod shelf;
mod stops;

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::Pack;
use marble_core::limits::MAX_NAME_CHARS;
use marble_store::FileName;

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{clipped, say};
use crate::model::campaign::Chapter;
use crate::model::level_words::shown_name;
use crate::model::location::Location;
use crate::model::navigation::{Destination, Navigate, goes_to};
use crate::model::packs::{InstalledPacks, installed};
use crate::model::places::Place;
use crate::model::saving::Data;
use crate::model::scores::Scores;
use crate::model::screens::{Screen, ScreenState, screen};
use crate::model::up_next::UpNext;
use crate::panels::gallery;
use crate::panels::prompts::Prompts;
use crate::panels::rating::stars_of;
use crate::panels::run::Clock;
use crate::platform::jobs::{Job, Jobs};
use crate::scene::audio::Sound;
use crate::ui::interface::{Element, Emphasis, Interface, Layer};
use crate::ui::theme::*;
pub(super) use finale::Finale;
use picture::{ASPECT_RATIO, Painting};
use run::{Moment, RunOnTheMap};
use stops::{stop_button, tally};

const TRIP_SECONDS: f32 = 1.4;
const SPIN_SECONDS: f32 = 2.4;
const LIST_WIDTH: f32 = 344.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((picture::plugin, finale::plugin));
    screen::<Map>(app).during(Phase::Session, (act, roll_on)).during(Phase::Presentation, show);
}

#[derive(Resource, Default)]
pub(super) struct Map {
    /// It takes the focus.
    came_from: Option<Arc<Chapter>>,
    /// The chapter that the marble is rolling on to, and how far it has come, from 0 to 1.
    trip: Option<(Arc<Chapter>, f32)>,
    /// How far the wheels are through the spin that they give as the map opens.
    spun: f32,
    painting: Painting,
    reading_packs: Option<Job>,
}

impl Map {
    pub fn new(came_from: Option<Arc<Chapter>>) -> Self {
        Self { came_from, ..default() }
    }

    pub fn rolling_on_to(chapter: Arc<Chapter>) -> Self {
        Self { trip: Some((chapter, 0.0)), ..default() }
    }
}

impl ScreenState for Map {
    const SCREEN: Screen = Screen::Map;

    fn location(&self, _: &World) -> Option<Location> {
        Some(Location::Map)
    }

    fn enter(world: &mut World) {
        let data = world.resource::<Data>().0.clone();
        let chapter = |(file, pack): (FileName, Pack)| {
            Arc::new(Chapter::of_pack(pack, &file.stem(), Some(file)))
        };
        let reading = world.resource::<Jobs>().start(
            move |_| installed(&data).map(chapter).collect(),
            |chapters, world| world.insert_resource(InstalledPacks(chapters.unwrap_or_default())),
        );
        world.resource_mut::<Self>().reading_packs = Some(reading);
    }
}

fn act(mut actions: MessageReader<Action>, mut commands: Commands) {
    if actions.read().any(|action| matches!(action, Action::Back | Action::Cancel)) {
        commands.trigger(Navigate::Back);
    }
}

fn roll_on(mut state: ResMut<Map>, mut clock: Clock, mut sounds: MessageWriter<Sound>) {
    clock.advance(&mut state.spun, SPIN_SECONDS);
    let Some((_, part)) = &mut state.trip else { return };
    let seconds = clock.lasting(TRIP_SECONDS);
    sounds.write_batch((*part == 0.0 && seconds > 0.0).then_some(Sound::Roll(seconds)));
    sounds.write_batch(clock.advance(part, TRIP_SECONDS).then_some(Sound::Seat));
}

fn show(
    next: Res<UpNext>,
    packs: Res<InstalledPacks>,
    mut state: ResMut<Map>,
    mut run: RunOnTheMap,
    mut scores: Scores,
    prompts: Prompts,
    mut interface: ResMut<Interface>,
) {
    let Map { came_from, trip, painting, spun, .. } = &mut *state;
    let (next, index) =
        trip.as_ref().map_or(next.in_campaign.clone(), |(chapter, _)| (Arc::clone(chapter), 0));
    let shape = shape();
    let has_names = shape == Shape::Wide;
    let shelf = (!packs.0.is_empty() && has_names)
        .then(|| shelf::shelf(&packs.0, &mut scores, &mut run.pictures));
    let size = map_size(shape, shelf.is_some());
    let rolled = trip.as_ref().map_or(1.0, |(_, part)| *part);
    let [mut map, marble] =
        run.elements(painting, size, &Moment { bound_for: &next, rolled, spun: *spun });
    let RunOnTheMap { campaign, saved, look, mut pictures, .. } = run;
    let focused = came_from.as_ref().filter(|it| it.built_in.is_some()).unwrap_or(&next);
    let is_first = |chapter: &Arc<Chapter>| trip.is_none() && Arc::ptr_eq(focused, chapter);
    let buttons = campaign.0.iter().map(|chapter| {
        let button = match has_names {
            false => shelf::entry(chapter, &mut scores, &mut pictures),
            true => stop_button(chapter, tally(chapter, &mut scores), size),
        };
        button
            .id(format!("chapter {}", chapter.id().unwrap_or_default()))
            .control(|control| control.first = is_first(chapter))
    });
    let mut list: Vec<Element> = buttons.collect();
    map = map.children(list.extract_if(.., |_| has_names)).child(marble);

    let all_stars = scores.tally(campaign.0.iter().flat_map(|chapter| &chapter.levels));
    let stars = all_stars.earned.unwrap_or(0);
    let counts = scores.counts(campaign.0.iter().flat_map(|chapter| &chapter.levels));
    let mut designs = Some(designs::choices(look.design, stars, &mut pictures));
    let standing = row(space::SMALL)
        .children(designs.take_if(|_| !is_small()))
        .children([star(22.0, stars > 0), label(stars_of(all_stars)).unbroken()]);
    let words = say!("up-next", level = clipped(&shown_name(&next.levels[index]), MAX_NAME_CHARS));
    let up_next = button(Icon::Play, words, Emphasis::Primary)
        .control(|control| control.first = trip.is_some())
        .on_press(goes_to(Destination::level_of(next, index)));
    let mut keys = vec![prompts.chip(Action::Cancel, say!("main-menu"), false), up_next];
    keys.extend(campaign.is_won(saved.progress()).then(|| {
        small_button(Icon::Film, say!("to-the-finale"), false)
            .on_press(goes_to(Destination::Finale))
    }));
    let content = if !has_names {
        list.extend(shelf::entries(&packs.0, &mut scores, &mut pictures));
        with_list(shape, map, size, list.into_iter().chain(designs))
    } else {
        column(0.0)
            .centred()
            .style(|node| node.align_self = AlignSelf::Center)
            .child(map)
            .children(shelf)
    };
    interface.show(
        Layer::Screen,
        gallery::screen(
            "map",
            Place::usual(),
            [gallery::title(&say!("the-journey"), &counts), standing],
            vec![content],
            keys,
        ),
    );
}

fn map_size(shape: Shape, has_shelf: bool) -> Vec2 {
    let taken = match shape {
        Shape::Wide => gallery::MARGINS + Vec2::Y * shelf::HEIGHT * f32::from(has_shelf),
        Shape::Upright => Vec2::splat(2.0 * space::SMALL),
        Shape::Low => Vec2::new(LIST_WIDTH + 5.0 * space::SMALL, 120.0),
    };
    let space = room() - taken;
    (Vec2::new(ASPECT_RATIO, 1.0) * space.y.min(space.x / ASPECT_RATIO).max(1.0)).floor()
}

/// A small map has no room for names, so they are listed under or beside it.
fn with_list(
    shape: Shape,
    map: Element,
    size: Vec2,
    entries: impl Iterator<Item = Element>,
) -> Element {
    let (both, width) = match shape {
        Shape::Low => (row(space::SMALL), LIST_WIDTH),
        _ => (column(space::SMALL), size.x),
    };
    let list = row(0.0).wrapped().sized(px(width), auto()).children(entries);
    both.sized(auto(), percent(100))
        .children([map, scroller([list]).style(|node| node.max_height = percent(100))])
}
