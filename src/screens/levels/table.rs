//! A chapter's levels as small boards, with the rail that wins have laid between them.

use std::ops::Range;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use marble_core::Grid;
use marble_core::limits::MAX_NAME_CHARS;

use super::layout::Layout;
use crate::locale::{Words, clipped, say};
use crate::model::campaign::{Campaign, Chapter, Kind, WhatFollows};
use crate::model::level_words::shown_name;
use crate::model::navigation::{Destination, goes_to};
use crate::model::places::Place;
use crate::model::saving::Saved;
use crate::model::scores::Scores;
use crate::panels::emblem::emblem;
use crate::panels::rating::rating;
use crate::panels::run::{Track, hole};
use crate::panels::thumbnails::Thumbnails;
use crate::scene::board::Look;
use crate::ui::interface::{Element, Emphasis, Role};
use crate::ui::theme::*;

/// The most that a board's name is given.
const NAME_WIDTH: f32 = 290.0;

#[derive(SystemParam)]
pub(super) struct Table<'w, 's> {
    pub scores: Scores<'w>,
    thumbnails: Thumbnails<'w, 's>,
    campaign: Res<'w, Campaign>,
    saved: Res<'w, Saved>,
    look: Res<'w, Look>,
}

/// What is to be shown of a chapter.
pub(super) struct View<'a> {
    pub chapter: &'a Arc<Chapter>,
    pub levels: Range<usize>,
    /// It takes the focus when nothing has it.
    pub first: usize,
    /// It shows its name.
    pub chosen: usize,
    /// How far the marble has come from the last win, from 0 to 1.
    pub rolled: f32,
}

impl Table<'_, '_> {
    pub fn element(&mut self, view: &View, space: Vec2) -> Element {
        let chapter = view.chapter;
        let order = in_order(chapter, view.levels.clone());
        let branches = order.iter().map(|&it| it >= chapter.main_length()).chain([false]);
        let layout = Layout::new(branches.collect(), space);
        let place_of = |index: usize| order.iter().position(|&it| it == index);
        let pinned = |place: usize, element: Element| {
            element.pinned((layout.middle(place) - layout.side(place) / 2.0 - 4.0).round())
        };
        let run = self.run(view, &order, &layout);
        let boards = Vec::from_iter(view.levels.clone().filter_map(|index| {
            let place = place_of(index)?;
            let board = self.board(chapter, index, layout.side(place));
            Some(pinned(place, board.control(|it| it.first = index == view.first)))
        }));
        let end = (view.levels.end == chapter.levels.len())
            .then(|| pinned(order.len(), self.end(chapter, layout.side(order.len()))));
        let name = place_of(view.chosen).map(|place| {
            let under = layout.middle(place) + Vec2::Y * (layout.side(place) / 2.0 + 6.0);
            let width = NAME_WIDTH.min(layout.size().x);
            let left = (under.x - width / 2.0).clamp(0.0, layout.size().x - width);
            let justify = match left - (under.x - width / 2.0) {
                shift if shift > 40.0 => JustifyContent::Start,
                shift if shift < -40.0 => JustifyContent::End,
                _ => JustifyContent::Center,
            };
            let room = row(0.0).sized(px(width), auto()).pinned(Vec2::new(left, under.y).round());
            room.style(|node| node.justify_content = justify).child(self.name(chapter, view.chosen))
        });
        let list = Element::default().spoken(Role::List, chapter.title()).children(boards);
        Element::default()
            .sized(px(layout.size().x), px(layout.size().y))
            .children([run, list])
            .children(end)
            .children(name)
    }

    /// The rails, and the marble at the level after the furthest win.
    fn run(&mut self, view: &View, order: &[usize], layout: &Layout) -> Element {
        let chapter = view.chapter;
        let is_main =
            |place: &usize| order.get(*place).is_none_or(|&it| it < chapter.main_length());
        let is_won = |place: &usize| {
            self.saved.progress().shortest_win(&chapter.levels[order[*place]]).is_some()
        };
        let furthest = (0..order.len()).filter(is_main).rfind(is_won);
        let from = furthest.map_or(0, |it| it + 1);
        let to = (from..order.len()).find(is_main).unwrap_or(order.len());
        let laid = |place: usize| match (0..place).rfind(is_main) {
            Some(_) if (from..=to).contains(&place) => {
                1.6 * view.rolled * (to + 1 - from) as f32 - (place - from) as f32
            }
            before => f32::from(before.as_ref().is_none_or(is_won)),
        };
        let ways = Vec::from_iter((0..=order.len()).map(|place| layout.way_to(place)));
        let (gauge, pictures) = (layout.gauge(), &mut self.thumbnails.pictures);
        let mut run = Element::default();
        for (place, way) in ways.iter().enumerate() {
            let spur =
                layout.spur_to(place).map(|it| it.rail(gauge, laid(place).floor(), pictures));
            run = run.children(spur).child(way.rail(gauge, laid(place), pictures));
        }
        let (trip, side) = (Track::joined(&ways[from..=to]), (2.6 * gauge).round());
        let rolled = EaseFunction::SmoothStep.sample_clamped(view.rolled);
        let part = rolled * trip.outside(layout.side(to) + side);
        run.child(trip.marble(part, self.look.design, side, pictures))
    }

    fn board(&mut self, chapter: &Arc<Chapter>, index: usize, side: f32) -> Element {
        let level = &chapter.levels[index];
        let place = Place::with_id(level.place()).unwrap_or(chapter.place);
        let picture = self.thumbnails.lying(level.board().grid(), place, side);
        let corner = (side - side * shape_of(level.board().grid())) / 2.0;
        let stars = self.scores.of(level).map(|score| {
            let stars = rating(score.stars, 13.0).padded(4.0, 1.0).rounded(8.0).fill(PANEL);
            row(0.0)
                .centred()
                .sized(px(side), auto())
                .pinned(Vec2::new(2.0, (side - corner.y - 3.0).round()))
                .child(stars)
        });
        let symbol = match chapter.kind(index) {
            Kind::Plain => None,
            Kind::Lesson => Some(Icon::GraduationCap),
            Kind::Twin(_) => Some(Icon::Copy),
            Kind::Expert => Some(Icon::Flame),
        };
        let badge = symbol.map(|symbol| {
            let badge = row(0.0).centred().sized(px(22), px(22)).rounded(11.0).fill(PANEL);
            badge
                .edge(LINE)
                .pinned((corner - 7.0).round())
                .child(icon(symbol, 13.0).coloured(ACCENT))
        });
        let content = row(0.0).centred().sized(px(side + 8.0), px(side + 8.0));
        let name = self.title_of(chapter, index);
        let told = format!("{name}: {}", self.facts(chapter, index).join(", "));
        pressable(content.child(picture).children(stars).children(badge), name, Emphasis::Quiet)
            .id(format!("level {}", index + 1))
            .spoken(Role::Button, told)
            .control(|it| it.card = Some(index))
            .on_press(goes_to(Destination::level_of(Arc::clone(chapter), index)))
    }

    fn title_of(&self, chapter: &Chapter, index: usize) -> Words {
        say!("title-with-name", name = clipped(&shown_name(&chapter.levels[index]), MAX_NAME_CHARS))
    }

    /// Its kind, its par, and the player's best.
    fn facts(&mut self, chapter: &Chapter, index: usize) -> Vec<String> {
        let level = &chapter.levels[index];
        let score = self.scores.of(level);
        let best = score.map(|score| match score.unaided_moves {
            None => say!("card-best-helped", best = score.moves),
            Some(moves) if moves == score.moves => say!("card-best", best = moves),
            Some(moves) => say!("card-best-and-unaided", best = score.moves, unaided = moves),
        });
        let facts = [
            chapter.kind(index).name(),
            self.scores.par(level).map(|par| say!("card-par", par = par)),
            best,
            self.saved.progress().has_unfinished(level).then(|| say!("card-in-progress")),
        ];
        facts.into_iter().flatten().map(String::from).collect()
    }

    /// It keeps the pointer from choosing the board that it lies over.
    fn name(&mut self, chapter: &Chapter, index: usize) -> Element {
        let words = column(0.0).centred().style(|node| node.min_width = px(0)).children([
            titled(self.title_of(chapter, index), 17.0).shortened(),
            caption(self.facts(chapter, index).join("  ·  ")).shortened(),
        ]);
        let replays = self.scores.of(&chapter.levels[index]).map(|_| {
            icon_button(Icon::Film, say!("watch-a-replay"), Emphasis::Quiet, true)
                .id(format!("watch {}", index + 1))
                .control(|it| it.skips_focus = true)
                .on_press(move |mut commands: Commands| {
                    commands.run_system_cached_with(super::watch, index)
                })
        });
        let name = plaque().with("name", Pickable::default());
        name.style(|node| node.column_gap = px(space::TINY)).child(words).children(replays)
    }

    /// The next place, or else the hole that the run ends in.
    fn end(&mut self, chapter: &Arc<Chapter>, side: f32) -> Element {
        let room = row(0.0).centred().sized(px(side + 8.0), px(side + 8.0));
        let (picture, words, destination) = match self
            .campaign
            .after(chapter, chapter.main_length().saturating_sub(1))
        {
            WhatFollows::Chapter(next) => (
                emblem(next.place, (side * 0.8).round(), &mut self.thumbnails.pictures),
                say!("on-to-chapter", chapter = next.title()),
                Destination::Levels(next, None),
            ),
            WhatFollows::Finale => (hole(side * 0.6), say!("to-the-finale"), Destination::Finale),
            WhatFollows::Level(_) | WhatFollows::Map | WhatFollows::List => {
                return room.child(hole(side * 0.6));
            }
        };
        pressable(room.child(picture), words, Emphasis::Quiet).on_press(goes_to(destination))
    }
}

/// The parts of a square thumbnail that a board takes, across and down. Its frame is half a cell thick.
fn shape_of(grid: &Grid) -> Vec2 {
    let frame = if grid.is_framed() { -1.0 } else { 1.0 };
    let size = Vec2::new(grid.columns() as f32, grid.rows() as f32) + frame;
    size / size.max_element()
}

/// Along the rail, where a twin follows the puzzle that it is a twin of.
fn in_order(chapter: &Chapter, levels: Range<usize>) -> Vec<usize> {
    let mut order = Vec::from_iter(levels);
    order.sort_by_key(|&index| match chapter.kind(index) {
        Kind::Twin(first) => (first, 1),
        _ => (index, 0),
    });
    order
}
