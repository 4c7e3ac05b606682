//! The levels of a chapter or a pack. All are open from the start.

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
use crate::model::level_words::shown_name;
use crate::model::location::Location;
use crate::model::navigation::{Destination, Navigate, goes_to};
use crate::model::packs::keep_copy;
use crate::model::places::Place;
use crate::model::saving::Saved;
use crate::model::scores::Scores;
use crate::model::screens::{Screen, ScreenState, screen};
use crate::model::stars::Stars;
use crate::model::up_next::UpNext;
use crate::panels::emblem::emblem;
use crate::panels::gallery::{self, Gallery, Page};
use crate::panels::prompts::Prompts;
use crate::panels::rating::{rating, stars_of};
use crate::panels::replay_choice::offer_replays;
use crate::panels::thumbnails::Thumbnails;
use crate::ui::interface::{Element, Focus, Interface, Layer, Role};
use crate::ui::theme::*;
use crate::workflows::installing::install;
use crate::workflows::opening::read_to_edit;
use crate::workflows::results;

pub(super) fn plugin(app: &mut App) {
    screen::<Levels>(app).during(Phase::Session, act).during(Phase::Presentation, show);
}

#[derive(Resource)]
pub(super) struct Levels {
    pub chapter: Arc<Chapter>,
    /// Takes the focus, and decides the page. None for the first level not yet won.
    pub level: Option<usize>,
}

impl ScreenState for Levels {
    const SCREEN: Screen = Screen::Levels;

    fn location(&self, _: &World) -> Option<Location> {
        Some(Location::Levels(self.chapter.stored_name()))
    }

    fn enter(world: &mut World) {
        let chapter = Arc::clone(&world.resource::<Self>().chapter);
        keep_copy(&chapter, &mut world.commands());
    }
}

fn act(
    mut actions: MessageReader<Action>,
    mut focus: ResMut<Focus>,
    mut list: ResMut<Levels>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        let focused = focus.card();
        let page =
            Page { chosen: focused.or(list.level).unwrap_or(0), count: list.chapter.levels.len() };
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
    saved: Res<Saved>,
    mut scores: Scores,
    mut thumbnails: Thumbnails,
    prompts: Prompts,
    mut interface: ResMut<Interface>,
) {
    let chapter = &list.chapter;
    let first_not_won =
        || chapter.levels.iter().position(|level| scores.of(level).is_none()).unwrap_or(0);
    let next = Some(next.in_campaign.clone())
        .filter(|(it, _)| Arc::ptr_eq(it, chapter))
        .map(|(_, index)| index);
    let chosen = list.level.or(next).unwrap_or_else(first_not_won);
    let page = Page { chosen, count: chapter.levels.len() };

    let gallery = Gallery::new(page).narrowed();
    let cards = gallery.grid(page, |index| {
        let state = match saved.progress().has_unfinished(&chapter.levels[index]) {
            true => Some(say!("card-in-progress")),
            false => (next == Some(index)).then(|| say!("card-next")),
        };
        card(chapter, index, gallery, &mut scores, &mut thumbnails)
            .children(state.map(|words| gallery::tag(words, ACCENT, false)))
    });
    let content = vec![cards];

    let turner = page.turner(|In(index), mut list: ResMut<Levels>| list.level = Some(index));
    let stars = scores.tally(&chapter.levels);
    let tally = label(stars_of(stars)).unbroken();
    let standing = row(space::SMALL)
        .children([turner, star(20.0, stars.earned > Some(0)), tally])
        .children((!is_small()).then(|| emblem(chapter.place, 56.0, &mut thumbnails.pictures)));
    let facts = [scores.counts(&chapter.levels), chapter.about.clone()].concat();
    let header = [gallery::title(&clipped(&chapter.title(), MAX_NAME_CHARS), &facts), standing];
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
    interface.show(Layer::Screen, gallery::screen("levels", chapter.place, header, content, keys));
}

fn card(
    chapter: &Arc<Chapter>,
    index: usize,
    gallery: Gallery,
    scores: &mut Scores,
    thumbnails: &mut Thumbnails,
) -> Element {
    let (level, score) = (&chapter.levels[index], scores.of(&chapter.levels[index]));
    let is_won = score.is_some();
    let picture = thumbnails.of(
        level.board().grid(),
        Place::with_id(level.place()).unwrap_or(chapter.place),
        gallery.picture_side(),
    );
    let mut result = rating(score.as_ref().map_or(Stars::Earned(0), |score| score.stars), 14.0);
    let words = match (&score, scores.par(level)) {
        (Some(score), _)
            if let Some(unaided) = score.unaided_moves.filter(|_| score.is_helped()) =>
        {
            Some(say!("card-best-and-unaided", best = score.moves, unaided = unaided))
        }
        (Some(score), Some(par)) => Some(say!("card-best-and-par", best = score.moves, par = par)),
        (Some(score), None) => Some(say!("move-count", count = score.moves)),
        (None, par) => par.map(|par| say!("card-par", par = par)),
    };
    result = result
        .children(words.map(|words| {
            caption(words).unbroken().style(|node| node.margin.left = px(space::TINY))
        }))
        .children(score.filter(|score| score.unaided_moves.is_none()).map(|_| {
            icon(Icon::Ghost, 14.0).coloured(MUTED).spoken(Role::Image, say!("won-helped"))
        }));
    let result = result.style(|node| node.margin.right = px(target(28.0) - 12.0));
    let replays = gallery
        .corner_button(Icon::Film, say!("watch-a-replay"))
        .id(format!("watch {}", index + 1))
        .on_press(move |mut commands: Commands| commands.run_system_cached_with(watch, index));
    let game = Destination::level_of(Arc::clone(chapter), index);
    let expert =
        (index >= chapter.main_length()).then(|| gallery::tag(say!("expert"), TROUBLE, true));
    let card = gallery.card(format!("level {}", index + 1), picture, &shown_name(level), result);
    card.children(is_won.then_some(replays)).children(expert).on_press(goes_to(game))
}
