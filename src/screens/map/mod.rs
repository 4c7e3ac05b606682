//! The campaign as places on a path. All are open from the start.

mod plan;
mod shelf;

use std::sync::Arc;

use bevy::prelude::*;
use marble_core::Tile;
use marble_core::limits::MAX_NAME_CHARS;

use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::{clipped, say};
use crate::model::campaign::{Campaign, Chapter, shown_name};
use crate::model::game::Origin;
use crate::model::navigation::{Arrive, Destination, Navigate, Screen, goes_to, on};
use crate::model::packs::InstalledPacks;
use crate::model::resuming::UpNext;

use crate::model::scores::Scores;
use crate::panels::emblem::emblem;
use crate::panels::gallery;
use crate::panels::prompts::Prompts;
use crate::panels::thumbnails::Thumbnails;
use crate::scene::board::Palette;
use crate::ui::interface::{Element, Emphasis, Interface, Layer};
use crate::ui::theme::*;
use plan::MapPlan;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(arrive).add_systems(
        Update,
        (act.in_set(Phase::Session), show.in_set(Phase::Presentation))
            .distributive_run_if(on(Screen::Map)),
    );
}

/// The chapter that the player came from, which takes the focus.
#[derive(Resource)]
struct CameFrom(Option<Arc<Chapter>>);

fn arrive(arrive: On<Arrive>, mut commands: Commands) {
    if let Destination::Map(chapter) = &arrive.0 {
        commands.insert_resource(CameFrom(chapter.clone()));
    }
}

fn act(mut actions: MessageReader<Action>, mut commands: Commands) {
    if actions.read().any(|action| matches!(action, Action::Back | Action::Cancel)) {
        commands.trigger(Navigate::Back);
    }
}

fn show(
    (campaign, came_from, next): (Res<Campaign>, Res<CameFrom>, Res<UpNext>),
    packs: Res<InstalledPacks>,
    (mut scores, mut thumbnails, prompts): (Scores, Thumbnails, Prompts),
    mut interface: ResMut<Interface>,
) {
    let (next, index) = next.in_campaign.clone();
    let shelf = (!packs.chapters.is_empty())
        .then(|| shelf::shelf(&packs.chapters, &mut scores, &mut thumbnails));
    let below = Vec2::Y * if shelf.is_some() { shelf::HEIGHT } else { 0.0 };
    let plan = MapPlan::new(&campaign, thumbnails.room() - gallery::MARGINS - below);
    let place_of_next = campaign.0.iter().position(|it| Arc::ptr_eq(it, &next)).unwrap_or(0);
    let stars: Vec<u32> =
        campaign.0.iter().map(|chapter| scores.stars_in(&chapter.levels).unwrap_or(0)).collect();
    let all_stars: u32 = stars.iter().sum();
    let dots = plan.dots().into_iter().map(|dot| {
        let size = plan.unit * if dot.is_main { 0.075 } else { 0.05 };
        let is_travelled = dot.leads_to == place_of_next || stars[dot.leads_to] > 0;
        let colour = if is_travelled { ACCENT } else { MUTED.with_alpha(0.35) };
        Element::default()
            .sized(px(size), px(size))
            .rounded(size)
            .fill(colour)
            .pinned(dot.at - size / 2.0)
    });
    let mut map = Element::default().sized(px(plan.size.x), px(plan.size.y)).children(dots);
    for (place, chapter) in campaign.0.iter().enumerate() {
        let is_first = Arc::ptr_eq(
            came_from.0.as_ref().filter(|it| it.built_in.is_some()).unwrap_or(&next),
            chapter,
        );
        let button = place_button(
            chapter,
            tally(chapter, &mut scores),
            place == place_of_next,
            &plan,
            &mut thumbnails,
        );
        map = map.child(
            button.pinned(plan.corner_of(place)).control(|control| control.first = is_first),
        );
    }

    let most: usize = campaign.0.iter().map(|chapter| 3 * chapter.levels.len()).sum();
    let total = row(space::SMALL).children([
        star(22.0, all_stars > 0),
        label(say!("stars-of", stars = all_stars, most = most)),
    ]);
    let level = next.levels[index].clone();
    let up_next = small_button(
        Icon::Play,
        say!("up-next", level = clipped(&shown_name(&level), MAX_NAME_CHARS)),
        false,
    )
    .on_press(goes_to(Destination::Level(level, Origin::Chapter(next, index))));
    let keys = vec![prompts.chip(Action::Cancel, say!("main-menu"), false), up_next];
    let backdrop = thumbnails.backdrop(Palette::MAP);
    interface.show(
        Layer::Screen,
        gallery::screen(
            "map",
            backdrop,
            [gallery::title(&say!("the-journey"), &[]), total],
            vec![column(0.0).child(map).children(shelf)],
            keys,
        ),
    );
}

fn place_button(
    chapter: &Arc<Chapter>,
    tally: Element,
    is_next: bool,
    plan: &MapPlan,
    thumbnails: &mut Thumbnails,
) -> Element {
    let side = plan.unit * if chapter.is_on_the_main_path() { 0.8 } else { 0.6 };
    let mut picture = emblem(chapter, side, thumbnails);
    if is_next {
        let marble = thumbnails.token(Tile::Red, side * 0.46).pinned(Vec2::new(0.68, -0.1) * side);
        let glow = BoxShadow::new(ACCENT.with_alpha(0.55), px(0), px(0), px(3), px(12));
        picture = picture.with("lit", glow).child(marble);
    }
    let title = say!("title-with-name", name = chapter.title());
    let name = bold(title.clone(), if plan.unit > 100.0 { 16.0 } else { 14.0 })
        .coloured(if is_next { ACCENT } else { INK });
    let stand = row(0.0)
        .centred()
        .sized(auto(), px(plan.unit * 0.8))
        .style(|node| node.align_items = AlignItems::End)
        .child(picture);
    let content = column(0.0).centred().sized(px(plan.button.x), px(plan.button.y)).children([
        stand,
        name.shortened(),
        tally,
    ]);
    pressable(content, title, Emphasis::Quiet)
        .id(format!("chapter {}", chapter.id().unwrap_or_default()))
        .on_press(goes_to(Destination::Levels(Arc::clone(chapter), None)))
}

fn tally(chapter: &Chapter, scores: &mut Scores) -> Element {
    let (stars, most) = (scores.stars_in(&chapter.levels), 3 * chapter.levels.len());
    row(space::TINY).children([
        star(13.0, stars > Some(0)),
        caption(say!("stars-of", stars = star_count(stars), most = most)).unbroken(),
    ])
}
