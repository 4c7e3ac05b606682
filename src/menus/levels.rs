//! The chapters and their levels. All are open from the start.

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::Pack;

use super::gallery::{self, Gallery, Page};
use super::go_to_title;
use super::thumbnails::Thumbnails;
use crate::campaign::{Campaign, Chapter};
use crate::game::Origin;
use crate::input::{Action, Prompts};
use crate::interface::{Element, Focus, Interface, Kind, Layer};
use crate::notices::Notices;
use crate::phase::Phase;
use crate::play::resuming;
use crate::replay::offer_replays;
use crate::saving::Data;
use crate::screen::{self, Screen, on};
use crate::stars::{Scores, star_row};
use crate::theme::*;

const SIDEBAR: f32 = 208.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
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

pub fn browse(world: &mut World, chapter: Arc<Chapter>, level: Option<usize>) {
    let earlier = world.remove_resource::<Browsing>().and_then(|browsing| browsing.guest);
    let is_built_in =
        world.resource::<Campaign>().0.iter().any(|known| Arc::ptr_eq(known, &chapter));
    let guest = if is_built_in { earlier } else { Some(Arc::clone(&chapter)) };
    world.insert_resource(Browsing { chapter, level, guest });
    screen::enter(world, Screen::Levels);
}

fn act(mut actions: MessageReader<Action>, focus: Res<Focus>, mut commands: Commands) {
    for action in actions.read() {
        match (action, focus.number_after("level ")) {
            (Action::Back | Action::Cancel, _) => commands.queue(go_to_title),
            (Action::Route, Some(number)) => {
                commands.queue(move |world: &mut World| watch(world, number - 1))
            }
            _ => {}
        }
    }
}

fn watch(world: &mut World, index: usize) {
    let mut browsing = world.resource_mut::<Browsing>();
    let chapter = Arc::clone(&browsing.chapter);
    if let Some(level) = chapter.levels.get(index) {
        browsing.level = Some(index);
        offer_replays(world, level, &Origin::Chapter(Arc::clone(&chapter), index), None);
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

    let turner = page.turner(|world, index| world.resource_mut::<Browsing>().level = Some(index));
    let header = [heading(clipped(&chapter.title, 40)), turner];
    let mut keys = vec![prompts.chip(Action::Cancel, "Main menu", false)];
    keys.extend(prompts.shortcut(Action::Route, "Watch a replay"));
    if let Some(pack) = chapter.to_install.clone() {
        keys.push(
            small_button(Icon::Download, "Install in My levels", false)
                .on_press(move |world| install(world, &pack)),
        );
    }
    interface.show(
        Layer::Screen,
        gallery::screen("levels", thumbnails.backdrop(chapter.palette), header, content, keys),
    );
}

fn install(world: &mut World, pack: &Pack) {
    let add = |text: String| {
        world.resource::<Data>().add_own(pack.name(), &text).map_err(|error| error.to_string())
    };
    match pack.to_ron().map_err(|error| error.to_string()).and_then(add) {
        Ok(path) => {
            crate::opening::open(world, marble_core::Document::Pack(pack.clone()), Some(&path));
            world.resource_mut::<Notices>().tell("The pack is in My levels.");
        }
        Err(cause) => world.resource_mut::<Notices>().warn(cause),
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
        caption(format!("{stars} of {}", 3 * chapter.levels.len())),
    ]);
    let name =
        label(clipped(&chapter.title, 18)).unbroken().coloured(if is_open { ACCENT } else { INK });
    let content = column(0.0).padded(space::MEDIUM, 6.0).children([name, tally]);
    let marker = Element::default().sized(px(4), auto()).rounded(2.0).fill(ACCENT).style(|node| {
        (node.position_type, node.left, node.top, node.bottom) =
            (PositionType::Absolute, px(4), px(10), px(10));
    });
    let content = content.children(is_open.then_some(marker));
    let chapter = Arc::clone(chapter);
    pressable(content, format!("chapter {place}"), Kind::Quiet).on_press(move |world| {
        let mut browsing = world.resource_mut::<Browsing>();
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
    let picture = thumbnails.of(level.board().grid(), chapter.palette, gallery.picture_side());
    let mut result = star_row(score.as_ref().map_or(0, |score| score.stars), 14.0);
    if let Some(score) = score {
        let moves =
            if gallery.is_roomy() { counted(score.moves, "move") } else { score.moves.to_string() };
        result = result.child(caption(moves).unbroken().style(|node| node.margin.left = px(2)));
        result =
            result.children(score.with_ghosts.then(|| icon(Icon::Ghost, 14.0).coloured(MUTED)));
    }
    let result =
        result.style(|node| node.margin.right = px(if gallery.is_roomy() { 0 } else { 16 }));
    let replays = gallery
        .corner_button(Icon::Film, &format!("watch {}", index + 1))
        .on_press(move |world| watch(world, index));
    let card =
        gallery.card(format!("level {}", index + 1), picture, level.name(), result).child(replays);
    let chapter = Arc::clone(chapter);
    card.on_press(move |world| {
        resuming::open(
            world,
            chapter.levels[index].clone(),
            Origin::Chapter(Arc::clone(&chapter), index),
        )
    })
}
