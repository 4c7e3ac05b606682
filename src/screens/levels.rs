//! The chapters and their levels. All are open from the start.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::limits::MAX_NAME_CHARS;
use marble_core::{Document, Pack};

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{Explain, clipped, say};
use crate::model::campaign::{Campaign, Chapter};
use crate::model::game::Origin;
use crate::model::navigation::{Arrive, Destination, Navigate, Screen, goes_to, on};
use crate::model::opening::destination;
use crate::model::saving::Data;
use crate::model::scores::Scores;
use crate::panels::gallery::{self, Gallery, Page};
use crate::panels::prompts::Prompts;
use crate::panels::replay_choice::offer_replays;
use crate::panels::thumbnails::Thumbnails;
use crate::scene::board::Palette;
use crate::ui::interface::{Element, Emphasis, Focus, Interface, Layer, Role};
use crate::ui::notices::Notices;
use crate::ui::theme::*;

const SIDEBAR: f32 = 208.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(arrive).add_systems(
        Update,
        (act.in_set(Phase::Session), show.in_set(Phase::Presentation))
            .distributive_run_if(on(Screen::Levels)),
    );
}

#[derive(Resource)]
struct Browsing {
    chapter: Arc<Chapter>,
    /// Takes the focus, and decides the page. None for the first level not yet won.
    level: Option<usize>,
    /// A pack that was opened, which stays in the list while the campaign is looked at.
    guest: Option<Arc<Chapter>>,
}

fn arrive(arrive: On<Arrive>, earlier: Option<Res<Browsing>>, mut commands: Commands) {
    let Destination::Levels(chapter, level) = arrive.0.clone() else { return };
    let guest = match chapter.built_in {
        Some(_) => earlier.and_then(|earlier| earlier.guest.clone()),
        None => Some(Arc::clone(&chapter)),
    };
    commands.insert_resource(Browsing { chapter, level, guest });
}

fn act(mut actions: MessageReader<Action>, focus: Res<Focus>, mut commands: Commands) {
    for action in actions.read() {
        match (action, focus.number_after("level ")) {
            (Action::Back | Action::Cancel, _) => commands.trigger(Navigate::Back),
            (Action::Route, Some(number)) => commands.run_system_cached_with(watch, number - 1),
            _ => {}
        }
    }
}

fn watch(In(index): In<usize>, mut browsing: ResMut<Browsing>, mut commands: Commands) {
    if let Some(level) = browsing.chapter.levels.get(index).cloned() {
        browsing.level = Some(index);
        let origin = Origin::Chapter(Arc::clone(&browsing.chapter), index);
        commands.run_system_cached_with(offer_replays, (level, origin, None));
    }
}

fn show(
    browsing: Res<Browsing>,
    campaign: Res<Campaign>,
    mut scores: Scores,
    mut thumbnails: Thumbnails,
    prompts: Prompts,
    mut interface: ResMut<Interface>,
) {
    let chapter = &browsing.chapter;
    let first_not_won =
        || chapter.levels.iter().position(|level| scores.of(level).is_none()).unwrap_or(0);
    let chosen = browsing.level.unwrap_or_else(first_not_won);
    let page = Page { chosen, count: chapter.levels.len() };

    let tabs = browsing
        .guest
        .iter()
        .chain(&campaign.0)
        .enumerate()
        .map(|(place, it)| tab(it, place, Arc::ptr_eq(it, chapter), &mut scores));
    let sidebar = column(space::TINY).sized(px(SIDEBAR), auto()).children(tabs);

    let gallery = Gallery::new(thumbnails.room(), SIDEBAR + space::LARGE);
    let cards =
        gallery.grid(page, |index| card(chapter, index, gallery, &mut scores, &mut thumbnails));
    let content = vec![sidebar, cards];

    let turner =
        page.turner(|In(index), mut browsing: ResMut<Browsing>| browsing.level = Some(index));
    let header = [heading(clipped(&chapter.title, MAX_NAME_CHARS)), turner];
    let mut keys = vec![prompts.chip(Action::Cancel, say!("main-menu"), false)];
    keys.extend(prompts.shortcut(Action::Route, say!("watch-a-replay")));
    let install = small_button(Icon::Download, say!("pack-install"), false).on_press(install);
    keys.extend(chapter.to_install.as_ref().map(|_| install));
    interface.show(
        Layer::Screen,
        gallery::screen("levels", thumbnails.backdrop(Palette::of(chapter)), header, content, keys),
    );
}

fn install(
    browsing: Res<Browsing>,
    data: Res<Data>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(pack) = &browsing.chapter.to_install else { return };
    let add = |text: String| data.add_own(pack.name(), &text).map_err(|error| error.explain());
    match pack.to_ron().map_err(|error| error.explain()).and_then(add) {
        Ok(path) => {
            let installed = Document::Pack(Pack::clone(pack));
            commands.trigger(Navigate::To(destination(installed, Some(&path), &data)));
            notices.tell(say!("pack-installed"));
        }
        Err(cause) => notices.warn(cause),
    }
}

fn tab(chapter: &Arc<Chapter>, place: usize, is_open: bool, scores: &mut Scores) -> Element {
    let stars: u32 = chapter
        .levels
        .iter()
        .filter_map(|level| scores.of(level))
        .map(|score| u32::from(score.stars))
        .sum();
    let tally = row(space::TINY).children([
        star(14.0, stars > 0),
        caption(say!("stars-of", stars = stars, most = 3 * chapter.levels.len())),
    ]);
    let title = say!("title-with-name", name = clipped(&chapter.title, MAX_NAME_CHARS));
    let name = label(title.clone()).coloured(if is_open { ACCENT } else { INK }).shortened();
    let content = column(0.0).padded(space::MEDIUM, 6.0).children([name, tally]);
    let marker = Element::default().sized(px(4), auto()).rounded(2.0).fill(ACCENT).style(|node| {
        (node.position_type, node.left, node.top, node.bottom) =
            (PositionType::Absolute, px(4), px(10), px(10));
    });
    let content = content.children(is_open.then_some(marker));
    let chapter = Arc::clone(chapter);
    pressable(content, title.clone(), Emphasis::Quiet)
        .id(format!("chapter {place}"))
        .spoken(Role::Tab, title)
        .on_press(move |mut browsing: ResMut<Browsing>| {
            (browsing.chapter, browsing.level) = (Arc::clone(&chapter), None);
        })
}

fn card(
    chapter: &Arc<Chapter>,
    index: usize,
    gallery: Gallery,
    scores: &mut Scores,
    thumbnails: &mut Thumbnails,
) -> Element {
    let (level, score) = (&chapter.levels[index], scores.of(&chapter.levels[index]));
    let picture = thumbnails.of(level.board().grid(), Palette::of(chapter), gallery.picture_side());
    let mut result = star_row(score.as_ref().map_or(0, |score| score.stars), 14.0);
    if let Some(score) = score {
        let moves = if gallery.is_roomy() {
            say!("move-count", count = score.moves).into()
        } else {
            score.moves.to_string()
        };
        result = result.child(caption(moves).unbroken().style(|node| node.margin.left = px(2)));
        result =
            result.children(score.with_ghosts.then(|| icon(Icon::Ghost, 14.0).coloured(MUTED)));
    }
    let result =
        result.style(|node| node.margin.right = px(if gallery.is_roomy() { 0 } else { 16 }));
    let replays = gallery
        .corner_button(Icon::Film, say!("watch-a-replay"))
        .id(format!("watch {}", index + 1))
        .on_press(move |mut commands: Commands| commands.run_system_cached_with(watch, index));
    let game = Destination::Level(level.clone(), Origin::Chapter(Arc::clone(chapter), index));
    let card = gallery.card(format!("level {}", index + 1), picture, level.name(), result);
    card.child(replays).on_press(goes_to(game))
}
