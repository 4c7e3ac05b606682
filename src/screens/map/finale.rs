//! The end of the main path. Once all of that is won, the marble rolls through every place and is
//! home. Until then this shows how far the run reaches.

use std::sync::Arc;

use bevy::prelude::*;

use super::picture::{ASPECT_RATIO, Painting};
use super::run::{Moment, RunOnTheMap};
use crate::engine::phase::Phase;
use crate::input::Action;
use crate::locale::say;
use crate::model::campaign::{Campaign, Chapter};
use crate::model::location::Location;
use crate::model::navigation::{Destination, Navigate, goes_to};
use crate::model::saving::Saved;
use crate::model::scores::Scores;
use crate::model::screens::{Screen, ScreenState, screen};
use crate::panels::rating::stars_of;
use crate::panels::run::{Clock, Track, hole, wheel};
use crate::scene::audio::Sound;
use crate::scene::board::{in_front_of, on_the_table_of};
use crate::ui::interface::{Element, Emphasis, Interface, Layer};
use crate::ui::theme::*;

const SECONDS_IN_A_PLACE: f32 = 2.0;
const SPIN_SECONDS: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    screen::<Finale>(app).during(Phase::Session, (act, roll_on)).during(Phase::Presentation, show);
}

#[derive(Resource, Default)]
pub struct Finale {
    /// The chapter of the main path that the marble is in, and how far through, from 0 to 1.
    ride: Option<(usize, f32)>,
    spun: f32,
    painting: Painting,
}

impl ScreenState for Finale {
    const SCREEN: Screen = Screen::Finale;

    fn location(&self, _: &World) -> Option<Location> {
        Some(Location::Finale)
    }

    fn enter(world: &mut World) {
        if world.resource::<Campaign>().is_won(world.resource::<Saved>().progress()) {
            world.resource_mut::<Self>().ride = Some((0, 0.0));
        }
    }
}

fn act(mut actions: MessageReader<Action>, mut finale: ResMut<Finale>, mut commands: Commands) {
    let is_leaving = actions.read().any(|action| matches!(action, Action::Back | Action::Cancel));
    if is_leaving && finale.ride.take().is_none() {
        commands.trigger(Navigate::To(Destination::Map(None)));
    }
}

fn roll_on(
    mut finale: ResMut<Finale>,
    campaign: Res<Campaign>,
    mut clock: Clock,
    mut sounds: MessageWriter<Sound>,
) {
    let Finale { ride, spun, .. } = &mut *finale;
    let Some((place, part)) = ride else {
        clock.advance(spun, SPIN_SECONDS);
        return;
    };
    let seconds = clock.lasting(SECONDS_IN_A_PLACE);
    if *part == 0.0 && seconds > 0.0 {
        sounds.write_batch([Sound::Roll(seconds), Sound::Star(*place as u8)]);
    }
    if clock.advance(part, SECONDS_IN_A_PLACE) {
        (*place, *part) = (*place + 1, 0.0);
    }
    if seconds == 0.0 || *place == campaign.main_path().count() {
        (*ride, *spun) = (None, 0.0);
        sounds.write_batch([Sound::Drop, Sound::Fanfare]);
    }
}

fn show(
    mut finale: ResMut<Finale>,
    mut run: RunOnTheMap,
    mut scores: Scores,
    mut interface: ResMut<Interface>,
) {
    let page = match finale.ride {
        Some((place, part)) => ride(place, part, &mut run),
        None => standing(&mut finale, &mut run, &mut scores),
    };
    interface.show(Layer::Screen, page);
}

/// The marble crosses a chapter's table. In the last, the rail ends at a hole.
fn ride(place: usize, part: f32, run: &mut RunOnTheMap) -> Element {
    let main_path = Vec::from_iter(run.campaign.main_path());
    let (chapter, is_last) = (main_path[place], place + 1 == main_path.len());
    let (size, pictures) = (room(), &mut run.pictures);
    let gauge = (size.min_element() / 30.0).round();
    // Each stretch begins at the height at which the one before it ended.
    let [from, to] = [place, place + 1].map(|it| [0.44, 0.62][it % 2]);
    let end = if is_last { 0.6 } else { 1.0 };
    let corners = [(0.0, from), (0.6 * end, from), (0.4 * end, to), (end, to)];
    let track = Track::curve(corners.map(|it| Vec2::from(it) * size));
    let rolled = if is_last { EaseFunction::QuadraticOut.sample_clamped(part / 0.8) } else { part };
    let sunk = if is_last { ((part - 0.8) / 0.2).max(0.0) } else { 0.0 };
    let side = (3.0 * gauge * (1.0 - 0.9 * sunk)).round();
    let turns = 2.0 * EaseFunction::QuadraticOut.sample_clamped(2.0 * part - 0.8);
    let beside = track.at(0.45) + Vec2::new(2.0 * (to - from).signum(), -3.4) * gauge;
    let home = is_last.then(|| hole(4.4 * gauge).pinned(track.at(1.0) - 2.2 * gauge));
    let name = plaque().padded(space::LARGE, space::SMALL).announced();
    let skip = button(Icon::SkipForward, say!("skip"), Emphasis::Plain)
        .on_press(|mut finale: ResMut<Finale>| finale.ride = None);
    page()
        .id("ride")
        .padded(0.0, space::LARGE)
        .style(|node| {
            (node.align_items, node.justify_content) =
                (AlignItems::Center, JustifyContent::SpaceBetween);
            node.overflow = Overflow::clip();
        })
        .children([on_the_table_of(chapter.place), track.rail(gauge, 1.0, pictures)])
        .child(wheel(chapter.place, beside, 6.0 * gauge, turns, pictures))
        .child(Element::default().pinned(Vec2::ZERO).children(home))
        .child(track.marble(rolled, run.look.design, side, pictures))
        .children([name.child(titled(chapter.title(), ornament(32.0))), skip])
}

/// The run as it stands, and what is missing from it.
fn standing(finale: &mut Finale, run: &mut RunOnTheMap, scores: &mut Scores) -> Element {
    let (campaign, saved) = (Res::clone(&run.campaign), Res::clone(&run.saved));
    let missing = |chapter: &Arc<Chapter>| chapter.missing(saved.progress()).count();
    let gap = campaign.main_path().find_map(|it| Some((it, it.missing(saved.progress()).next()?)));
    let levels = || campaign.0.iter().flat_map(|chapter| &chapter.levels);
    let (title, about, onwards) = match gap {
        Some((chapter, index)) => (
            say!("run-reaches", chapter = chapter.title()),
            say!(
                "run-missing",
                here = missing(chapter),
                all = campaign.main_path().map(missing).sum::<usize>()
            ),
            button(Icon::Play, say!("run-build-on"), Emphasis::Primary)
                .on_press(goes_to(Destination::level_of(Arc::clone(chapter), index))),
        ),
        None => (
            say!("finale-title"),
            say!("finale-about", left = levels().filter(|it| scores.of(it).is_none()).count()),
            button(Icon::RotateCcw, say!("finale-again"), Emphasis::Plain)
                .on_press(|mut finale: ResMut<Finale>| finale.ride = Some((0, 0.0))),
        ),
    };
    let emphasis = if gap.is_some() { Emphasis::Plain } else { Emphasis::Primary };
    let to_the_map =
        button(Icon::Map, say!("to-the-map"), emphasis).on_press(goes_to(Destination::Map(None)));
    let totals = row(space::SMALL)
        .wrapped()
        .children([star(18.0, true), label(stars_of(scores.tally(levels()))).unbroken()])
        .children(scores.counts(levels()).into_iter().map(|it| caption(it).unbroken()));
    let space = room() - Vec2::new(2.0 * space::LARGE, ornament(230.0).max(190.0));
    let size =
        (Vec2::new(ASPECT_RATIO, 1.0) * space.y.min(space.x / ASPECT_RATIO).max(60.0)).floor();
    let bound_for = gap.map_or(&campaign.0[0], |it| it.0);
    let moment = Moment { bound_for, rolled: 1.0, spun: finale.spun };
    let [map, marble] = run.elements(&mut finale.painting, size, &moment);
    let content = column(snug(space::SMALL))
        .centred()
        .sized(px(room().x - 2.0 * space::LARGE), auto())
        .children([
            titled(title, ornament(36.0)).coloured(ACCENT).centred(),
            body(about).centred(),
            map.child(marble),
            totals,
            row(space::SMALL).wrapped().children([onwards, to_the_map]),
        ]);
    page().id("finale").centred().children([in_front_of(bound_for.place), scroller([content])])
}
