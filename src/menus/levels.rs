//! The chapters and their levels. All are open from the start.

use std::sync::Arc;

use bevy::prelude::*;

use super::go_to_title;
use super::thumbnails::Thumbnails;
use crate::campaign::{Campaign, Chapter};
use crate::game::Origin;
use crate::input::{Action, Prompts};
use crate::interface::{Element, Interface, Kind, Layer};
use crate::phase::Phase;
use crate::play::resuming;
use crate::screen::{self, Screen, on};
use crate::stars::{Scores, star_row};
use crate::theme::*;

const COLUMNS: usize = 4;
const ROWS: usize = 3;
const SIDEBAR: f32 = 208.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (leave.in_set(Phase::Session), show.in_set(Phase::Presentation))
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

fn leave(mut actions: MessageReader<Action>, mut commands: Commands) {
    if actions.read().any(|action| matches!(action, Action::Back | Action::Cancel)) {
        commands.queue(go_to_title);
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
    let first = chosen - chosen % (COLUMNS * ROWS);

    let tabs = browsing
        .guest
        .iter()
        .chain(&campaign.0)
        .enumerate()
        .map(|(place, it)| tab(it, place, Arc::ptr_eq(it, chapter), &mut scores));
    let sidebar = column(space::TINY).sized(px(SIDEBAR), auto()).children(tabs);

    let room = thumbnails.room() - Vec2::new(SIDEBAR + 3.0 * space::LARGE, 132.0);
    let cell = (room / Vec2::new(COLUMNS as f32, ROWS as f32) - space::SMALL)
        .min(Vec2::new(250.0, 230.0))
        .floor();
    let cards = (first..chapter.levels.len().min(first + COLUMNS * ROWS)).map(|index| {
        card(chapter, index, cell, &mut scores, &mut thumbnails)
            .control(|control| control.first = index == chosen)
    });
    let grid = row(space::SMALL)
        .sized(px((cell.x + space::SMALL) * COLUMNS as f32), auto())
        .style(|node| node.flex_wrap = FlexWrap::Wrap)
        .children(cards);

    let turn_page = |first: usize| {
        move |world: &mut World| world.resource_mut::<Browsing>().level = Some(first)
    };
    let header =
        row(space::MEDIUM).sized(auto(), px(56)).child(heading(clipped(&chapter.title, 40)).grow());
    let header = header.child(pager(first, COLUMNS * ROWS, chapter.levels.len(), turn_page));
    let middle = row(space::LARGE).grow().style(|node| {
        (node.align_items, node.justify_content) = (AlignItems::Start, JustifyContent::Center)
    });
    let footer = row(0.0).centred().child(prompts.chip(Action::Cancel, "Main menu", false));
    let screen =
        page().with("levels", ()).padded(space::LARGE, 12.0).fill(chapter.palette.backdrop());
    interface
        .show(Layer::Screen, screen.children([header, middle.children([sidebar, grid]), footer]));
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
    let chapter = Arc::clone(chapter);
    pressable(content, format!("chapter {place}"), if is_open { Kind::Plain } else { Kind::Quiet })
        .on_press(move |world| {
            let mut browsing = world.resource_mut::<Browsing>();
            (browsing.chapter, browsing.level) = (Arc::clone(&chapter), None);
        })
}

fn card(
    chapter: &Arc<Chapter>,
    index: usize,
    size: Vec2,
    scores: &mut Scores,
    thumbnails: &mut Thumbnails,
) -> Element {
    let level = &chapter.levels[index];
    let picture = thumbnails.of(
        level.board().grid(),
        chapter.palette,
        (size.x - 20.0).min(size.y - 58.0).max(16.0),
    );
    let result = match scores.of(level) {
        Some(score) => star_row(score.stars, 14.0)
            .child(
                caption(if size.x > 170.0 {
                    counted(score.moves, "move")
                } else {
                    score.moves.to_string()
                })
                .unbroken()
                .style(|node| node.margin.left = px(space::TINY)),
            )
            .children(score.with_ghosts.then(|| icon(Icon::Ghost, 14.0).coloured(MUTED))),
        None => star_row(0, 14.0),
    };
    let name = bold(clipped(level.name(), (size.x / 7.6) as usize), 14.0).unbroken();
    let content = column(2.0)
        .centred()
        .sized(px(size.x), px(size.y))
        .style(|node| node.overflow = Overflow::clip());
    let content = content.children([picture, name, result.sized(auto(), px(18))]);
    let chapter = Arc::clone(chapter);
    pressable(content, format!("level {}", index + 1), Kind::Plain).on_press(move |world| {
        resuming::open(
            world,
            chapter.levels[index].clone(),
            Origin::Chapter(Arc::clone(&chapter), index),
        )
    })
}
