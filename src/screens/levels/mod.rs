//! A chapter or a pack, as boards on the table of its place. All are open from the start.

mod layout;
mod table;

use std::collections::HashSet;
use std::sync::Arc;

use bevy::prelude::*;
use marble_core::Pack;
use marble_core::limits::MAX_NAME_CHARS;

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{clipped, say};
use crate::model::campaign::Chapter;
use crate::model::game::Origin;
use crate::model::installing::IncomingPack;
use crate::model::location::Location;
use crate::model::navigation::{Destination, Navigate};
use crate::model::packs::keep_copy;
use crate::model::saving::Saved;
use crate::model::screens::{Screen, ScreenState, screen};
use crate::model::up_next::UpNext;
use crate::panels::gallery::{self, Page};
use crate::panels::prompts::Prompts;
use crate::panels::rating::stars_of;
use crate::panels::replay_choice::offer_replays;
use crate::panels::run::Clock;
use crate::scene::audio::Sound;
use crate::scene::board::on_the_table_of;
use crate::ui::interface::{Element, Focus, Interface, Layer};
use crate::ui::theme::*;
use crate::workflows::installing::install;
use crate::workflows::opening::read_to_edit;
use crate::workflows::results;
use table::{Table, View};

/// A longer pack has several tables, as pages.
const MOST_ON_A_TABLE: usize = 60;
const ROLL_SECONDS: f32 = 1.1;
/// What the header and the keys take.
const BARS: f32 = 128.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RailsSeen>();
    screen::<Levels>(app).during(Phase::Session, (act, roll_on)).during(Phase::Presentation, show);
}

#[derive(Resource)]
pub(super) struct Levels {
    pub chapter: Arc<Chapter>,
    /// Takes the focus, and decides the page. None for the first level not yet won.
    level: Option<usize>,
    /// How far the marble has come from the last win, from 0 to 1.
    rolled: f32,
}

/// The furthest win of each chapter from which the marble has been seen to roll on.
#[derive(Resource, Default)]
struct RailsSeen(HashSet<(String, usize)>);

impl Levels {
    pub fn new(chapter: Arc<Chapter>, level: Option<usize>) -> Self {
        Self { chapter, level, rolled: 1.0 }
    }

    fn page(&self, chosen: usize) -> Page {
        Page { chosen, count: self.chapter.levels.len(), size: MOST_ON_A_TABLE }
    }
}

impl ScreenState for Levels {
    const SCREEN: Screen = Screen::Levels;

    fn location(&self, _: &World) -> Option<Location> {
        Some(Location::Levels(self.chapter.stored_name()))
    }

    fn enter(world: &mut World) {
        let chapter = Arc::clone(&world.resource::<Self>().chapter);
        keep_copy(&chapter, &mut world.commands());
        let progress = world.resource::<Saved>().progress();
        let main = &chapter.levels[..chapter.main_length()];
        if let Some(furthest) = main.iter().rposition(|it| progress.shortest_win(it).is_some())
            && world.resource_mut::<RailsSeen>().0.insert((chapter.title(), furthest))
        {
            world.resource_mut::<Self>().rolled = 0.0;
        }
    }
}

fn roll_on(mut list: ResMut<Levels>, mut clock: Clock, mut sounds: MessageWriter<Sound>) {
    let seconds = clock.lasting(ROLL_SECONDS);
    sounds.write_batch((list.rolled == 0.0 && seconds > 0.0).then_some(Sound::Roll(seconds)));
    clock.advance(&mut list.rolled, ROLL_SECONDS);
}

fn act(
    mut actions: MessageReader<Action>,
    mut focus: ResMut<Focus>,
    mut list: ResMut<Levels>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        let focused = focus.card();
        let page = list.page(focused.or(list.level).unwrap_or(0));
        list.level = page.turned_by(action, &mut focus).or(list.level);
        match (action, focused) {
            (Action::Back | Action::Cancel, _) if list.chapter.is_on_the_map => {
                commands.trigger(Navigate::To(Destination::Map(Some(Arc::clone(&list.chapter)))))
            }
            (Action::Back | Action::Cancel, _) => commands.trigger(Navigate::Back),
            (Action::Route, Some(index)) => commands.run_system_cached_with(watch, index),
            _ => {}
        }
    }
}

fn watch(In(index): In<usize>, mut list: ResMut<Levels>, mut commands: Commands) {
    if let Some(level) = list.chapter.levels.get(index).cloned() {
        list.level = Some(index);
        let origin = Origin::Chapter(Arc::clone(&list.chapter), index);
        commands.run_system_cached_with(offer_replays, (level, origin, None));
    }
}

fn show(
    list: Res<Levels>,
    next: Res<UpNext>,
    focus: Res<Focus>,
    mut table: Table,
    prompts: Prompts,
    mut interface: ResMut<Interface>,
) {
    let chapter = &list.chapter;
    let first_not_won =
        || chapter.levels.iter().position(|level| table.scores.of(level).is_none()).unwrap_or(0);
    let next = Some(&next.in_campaign).filter(|(it, _)| Arc::ptr_eq(it, chapter)).map(|it| it.1);
    let first = list.level.or(next).unwrap_or_else(first_not_won);
    let page_shown = list.page(first);
    let levels = page_shown.cards();
    let chosen = focus.card().filter(|it| levels.contains(it)).unwrap_or(first);
    // The props lie at the sides of a wide table.
    let width = (room().x - 2.0 * snug(space::LARGE)).min((1.1 * room().y).max(680.0));
    let view = View { chapter, levels, first, chosen, rolled: list.rolled };
    let boards = table.element(&view, Vec2::new(width, room().y - BARS));
    let boards = scroller([boards]).id(format!("from {}", view.levels.start));

    let turner = page_shown.turner(|In(index), mut list: ResMut<Levels>| list.level = Some(index));
    let stars = table.scores.tally(&chapter.levels);
    let mut counts = table.scores.counts(&chapter.levels);
    counts.truncate(if is_small() { 1 } else { usize::MAX });
    let facts = [counts, chapter.about.clone()].concat();
    let title = gallery::title(&clipped(&chapter.title(), MAX_NAME_CHARS), &facts);
    let standing = row(space::SMALL).children([
        turner,
        star(20.0, stars.earned > Some(0)),
        label(stars_of(stars)).unbroken(),
    ]);
    let tall = || plaque().style(|node| node.min_height = px(54));
    let header = row(space::SMALL)
        .style(|node| (node.width, node.flex_shrink) = (percent(100), 0.0))
        .child(row(0.0).grow().child(tall().child(title.style(|node| node.min_width = px(0)))))
        .child(tall().style(|node| node.flex_shrink = 0.0).child(standing));
    let keys = plaque().padded(space::TINY, 0.0).child(toolbar(keys(chapter, &prompts)));
    let screen = page()
        .id(format!("levels of {}", chapter.stored_name()))
        .padded(space::SMALL, space::SMALL)
        .style(|node| (node.align_items, node.row_gap) = (AlignItems::Center, px(space::TINY)))
        .children([
            on_the_table_of(chapter.place),
            header,
            column(0.0).grow().centred().child(boards),
            keys.style(|node| node.flex_shrink = 0.0),
        ]);
    interface.show(Layer::Screen, screen);
}

fn keys(chapter: &Chapter, prompts: &Prompts) -> Vec<Element> {
    let way_back = if chapter.is_on_the_map { say!("to-the-map") } else { say!("main-menu") };
    let mut keys = vec![prompts.chip(Action::Cancel, way_back, false)];
    keys.push(prompts.chip(Action::Route, say!("watch-a-replay"), false));
    // Both stay while a pack is installed, so that neither slides under the pointer.
    if let Some(pack) = chapter.pack.clone() {
        let incoming = (Arc::clone(&pack), chapter.file.clone());
        let install_it = move |mut commands: Commands| {
            commands.run_system_cached_with(
                install,
                IncomingPack { pack: Pack::clone(&incoming.0), file: incoming.1.clone() },
            );
        };
        let file = chapter.file.clone();
        let edit = move |mut commands: Commands| {
            file.iter().for_each(|file| commands.run_system_cached_with(read_to_edit, file.clone()))
        };
        let is_new = !chapter.is_on_the_map;
        keys.extend([
            small_button(Icon::Download, say!("pack-install"), is_new)
                .on_press(install_it)
                .enabled_if(is_new),
            small_button(Icon::PencilLine, say!("edit"), false)
                .on_press(edit)
                .enabled_if(chapter.file.is_some()),
            small_button(Icon::Send, say!("results-send"), false).on_press(
                move |mut commands: Commands| {
                    commands.run_system_cached_with(results::send, Arc::clone(&pack))
                },
            ),
        ]);
    }
    keys
}
